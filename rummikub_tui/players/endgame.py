"""The end of a round whose pool runs out, when the lowest rack wins unless someone goes out."""

from collections.abc import Iterator

from rummikub_tui.engine.round import Play
from rummikub_tui.engine.tiles import Tiles, rack_value, tiles_on, without
from rummikub_tui.engine.view import View
from rummikub_tui.players.moves import most_points, small_opening
from rummikub_tui.players.odds import possible_racks, rivals
from rummikub_tui.players.tricks import TRIOS
from rummikub_tui.solver import may_all_be_laid

# How many ways to share the unseen tiles are tried, if there are several rivals.
_GUESSES = 3


def is_endgame(view: View) -> bool:
    """Against several rivals it starts with one's last draw, since any of them may then feed the next."""
    return view.pool_size < 1


def endgame_move(view: View) -> Play | None:
    """Shed only tiles that let nobody out. Against one rival, shed just enough to hold the lower rack."""
    penalty, one_rival = view.rules.joker_penalty, len(rivals(view)) == 1
    guesses = [possible_racks(view, guess) for guess in range(1 if one_rival else _GUESSES)]
    lowest = min(rack_value(rack, penalty) for racks in guesses for rack in racks.values())
    behind = rack_value(view.rack, penalty) - lowest
    if behind < 0 and view.passes == len(rivals(view)):
        return None
    threats = [rack for racks in guesses for seat, rack in racks.items() if view.opened[seat]]
    if _lets_out(tiles_on(view.table), threats):
        return most_points(view, view.rack)
    if behind < 0 and one_rival:
        return None
    if not view.position.opened:
        return small_opening(view) or most_points(view, view.rack)
    shed: Tiles = ()
    for shed in _safe_to_shed(view, threats):
        if one_rival and rack_value(shed, penalty) > behind:
            break
    # With nothing safe to shed, a lone rival is sure to use what they get, but guesses may be wrong.
    return most_points(view, shed if shed or one_rival else view.rack)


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
