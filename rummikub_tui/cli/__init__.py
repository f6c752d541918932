"""The `rummikub` command: arguments in, text or JSON out. Textual is loaded only when a screen is wanted."""

import sys
from collections.abc import Sequence

from rummikub_tui.cli.parsing import parse_arguments
from rummikub_tui.cli.streams import ignoring_closed_pipe, prepare_output, tell
from rummikub_tui.engine.errors import BadInput, printable
from rummikub_tui.i18n.language import translate
from rummikub_tui.storage.files.errors import os_cause
from rummikub_tui.words.common import explain

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    prepare_output()
    try:
        return _run(argv)
    except BadInput as error:
        tell(printable(explain(error)))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        tell(f"{translate(os_cause(error))}.")
        return BAD_INPUT


def _run(argv: Sequence[str] | None) -> int:
    try:
        arguments = parse_arguments(argv)
        return int(arguments.handler(arguments))
    finally:
        with ignoring_closed_pipe():
            sys.stdout.flush()
