"""The moves that the exact search can make in one position, packed into integers."""

from rummikub_tui.engine.sets import LONGEST_RUN, read_set
from rummikub_tui.engine.tiles import COLOURS, COPIES, Table, Tiles
from rummikub_tui.solver.search.groups import Colours, group_moves
from rummikub_tui.solver.search.lower_bound import FREEST_STATE, LowerBound
from rummikub_tui.solver.search.packing import (
    BROKEN_AT,
    COLOUR_STATE_AT,
    COLOUR_STATE_MASK,
    JOKERS_LAID_AT,
    JOKERS_MASK,
    NEXT_STATE_AT,
    RUNS_AT,
    SPARE_BITS,
)
from rummikub_tui.solver.search.runs import FREEST, USUAL_RUNS, ColourState, RunMove, run_moves, standing
from rummikub_tui.solver.search.stock import END, LAST_START

# The states of a colour are numbered as they turn up. These two come first.
_FIRST_COLOUR_STATES = (ColourState(), ColourState(FREEST))
FREEST_EXACT_STATE = FREEST_STATE + sum(
    _FIRST_COLOUR_STATES.index(ColourState(FREEST)) << at for at in COLOUR_STATE_AT
)
# The bits of a state that the moves of each colour depend on.
_OWN_BITS = tuple(COLOUR_STATE_MASK << at | JOKERS_MASK for at in COLOUR_STATE_AT)

# The moves of one colour, by their packed form.
Moves = dict[int, RunMove]


class ExactMoves:
    """Works out the moves from each state when they are first asked for."""

    def __init__(self, lower_bound: LowerBound, to_keep: Table) -> None:
        self.lower_bound = lower_bound
        self.stock = stock = lower_bound.stock
        # By the number and colour that they start with.
        self.runs: dict[tuple[int, int], list[Tiles]] = {}
        groups: list[tuple[Colours, ...]] = [()] * END
        for reading in filter(None, map(read_set, to_keep)):
            first = reading.numbers[0]
            if reading.is_run:
                self.runs.setdefault((first, min(reading.tiles).colour), []).append(reading.tiles)
            else:
                groups[first] += (tuple(tile.colour for tile in reading.tiles),)
        self.of_groups = [group_moves(tuple(sorted(of_number))) for of_number in groups]
        self._starting = {start: tuple(map(standing, runs)) for start, runs in self.runs.items()}
        # Only when two runs would be full does a joker need a third. A first meld never does: where a third
        # run gives the joker a higher number, two are worth over 100 already.
        self._most_runs = [
            USUAL_RUNS + COPIES if sum(mays) + stock.jokers > USUAL_RUNS * LONGEST_RUN else USUAL_RUNS
            for mays in zip(*stock.may, strict=True)
        ]
        self._colour_states = list(_FIRST_COLOUR_STATES)
        self._indexes = {state: index for index, state in enumerate(_FIRST_COLOUR_STATES)}
        self._moves: list[dict[int, Moves]] = [{} for _ in range(END * len(COLOURS))]

    def of_runs(self, number: int, state: int) -> list[Moves]:
        """Return, for each colour, the moves after which it can still get to the end."""
        result = []
        for colour, own_bits in enumerate(_OWN_BITS):
            known = self._moves[number * len(COLOURS) + colour]
            moves = known.get(state & own_bits)
            if moves is None:
                moves = known[state & own_bits] = self._pack(number, colour, state)
            result.append(moves)
        return result

    def _pack(self, number: int, colour: int, state: int) -> Moves:
        own_at, runs_at, stock = COLOUR_STATE_AT[colour], RUNS_AT[colour], self.stock
        needed_later = self.lower_bound.by_number[number + 1][colour].jokers_needed
        packed = {}
        for move in run_moves(
            self._colour_states[state >> own_at & COLOUR_STATE_MASK],
            self._starting.get((number, colour), ()),
            stock.must[number][colour],
            stock.may[number][colour],
            self._most_runs[colour],
            number <= LAST_START,
        ):
            broken, _, jokers, spare, following, bound_runs = move
            if jokers + needed_later[bound_runs] <= state & JOKERS_MASK:
                index = self._indexes.setdefault(following, len(self._colour_states))
                if index == len(self._colour_states):
                    self._colour_states.append(following)
                for_groups = (spare << SPARE_BITS * colour) + (jokers << JOKERS_LAID_AT)
                next_state = (bound_runs << runs_at) + (index << own_at)
                packed[for_groups + (next_state << NEXT_STATE_AT) + (len(broken) << BROKEN_AT)] = move
        return packed
