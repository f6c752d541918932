"""Writing safely on every system: private files and folders, replacing a file whole, and locking one."""

import io
import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

RETRY_SECONDS = 0.02
PRIVATE_FILE, PRIVATE_FOLDER = 0o600, 0o700


class Busy(PermissionError):
    """The file cannot be replaced just now, as on Windows while anything reads it."""


def make_folder(folder: Path) -> None:
    """Create a folder, and those above it that are missing, for the owner alone."""
    for missing in reversed([one for one in (folder, *folder.parents) if not one.is_dir()]):
        missing.mkdir(PRIVATE_FOLDER, exist_ok=True)


def force_to_disk(descriptor: int) -> None:
    """Return only once what was written is on the disk itself."""
    if sys.platform == "darwin":
        # Here fsync stops at the drive's own cache. Network drives refuse the full one.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def replace_file(path: Path, content: bytes, *, sync: bool, retries: int = 0) -> None:
    """Write beside the file and rename, so that a failure leaves the old content whole.

    A new file is the owner's alone, and an old one keeps its permissions. With `sync` the content is on the
    disk when this returns.
    """
    path = Path(os.path.realpath(path))  # a link stays a link
    temporary = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        temporary.touch(PRIVATE_FILE, exist_ok=False)
        with temporary.open("wb") as stream:
            stream.write(content)
            if sync:
                stream.flush()
                force_to_disk(stream.fileno())
        with suppress(OSError):
            shutil.copymode(path, temporary)
        _rename(temporary, path, retries)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    if sync:
        _force_folder_to_disk(path.parent)


def try_to_lock(stream: io.FileIO) -> bool:
    """Lock a file until it is closed or the process dies. Return False if another holds the lock."""
    try:
        if sys.platform == "win32":
            # Windows keeps readers out of locked bytes, so lock one that lies past any content.
            stream.seek(2**30)
            msvcrt.locking(stream.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # Some network drives have no locks, and playing without one beats not playing.
    return True


def modified_at(path: Path) -> int:
    """Return when a file was last changed, in milliseconds since 1970, or 0 if there is none."""
    try:
        return path.stat().st_mtime_ns // 10**6
    except OSError:
        return 0


def _rename(temporary: Path, path: Path, retries: int) -> None:
    for retries_left in reversed(range(retries + 1)):
        try:
            temporary.replace(path)
        except PermissionError as error:
            if not retries_left:
                raise Busy(error.errno, error.strerror) from None
            time.sleep(RETRY_SECONDS)
        else:
            return


def _force_folder_to_disk(folder: Path) -> None:
    """Flush the folder to disk, so that a power cut cannot undo the rename."""
    with suppress(OSError):  # Windows and some network drives cannot open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            force_to_disk(descriptor)
        finally:
            os.close(descriptor)
