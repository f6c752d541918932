"""Opening a screen. Each command checks its input first, and only then imports its screen.

That keeps Textual, which is slow to load, out of the commands that print their answer.
"""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TextIO

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.session.clock import Time
from rummikub_tui.storage.files.folders import data_folder
from rummikub_tui.storage.matches.match_file import MatchFile

if TYPE_CHECKING:
    from rummikub_tui.ui.match.phone_link import PhoneLink


def show(*screens: Callable[[], Any]) -> int:
    """Run the app on the last of these screens, or else at home. Call `claim_terminal` first."""
    from rummikub_tui.ui.app import RummikubApp
    from rummikub_tui.ui.terminal.running import run

    return run(RummikubApp(*screens))


def show_match(file: MatchFile, phones: "PhoneLink | None") -> int:
    from rummikub_tui.ui.match.flow import match_scene

    return show(lambda: match_scene(file, Time(), phones))


def home(arguments: Namespace) -> int:
    claim_terminal()
    return show()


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
