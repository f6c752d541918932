"""The end of a round whose pool runs out, when the lowest rack wins unless someone goes out."""

from rummikub_tui.engine.round import Play
from rummikub_tui.engine.tiles import Tiles, plain_tiles, rack_value, tiles_on, without
from rummikub_tui.engine.view import View
from rummikub_tui.players.moves import can_lay, most_points, small_opening, small_plays
from rummikub_tui.players.odds import fewest_tiles, rivals, unseen_tiles
from rummikub_tui.solver import may_all_be_laid

# A rack of this size, or of half the size of its own, has been shed and may soon go out.
_HAS_SHED = 8


def endgame_move(view: View) -> Play | None:
    """Return the move to make when the pool is empty, or None to pass."""
    return _against_one(view) if len(rivals(view)) == 1 else _against_several(view)


def _against_one(view: View) -> Play | None:
    """Shed just enough to hold the lower rack, and only tiles that do not let the rival out.

    With an empty pool, every unseen tile is on their rack.
    """
    [rival], theirs, penalty = rivals(view), unseen_tiles(view), view.rules.joker_penalty
    behind = rack_value(view.rack, penalty) - rack_value(theirs, penalty)
    if behind < 0 and view.passes:
        return None
    threats = [theirs] if view.opened[rival] else []
    if _lets_out(tiles_on(view.table), threats):
        return most_points(view, view.rack)
    if behind < 0:
        return None
    if not view.position.opened:
        return small_opening(view) or most_points(view, view.rack)
    return _shed_more_than(behind, view, view.rack, threats)


def _against_several(view: View) -> Play | None:
    """Shed little until somebody else has shed much, since whoever does so first lets the next out."""
    if not view.position.opened:
        return small_opening(view) or most_points(view, view.rack)
    if fewest_tiles(view) <= max(_HAS_SHED, len(view.rack) / 2):
        return most_points(view, view.rack)
    unseen, penalty = unseen_tiles(view), view.rules.joker_penalty
    lowest = rack_value(unseen, penalty) * fewest_tiles(view) / len(unseen)
    behind = rack_value(view.rack, penalty) - lowest
    if behind < 0:
        return None
    # One tile is enough to keep the round going, and to see what the others do.
    has_waited = any(turn.played for turn in view.recent if turn.seat == view.seat)
    return _shed_more_than(behind if has_waited else 0, view, plain_tiles(view.rack), threats=[])


def _shed_more_than(points: float, view: View, tiles: Tiles, threats: list[Tiles]) -> Play | None:
    """Lay a few of these tiles that are worth more than so many points, but let none of the threats out.

    If that cannot be done, lay as many as are safe.
    """
    table, penalty = tiles_on(view.table), view.rules.joker_penalty
    shed: Tiles = ()
    while rack_value(shed, penalty) <= points:
        larger = (shed + more for more in small_plays(without(tiles, shed), penalty))
        safe = (more for more in larger if can_lay(view, more) and not _lets_out(table + more, threats))
        if (more := next(safe, None)) is None:
            break
        shed = more
    return most_points(view, shed)


def _lets_out(table: Tiles, racks: list[Tiles]) -> bool:
    return any(may_all_be_laid(table + rack) for rack in racks)
