"""Adding lines to the progress file. Lines that cannot be written wait in memory, and are tried again."""

import os
import threading
import time
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.messages import Message
from rummikub_tui.storage.files.disk import PRIVATE_FILE, RETRY_SECONDS, make_folder
from rummikub_tui.storage.files.errors import InUse, NewerFormat, os_cause
from rummikub_tui.storage.files.folders import data_folder
from rummikub_tui.storage.files.journal import Journal
from rummikub_tui.storage.files.records import Record, parse_record, require_format
from rummikub_tui.storage.files.text import PROGRESS_LIMIT, numbered_lines
from rummikub_tui.storage.progress.progress_format import FORMAT, VERSION

LOCK_RETRIES = 100
HEADER = {"format": FORMAT, "version": VERSION}

unsaved: dict[Path, list[Record]] = defaultdict(list)  # by progress file
lock = threading.Lock()  # guards `unsaved`, since a review adds its misses from another thread


def progress_path() -> Path:
    return data_folder() / "progress.jsonl"


def save_progress(path: Path, records: Iterable[Record] = ()) -> Message | None:
    """Write these lines after any that are still waiting. Return the cause if that fails."""
    with lock:
        unsaved[path] += records
        try:
            if unsaved[path]:
                append_records(path, unsaved[path])
        except (OSError, BadInput) as error:
            return cause_of(error)
        unsaved[path].clear()
        return None


def write_spare_progress(folder: Path) -> Path:
    """Write the waiting lines to a new file, which counts as progress whenever it lies in the data folder."""
    path = folder / f"progress-{os.urandom(3).hex()}.jsonl"
    with lock, closing(Journal(path, PROGRESS_LIMIT)) as journal:
        journal.append([HEADER, *unsaved[progress_path()]])
        journal.flush()
        unsaved[progress_path()].clear()
    return path


def cause_of(error: OSError | BadInput) -> Message:
    return os_cause(error) if isinstance(error, OSError) else error.message


def append_records(path: Path, records: Iterable[Record]) -> None:
    """Add lines to the file. It is locked only meanwhile, so that two games can practise at once."""
    with closing(_open_when_free(path)) as journal:
        # An older file is not rewritten. It gets a second header, at which an older release stops.
        if _version_of(journal.content) < VERSION:
            journal.append([HEADER])
        journal.append(records)
        journal.flush()


def _open_when_free(path: Path) -> Journal:
    make_folder(path.parent)
    path.touch(PRIVATE_FILE)  # so that there is one file to lock, however many begin at once
    for _ in range(LOCK_RETRIES):
        with suppress(InUse):
            return Journal.open(path, PROGRESS_LIMIT)
        time.sleep(RETRY_SECONDS)
    return Journal.open(path, PROGRESS_LIMIT)


def _version_of(content: bytes) -> int:
    """Return the highest version in any header, or 0. One that is newer than ours raises NewerFormat."""
    version, mark = 0, FORMAT.encode()
    for _, text in numbered_lines(b"\n".join(line for line in content.splitlines() if mark in line)):
        try:
            header = parse_record(text)
            require_format(header, FORMAT, VERSION)
            version = max(version, header["version"])
        except NewerFormat:
            raise
        except BadInput:
            pass
    return version
