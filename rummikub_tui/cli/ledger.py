"""`rummikub ledger`: the scores of a match as a table, JSON or CSV."""

from argparse import Namespace

from rich.box import SIMPLE
from rich.table import Table
from rich.text import Text

from rummikub_tui.cli.matches import match_to_read
from rummikub_tui.cli.printing import console
from rummikub_tui.cli.scores import is_for_programs, write_for_programs
from rummikub_tui.engine.ledger import Ledger, ledger_of
from rummikub_tui.engine.setup import ROUNDS
from rummikub_tui.i18n.language import all_of, say, say_count
from rummikub_tui.i18n.names import shown_name
from rummikub_tui.words.common import signed
from rummikub_tui.words.ledger import how_far_to_go, ledger_summary, note_sentence
from rummikub_tui.words.score_sheets import ledger_rows

JSON_FIELDS = ("players", "rounds", "totals", "finished", "winners", "rounds_won", "round_limit", "points")


def ledger(arguments: Namespace) -> int:
    saved, status = match_to_read(arguments.file)
    scores = ledger_of(saved.match)
    if is_for_programs(arguments):
        record = {name: getattr(scores, name) for name in JSON_FIELDS}
        write_for_programs(
            arguments, record | {"notes": [*map(note_sentence, scores.notes)]}, ledger_rows(scores)
        )
    else:
        _print_table(scores._replace(players=tuple(map(shown_name, scores.players))))
    return status


def _print_table(scores: Ledger) -> None:
    table = Table(box=SIMPLE, show_footer=True)
    table.add_column(say("Round"), say("Total"))
    for name, total in zip(scores.players, scores.totals, strict=True):
        table.add_column(Text(name), signed(total), justify="right", overflow="fold")
    for number, (points, seated) in enumerate(zip(scores.rounds, scores.played_by, strict=True), start=1):
        table.add_row(str(number), *(signed(own) if at in seated else "" for at, own in enumerate(points)))
    out = console()
    out.print(table, soft_wrap=False)
    for note in scores.notes:
        out.print(note_sentence(note))
    out.print(*filter(None, (_who_leads(scores), how_far_to_go(scores))))


def _who_leads(scores: Ledger) -> str:
    if scores.finished or not scores.rounds or (scores.points and scores.round_limit == ROUNDS[-1]):
        return f"{ledger_summary(scores)}."
    return say_count(
        "{names} leads after {played} of {limit} rounds.",
        "{names} share the lead after {played} of {limit} rounds.",
        len(scores.leaders),
        names=all_of([scores.players[player] for player in scores.leaders]),
        played=len(scores.rounds),
        limit=scores.round_limit,
    )
