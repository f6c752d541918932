"""What each colour can do at each number, seen on its own. These are the moves of the lower bound."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import NamedTuple, TypeVar

from rummikub_tui.engine.tiles import COPIES, NUMBERS
from rummikub_tui.solver.search.groups import TALLY, spare_after
from rummikub_tui.solver.search.packing import JOKERS_LAID_AT, NEXT_STATE_AT, RUNS_AT, RUNS_BITS, RUNS_MASK
from rummikub_tui.solver.search.runs import ALL_OPEN_RUNS, RUNS_INDEX, USUAL_RUNS, OpenRuns
from rummikub_tui.solver.search.stock import END, LAST_START, Stock

T = TypeVar("T")


class Memo(dict[int, T]):
    """A dict that works out a missing value and keeps it.

    It is quicker to make and to read than `functools.cache`. It never forgets, so keep its keys few.
    """

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[int], T]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> T:
        value = self[key] = self._work_out(key)
        return value


_TOO_MANY = COPIES + 1


class BoundMoves(NamedTuple):
    """The moves of one colour at one number."""

    # For each kind of open runs, the fewest jokers with which the colour can get to the end.
    jokers_needed: tuple[int, ...]
    # For each colour that this could be, its packed moves by `jokers in hand << RUNS_BITS | open runs`.
    moves: tuple[Memo[list[int]], ...]


class _Move(NamedTuple):
    jokers_laid: int
    jokers_needed: int
    tally: int
    next_runs: int


_AT_THE_END = BoundMoves(tuple(_TOO_MANY if runs.short else 0 for runs in ALL_OPEN_RUNS), ())


def bound_moves(stock: Stock) -> list[list[BoundMoves]]:
    """Return the moves by number and colour, worked out from 13 down."""
    result = [[_AT_THE_END] * len(RUNS_AT)] * (END + 1)
    for number in reversed(NUMBERS):
        must, may = stock.must[number], stock.may[number]
        colours = zip(result[number + 1], must, may, _jokers_for_groups(*may), strict=True)
        result[number] = [
            _of_colour(later.jokers_needed, must_lay, may_lay, for_groups, number == LAST_START)
            for later, must_lay, may_lay, for_groups in colours
        ]
    return result


@cache
def _jokers_for_groups(*mays: int) -> list[tuple[int, ...]]:
    """Return, for each colour, the jokers that it takes to put 0, 1 and 2 of its copies into groups."""

    def jokers(may: int, groups: int) -> int:
        partners = sum(min(other, groups) for other in mays) - min(may, groups)
        return min(max(0, 2 * groups - partners), _TOO_MANY)

    return [tuple(jokers(may, groups) for groups in range(COPIES + 1)) for may in mays]


@lru_cache(maxsize=2048)
def _of_colour(
    needed_later: tuple[int, ...], must: int, may: int, for_groups: tuple[int, ...], last_start: bool
) -> BoundMoves:
    needed, options = [], []
    for ways in _ways_on(must, may):
        fewest, worthwhile = _TOO_MANY, []
        for jokers, to_groups, tally, next_runs, joker_starts, joker_bridges in ways:
            need = jokers + for_groups[to_groups] + needed_later[next_runs]
            fewest = min(fewest, need)
            # The lower bound lets jokers go unused, so it lays one only where a tile gains by it.
            # `j 5 6` does no more than `5 6 j`, and a joker on a long run must lead to another tile.
            if joker_bridges is not None:
                need = max(need, jokers + needed_later[joker_bridges])
            if need < _TOO_MANY and (last_start or not joker_starts):
                worthwhile.append(_Move(jokers, need, tally, next_runs))
        needed.append(fewest)
        options.append(worthwhile)
    return BoundMoves(tuple(needed), tuple(Memo(partial(_packed, options, at)) for at in RUNS_AT))


class _Way(NamedTuple):
    jokers: int
    to_groups: int
    tally: int
    next_runs: int
    joker_starts: bool
    # If a joker goes on a long run: the next open runs, with that run bound to go on.
    joker_bridges: int | None


@cache
def _ways_on(must: int, may: int) -> list[list[_Way]]:
    """List, for each kind of open runs, the ways to lay a tile in runs: most copies first, jokers last."""

    def way(runs: OpenRuns, laid: int) -> _Way:
        jokers, after, spare = max(0, laid - may), runs.after(laid), spare_after(must, may, laid)
        bridging = jokers and laid > runs.short and not after.ones
        bridges = RUNS_INDEX[OpenRuns(0, after.twos + 1, after.longs - 1)] if bridging else None
        return _Way(jokers, spare[0], TALLY[spare], RUNS_INDEX[after], bool(jokers and after.ones), bridges)

    order = (*range(may, -1, -1), *range(may + 1, USUAL_RUNS + 1))
    return [[way(runs, laid) for laid in order if laid >= runs.short] for runs in ALL_OPEN_RUNS]


def _packed(options: list[list[_Move]], runs_at: int, key: int) -> list[int]:
    in_hand = key >> RUNS_BITS
    return [
        tally + (jokers << JOKERS_LAID_AT) + (next_runs << NEXT_STATE_AT + runs_at)
        for jokers, needed, tally, next_runs in options[key & RUNS_MASK]
        if needed <= in_hand
    ]
