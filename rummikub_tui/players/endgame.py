"""The end of a round whose pool runs out, when the lowest rack wins unless someone goes out."""

from collections.abc import Iterator

from rummikub_tui.engine.round import Play
from rummikub_tui.engine.tiles import Tiles, rack_value, tiles_on, without
from rummikub_tui.engine.view import View
from rummikub_tui.players.moves import most_points, small_opening
from rummikub_tui.players.odds import rivals, unseen_tiles
from rummikub_tui.players.tricks import TRIOS
from rummikub_tui.solver import may_all_be_laid


def is_endgame(view: View) -> bool:
    """Whether the pool may be empty before this player's next turn."""
    return view.pool_size < len(rivals(view))


def endgame_move(view: View) -> Play | None:
    """Against one rival, shed just enough to hold the lower rack, and only tiles that do not let them out."""
    if len(rivals(view)) > 1:
        # Whatever one rival sheds may let the next one out, so nothing is safe to keep.
        return most_points(view, view.rack)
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
    shed: Tiles = ()
    for shed in _safe_to_shed(view, threats):
        if rack_value(shed, penalty) > behind:
            break
    return most_points(view, shed)


def _safe_to_shed(view: View, threats: list[Tiles]) -> Iterator[Tiles]:
    """Ever more tiles of the rack that can go down together, without letting any of these racks out."""
    table = tiles_on(view.table)
    shed: Tiles = ()
    while True:
        for tiles in _small_plays(without(view.rack, shed), view.rules.joker_penalty):
            after = table + shed + tiles
            if may_all_be_laid(after) and not _lets_out(after, threats):
                shed += tiles
                yield shed
                break
        else:
            return


def _small_plays(rack: Tiles, joker_penalty: int) -> list[Tiles]:
    """Single tiles come before sets, and high before low: the most points for the least help to others."""
    held = frozenset(rack)
    singles = sorted(((tile,) for tile in held), key=lambda one: (-rack_value(one, joker_penalty), one))
    return [*singles, *(tuple(sorted(trio)) for trio in TRIOS if trio <= held)]


def _lets_out(table: Tiles, racks: list[Tiles]) -> bool:
    return any(may_all_be_laid(table + rack) for rack in racks)
