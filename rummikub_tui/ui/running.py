"""Starting and ending the app, however it ends."""

import asyncio
import gc
import os
import signal
import sys
import traceback
from pathlib import Path

from rich.console import RenderableType
from textual.app import App

from rummikub_tui import __version__
from rummikub_tui.ui.felt.key_events import keep_quick_escapes

CRASHED = 70
SECONDS_TO_LEAVE = 3
STANDARD_OUTPUT, STANDARD_ERROR = 1, 2  # by number, because Textual replaces the objects in sys


class TerminalApp(App[None]):
    """What `run` needs of an app."""

    def __init__(self) -> None:
        # With ansi_color Textual passes our colours through untouched.
        super().__init__(ansi_color=True)
        self.crash: BaseException | None = None
        self.parting_words: dict[str, str] = {}

    def save_and_close(self) -> None:
        """Put away whatever is open. It is called on every way out, perhaps more than once."""

    def on_unmount(self) -> None:
        self.save_and_close()

    def _handle_exception(self, error: Exception) -> None:
        # A worker's failure wraps the real one.
        self.crash = self.crash or getattr(error, "error", error)
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Textual's own report prints local variables, and so racks."""
        self.panic()

    def panic(self, *renderables: RenderableType) -> None:
        self.crash = self.crash or RuntimeError()
        super().panic()


def run(app: TerminalApp) -> int:
    """Run the app in the terminal and return the exit status."""
    keep_quick_escapes()
    # What is loaded by now lives to the end, so the collector need never pause a key to look through it.
    gc.freeze()
    gc.enable()
    try:
        asyncio.run(_run_until_signalled(app))
        app.save_and_close()
    except Exception as error:
        app.crash = error
    if app.crash:
        print(crash_report(app.crash), file=sys.stderr)
        return CRASHED
    for words in app.parting_words.values():
        print(words)
    return app.return_code or 0


def crash_report(error: BaseException) -> str:
    """Where it happened, and no more: the error's own message could name tiles."""
    frames = traceback.extract_tb(error.__traceback__)[-4:]
    where = "".join(
        f"\n  {Path(frame.filename).name}, line {frame.lineno}, in {frame.name}" for frame in frames
    )
    return (
        f"Sorry, Rummikub {__version__} has crashed ({type(error).__name__}).{where}\n"
        "Matches and practice save themselves as you go. To play a match on, run: rummikub resume"
    )


async def _run_until_signalled(app: TerminalApp) -> None:
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
            asyncio.get_running_loop().add_signal_handler(number, _leave, app, number)
    await app.run_async()


def _leave(app: TerminalApp, number: int) -> None:
    app.save_and_close()
    if not os.isatty(STANDARD_ERROR):
        # The terminal has gone, and writing to it would fail.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for stream in (STANDARD_OUTPUT, STANDARD_ERROR):
            os.dup2(nowhere, stream)
    if sys.platform != "win32":
        # All is saved, so do not wait for ever on a terminal that has stopped listening.
        signal.alarm(SECONDS_TO_LEAVE)
    app.exit(return_code=128 + number)
