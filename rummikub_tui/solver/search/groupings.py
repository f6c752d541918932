"""The groups that the tiles of one number can make, once the runs have had theirs."""

from functools import cache
from typing import NamedTuple

from rummikub_tui.engine.sets import LARGEST_GROUP, SMALLEST_SET
from rummikub_tui.engine.tiles import COPIES

# Eight tiles of one number and two jokers.
_MOST_GROUPS = 3

# How many copies of a tile must go into groups, and how many may.
Spare = tuple[int, int]
SPARES = tuple((must, may) for may in range(COPIES + 1) for must in range(may + 1))

# Groups do not care which colour is which, so the sum of four of these says all that matters:
# its digits in base five count the colours that have each kind of spare.
TALLY = {spare: 5**index // 5 for index, spare in enumerate(SPARES)}


class Grouping(NamedTuple):
    left_out: int
    groups: int


def spare_after(must: int, may: int, taken: int) -> Spare:
    return must - taken if must > taken else 0, may - taken if may > taken else 0


@cache
def groupings(tally: int) -> tuple[Grouping | None, ...]:
    """The way that leaves out the fewest tiles, if there is one, with exactly 0, 1 and 2 jokers."""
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
