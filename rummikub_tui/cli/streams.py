"""Standard output and error. A pipe whose reader has gone is no fault, as after `| head`."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def prepare_output() -> None:
    """Make printing safe, though a stream is closed or cannot spell a player's name."""
    sys.stdout, sys.stderr = sys.stdout or _nowhere(), sys.stderr or _nowhere()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


@contextmanager
def ignoring_closed_pipe() -> Iterator[None]:
    """End the block without an error if it prints and nobody reads standard output any longer."""
    try:
        yield
    except OSError as error:
        discard(sys.stdout)
        if error.errno not in CLOSED_PIPE:
            raise


def print_now(line: str) -> bool:
    """Print a line at once, for a program that waits for it. Return False if the reader has just gone."""
    with ignoring_closed_pipe():
        print(line, flush=True)
        return True
    return False


def tell(notice: str) -> None:
    """Print a notice on standard error, so that it does not get into what a script reads."""
    try:
        print(f"rummikub: {notice}", file=sys.stderr)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Point a stream that has failed at the null device, or Python would try it again when it exits."""
    with suppress(io.UnsupportedOperation):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _nowhere() -> TextIO:
    return Path(os.devnull).open("w", encoding="utf-8")
