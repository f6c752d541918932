"""Everyone's practice on disk: a header, then a line for each lesson, puzzle, miss or rush."""

import heapq
import json
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.setup import clean_name
from rummikub_tui.puzzles.progress import Attempt, Progress
from rummikub_tui.puzzles.puzzle import Puzzle
from rummikub_tui.storage.files.disk import RETRY_SECONDS
from rummikub_tui.storage.files.errors import InUse, NewerFormat, name_of, os_cause
from rummikub_tui.storage.files.folders import data_folder, jsonl_files
from rummikub_tui.storage.files.journal import Journal
from rummikub_tui.storage.files.records import Record, count_field, field, parse_record, require_format
from rummikub_tui.storage.files.text import lines_of, read_whole
from rummikub_tui.storage.progress.progress_format import (
    FORMAT,
    VERSION,
    attempt_record,
    puzzle_record,
    read_attempt,
    read_day,
    read_puzzle,
)

LOCK_RETRIES = 100

_NOT_SAVED = Message("Progress is not saved: {cause}")
_DAMAGED_LINE = Message("{file}: line {line} is damaged or cut off. The rest is kept.")
_NEWER_COPY = Message("{file} is from a newer version of the game, so it is not counted.")
_UNREADABLE_COPY = Message("{file} cannot be read, so it is not counted.")

# Lines that could not be written yet. They outlive the ProgressFile that made them, to be tried on leaving.
_unsaved: dict[Path, list[Record]] = defaultdict(list)


class _Line(NamedTuple):
    record: Record
    file_name: str
    number: int


class ProgressFile:
    """Lines do not depend on each other, so a damaged one costs only itself and stays where it is.

    `player` is whose progress is shown and added to. None is the default person, who needs no name.
    """

    def __init__(self, player: str | None = None) -> None:
        self.path = _progress_path()
        self.player: str | None = None
        self.not_saved: Message | None = None  # for as long as that is so
        self._passed_over: Message | None = None  # a line or a copy that could not be read
        self._has_saved = False
        self._names: dict[str, str] = {}
        self._progress: dict[str | None, Progress] = defaultdict(Progress)
        self._load()
        self.switch_to(player)

    @property
    def progress(self) -> Progress:
        return self._progress[self.player]

    @property
    def notice(self) -> Message | None:
        """What to tell the player. News of something passed over goes after the first result has shown it."""
        return self.not_saved or self._passed_over

    @property
    def people(self) -> list[str]:
        """Everyone with a name, as it was first spelled."""
        return list(self._names.values())

    def switch_to(self, player: str | None) -> None:
        self.player = self._known(player)

    def add_lesson(self, name: str) -> None:
        if name not in self.progress.lessons:
            self.progress.lessons.add(name)
            self._save({"lesson": name})

    def add_attempt(self, attempt: Attempt) -> None:
        self.progress.add_attempt(attempt)
        self._save(attempt_record(attempt))

    def add_misses(self, puzzles: Iterable[Puzzle], day: date) -> None:
        records = []
        for puzzle in puzzles:
            if not self.progress.has_met(puzzle):
                self.progress.add_miss(puzzle, day)
                records.append({"day": day.isoformat(), "missed": True, **puzzle_record(puzzle)})
        self._save(*records)

    def add_rush(self, solved: int, day: date) -> None:
        self.progress.rushes.append(solved)
        self._save({"day": day.isoformat(), "rush": solved})

    def _known(self, player: str | None) -> str | None:
        if player is None:
            return None
        name = clean_name(player)
        return self._names.setdefault(name.casefold(), name)

    def _load(self) -> None:
        """A sync tool keeps a conflicted copy under another name. Its lines count too, in order of day."""
        lines: list[_Line] = []
        try:
            lines = self._lines_in(self.path) if self.path.exists() else []
        except (BadInput, OSError) as error:
            self.not_saved = _NOT_SAVED.filled(cause=_cause_of(error))
        for path in sorted(jsonl_files(self.path.parent)):
            if self.path.stem in path.stem.lower() and path != self.path:
                try:
                    lines = _merged(lines, self._lines_in(path))
                except NewerFormat:
                    self._passed_over = _NEWER_COPY.filled(file=name_of(path))
                except BadInput:
                    self._passed_over = _UNREADABLE_COPY.filled(file=name_of(path))
        for line in lines:
            try:
                self._read(line.record)
            except ValueError:
                self._passed_over = _DAMAGED_LINE.filled(file=line.file_name, line=line.number)
        for record in _unsaved[self.path]:
            self._read(record)

    def _lines_in(self, path: Path) -> list[_Line]:
        lines = []
        for index, (number, text) in enumerate(lines_of(read_whole(path))):
            try:
                record = parse_record(text)
                if index == 0 or "format" in record:
                    require_format(record, FORMAT, VERSION)
                else:
                    lines.append(_Line(record, name_of(path), number))
            except NewerFormat:
                raise
            except BadInput:
                self._passed_over = _DAMAGED_LINE.filled(file=name_of(path), line=number)
        return lines

    def _read(self, record: Record) -> None:
        progress = self._progress[self._known(field(record, "player", str) if "player" in record else None)]
        if "lesson" in record:
            progress.lessons.add(field(record, "lesson", str))
        elif "rush" in record:
            progress.rushes.append(count_field(record, "rush"))
        elif "missed" in record:
            progress.add_miss(read_puzzle(record), read_day(record))
        else:
            progress.add_attempt(read_attempt(record))

    def _save(self, *records: Record) -> None:
        if not records:
            return
        whose = {} if self.player is None else {"player": self.player}
        _unsaved[self.path] += [whose | record for record in records]
        cause = _write_unsaved(self.path)
        self.not_saved = cause and _NOT_SAVED.filled(cause=cause)
        if self._has_saved:
            self._passed_over = None
        self._has_saved = True


