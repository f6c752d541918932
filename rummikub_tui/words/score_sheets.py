"""The ledger and the standings as they are exported."""

from collections.abc import Sequence

from rummikub_tui.engine.ledger import Ledger
from rummikub_tui.i18n.language import say
from rummikub_tui.session.standings import Standing
from rummikub_tui.storage.spreadsheets import SheetRow
from rummikub_tui.words.ledger import note_sentence


def ledger_rows(ledger: Ledger) -> list[SheetRow]:
    return [
        [say("Round"), *ledger.players],
        *([number, *points] for number, points in enumerate(ledger.rounds, start=1)),
        [say("Total"), *ledger.totals],
        *([note_sentence(note), *[None] * len(ledger.players)] for note in ledger.notes),
    ]


def standings_rows(people: Sequence[Standing]) -> list[SheetRow]:
    headings = [say("Name"), say("Matches"), say("Matches won"), say("Rounds"), say("Rounds won")]
    return [
        [*headings, say("Points"), say("Best round")],
        *(
            [one.name, one.matches, one.matches_won, one.rounds, one.rounds_won, one.points, one.best_round]
            for one in people
        ),
    ]
