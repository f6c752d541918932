"""What `ledger` and `standings` share: JSON or CSV, printed or written to a file."""

import json
import sys
from argparse import Namespace

from rummikub_tui.cli.streams import ignoring_closed_pipe
from rummikub_tui.storage.exports import write_output
from rummikub_tui.storage.files.records import Record
from rummikub_tui.storage.spreadsheets import SheetRow, as_csv


def is_for_programs(arguments: Namespace) -> bool:
    """Return whether JSON or CSV is wanted. `--separator` or `--output` alone asks for CSV."""
    return bool(arguments.json or arguments.csv or arguments.separator or arguments.output)


def write_for_programs(arguments: Namespace, record: Record, rows: list[SheetRow]) -> None:
    content = (
        f"{json.dumps(record)}\n".encode() if arguments.json else as_csv(rows, arguments.separator or ",")
    )
    if arguments.output and str(arguments.output) != "-":
        write_output(arguments.output, content)
    else:
        with ignoring_closed_pipe():
            sys.stdout.buffer.write(content)
