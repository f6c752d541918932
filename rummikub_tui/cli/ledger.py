"""`rummikub ledger`: the scores as a table, JSON or CSV."""

import csv
import io
import json
import sys
from argparse import Namespace

from rich.box import SIMPLE
from rich.table import Table
from rich.text import Text

from rummikub_tui.cli.matches import match_to_read
from rummikub_tui.cli.printing import console
from rummikub_tui.engine.ledger import Ledger, ledger_of
from rummikub_tui.words.common import signed
from rummikub_tui.words.ledger import ledger_summary, note_sentence


def ledger(arguments: Namespace) -> int:
    saved = match_to_read(arguments.file)
    scores = ledger_of(saved.match)
    if arguments.json:
        fields = ("players", "rounds", "totals", "finished", "winners", "rounds_won", "round_limit")
        notes = [*map(note_sentence, scores.notes)]
        print(json.dumps({name: getattr(scores, name) for name in fields} | {"notes": notes}))
    elif arguments.csv:
        # The byte-order mark is what tells a spreadsheet that the file is UTF-8.
        sys.stdout.buffer.write(as_csv(scores).encode("utf-8-sig"))
    else:
        _print_table(scores)
    return 0


def as_csv(scores: Ledger) -> str:
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(["Round", *map(_as_text, scores.players)])
    rows.writerows([number, *points] for number, points in enumerate(scores.rounds, start=1))
    rows.writerow(["Total", *scores.totals])
    rows.writerows([note_sentence(note), *[""] * len(scores.players)] for note in scores.notes)
    return text.getvalue()


def _as_text(name: str) -> str:
    """A leading apostrophe stops a spreadsheet from taking a name for a formula or a number."""
    is_number = any(char.isdigit() for char in name) and not any(char.isalpha() for char in name)
    return f"'{name}" if name[0] in "=+-@＝＋－＠" or is_number else name


def _print_table(scores: Ledger) -> None:
    table = Table(box=SIMPLE, show_footer=True)
    table.add_column("Round", "Total")
    for name, total in zip(scores.players, scores.totals, strict=True):
        table.add_column(Text(name), signed(total), justify="right", overflow="fold")
    for number, points in enumerate(scores.rounds, start=1):
        table.add_row(str(number), *map(signed, points))
    out = console()
    out.print(table, soft_wrap=False)
    progress = (
        ""
        if scores.finished or not scores.rounds
        else f" after {len(scores.rounds)} of {scores.round_limit} rounds"
    )
    for line in (*map(note_sentence, scores.notes), f"{ledger_summary(scores)}{progress}."):
        out.print(line)
