"""`rummikub solve`: the best move."""

import json
from argparse import Namespace
from functools import partial

from rummikub_tui.cli.match_flags import rules_from
from rummikub_tui.cli.positions import AskedPosition, answer_batch, asked_in_flags
from rummikub_tui.cli.printing import console, print_steps, styled_table, styled_tiles
from rummikub_tui.cli.streams import print_now
from rummikub_tui.engine.notation import as_written, format_table, format_tiles
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.tiles import without
from rummikub_tui.i18n.language import say, say_in
from rummikub_tui.solver import Solution, Step, best_move, steps_to
from rummikub_tui.storage.files.records import Record
from rummikub_tui.words.steps import step_text


def solve(arguments: Namespace) -> int:
    rules = rules_from(arguments)
    best_in = partial(best_move, rules=rules, goal=arguments.goal, tidy=not arguments.quick)

    def solution(asked: AskedPosition) -> Record:
        return _record(asked.position, best_in(asked.position), rules)

    if arguments.batch is not None:
        return answer_batch(arguments, solution)
    asked = asked_in_flags(arguments)
    if arguments.json:
        print_now(json.dumps(solution(asked)))
    else:
        _print(asked.position, best_in(asked.position), rules)
    return 0


def _record(position: Position, best: Solution | None, rules: Rules) -> Record:
    played, rack = best.played if best else (), sorted(position.rack)
    return {
        "after": best and format_table(best.after, rules),
        "played": format_tiles(played),
        "changed_sets": best.changed_sets if best else 0,
        "steps": [*map(step_text, _steps(position, best, rules))] if best else [],
        "table": format_table(position.table, rules),
        "rack": format_tiles(rack),
        "left": format_tiles(without(rack, played)),
    }


def _print(position: Position, best: Solution | None, rules: Rules) -> None:
    # Translators: the labels of what `solve` prints. They line up, so keep them short.
    labels = (say_in("solve", "From:"), say("Rack:"), say("Play:"), say("Table:"), say_in("solve", "Left:"))
    out = console()
    read, rack, play, table, left = (label.ljust(max(map(len, labels))) for label in labels)
    out.print(read, styled_table(position.table, rules) or say("no tiles"))
    out.print(rack, styled_tiles(position.rack) or say("no tiles"))
    if best is None:
        out.print(
            say("No tile can be played.")
            if position.opened
            else say("No tile can be played. A first meld needs {points}.", points=rules.meld)
        )
        return
    out.print(play, styled_tiles(best.played))
    print_steps(out, _steps(position, best, rules))
    out.print(table, styled_table(best.after, rules))
    out.print(left, styled_tiles(without(position.rack, best.played)) or say("nothing. Rummikub!"))


def _steps(position: Position, best: Solution, rules: Rules) -> tuple[Step, ...]:
    return steps_to(as_written(position.table, rules), best.after, rules=rules)
