"""The expert, who opens at once, keeps a full rack, and lays a few tiles whenever that grows too large.

A tile helps its owner to go out just as well from the rack, and there it helps nobody else. So the expert
gives away as little as it can, but never holds more than a person could lay in one turn.
"""

from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.view import View
from rummikub_tui.players.against_hoarder import move_against_hoarder
from rummikub_tui.players.endgame import endgame_move
from rummikub_tui.players.hoarder_signs import LARGEST_FAIR_RACK, BadLuck, someone_hoards
from rummikub_tui.players.moves import a_few_tiles, going_out, most_points, opening_with_jokers, small_opening
from rummikub_tui.players.must_play import careful_move
from rummikub_tui.players.odds import rivals
from rummikub_tui.players.risk import a_small_rack_may_go_out

# It is slower to suspect than hard, since its own thrift leaves honest rivals stuck more often.
BELIEVABLE = BadLuck(tiles_before_opening=29, unused_pairs=450, single_tiles_at_one_size=6)
_TILES_LEFT_AFTER_A_PLAY = 15


def expert_move(view: View) -> Play | Draw:
    """Return the expert's move. Only against a hoarder does it put off opening, or let its rack grow."""
    if view.rules.must_play:
        move = careful_move(view)
    elif someone_hoards(view, BELIEVABLE) or _ends_among_large_racks(view):
        return move_against_hoarder(view)
    else:
        move = going_out(view) or _shedding(view)
    return move or _least_play(view) or Draw()


def _ends_among_large_racks(view: View) -> bool:
    return not view.pool_size and any(view.tile_counts[seat] > LARGEST_FAIR_RACK for seat in rivals(view))


def _shedding(view: View) -> Play | None:
    """Return the move that gets rid of points if the round is about to end, and otherwise None."""
    if not view.pool_size:
        return endgame_move(view)
    return most_points(view, view.rack) if a_small_rack_may_go_out(view) else None


def _least_play(view: View) -> Play | None:
    """Return the first meld, or a few tiles from a full rack. None means that it is content to draw."""
    if not view.position.opened:
        return small_opening(view) or opening_with_jokers(view)
    is_full = len(view.rack) >= LARGEST_FAIR_RACK
    return a_few_tiles(view, len(view.rack) - _TILES_LEFT_AFTER_A_PLAY) if is_full else None
