"""Opening a screen. Each command checks its input first, and only then loads Textual."""

from argparse import Namespace
from typing import TYPE_CHECKING

from rummikub_tui.cli.streams import claim_terminal
from rummikub_tui.ui.requests import MenuRequest, ShowHome

if TYPE_CHECKING:
    from rummikub_tui.ui.felt.scene import Scene


def show(*places: "Scene | MenuRequest") -> int:
    """Run the app, on the last of these places. Call `claim_terminal` first."""
    from rummikub_tui.ui.app import RummikubApp
    from rummikub_tui.ui.terminal.running import run

    return run(RummikubApp(*places))


def home(arguments: Namespace) -> int:
    claim_terminal()
    return show(ShowHome())
