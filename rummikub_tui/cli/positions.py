"""The positions that commands are given: one in flags, or a batch of them in a file."""

import io
import json
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, cast

from rummikub_tui.cli.streams import print_now
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.notation import parse_table
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.tiles import Table
from rummikub_tui.i18n.language import say, say_count
from rummikub_tui.session.positions import read_position
from rummikub_tui.storage.files.records import Record, field, parse_record
from rummikub_tui.storage.files.text import open_for_reading, streamed_lines
from rummikub_tui.words.common import explain
from rummikub_tui.words.notation import vocabulary

# A closed pipe must not hide a bad line from the exit status, but standard input may never end.
MOST_UNREAD_ANSWERS = 2000


class AskedPosition(NamedTuple):
    """What `check` or `solve` is asked about."""

    position: Position
    after: Table  # the move, where one is asked for


def asked_in_flags(arguments: Namespace, *, with_move: bool = False) -> AskedPosition:
    record = {"table": arguments.table or "", "opened": not arguments.not_opened}
    for name in ("rack", "after") if with_move else ("rack",):
        record[name] = getattr(arguments, name)
        if record[name] is None:
            raise BadInput(
                "{flag} is missing. Give a position, or a file of them with --batch.", flag="--" + name
            )
    return _read_asked(record, with_move)


def position_in_flags(arguments: Namespace) -> Position:
    """Return the position that the flags give. A table or a rack that is left out is empty."""
    return read_position(arguments.table or "", arguments.rack or "", not arguments.not_opened, vocabulary())


def answer_batch(
    arguments: Namespace, answer: Callable[[AskedPosition], Record], *, with_move: bool = False
) -> int:
    if arguments.not_opened or any(
        getattr(arguments, name, None) is not None for name in ("table", "rack", "after")
    ):
        raise BadInput(
            "--batch takes its positions from the file. Leave out --table, --rack, --after and --not-opened."
        )
    if arguments.batch == "-" and sys.stdin is None:
        raise BadInput("There is no standard input to read.")
    stream = (
        cast(io.BufferedReader, sys.stdin.buffer)
        if arguments.batch == "-"
        else open_for_reading(Path(arguments.batch))
    )
    bad_lines, unread = [], 0
    with stream:
        for number, line in streamed_lines(stream):
            try:
                result = answer(_read_asked(parse_record(line), with_move))
            except BadInput as error:
                said = say("line {number}: {error}", number=number, error=explain(error))
                result = {"error": said, "line": number}
                bad_lines.append(result["error"])
            if unread or not print_now(json.dumps(result)):
                unread += 1
            if unread > MOST_UNREAD_ANSWERS and arguments.batch == "-":
                break
    if bad_lines:
        first, count = bad_lines[0], len(bad_lines)
        counted = say_count(
            "{error} ({count} line is bad.)", "{error} ({count} lines are bad.)", count, error=first
        )
        raise BadInput("{error}", error=counted if count > 1 else first)
    return 0


def _read_asked(record: Record, with_move: bool) -> AskedPosition:
    opened = field(record, "opened", bool, default=True)
    words = vocabulary()
    position = read_position(field(record, "table", str), field(record, "rack", str), opened, words)
    return AskedPosition(position, parse_table(field(record, "after", str), words) if with_move else ())
