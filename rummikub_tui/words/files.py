"""The files of a match: their paths, and the command that opens one."""

import os
import re
import shlex
from pathlib import Path

from rummikub_tui.engine.errors import printable


def shown_path(path: Path | str) -> str:
    return printable(str(path))


def command_for(name: str, path: Path | None) -> str:
    """A command that opens this file from any folder."""
    if path is None:
        return f"rummikub {name}"
    text = shown_path(path.absolute())
    if os.name != "nt":
        return f"rummikub {name} {shlex.quote(text)}"
    is_plain = re.fullmatch(r"[\w:\\.-]+", text)
    return f"rummikub {name} {text}" if is_plain else f'rummikub {name} "{text}"'
