"""Textual's terminal drivers, taught to leave nothing on the screen and to survive being stopped."""

import asyncio
import codecs
import os
import shutil
import signal
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import App


def erase_codes(lines: int) -> str:
    """Return the codes that blank the screen, so that no rack stays on a terminal with no alternate screen.

    They erase line by line, since a clear would put the picture in the scrollback.
    """
    return "\x1b[m\x1b[H" + "\x1b[2K\x1b[B" * lines + "\x1b[H"


def report_mouse(app: App[Any], is_on: bool) -> None:
    """Have the terminal send the mouse to the game, or keep it for selecting text."""
    # A private name: Textual has no way to turn the mouse off while it runs, nor to send a code of one's own.
    if driver := app._driver:
        driver.write("\x1b[?1000h\x1b[?1003h" if is_on else "\x1b[?1003l\x1b[?1000l")


if sys.platform == "win32":
    from textual.drivers.windows_driver import WindowsDriver

    class TerminalDriver(WindowsDriver):
        def stop_application_mode(self) -> None:
            self.write(erase_codes(shutil.get_terminal_size().lines))
            super().stop_application_mode()

else:
    from textual.drivers import linux_driver

    def _forgiving_decoder(encoding: str) -> Callable[[], codecs.IncrementalDecoder]:
        return partial(codecs.getincrementaldecoder(encoding), errors="replace")

    class TerminalDriver(linux_driver.LinuxDriver):
        def __init__(self, app: App[Any], **options: Any) -> None:
            super().__init__(app, **options)
            self._game = app
            self._has_terminal = False
            # A private hook: Textual's own decoder ends the game on a byte that is not UTF-8, such as an å
            # from a Latin-1 terminal.
            vars(linux_driver)["getincrementaldecoder"] = _forgiving_decoder
            # Textual's handler takes every SIGCONT for the end of a SIGTSTP, and starts a second reader.
            self._game_loop = asyncio.get_running_loop()
            for number in (signal.SIGTSTP, signal.SIGCONT):
                signal.signal(number, self._on_job_control)

        def start_application_mode(self) -> None:
            self._wait_for_foreground()
            super().start_application_mode()  # type: ignore[no-untyped-call]
            self._has_terminal = True

        def stop_application_mode(self) -> None:
            self._has_terminal = False
            self.write(erase_codes(max(self._game.size.height, shutil.get_terminal_size().lines)))
            super().stop_application_mode()

        def _on_job_control(self, number: int, _: object) -> None:
            if self._has_terminal:
                self._wait_for_foreground()  # at once, or a frame could fall on the shell's screen
                self._game_loop.call_soon_threadsafe(self._restart, number == signal.SIGTSTP)

        def _restart(self, stop_between: bool) -> None:
            """Set the terminal up afresh and repaint, since a shell may have changed both."""
            if not self._has_terminal:
                return
            self.suspend_application_mode()
            if stop_between:
                os.kill(os.getpid(), signal.SIGSTOP)
            self.resume_application_mode()
            self._game.app_resume_signal.publish(self._game)
            self._game.screen.refresh(layout=True)

        def _wait_for_foreground(self) -> None:
            try:
                while os.tcgetpgrp(self.fileno) != os.getpgrp():
                    os.kill(os.getpid(), signal.SIGSTOP)
            except OSError:
                pass  # there is no job control, or no terminal any more
