"""Starts the app, and saves and restores the terminal however it ends."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable, Hashable
from contextlib import suppress

from rich.console import RenderableType
from textual.app import App

from rummikub_tui.command_line import command_to_type
from rummikub_tui.i18n.language import say
from rummikub_tui.ui.terminal.capabilities import correct_colour_variables
from rummikub_tui.ui.terminal.drivers import TerminalDriver
from rummikub_tui.ui.terminal.key_sequences import amend_parser
from rummikub_tui.version import RELEASE

CRASHED, NOT_SAVED = 70, 74
TEXTUAL_FAILED = 1
SECONDS_TO_LEAVE = 3
STANDARD_OUTPUT, STANDARD_ERROR = 1, 2  # by number, because Textual replaces the objects in sys


class TerminalApp(App[None]):
    """An app that saves and restores the terminal however it ends, when it is started by `run`."""

    def __init__(self) -> None:
        _mend_environment()
        # With ansi_color Textual passes our colours through untouched.
        super().__init__(TerminalDriver, ansi_color=True)
        # Textual's crash report prints local variables, and so racks. TEXTUAL=debug asks for it anyway.
        self.error_console.quiet = not self.debug
        self.has_lost = False  # something could not be saved anywhere
        # By topic: what is to be done last. Each returns what to print once the terminal is back to normal.
        self.at_exit: dict[Hashable, Callable[[], str]] = {}
        self.exit_messages: dict[Hashable, str] = {}

    def exit(self, result: None = None, return_code: int = 0, message: RenderableType | None = None) -> None:
        """Close the game and leave. Every key, button and signal that quits comes here."""
        self.close_game()
        super().exit(result, return_code, message)

    def close_game(self) -> None:
        """Put away the screens and run the tasks in `at_exit`, keeping what they have to say."""
        self.close_screens()
        while self.at_exit:
            topic = next(iter(self.at_exit))
            self.exit_messages[topic] = self.at_exit.pop(topic)()

    def close_screens(self) -> None:
        """Put away whatever is open. It may be called more than once."""


def run(app: TerminalApp) -> int:
    """Run the app in the terminal and return the exit status."""
    amend_parser()
    # Keep the garbage collector from holding up keys: it need not look through the loaded modules, nor run
    # for every frame's new objects.
    gc.freeze()
    gc.set_threshold(20_000)
    try:
        asyncio.run(_run_until_signalled(app))
        has_crashed = app.return_code == TEXTUAL_FAILED
    except Exception:
        if app.debug:
            raise
        has_crashed = True  # its message could name tiles, so it is not printed
    app.close_game()  # after a crash, nothing has done so yet
    for message in filter(None, app.exit_messages.values()):
        print(message)
    if has_crashed:
        print(_crash_report(), file=sys.stderr)
        return CRASHED
    return app.return_code or (NOT_SAVED if app.has_lost else 0)


def _crash_report() -> str:
    apology = say("Sorry, Rummikub {version} has crashed.", version=RELEASE)
    advice = say(
        "Matches and practice are saved as you go. To go on with a match, run: {command}",
        command=command_to_type("resume"),
    )
    return "\n".join([apology, advice])


def _mend_environment() -> None:
    """Remove what would mislead Textual: false colours, an empty NO_COLOR and an exported size."""
    correct_colour_variables()
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)
    with suppress(OSError):
        if all(os.get_terminal_size(STANDARD_OUTPUT if sys.platform == "win32" else STANDARD_ERROR)):
            os.environ.pop("COLUMNS", None)
            os.environ.pop("LINES", None)


async def _run_until_signalled(app: TerminalApp) -> None:
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
            asyncio.get_running_loop().add_signal_handler(number, _leave, app, number)
    await app.run_async()


def _leave(app: TerminalApp, number: int) -> None:
    """Quit on a signal, even if the terminal has gone."""
    app.exit(return_code=128 + number)
    if not os.isatty(STANDARD_ERROR):
        # The terminal has gone, and writing to it would fail.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for stream in (STANDARD_OUTPUT, STANDARD_ERROR):
            os.dup2(nowhere, stream)
    if sys.platform != "win32":
        # All is saved, so do not wait for ever on a terminal that has stopped listening.
        signal.alarm(SECONDS_TO_LEAVE)
