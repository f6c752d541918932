"""A real process on a real pseudo-terminal, with its screen read back through a terminal emulator."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
import time

import pyte

GAME = (sys.executable, "-m", "rummikub_tui")
PATIENCE = 30
STILLNESS = 0.8  # a cover lifts only when keys have rested for 0.7 s
USUAL_ENVIRONMENT = {"TERM": "xterm-256color", "TEXTUAL_ANIMATIONS": "none", "LANGUAGE": "en"}
# The emulator would print these, where a terminal without the kitty protocol ignores them.
KITTY_MODES = re.compile(rb"\x1b\[[<>]\d*u")


class Terminal:
    def __init__(self, *command, size=(80, 24), env=None, before_start=None):
        self.master, self.slave = pty.openpty()
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        self.modes_before = termios.tcgetattr(self.slave)
        self.screen = pyte.Screen(*size)
        self.output = b""
        self._emulator = pyte.ByteStream(self.screen)
        self._shown, self._text = 0, ""

        def take_terminal():
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)
            if before_start:
                before_start()

        inherited = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            [*map(str, command)],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=inherited | USUAL_ENVIRONMENT | (env or {}),
            start_new_session=True,
            preexec_fn=take_terminal,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        for end in (self.master, self.slave):
            if end is not None:
                os.close(end)

    @property
    def text(self):
        """The terminal's own cells, after everything that has been read."""
        if unseen := self.output[self._shown :]:
            self._emulator.feed(KITTY_MODES.sub(b"", unseen))
            self._shown, self._text = len(self.output), "\n".join(self.screen.display)
        return self._text

    def read(self, seconds=0.05):
        """Whatever the game writes next."""
        ready, _, _ = select.select([self.master], [], [], seconds)
        data = os.read(self.master, 1 << 16) if ready else b""
        self.output += data
        return data

    def send(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def wait_until(self, holds, failure):
        """Read until the text on screen satisfies `holds`."""
        deadline = time.monotonic() + PATIENCE
        while not holds(self.text):
            assert time.monotonic() < deadline, f"{failure}:\n{self.text}"
            self.read()

    def expect(self, text):
        self.wait_until(lambda shown: text in shown, f"{text!r} never appeared")

    def expect_gone(self, text):
        self.wait_until(lambda shown: text not in shown, f"{text!r} never went")

    def rest(self, seconds):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            self.read()

    def lift(self, key=" "):
        """Lift the cover. On a busy machine the game may count the stillness from later, so try again."""
        self.expect("Pass to")
        for attempt in range(1, 6):
            self.rest(STILLNESS * attempt)
            if " to play" not in self.text:
                self.send(key)
            deadline = time.monotonic() + attempt
            while time.monotonic() < deadline:
                self.read()
                if " to play" in self.text:
                    return
        raise AssertionError(f"The cover never lifted:\n{self.text}")

    def hang_up(self):
        os.close(self.master)
        self.master = None

    def exit_status(self):
        deadline = time.monotonic() + PATIENCE
        while True:
            ended = self.process.poll() is not None
            more = self.read() if self.master is not None else time.sleep(0.05)
            if ended and not more:
                return self.process.returncode
            assert time.monotonic() < deadline, "The game did not end."

    @property
    def left_as_found(self):
        def switched_back(on, off):
            return self.output.rfind(on) < self.output.rfind(off)

        return (
            termios.tcgetattr(self.slave) == self.modes_before
            and switched_back(b"\x1b[?1049h", b"\x1b[?1049l")  # the alternate screen
            and switched_back(b"\x1b[?25l", b"\x1b[?25h")  # the cursor
            and switched_back(b"\x1b[?1003h", b"\x1b[?1003l")  # the mouse
        )
