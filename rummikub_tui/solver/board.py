"""The moves of the exact search in one position, packed."""

from rummikub_tui.engine.sets import LONGEST_RUN, read_set
from rummikub_tui.engine.tiles import COLOURS, COPIES, Table, Tiles
from rummikub_tui.solver.columns import Colours, column_moves
from rummikub_tui.solver.floor import FREEST_STATE, Floor
from rummikub_tui.solver.lanes import Lane, LaneMove, lane_moves, standing
from rummikub_tui.solver.packing import (
    BROKEN_AT,
    JOKERS_LAID_AT,
    JOKERS_MASK,
    LANE_AT,
    LANE_MASK,
    NEXT_STATE_AT,
    RUNS_AT,
    SPARE_BITS,
)
from rummikub_tui.solver.runs import FREEST, USUAL_RUNS
from rummikub_tui.solver.stock import END, LAST_START, Stock

# Lanes are numbered as they turn up. These two come first.
_FIRST_LANES = (Lane(), Lane(FREEST))
FREEST_LANES = FREEST_STATE + sum(_FIRST_LANES.index(Lane(FREEST)) << at for at in LANE_AT)
# The bits of a state that the moves of each colour depend on.
_OWN_BITS = tuple(LANE_MASK << at | JOKERS_MASK for at in LANE_AT)

# The moves of one colour, by their packed form.
Moves = dict[int, LaneMove]


class Board:
    def __init__(self, stock: Stock, to_keep: Table) -> None:
        self.stock = stock
        self.floor = Floor(stock)
        # By the number and colour that they start with.
        self.runs: dict[tuple[int, int], list[Tiles]] = {}
        groups: list[tuple[Colours, ...]] = [()] * END
        for reading in filter(None, map(read_set, to_keep)):
            first = reading.numbers[0]
            if reading.is_run:
                self.runs.setdefault((first, min(reading.tiles).colour), []).append(reading.tiles)
            else:
                groups[first] += (tuple(tile.colour for tile in reading.tiles),)
        self.columns = [column_moves(tuple(sorted(of_number))) for of_number in groups]
        self._starting = {start: tuple(map(standing, runs)) for start, runs in self.runs.items()}
        # Only when two runs would be full does a joker need a third. A first meld never does: where a third
        # run gives the joker a higher number, two are worth over 100 already.
        self._most_runs = [
            USUAL_RUNS + COPIES if sum(mays) + stock.jokers > USUAL_RUNS * LONGEST_RUN else USUAL_RUNS
            for mays in zip(*stock.may, strict=True)
        ]
        self._lanes = list(_FIRST_LANES)
        self._lane_numbers = {lane: index for index, lane in enumerate(_FIRST_LANES)}
        self._moves: list[dict[int, Moves]] = [{} for _ in range(END * len(COLOURS))]

    def moves(self, number: int, state: int) -> list[Moves]:
        """For each colour, the moves after which it can still get to the end."""
        result = []
        for colour, own_bits in enumerate(_OWN_BITS):
            known = self._moves[number * len(COLOURS) + colour]
            moves = known.get(state & own_bits)
            if moves is None:
                moves = known[state & own_bits] = self._pack(number, colour, state)
            result.append(moves)
        return result

    def _pack(self, number: int, colour: int, state: int) -> Moves:
        lane_at, runs_at, stock = LANE_AT[colour], RUNS_AT[colour], self.stock
        needed_later = self.floor.outlooks[number + 1][colour].jokers_needed
        packed = {}
        for move in lane_moves(
            self._lanes[state >> lane_at & LANE_MASK],
            self._starting.get((number, colour), ()),
            stock.must[number][colour],
            stock.may[number][colour],
            self._most_runs[colour],
            number <= LAST_START,
        ):
            broken, _, jokers, spare, following, floor_runs = move
            if jokers + needed_later[floor_runs] <= state & JOKERS_MASK:
                lane = self._lane_numbers.setdefault(following, len(self._lanes))
                if lane == len(self._lanes):
                    self._lanes.append(following)
                for_groups = (spare << SPARE_BITS * colour) + (jokers << JOKERS_LAID_AT)
                next_state = (floor_runs << runs_at) + (lane << lane_at)
                packed[for_groups + (next_state << NEXT_STATE_AT) + (len(broken) << BROKEN_AT)] = move
        return packed
