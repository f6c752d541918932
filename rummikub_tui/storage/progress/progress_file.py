"""Everyone's practice on disk: a header, then a line for each lesson, puzzle, miss or rush."""

import gc
import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.setup import clean_name
from rummikub_tui.puzzles.progress import Attempt, Progress
from rummikub_tui.puzzles.puzzle import Puzzle
from rummikub_tui.storage.files.errors import NewerFormat, name_of
from rummikub_tui.storage.files.folders import jsonl_files
from rummikub_tui.storage.files.records import Record, count_field, field, parse_record, require_format
from rummikub_tui.storage.files.text import PROGRESS_LIMIT, numbered_lines, read_whole
from rummikub_tui.storage.progress import saving
from rummikub_tui.storage.progress.progress_format import (
    FORMAT,
    VERSION,
    attempt_record,
    puzzle_record,
    read_attempt,
    read_day,
    read_puzzle,
)

_NOT_SAVED = Message("Progress is not saved: {cause}")
_DAMAGED_LINE = Message("{file}: line {line} is damaged or cut off. The rest is kept.")
_NEWER_COPY = Message("{file} is from a newer version of the game, so it is not counted.")
_UNREADABLE_COPY = Message("{file} cannot be read, so it is not counted.")


class _Line(NamedTuple):
    record: Record
    file_name: str
    number: int


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Pause the collector while thousands of lasting objects are made. Searching them doubles the time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


class ProgressFile:
    """Reads everyone's practice, and adds to one person's.

    Lines do not depend on each other, so a damaged one costs only itself and stays where it is.
    `player` is whose progress is shown and added to. None is the default person, who needs no name.
    """

    def __init__(self, player: str | None = None) -> None:
        self.path = saving.progress_path()
        self.player: str | None = None
        self.not_saved: Message | None = None  # for as long as that is so
        self._passed_over: Message | None = None  # a line or a copy that could not be read
        self._has_saved = False
        self._names: dict[str, str] = {}
        self._unread: dict[str | None, list[_Line]] = defaultdict(list)  # by player
        self._progress: dict[str | None, Progress] = defaultdict(Progress)
        self._load()
        self.switch_to(player)

    @property
    def progress(self) -> Progress:
        self.add_up()
        return self._progress[self.player]

    @property
    def notice(self) -> Message | None:
        """A warning for the player, if any. One about a damaged line ends once a result has shown it."""
        self.add_up()
        return self.not_saved or self._passed_over

    @property
    def people(self) -> list[str]:
        """Everyone with a name, as it was first spelled."""
        return list(self._names.values())

    def switch_to(self, player: str | None) -> None:
        self.player = self._known(player)

    @_without_garbage_collection()
    def add_up(self) -> None:
        """Read the player's lines into `progress`, unless that is done. Other people's cost no time."""
        progress = self._progress[self.player]
        for line in self._unread.pop(self.player, ()):
            try:
                _add_to(progress, line.record)
            except ValueError:
                self._pass_over(line.file_name, line.number)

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
        """Return a name as it was first spelled, and remember it if it is new."""
        if player is None:
            return None
        name = clean_name(player)
        return self._names.setdefault(name.casefold(), name)

    @_without_garbage_collection()
    def _load(self) -> None:
        with saving.lock:  # so that no line is missed on its way from memory to the file
            lines = self._lines_on_disk()
            lines += [_Line(record, name_of(self.path), 0) for record in saving.unsaved[self.path]]
        known = cache(self._known)
        for line in lines:
            try:
                self._unread[known(field(line.record, "player", str, default=None))].append(line)
            except BadInput:
                self._pass_over(line.file_name, line.number)

    def _lines_on_disk(self) -> list[_Line]:
        """Return the file's lines, merged with those of copies that a sync tool left under other names."""
        lines: list[_Line] = []
        try:
            lines = self._lines_in(self.path) if self.path.exists() else []
        except (BadInput, OSError) as error:
            self.not_saved = _NOT_SAVED.filled(cause=saving.cause_of(error))
        for path in sorted(jsonl_files(self.path.parent)):
            if self.path.stem in path.stem.lower() and path != self.path:
                try:
                    lines = _merged(lines, self._lines_in(path))
                except NewerFormat:
                    self._passed_over = _NEWER_COPY.filled(file=name_of(path))
                except BadInput:
                    self._passed_over = _UNREADABLE_COPY.filled(file=name_of(path))
        return lines

    def _lines_in(self, path: Path) -> list[_Line]:
        lines, file_name = [], name_of(path)
        for index, (number, text) in enumerate(numbered_lines(read_whole(path, PROGRESS_LIMIT))):
            try:
                record = parse_record(text)
                if index == 0 or "format" in record:
                    require_format(record, FORMAT, VERSION)
                else:
                    lines.append(_Line(record, file_name, number))
            except NewerFormat:
                raise
            except BadInput:
                self._pass_over(file_name, number)
        return lines

    def _pass_over(self, file_name: str, number: int) -> None:
        self._passed_over = self._passed_over or _DAMAGED_LINE.filled(file=file_name, line=number)

    def _save(self, *records: Record) -> None:
        if not records:
            return
        whose = {} if self.player is None else {"player": self.player}
        cause = saving.save_progress(self.path, [whose | record for record in records])
        self.not_saved = cause and _NOT_SAVED.filled(cause=cause)
        if self._has_saved:
            self._passed_over = None
        self._has_saved = True


def _add_to(progress: Progress, record: Record) -> None:
    if "lesson" in record:
        progress.lessons.add(field(record, "lesson", str))
    elif "rush" in record:
        progress.rushes.append(count_field(record, "rush"))
    elif "missed" in record:
        progress.add_miss(read_puzzle(record), read_day(record))
    else:
        progress.add_attempt(read_attempt(record))


def _merged(lines: list[_Line], of_copy: list[_Line]) -> list[_Line]:
    """Return both files' lines by day. Equal lines in one file are two tries, but a line in both is one."""
    known, new = Counter(repr(line.record) for line in lines), []
    for line in of_copy:
        text = repr(line.record)
        known[text] -= 1
        if known[text] < 0:
            new.append(line)
    return [*heapq.merge(lines, new, key=lambda line: str(line.record.get("day", "")))]
