"""Reading text files: within a limit, with any line ending, and past blank lines and comments.

The game's own files are UTF-8. Files that people write may also be Windows-1252, or UTF-16 with a
byte-order mark.
"""

import io
import re
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.storage.files.errors import cannot_read, file_error

KILOBYTE, MEGABYTE = 2**10, 2**20
LONGEST_LINE = 100_000

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # with all that it knows, the library misreads short files
_BEYOND_ASCII = bytes(range(128, 256))
_UNDECODED_BYTE = re.compile("[\udc80-\udcff][^\udc80-\udcff]")  # at a line's end it is only cut off


class Limit(NamedTuple):
    """The largest file of a kind that the game reads or writes."""

    size: int  # in bytes
    lines: int = 100_000

    def check(self, raw: bytes | bytearray, path: Path) -> None:
        """Raise BadInput if this content is past the limit."""
        if len(raw) > self.size:
            size = f"{self.size // MEGABYTE} MB" if self.size >= MEGABYTE else f"{self.size // KILOBYTE} kB"
            raise file_error(path, BadInput("This file is larger than the limit of {size}.", size=size))
        if max(raw.count(b"\n"), raw.count(b"\r")) > self.lines:
            raise file_error(
                path, BadInput("This file has more than the limit of {limit} lines.", limit=self.lines)
            )


MATCH_LIMIT = Limit(16 * MEGABYTE)  # a real match of 99 rounds takes about 1 MB
PROGRESS_LIMIT = Limit(256 * MEGABYTE, 1_000_000)  # 50 puzzles a day for 25 years
SMALL_FILE_LIMIT = Limit(256 * KILOBYTE)  # for files that do not grow with play


# Bytes


def open_for_reading(path: Path) -> io.BufferedReader:
    try:
        return path.open("rb")
    except OSError as error:
        raise cannot_read(path, error) from None


def read_whole(path: Path, limit: Limit) -> bytes:
    require_regular_file(path)
    try:
        with path.open("rb") as stream:
            return read_limited(stream, path, limit)
    except OSError as error:
        raise cannot_read(path, error) from None


def read_limited(stream: io.BufferedIOBase | io.RawIOBase, path: Path, limit: Limit) -> bytes:
    """Read a stream to its end, or raise BadInput as soon as it is past the limit."""
    raw = bytearray()
    while len(raw) <= limit.size and (piece := stream.read(MEGABYTE)):
        raw += piece
    limit.check(raw, path)
    return bytes(raw)


def require_regular_file(path: Path) -> None:
    """Raise BadInput for anything but a file, since opening a pipe or a device could wait for ever."""
    try:
        mode = path.stat().st_mode
    except OSError as error:
        raise cannot_read(path, error) from None
    if not stat.S_ISREG(mode):
        raise file_error(path, BadInput("This is not a file."))


# Lines


def numbered_lines(raw: bytes, encoding: str = "utf-8") -> Iterator[tuple[int, str]]:
    """Yield each line that says something, with its number. Pass each to `require_readable`."""
    return _numbered_lines(io.TextIOWrapper(io.BytesIO(raw), encoding, "surrogateescape"))


def streamed_lines(stream: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """Yield the numbered lines of a person's file or pipe of any length, each as soon as it has come."""
    reader = io.BufferedReader(stream.raw, 32 * MEGABYTE)
    # A pipe may be waiting for an answer, so only what has come is known, and that may end in mid-character.
    encoding = encoding_of(reader.peek().rstrip(_BEYOND_ASCII))
    return _numbered_lines(io.TextIOWrapper(reader, encoding, "replace"))


def encoding_of(raw: bytes) -> str:
    """Return the encoding of a file that a person wrote. What is no text at all counts as UTF-8."""
    # The threshold lets through what does not look like prose, as tiles and JSON do not.
    best = from_bytes(raw, threshold=1, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    return best.encoding if best else "utf-8"


def require_readable(line: str, longest: int = LONGEST_LINE) -> None:
    """Raise BadInput for a line that is too long, or is no text in the encoding that it was read in."""
    if len(line) > longest:
        raise BadInput("The line is longer than the limit of {limit} characters.", limit=longest)
    if "\0" in line or (not line.isascii() and _UNDECODED_BYTE.search(line)):
        raise BadInput("This is not UTF-8 text. If an editor has changed the file, save it again as UTF-8.")


def _numbered_lines(text: io.TextIOBase) -> Iterator[tuple[int, str]]:
    """Yield the lines. One that is too long is cut just past the limit, to be refused without being held."""
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), start=1):
        if len(line.rstrip("\n")) > LONGEST_LINE:
            yield number, line
            while (rest := text.readline(LONGEST_LINE)) and not rest.endswith("\n"):
                pass
        elif (content := line.strip().lstrip("\ufeff").rstrip("\x1a")) and not content.startswith("#"):
            yield number, content
