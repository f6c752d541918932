"""The hard player, who sees every move and plays it, unless a rival is hoarding."""

from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.tiles import plain_tiles
from rummikub_tui.engine.view import View
from rummikub_tui.players.against_hoarder import move_against_hoarder
from rummikub_tui.players.hoarder_signs import BadLuck, someone_hoards
from rummikub_tui.players.moves import going_out, most_points
from rummikub_tui.players.odds import fewest_tiles

BELIEVABLE = BadLuck(tiles_before_opening=26, unused_pairs=330, single_tiles_at_one_size=4)
# The dearer a joker is to be caught with, the earlier it goes: at 30 points, when a rival has one tile left.
_PENALTY_PER_RIVAL_TILE = 45


def hard_move(view: View) -> Play | Draw:
    """Return hard's move. It holds back only against a hoarder, and when the pool is empty."""
    if not view.rules.must_play and (not view.pool_size or someone_hoards(view, BELIEVABLE)):
        return move_against_hoarder(view)
    return natural_move(view)


def natural_move(view: View) -> Play | Draw:
    """Go out if that is possible. Otherwise shed the most points, but keep jokers while that is safe."""
    may_end = fewest_tiles(view) <= round(view.rules.joker_penalty / _PENALTY_PER_RIVAL_TILE)
    # A joker helps its owner to go out just as well from the rack, and there it helps nobody else.
    return going_out(view) or most_points(view, view.rack if may_end else plain_tiles(view.rack)) or Draw()
