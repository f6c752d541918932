"""`rummikub resume` and `rummikub replay`: a saved match on screen."""

from argparse import Namespace

from rummikub_tui.cli.matches import match_to_read, match_to_resume
from rummikub_tui.cli.screens import show
from rummikub_tui.cli.streams import claim_terminal
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.session.clock import Time


def resume(arguments: Namespace) -> int:
    file = match_to_resume(arguments.file)
    try:
        claim_terminal()
    except BadInput:
        file.close()
        raise
    from rummikub_tui.ui.match.flow import match_scene

    return show(match_scene(file, Time()))


def replay(arguments: Namespace) -> int:
    saved = match_to_read(arguments.file)
    claim_terminal()
    from rummikub_tui.ui.match.replay import ReplayScene

    return show(ReplayScene(saved))
