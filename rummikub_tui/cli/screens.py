"""Opening a screen. Each command checks its input first, and only then loads Textual."""

import os
import sys
from argparse import Namespace
from typing import TextIO

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.storage.files.folders import data_folder
from rummikub_tui.ui.requests import Request, ShowHome


def show(*places: Request) -> int:
    """Run the app, on the last of these places. Call `claim_terminal` first."""
    from rummikub_tui.ui.app import RummikubApp
    from rummikub_tui.ui.terminal.running import run

    return run(RummikubApp(*places))


def home(arguments: Namespace) -> int:
    claim_terminal()
    return show(ShowHome())


def claim_terminal() -> None:
    """Raise BadInput unless there is a terminal and a data folder. Call it before loading the UI."""
    # Textual draws on standard output on Windows, and on standard error elsewhere.
    picture = sys.stdout if sys.platform == "win32" else sys.stderr
    if not (sys.stdin and sys.stdin.isatty() and _is_window(picture)):
        raise BadInput("The game needs a terminal. Run it without a pipe or a redirection.")
    data_folder()  # a folder that cannot be named is refused here, not on some later screen


def _is_window(stream: TextIO) -> bool:
    try:
        os.get_terminal_size(stream.fileno())  # not `isatty`, which Windows also says of NUL
    except OSError:
        return False
    return True
