"""One number in the exact search: which groups of the table to keep, and the groups to make anew."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from rummikub_tui.engine.tiles import COLOURS, COPIES, Colour
from rummikub_tui.solver.search.groupings import SPARES, TALLY, groupings, spare_after
from rummikub_tui.solver.search.packing import JOKERS_LAID_AT, SPARE_BITS

# A group without its number.
Colours = tuple[Colour, ...]


class GroupMove(NamedTuple):
    # All the jokers laid at this number, in runs too.
    jokers: int
    left_out: int
    broken: int
    kept: tuple[Colours, ...]
    new_groups: int
    jokers_in_new_groups: int


@lru_cache(maxsize=128)
def group_moves(groups: tuple[Colours, ...]) -> Callable[[int], list[GroupMove]]:
    """For a number with these groups on the table: from the move of the runs to the moves of the groups."""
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
