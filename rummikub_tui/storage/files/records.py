"""One JSON object on a line, and its fields, each checked as it is read."""

import json
from collections.abc import Collection
from typing import Any

from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.messages import Message, one_of
from rummikub_tui.storage.files.errors import NewerFormat
from rummikub_tui.storage.files.text import require_readable

Record = dict[str, Any]

COUNTS = range(2**31)

_REQUIRED = object()
_decoder = json.JSONDecoder()
WRONG_TYPE: dict[type, Message] = {
    str: Message('The field "{name}" must be text, not {found}.'),
    int: Message('The field "{name}" must be a whole number, not {found}.'),
    bool: Message('The field "{name}" must be true or false, not {found}.'),
    list: Message('The field "{name}" must be a list, not {found}.'),
    dict: Message('The field "{name}" must be an object, not {found}.'),
}


def parse_record(line: str) -> Record:
    """Return the JSON object on a line. A # comment may follow it."""
    require_readable(line)
    try:
        record, end = _decoder.raw_decode(line)
    except json.JSONDecodeError as error:
        record, end = None, error.pos
    except (ValueError, RecursionError):  # a number or a nesting past Python's own limits
        record, end = None, 0
    rest = line[end:].strip()
    if isinstance(record, dict) and rest[:1] in ("", "#"):
        return record
    if not (line.startswith("{") and end):
        raise BadInput("Expected one whole JSON object on the line, not {text}.", text=quoted(line))
    # A quote shows only the start of its text, so it begins where the line goes wrong.
    if rest:
        raise BadInput(
            "Expected one whole JSON object on the line, but it goes wrong at {text} (column {column}).",
            text=quoted(rest),
            column=end + 1,
        )
    raise BadInput(
        "Expected one whole JSON object on the line, but it ends too soon (column {column}).", column=end + 1
    )


def field(record: Record, name: str, kind: type, default: object = _REQUIRED) -> Any:
    """Return a field of exactly this type. With a default, the field may be missing or null."""
    value = record.get(name)
    if type(value) is kind:
        return value
    if value is None and default is not _REQUIRED:
        return default
    if name not in record:
        raise BadInput('The field "{name}" is missing.', name=name)
    found = value if isinstance(value, str | list | dict) else json.dumps(value)
    raise BadInput(WRONG_TYPE[kind], name=name, found=quoted(found))


def count_field(record: Record, name: str, allowed: range = COUNTS, default: object = _REQUIRED) -> Any:
    """Return a field that is a whole number within a range."""
    count = field(record, name, int, default)
    if count is not None and count not in allowed:
        raise BadInput(
            'The field "{name}" must be a whole number from {least} to {most}, not {found}.',
            name=name,
            least=allowed[0],
            most=allowed[-1],
            found=quoted(count),
        )
    return count


def choice_field(record: Record, name: str, allowed: Collection[str]) -> str:
    choice: str = field(record, name, str)
    if choice not in allowed:
        raise BadInput(
            'The field "{name}" must be {choices}, not {found}.',
            name=name,
            choices=one_of(allowed),
            found=quoted(choice),
        )
    return choice


def list_field(record: Record, name: str, kind: type) -> list[Any]:
    """Return a field that is a list of items of one type."""
    return [field({name: item}, name, kind) for item in field(record, name, list)]


def require_format(header: Record, name: str, version: int) -> None:
    """Raise BadInput unless a header is of this format, in this version or an older one."""
    if header.get("format") != name:
        raise BadInput('This is not a file of the format "{name}".', name=name)
    found = field(header, "version", int)
    if found > version:
        raise NewerFormat(
            Message(
                "A newer version of the game saved this, in format {version}. Upgrade to open it.",
                version=found,
            )
        )
    if found < 1:
        raise BadInput("There is no format version {version}.", version=quoted(found))
