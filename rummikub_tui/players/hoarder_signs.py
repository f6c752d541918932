"""The signs that a rival is hoarding: keeping a large rack of tiles that they could play.

None is proof, since a player who is stuck looks much the same. So each needs more than ordinary bad luck.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from rummikub_tui.engine.deal import RACK_SIZE
from rummikub_tui.engine.rules import STANDARD_RULES
from rummikub_tui.engine.view import View
from rummikub_tui.players.odds import rivals

# The expert lets its own rack grow to this size, and does not hold that against anyone.
LARGEST_FAIR_RACK = 18
_DRAWS_BEYOND_THAT = 6
# A rack below this size is no hoard, however it came about.
_SMALLEST_HOARD = 9
# For every five points that the first meld is higher, it takes about one tile more.
_MELD_POINTS_PER_TILE = 5
# To lay a single tile costs a hoarder little, so it leaves this share of the suspicion.
_LEFT_BY_ONE_TILE = 0.8
_SINGLE_TILES_TO_SUSPECT = 2


class BadLuck(NamedTuple):
    """How much bad luck a computer believes in before it takes a rival for a hoarder."""

    tiles_before_opening: int
    unused_pairs: int
    single_tiles_at_one_size: int


class _Turn(NamedTuple):
    held: int  # when the turn began
    laid: int
    on_table: int  # when it ended


def someone_hoards(view: View, believable: BadLuck) -> bool:
    """Whether a rival seems to hoard. Once any player's hoard has grown large, that holds for the round.

    The player's own hoard counts too, so that it is not handed over just because a rival lays a few tiles.
    """
    turns = [list(_turns_since_opening(view, seat)) for seat in range(len(view.tile_counts))]
    if any(map(_has_hoarded, turns)):
        return True
    return any(_seems_to_hoard(view, seat, turns[seat], believable) for seat in rivals(view))


def _has_hoarded(turns: list[_Turn]) -> bool:
    return sum(turn.held > LARGEST_FAIR_RACK and not turn.laid for turn in turns) >= _DRAWS_BEYOND_THAT


def _seems_to_hoard(view: View, seat: int, turns: list[_Turn], believable: BadLuck) -> bool:
    held = view.tile_counts[seat]
    if held < _SMALLEST_HOARD:
        return False
    before_opening = turns[0].held if turns else held
    for_the_meld = (view.rules.meld - STANDARD_RULES.meld) / _MELD_POINTS_PER_TILE
    if held > LARGEST_FAIR_RACK and before_opening >= believable.tiles_before_opening + for_the_meld:
        return True
    # A hoarder who keeps to a smaller rack gives away one tile at a time, always at the same size.
    plays = [turn for turn in reversed(turns) if turn.laid]
    sizes = [turn.held for turn in takewhile(lambda turn: turn.laid == 1, plays)]
    in_a_row = believable.single_tiles_at_one_size
    if sizes and sizes[:in_a_row] == sizes[:1] * in_a_row:
        return True
    is_suspect = held > LARGEST_FAIR_RACK or len(sizes) >= _SINGLE_TILES_TO_SUSPECT
    return is_suspect and _unused_pairs(turns) >= believable.unused_pairs


def _turns_since_opening(view: View, seat: int) -> Iterator[_Turn]:
    held, on_table, opened = RACK_SIZE, 0, False
    for player, tiles in view.plays:
        on_table += len(tiles)
        if player == seat:
            opened = opened or bool(tiles)
            if opened:
                yield _Turn(held, len(tiles), on_table)
            held += -len(tiles) if tiles else 1


def _unused_pairs(turns: list[_Turn]) -> float:
    """Measure how unlucky a player must have been, to have been stuck since their last real play.

    Any tile of a rack might go with any other tile of that rack or the table. A draw says that none of
    the pairs which are new since the turn before was of any use.
    """
    unused, pairs_before = 0.0, 0
    for index, (held, laid, on_table) in enumerate(turns):
        left = held - laid
        pairs = left * (left + on_table if index else left)
        if not laid:
            unused += pairs - pairs_before
        else:
            unused *= _LEFT_BY_ONE_TILE if laid == 1 else 0
        pairs_before = pairs
    return unused