def save_progress() -> Message | None:
    """Try again to write what could not be written. Returns the cause if that still fails."""
    return _write_unsaved(_progress_path())


def _progress_path() -> Path:
    return data_folder() / "progress.jsonl"


def _merged(lines: list[_Line], of_copy: list[_Line]) -> list[_Line]:
    """Two equal lines in one file are two tries, but a line that both files hold is one."""
    known, new = Counter(json.dumps(line.record, sort_keys=True) for line in lines), []
    for line in of_copy:
        text = json.dumps(line.record, sort_keys=True)
        known[text] -= 1
        if known[text] < 0:
            new.append(line)
    return [*heapq.merge(lines, new, key=lambda line: str(line.record.get("day", "")))]


def _write_unsaved(path: Path) -> Message | None:
    """Returns the cause if that fails."""
    try:
        if _unsaved[path]:
            append_records(path, _unsaved[path])
    except (OSError, BadInput) as error:
        return _cause_of(error)
    _unsaved[path].clear()
    return None


def _cause_of(error: OSError | BadInput) -> Message:
    return os_cause(error) if isinstance(error, OSError) else error.message


def append_records(path: Path, records: Iterable[Record]) -> None:
    """The file is held only for this moment, so that two copies of the game can both practise."""
    with closing(_open_in_turn(path)) as journal:
        # An older file is not rewritten. It gets a second header, at which an older release stops.
        if _version_of(journal.content) < VERSION:
            journal.append({"format": FORMAT, "version": VERSION})
        for record in records:
            journal.append(record)
        journal.flush()


def _open_in_turn(path: Path) -> Journal:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()  # so that there is one file to lock, however many begin at once
    for _ in range(LOCK_RETRIES):
        with suppress(InUse):
            return Journal.open(path)
        time.sleep(RETRY_SECONDS)
    return Journal.open(path)


def _version_of(content: bytes) -> int:
    """The highest in any header, or 0. One that is newer than ours raises NewerFormat."""
    version = 0
    for text in (text for _, text in lines_of(content) if FORMAT in text):
        try:
            header = parse_record(text)
            require_format(header, FORMAT, VERSION)
            version = max(version, header["version"])
        except NewerFormat:
            raise
        except BadInput:
            pass
    return version
