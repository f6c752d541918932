"""How hard and expert answer a hoarder: they keep their own tiles too, until all can go down at once.

A tile on the table helps everyone to go out, so whoever goes on playing hands the hoarder the round.
"""

from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.view import View
from rummikub_tui.players.endgame import endgame_move
from rummikub_tui.players.moves import everything_fits, going_out, most_points, small_opening
from rummikub_tui.players.odds import NEARLY_OUT, fewest_tiles, rivals
from rummikub_tui.players.risk import a_hoarder_may_go_out, a_small_rack_may_go_out

# Against one rival, the first meld is put off until the pool is this small.
_POOL_TO_OPEN_AT = 8


def move_against_hoarder(view: View) -> Play | Draw:
    """Go out if that is possible, and shed everything if a rival is about to. Otherwise draw."""
    return going_out(view) or _short_of_going_out(view) or Draw()


def _short_of_going_out(view: View) -> Play | None:
    if not view.pool_size:
        return endgame_move(view)
    if a_small_rack_may_go_out(view):
        return most_points(view, view.rack)
    if view.position.opened:
        return most_points(view, view.rack) if a_hoarder_may_go_out(view) else None
    if everything_fits(view):
        return small_opening(view) or most_points(view, view.rack)
    # The first meld takes a turn, which there may be no time for later.
    can_wait = len(rivals(view)) == 1 and view.pool_size > _POOL_TO_OPEN_AT
    return None if can_wait and fewest_tiles(view) > NEARLY_OUT + 1 else small_opening(view)
