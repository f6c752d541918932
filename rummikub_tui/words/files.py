"""The files of a match: their paths, and the command that opens one."""

from pathlib import Path

from rummikub_tui.command_line import command_to_type
from rummikub_tui.engine.errors import printable


def shown_path(path: Path | str) -> str:
    return printable(str(path))


def resume_command(path: Path | None) -> str:
    """Return the command that resumes the match in this file, or the latest match if no file is given."""
    return command_to_type("resume", *([shown_path(path.absolute())] if path else []))
