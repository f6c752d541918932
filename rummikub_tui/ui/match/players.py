"""Who holds how many tiles and how far the match has come, for the header and the layout."""

from rummikub_tui.engine.ledger import Ledger
from rummikub_tui.engine.roster import Roster
from rummikub_tui.engine.view import View
from rummikub_tui.i18n.language import say
from rummikub_tui.session.overview import Overview
from rummikub_tui.ui.drawing.header import Player
from rummikub_tui.ui.drawing.palette import seat_paint
from rummikub_tui.ui.drawing.text import fit_name

NAME_WIDTH = 10


def players_in(view: View, roster: Roster) -> list[Player]:
    return [
        Player(name, view.tile_counts[seat], view.opened[seat], seat_paint(player))
        for seat, (name, player) in enumerate(zip(roster.names, roster.seated, strict=True))
    ]


def largest_rack(view: View, roster: Roster) -> int:
    """Return the size of the largest rack that a person holds, which the table must leave room for."""
    held = zip(view.tile_counts, roster.seats, strict=True)
    return max((tiles for tiles, seat in held if not seat.computer), default=0)


def match_facts(overview: Overview, pool: int | None = None) -> list[str]:
    """Return the facts for the header, the least needed first."""
    ledger, number = overview.ledger, overview.round_number
    if ledger.points_to_go and ledger.won_by_rounds:
        facts = [say("Most rounds wins"), say("Ends at {points}", points=ledger.points)]
    elif ledger.points_to_go:
        # Translators: in a match to a score: what the leader lacks. At most 14 characters.
        facts = [
            say("First to {points}", points=ledger.points),
            *_who_is_nearest(ledger),
            say("{points} to go", points=ledger.points_to_go),
        ]
    elif ledger.points:
        facts = [say("Round {number}", number=number)]
    else:
        facts = [say("Round {number}/{limit}", number=number, limit=ledger.round_limit)]
    return facts if pool is None else [*facts, say("Pool {pool}", pool=pool)]


def _who_is_nearest(ledger: Ledger) -> list[str]:
    """Name the leader, if there is one, so that nobody takes the points to go for their own."""
    highest = max(ledger.totals)
    if ledger.totals.count(highest) > 1:
        return []
    name = fit_name(ledger.players[ledger.totals.index(highest)], NAME_WIDTH, ledger.players)
    return [say("{name} is nearest", name=name)]
