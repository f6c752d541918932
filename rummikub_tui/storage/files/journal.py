"""A file of JSON lines that only grows, in a folder that other programs may change at any time.

There is one rule: a file that holds anything but the start of our own lines is left alone.
"""

import errno
import io
import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.storage.files.disk import force_to_disk, make_folder, replace_file, try_to_lock
from rummikub_tui.storage.files.errors import InUse, cannot_read, file_error
from rummikub_tui.storage.files.records import Record
from rummikub_tui.storage.files.text import Limit, read_limited, require_regular_file

WRITES_PER_FLUSH = 3
RENAME_RETRIES = 3


class ChangedOnDisk(OSError):
    """Another program has put something in the file that writing would destroy."""

    def __init__(self, found: bytes) -> None:
        super().__init__(errno.EBUSY, os.strerror(errno.EBUSY))
        self.found = found


class Journal:
    """The lines that a file should hold. It keeps a lock on the file until it is closed."""

    def __init__(self, path: Path, limit: Limit) -> None:
        self.path = path
        self._limit = limit
        self.content = b""
        self._stream: io.FileIO | None = None
        self._on_disk = b""  # what the file held when it was last read or written

    @classmethod
    def open(cls, path: Path, limit: Limit) -> "Journal":
        """Lock a file that exists, and begin with its lines."""
        require_regular_file(path)
        journal = cls(path, limit)
        try:
            journal.content = journal._on_disk = journal._read_locked()
        except (OSError, BadInput) as error:
            journal.close()
            raise (cannot_read(path, error) if isinstance(error, OSError) else error) from None
        return journal

    @property
    def is_written(self) -> bool:
        """Whether the file held every line when it was last looked at."""
        return self.content == self._on_disk

    @property
    def is_begun(self) -> bool:
        """Whether the file held any line when it was last looked at."""
        return bool(self._on_disk)

    def append(self, records: Iterable[Record]) -> None:
        """Add lines, which reach the file with the next flush."""
        if self.content and not self.content.endswith(b"\n"):
            self.content += b"\n"
        self.content += b"".join(map(_line, records))

    def start_again(self, records: Iterable[Record]) -> None:
        """Make the next flush replace the file by one of these records."""
        self.content = b"".join(map(_line, records))

    def flush(self) -> None:
        """Return only once the file now at the path holds the content. After an OSError one may retry.

        Times and sizes prove nothing about a file that others can touch, so it is read. What another
        program has put there raises ChangedOnDisk.
        """
        for _ in range(WRITES_PER_FLUSH):
            found = self._read_locked()
            if found == self._on_disk == self.content:
                return
            is_our_start = self.content.startswith(found)
            if not (is_our_start or found == self._on_disk):
                raise ChangedOnDisk(found)
            self._on_disk = found
            self._require_room()
            if self._stream and not self._stream.writable():
                raise OSError(errno.EROFS, os.strerror(errno.EROFS))
            if self._stream and is_our_start:
                _write_from(self._stream, len(found), self.content)
            else:
                self._write_whole()
            self._on_disk = self.content
        raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))

    def close(self) -> None:
        if self._stream:
            with suppress(OSError):
                self._stream.close()
        self._stream = None

    def _require_room(self) -> None:
        """Refuse to write what could not be read back."""
        try:
            self._limit.check(self.content, self.path)
        except BadInput:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG)) from None

    def _read_locked(self) -> bytes:
        """Return the bytes now at the path. If that is another file than before, move the lock to it."""
        if not self._can_write_at_path():
            self.close()
        if not self._stream:
            if not self.path.exists():
                return b""
            require_regular_file(self.path)
            self._stream = _open_locked(self.path)
        self._stream.seek(0)
        return read_limited(self._stream, self.path, self._limit)

    def _can_write_at_path(self) -> bool:
        if not (self._stream and self._stream.writable()):
            return False
        try:
            return os.path.samestat(self.path.stat(), os.fstat(self._stream.fileno()))
        except OSError:
            return False

    def _write_whole(self) -> None:
        make_folder(self.path.parent)
        self.close()  # Windows does not replace an open file
        try:
            replace_file(self.path, self.content, sync=True, retries=RENAME_RETRIES)
        except OSError:
            self._read_locked()
            raise


def _line(record: Record) -> bytes:
    return json.dumps(record, ensure_ascii=False).encode() + b"\n"


def _write_from(stream: io.FileIO, start: int, content: bytes) -> None:
    try:
        stream.seek(start)
        while (at := stream.tell()) < len(content):
            stream.write(content[at:])
        force_to_disk(stream.fileno())
    except OSError:
        with suppress(OSError):
            stream.truncate(start)
        raise


def _open_locked(path: Path) -> io.FileIO:
    try:
        stream = io.FileIO(path, "r+")
    except OSError:
        stream = io.FileIO(path, "r")
    if not try_to_lock(stream):
        stream.close()
        raise InUse(file_error(path, BadInput("This is already open in another copy of the game.")).message)
    return stream
