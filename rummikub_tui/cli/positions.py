"""`rummikub check` and `rummikub solve`, for one position or a batch."""

import io
import json
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import cast

from rummikub_tui.cli.arguments import rules_from
from rummikub_tui.cli.solution import print_solution, solution_record
from rummikub_tui.cli.streams import reader_has_gone
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.notation import parse_table
from rummikub_tui.engine.referee import Position, judge, parse_position
from rummikub_tui.solver import best_move
from rummikub_tui.storage.text_files import Record, content_lines, field, open_for_reading, parse_record

ILLEGAL = 1
# A closed pipe must not hide a bad line from the exit status, but standard input may never end.
MOST_UNREAD_ANSWERS = 2000


def check(arguments: Namespace) -> int:
    rules = rules_from(arguments)

    def verdict(record: Record) -> Record:
        refusal = judge(_position(record), parse_table(field(record, "after", str)), rules)
        if refusal is None:
            return {"legal": True}
        return {"legal": False, "reason": refusal.reason.value, "message": str(refusal)}

    if arguments.batch is not None:
        return _batch(arguments, verdict)
    answer = verdict(_from_flags(arguments, "rack", "after"))
    if arguments.json:
        print(json.dumps(answer))
    else:
        from rummikub_tui.cli.printing import console

        text = "Legal." if answer["legal"] else f"Not legal. {answer['message']}"
        console().print(text, style="green" if answer["legal"] else "red")
    return 0 if answer["legal"] else ILLEGAL


def solve(arguments: Namespace) -> int:
    rules = rules_from(arguments)
    best_in = partial(best_move, rules=rules, goal=arguments.goal, tidy=not arguments.quick)

    def solution(record: Record) -> Record:
        position = _position(record)
        return solution_record(position, best_in(position))

    if arguments.batch is not None:
        return _batch(arguments, solution)
    record = _from_flags(arguments, "rack")
    if arguments.json:
        print(json.dumps(solution(record)))
    else:
        position = _position(record)
        print_solution(position, best_in(position), rules)
    return 0


def _position(record: Record) -> Position:
    opened = True if record.get("opened") is None else field(record, "opened", bool)
    return parse_position(field(record, "table", str), field(record, "rack", str), opened)


def _from_flags(arguments: Namespace, *required: str) -> Record:
    for name in required:
        if getattr(arguments, name) is None:
            raise BadInput(f"--{name} is missing. Give a position, or a file of them with --batch.")
    record = {name: getattr(arguments, name) for name in required}
    return record | {"table": arguments.table or "", "opened": not arguments.not_opened}


def _batch(arguments: Namespace, answer: Callable[[Record], Record]) -> int:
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
        for number, line in content_lines(stream):
            try:
                result = answer(parse_record(line))
            except BadInput as error:
                result = {"error": f"line {number}: {error}", "line": number}
                bad_lines.append(result["error"])
            # Flushed, so that a program can hold a conversation through a pipe.
            print(json.dumps(result), flush=True)
            unread += reader_has_gone()
            if unread > MOST_UNREAD_ANSWERS and arguments.batch == "-":
                break
    if bad_lines:
        others = f" ({len(bad_lines)} lines are bad.)" if len(bad_lines) > 1 else ""
        raise BadInput(f"{bad_lines[0]}{others}")
    return 0
