"""A file of JSON lines that only grows, so that no failure can harm what is already in it."""

import errno
import io
import json
import os
import sys
from contextlib import suppress
from pathlib import Path

from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.storage.text_files import (
    Record,
    cause_of,
    encoding_of,
    field,
    file_error,
    open_for_reading,
    read_limited,
    require_regular_file,
)


class InUse(BadInput):
    """Another copy of the game has the file open."""


class NewerFormat(BadInput):
    """A later version of the game wrote the file."""


class Journal:
    """Holds a lock on its file until it is closed. The system frees the lock if the process dies."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.content = bytearray()
        self._stream: io.FileIO | None = None
        self._stored = 0  # how much of the content is safely on disk

    @classmethod
    def open(cls, path: Path) -> "Journal":
        require_regular_file(path)
        journal = cls(path)
        try:
            journal._stream = stream = _open_locked(path)
        except OSError as error:
            raise file_error(path, f"Cannot read this file ({cause_of(error)}).") from None
        try:
            raw = read_limited(stream, path)
        except BadInput:
            journal.close()
            raise
        encoding = encoding_of(raw)
        if encoding.startswith("utf-16"):
            # Lines in UTF-8 cannot follow these, so the first flush writes the file anew.
            journal.content += raw.decode(encoding, errors="replace").encode()
        else:
            journal.content += raw
            journal._stored = len(raw)
        return journal

    def append(self, record: Record) -> None:
        if self.content and not self.content.endswith(b"\n"):
            self.content += b"\n"
        self.content += json.dumps(record, ensure_ascii=False).encode() + b"\n"

    def flush(self) -> None:
        """Put what was appended on disk. After an OSError the file is as it was, and one may retry."""
        if self._stream is None or not self._stored or not self.path.exists():
            self._write_whole()
        elif self._stored < len(self.content):
            _write_from(self._stream, self._stored, self.content)
        self._stored = len(self.content)

    def close(self) -> None:
        if self._stream:
            self._stream.close()

    def _write_whole(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.close()
        self._stream = None
        replace_file(self.path, bytes(self.content), sync=True)
        self._stream = _open_locked(self.path)


def read_whole(path: Path) -> bytes:
    """The bytes of a journal, for looking only: it may be in use."""
    require_regular_file(path)
    with open_for_reading(path) as stream:
        return read_limited(stream, path)


def require_format(header: Record, name: str, version: int) -> None:
    if header.get("format") != name:
        raise BadInput(f'This is not a file of the format "{name}".')
    found = field(header, "version", int)
    if found > version:
        raise NewerFormat(f"A newer version of the game saved this, in format {found}. Upgrade to open it.")
    if found < 1:
        raise BadInput(f"There is no format version {quoted(found)}.")


def replace_file(path: Path, content: bytes, *, sync: bool) -> None:
    """Write beside the file and then swap, so that it is never seen half written."""
    spare = path.with_name(f".{path.name}.tmp")
    try:
        with spare.open("wb") as stream:
            stream.write(content)
            if sync:
                stream.flush()
                os.fsync(stream.fileno())
        spare.replace(path)
    except OSError:
        with suppress(OSError):
            spare.unlink()
        raise


def _write_from(stream: io.FileIO, start: int, content: bytearray) -> None:
    if not stream.writable():
        raise OSError(errno.EROFS, "The file is read-only")
    try:
        stream.seek(start)
        while (at := stream.tell()) < len(content):
            stream.write(content[at:])
        os.fsync(stream.fileno())
    except OSError:
        with suppress(OSError):
            stream.truncate(start)
        raise


def _open_locked(path: Path) -> io.FileIO:
    try:
        stream = io.FileIO(path, "r+")
    except OSError:
        stream = io.FileIO(path, "r")
    try:
        _lock(stream)
    except (BlockingIOError, PermissionError):
        stream.close()
        raise InUse(str(file_error(path, "This is already open in another copy of the game."))) from None
    except OSError:
        pass  # Some network drives have no locks, and playing without one beats not playing.
    stream.seek(0)
    return stream


def _lock(stream: io.FileIO) -> None:
    if sys.platform == "win32":
        import msvcrt

        # Windows keeps readers out of locked bytes, so lock one that lies past any content.
        stream.seek(2**30)
        msvcrt.locking(stream.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
