"""The runs of one colour: those that are open between two numbers, and those of the table that still stand.

A run of the table stands until the number at which something is done to it. Only then is it broken and
paid for, so the search never has two states that differ in nothing but a payment.
"""

from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from rummikub_tui.engine.sets import SMALLEST_SET
from rummikub_tui.engine.tiles import COPIES, JOKER, Tiles
from rummikub_tui.solver.search.groups import SPARES, spare_after


class OpenRuns(NamedTuple):
    """How many runs have one tile so far, how many two, and how many three or more."""

    ones: int = 0
    twos: int = 0
    longs: int = 0

    @property
    def short(self) -> int:
        return self.ones + self.twos

    def after(self, laid: int) -> "OpenRuns":
        """Return the open runs after so many tiles are laid in runs at the next number.

        Short runs get them first, and then long ones, since going on is never worse than starting again.
        """
        going_on = min(self.longs, laid - self.short)
        return OpenRuns(laid - self.short - going_on, self.ones, self.twos + going_on)


# A third run needs a joker, and that joker can as well go on the end of one of the other two.
USUAL_RUNS = 2
ALL_OPEN_RUNS = tuple(
    OpenRuns(ones, twos, longs)
    for ones, twos, longs in product(range(USUAL_RUNS + 1), repeat=3)
    if ones + twos + longs <= USUAL_RUNS
)
RUNS_INDEX = {runs: index for index, runs in enumerate(ALL_OPEN_RUNS)}
# Long runs may stop or go on, so whatever can follow other open runs can follow these.
FREEST = OpenRuns(longs=USUAL_RUNS)


class StandingRun(NamedTuple):
    """A run of the table: how many of its tiles are behind (up to 3), and which ahead are jokers."""

    behind: int
    ahead: tuple[bool, ...]


class ColourState(NamedTuple):
    """The runs of one colour that are open between two numbers."""

    free: OpenRuns = OpenRuns()
    standing: tuple[StandingRun, ...] = ()


class RunMove(NamedTuple):
    """What is done with the runs of one colour at one number."""

    broken: tuple[StandingRun, ...]
    # Tiles laid in runs that are not standing ones.
    laid: int
    jokers: int
    spare: int
    following: ColourState
    # The open runs as the lower bound sees them, to which standing runs are like any other.
    bound_runs: int


def standing(run: Tiles, behind: int = 0) -> StandingRun:
    return StandingRun(min(behind, SMALLEST_SET), tuple(tile == JOKER for tile in run[behind:]))


@lru_cache(maxsize=4096)
def run_moves(
    state: ColourState,
    starting: tuple[StandingRun, ...],
    must: int,
    may: int,
    most_runs: int,
    may_start: bool,
) -> list[RunMove]:
    """List what a colour can do at a number, with the moves that break the fewest runs first."""
    runs = state.standing + starting
    moves = []
    # If breaking fewer runs lays the same tiles, then the others can still be broken later.
    broken_for: dict[tuple[OpenRuns, int], list[set[int]]] = {}
    for count in range(len(runs) + 1):
        for chosen in combinations(range(len(runs)), count):
            broken = tuple(runs[index] for index in chosen)
            kept = [run for index, run in enumerate(runs) if index not in chosen and run.ahead]
            kept_jokers = sum(run.ahead[0] for run in kept)
            still = tuple(
                sorted(StandingRun(min(run.behind + 1, SMALLEST_SET), run.ahead[1:]) for run in kept)
            )
            free = _with_runs(state.free, broken)
            for laid in range(free.short, most_runs + 1):
                after, taken = free.after(laid), laid + len(kept) - kept_jokers
                jokers = kept_jokers + max(0, taken - may)
                if jokers > COPIES or (after.ones and not may_start):
                    break
                all_runs = _with_runs(after, still)
                rivals = broken_for.setdefault((all_runs, min(taken, may)), [])
                if not any(rival.issubset(chosen) for rival in rivals):
                    rivals.append(set(chosen))
                    spare = SPARES.index(spare_after(must, may, taken))
                    bound_runs = RUNS_INDEX.get(all_runs, RUNS_INDEX[FREEST])
                    moves.append(RunMove(broken, laid, jokers, spare, ColourState(after, still), bound_runs))
    return sorted(moves, key=lambda move: (len(move.broken), move.jokers, -move.laid))


def _with_runs(free: OpenRuns, runs: tuple[StandingRun, ...]) -> OpenRuns:
    lengths = [run.behind for run in runs]
    return OpenRuns(free.ones + lengths.count(1), free.twos + lengths.count(2), free.longs + lengths.count(3))
