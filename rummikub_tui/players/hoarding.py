"""The signs that a rival keeps back tiles that they could play.

None is proof, since a player who is stuck looks much the same. So each needs more than ordinary bad luck.
"""

from rummikub_tui.engine.deal import RACK_SIZE
from rummikub_tui.engine.tiles import tiles_on
from rummikub_tui.engine.view import View
from rummikub_tui.players.odds import rivals

_LONG_PAST_OPENING = 26  # hardly any rack of this size lacks a first meld
_HUGE_RACK = 20
_BIG_RACK = 15
_FAIR_RACK = 9
_TURNS_IN_A_ROW = 4
# On a fuller table more tiles fit, so an honest rack is smaller: one tile less for every four out there.
_BIG_AT_AN_EMPTY_TABLE = 24
_TABLE_TILES_PER_TILE = 4


def someone_hoards(view: View) -> bool:
    # Whoever has hoarded in return must not hand it all over just because a rival lays a few tiles.
    has_hoarded = view.position.opened and len(view.rack) > _HUGE_RACK
    return has_hoarded or any(_hoards(view, seat) for seat in rivals(view))


def _hoards(view: View, seat: int) -> bool:
    held = view.tile_counts[seat]
    if not view.opened[seat]:
        return held >= _LONG_PAST_OPENING
    if held >= _HUGE_RACK:
        return True
    if held < _FAIR_RACK - 1:
        return False
    laid = [len(tiles) for player, tiles in view.plays if player == seat]
    only_draws = held >= _BIG_RACK and not any(laid[-_TURNS_IN_A_ROW:])
    too_many = _BIG_AT_AN_EMPTY_TABLE - len(tiles_on(view.table)) / _TABLE_TILES_PER_TILE
    return only_draws or held >= max(too_many, _FAIR_RACK) or _keeps_to_a_limit(laid)


def _keeps_to_a_limit(laid: list[int]) -> bool:
    """Whether the latest plays all came when the rack had grown to one and the same size."""
    held, sizes = RACK_SIZE, []
    for count in laid:
        if count:
            sizes.append(held)
        held += -count if count else 1
    after_opening = sizes[1:]
    return len(after_opening) >= _TURNS_IN_A_ROW and len(set(after_opening[-_TURNS_IN_A_ROW:])) == 1
