"""The players of a round, as the header shows them."""

from rummikub_tui.engine.roster import Roster
from rummikub_tui.engine.view import View
from rummikub_tui.ui.drawing.header import Player
from rummikub_tui.ui.drawing.palette import seat_paint


def players_in(view: View, roster: Roster) -> list[Player]:
    return [
        Player(name, view.tile_counts[seat], view.opened[seat], seat_paint(player), seat == view.to_play)
        for seat, (name, player) in enumerate(zip(roster.names, roster.seated, strict=True))
    ]
