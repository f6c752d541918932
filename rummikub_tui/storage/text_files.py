"""Reading text as people save it: any byte-order mark or line ending, with blank lines and comments."""

import codecs
import io
import json
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rummikub_tui.engine.errors import BadInput, printable, quoted
from rummikub_tui.engine.rules import require_within

LARGEST_FILE = 32 * 1024 * 1024
LONGEST_LINE = 100_000

AS_WINDOWS_TEXT = "rummikub-windows-text"

Record = dict[str, Any]


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 most likely come from an old Windows editor, and may spell a name."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


codecs.register_error(AS_WINDOWS_TEXT, _as_windows_text)


def file_error(path: Path, cause: object) -> BadInput:
    return BadInput(f"{printable(str(path))}: {cause}")


def cause_of(error: OSError) -> str:
    return error.strerror or "it cannot be written to"


def open_for_reading(path: Path) -> io.BufferedReader:
    try:
        return path.open("rb")
    except OSError as error:
        raise file_error(path, f"Cannot read this file ({cause_of(error)}).") from None


def read_limited(stream: io.BufferedIOBase | io.RawIOBase, path: Path) -> bytes:
    raw = stream.read(LARGEST_FILE + 1)
    if len(raw) > LARGEST_FILE:
        raise file_error(path, f"This file is larger than the limit of {LARGEST_FILE // 2**20} MB.")
    return raw


def require_regular_file(path: Path) -> None:
    """Opening a pipe or a device could wait for ever."""
    try:
        mode = path.stat().st_mode
    except OSError as error:
        raise file_error(path, f"Cannot read this file ({cause_of(error)}).") from None
    if not stat.S_ISREG(mode):
        raise file_error(path, "This is not a file.")


def encoding_of(start: bytes) -> str:
    """Windows tools save UTF-16, with or without a mark. Everything else is read as UTF-8."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if start[:4].count(0) == 2 and 0 in start[:2] and any(start[:2]):
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8-sig"


def content_lines(stream: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """The lines that say something, with their numbers. One that is too long is cut just past the limit."""
    text = io.TextIOWrapper(stream, encoding_of(stream.peek(4)), errors=AS_WINDOWS_TEXT)
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), start=1):
        if len(line.rstrip("\n")) > LONGEST_LINE:
            yield number, line
            while (rest := text.readline(LONGEST_LINE)) and not rest.endswith("\n"):
                pass
        elif (content := line.strip().lstrip("\ufeff").rstrip("\x1a")) and not content.startswith("#"):
            yield number, content


def lines_of(raw: bytes) -> Iterator[tuple[int, str]]:
    return content_lines(io.BufferedReader(io.BytesIO(raw)))


def require_short(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise BadInput(f"The line is longer than the limit of {LONGEST_LINE:,} characters.")


def parse_record(line: str) -> Record:
    """One JSON object, which a # comment may follow."""
    require_short(line)
    try:
        record, end = json.JSONDecoder().raw_decode(line)
    except json.JSONDecodeError as error:
        record, end = None, error.pos
    except (ValueError, RecursionError):
        record, end = None, 0
    rest = line[end:].strip()
    if isinstance(record, dict) and rest[:1] in ("", "#"):
        return record
    # A quote shows only the start of a line, which is seldom where the fault is.
    if line.startswith("{") and end:
        fault = f"goes wrong at {quoted(rest)}" if rest else "ends too soon"
        raise BadInput(f"Expected one whole JSON object on the line, but it {fault} (column {end + 1}).")
    raise BadInput(f"Expected one whole JSON object on the line, not {quoted(line)}.")


def field(record: Record, name: str, kind: type) -> Any:
    """A field that must be there, and be of this type."""
    if name not in record:
        raise BadInput(f'The field "{name}" is missing.')
    if type(record[name]) is not kind:
        expected = {
            str: "text",
            int: "a whole number",
            bool: "true or false",
            list: "a list",
            dict: "an object",
        }
        found = record[name] if isinstance(record[name], str | list | dict) else json.dumps(record[name])
        raise BadInput(f'The field "{name}" must be {expected[kind]}, not {quoted(found)}.')
    return record[name]


def count_field(record: Record, name: str) -> int:
    count: int = field(record, name, int)
    require_within(f'The field "{name}"', count, range(2**31))
    return count


def list_field(record: Record, name: str, kind: type) -> list[Any]:
    return [field({name: item}, name, kind) for item in field(record, name, list)]
