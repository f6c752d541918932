"""Reading the words of a command line into arguments, in the language that it asks for."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise, takewhile

from rummikub_tui.cli.arguments import build_parser
from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.messages import Message
from rummikub_tui.i18n.catalogues import ENGLISH, use_language
from rummikub_tui.i18n.preference import language_for, preferred_language
from rummikub_tui.storage.settings import load_settings

OTHER_SPELLINGS = {"practise": "practice", "help": "--help"}
# What these print is read by programs, which must see the same on every machine.
FOR_SCRIPTS = {"--json", "--csv", "--batch", "--separator", "--output"}


def parse_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    words = list(sys.argv[1:] if argv is None else argv)
    words[:1] = [OTHER_SPELLINGS.get(word, word) for word in words[:1]]
    use_language(_language_of(words))
    arguments = argparse.Namespace()
    _, extra = build_parser().parse_known_args(words, arguments)
    for flag in ("--csv", "--separator"):
        if getattr(arguments, flag.removeprefix("--"), None) and arguments.json:
            raise BadInput("{flag} is for CSV, and cannot go with --json.", flag=flag)
    # Names may stand on both sides of a flag, which argparse alone does not allow.
    while extra and hasattr(arguments, "names") and not extra[0].startswith("-"):
        arguments.names.append(extra.pop(0))
    if not extra:
        return arguments
    if extra[0].startswith("-"):
        raise BadInput("Did not expect {word}. There is no such flag. See --help.", word=quoted(extra[0]))
    message = (
        Message(
            'Did not expect {word}. Tiles go in quotes after their flag, like --rack "k1 k2". See --help.'
        )
        if hasattr(arguments, "rack")
        else Message("Did not expect {word}. That is one argument too many. See --help.")
    )
    raise BadInput(message, word=quoted(extra[0]))


def _language_of(words: list[str]) -> str:
    """Return the language to speak. It is needed before parsing, which may print help or an error."""
    flags = takewhile(lambda word: word != "--", words)
    pieces = [piece for word in flags for piece in (word.split("=", 1) if word.startswith("--") else [word])]
    asked = [value for flag, value in pairwise(pieces) if flag == "--language"]
    if asked and (language := language_for(asked[-1])):
        return language
    if FOR_SCRIPTS.intersection(pieces):
        return ENGLISH
    setting = None
    with suppress(BadInput):  # a data folder that cannot be named is for the commands that need it to refuse
        setting = load_settings().language
    return preferred_language(setting)
