"""The hard player, who sees every move and chooses what to keep back."""

from dataclasses import replace

from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.tiles import JOKER
from rummikub_tui.engine.view import View
from rummikub_tui.solver import best_move

# The dearer a joker is to be caught with, the earlier it goes: at 30 points, when a rival has one tile left.
_PENALTY_PER_RIVAL_TILE = 45


def hard_move(view: View) -> Play | Draw:
    """Go out if that is possible. Otherwise shed the most points, but keep jokers while that is safe."""
    position = view.position
    most = best_move(position, view.rules, tidy=False)
    if most is None:
        return Draw()
    if len(most.played) == len(view.rack):
        best = best_move(position, view.rules)
    else:
        if not _round_may_end(view):
            # A joker helps its owner to go out just as well from the rack, and there it helps nobody else.
            position = replace(position, rack=tuple(tile for tile in view.rack if tile != JOKER))
        best = best_move(position, view.rules, goal="value")
    return Play(best.after) if best else Draw()


def _round_may_end(view: View) -> bool:
    fewest = min(count for seat, count in enumerate(view.tile_counts) if seat != view.seat)
    return view.pool_size == 0 or fewest <= round(view.rules.joker_penalty / _PENALTY_PER_RIVAL_TILE)
