"""The groups that the tiles of one number can make, and which groups of the table to keep."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from rummikub_tui.engine.sets import LARGEST_GROUP, SMALLEST_SET
from rummikub_tui.engine.tiles import COLOURS, COPIES, Colour
from rummikub_tui.solver.search.packing import JOKERS_LAID_AT, SPARE_BITS

# Eight tiles of one number and two jokers.
_MOST_GROUPS = 3

# How many copies of a tile must go into groups, and how many may.
Spare = tuple[int, int]
SPARES = tuple((must, may) for may in range(COPIES + 1) for must in range(may + 1))

# Groups do not care which colour is which, so the sum of four of these says all that matters:
# its digits in base five count the colours that have each kind of spare.
TALLY = {spare: 5**index // 5 for index, spare in enumerate(SPARES)}


class Grouping(NamedTuple):
    """How many groups the tiles of a number make, and how many tiles that leaves."""

    left_out: int
    groups: int


def spare_after(must: int, may: int, taken: int) -> Spare:
    """Return how many copies must and may go into groups, once so many are taken for other sets."""
    return must - taken if must > taken else 0, may - taken if may > taken else 0


@cache
def groupings(tally: int) -> tuple[Grouping | None, ...]:
    """Return the grouping that leaves out the fewest tiles, or None, for exactly 0, 1 and 2 jokers."""
    spares = [spare for spare in SPARES[1:] for _ in range(tally // TALLY[spare] % 5)]
    musts, mays = [must for must, _ in spares], [may for _, may in spares]
    return tuple(_best_grouping(musts, mays, jokers) for jokers in range(COPIES + 1))


def _best_grouping(musts: list[int], mays: list[int], jokers: int) -> Grouping | None:
    found = []
    for groups in range(max(musts, default=0), _MOST_GROUPS + 1):
        laid = min(sum(min(may, groups) for may in mays), LARGEST_GROUP * groups - jokers)
        if laid >= max(sum(musts), SMALLEST_SET * groups - jokers):
            found.append(Grouping(sum(mays) - laid, groups))
    return min(found, default=None)


# A group without its number.
Colours = tuple[Colour, ...]


class GroupMove(NamedTuple):
    """What is done with the groups of one number."""

    # All the jokers laid at this number, in runs too.
    jokers: int
    left_out: int
    broken: int
    kept: tuple[Colours, ...]
    new_groups: int
    jokers_in_new_groups: int


@lru_cache(maxsize=128)
def group_moves(groups: tuple[Colours, ...]) -> Callable[[int], list[GroupMove]]:
    """Return a function that lists what the groups of a number can do after a move of the runs.

    `groups` are the groups of that number which lie on the table.
    """
    keepings = [
        (kept, [sum(group.count(colour) for group in kept) for colour in Colour])
        for count in range(len(groups), -1, -1)
        for kept in combinations(groups, count)
    ]

    @lru_cache(maxsize=2048)
    def moves_after(runs_move: int) -> list[GroupMove]:
        spares = [SPARES[runs_move >> SPARE_BITS * colour & (1 << SPARE_BITS) - 1] for colour in COLOURS]
        moves: list[GroupMove] = []
        # By jokers laid. To break more groups is of use only if it leaves out less.
        least_left_out: dict[int, int] = {}
        for kept, taken in keepings:
            jokers, tally = (runs_move >> JOKERS_LAID_AT) + taken[Colour.JOKER], 0
            for (must, may), count in zip(spares, taken, strict=False):
                tally += TALLY[spare_after(must, may, count)]
                if count > may:
                    # A run counted on this tile, and gets a joker instead.
                    jokers += count - may
            for total, grouping in zip(range(jokers, COPIES + 1), groupings(tally), strict=False):
                if grouping and grouping.left_out < least_left_out.get(total, grouping.left_out + 1):
                    least_left_out[total] = grouping.left_out
                    broken = len(groups) - len(kept)
                    moves.append(
                        GroupMove(total, grouping.left_out, broken, kept, grouping.groups, total - jokers)
                    )
        return sorted(moves)

    return moves_after
