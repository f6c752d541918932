"""`rummikub check`: whether a move is legal."""

import json
from argparse import Namespace

from rummikub_tui.cli.match_flags import rules_from
from rummikub_tui.cli.positions import AskedPosition, answer_batch, asked_in_flags
from rummikub_tui.cli.printing import console
from rummikub_tui.cli.streams import print_now
from rummikub_tui.engine.referee import judge
from rummikub_tui.engine.refusals import Refusal
from rummikub_tui.i18n.language import say, translate
from rummikub_tui.storage.files.records import Record

ILLEGAL = 1


def check(arguments: Namespace) -> int:
    rules = rules_from(arguments)

    def judged(asked: AskedPosition) -> Refusal | None:
        return judge(asked.position, asked.after, rules)

    if arguments.batch is not None:
        return answer_batch(arguments, lambda asked: _record(judged(asked)), with_move=True)
    refusal = judged(asked_in_flags(arguments, with_move=True))
    if arguments.json:
        print_now(json.dumps(_record(refusal)))
    else:
        verdict = say("Not legal. {why}", why=refusal.message) if refusal else say("Legal.")
        console().print(verdict, style="red" if refusal else "green")
    return ILLEGAL if refusal else 0


def _record(refusal: Refusal | None) -> Record:
    if refusal is None:
        return {"legal": True}
    return {"legal": False, "reason": refusal.reason.value, "message": translate(refusal.message)}
