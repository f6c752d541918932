"""Why a file cannot be used."""

import errno
from pathlib import Path

from rummikub_tui.engine.errors import BadInput, printable
from rummikub_tui.engine.messages import Message

# Translators: these follow a colon or stand in brackets.
OS_CAUSES: dict[int | None, Message] = {
    errno.ENOSPC: Message("No space left on device"),
    errno.EDQUOT: Message("Disk quota exceeded"),
    errno.EROFS: Message("The file is read-only"),
    errno.EACCES: Message("Permission denied"),
    errno.EPERM: Message("Operation not permitted"),
    errno.ENOENT: Message("No such file or directory"),
    errno.EISDIR: Message("Is a directory"),
    errno.ENOTDIR: Message("Not a directory"),
    errno.EEXIST: Message("A file is in the way"),
    errno.EFBIG: Message("File too large"),
    errno.EBUSY: Message("Another program is using the file"),
}


class InUse(BadInput):
    """Another copy of the game has the file open."""


class NewerFormat(BadInput):
    """A later version of the game wrote the file."""


def os_cause(error: OSError) -> Message:
    """Return why a call failed. The common causes can be translated, and the rest are the system's words."""
    other = Message("{cause}", cause=error.strerror or Message("The system gave no reason"))
    return OS_CAUSES.get(error.errno, other)


def name_of(path: Path) -> str:
    """Return the file's name, made safe to stand in a message."""
    return printable(path.name)


def file_error(path: Path, error: BadInput) -> BadInput:
    """Return the error with the file's path before it."""
    return BadInput("{file}: {error}", file=printable(str(path)), error=error.message)


def line_error(path: Path, line: int, error: BadInput) -> BadInput:
    return BadInput("{file}: line {line}: {error}", file=printable(str(path)), line=line, error=error.message)


def cannot_read(path: Path, error: OSError) -> BadInput:
    return file_error(path, BadInput("Cannot read this file ({cause}).", cause=os_cause(error)))


def cannot_write(path: Path, error: OSError) -> BadInput:
    return file_error(path, BadInput("Cannot write this file ({cause}).", cause=os_cause(error)))
