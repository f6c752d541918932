"""Practice progress on disk: a header, then one line for each lesson done or puzzle tried."""

from datetime import date

from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.notation import format_table, format_tiles, parse_table
from rummikub_tui.engine.referee import parse_position
from rummikub_tui.engine.rules import require_within
from rummikub_tui.puzzles.progress import Attempt, Progress
from rummikub_tui.puzzles.puzzle import LEVELS, Puzzle
from rummikub_tui.storage.folders import data_folder
from rummikub_tui.storage.journal import Journal, NewerFormat, read_whole, require_format
from rummikub_tui.storage.text_files import (
    Record,
    cause_of,
    count_field,
    field,
    lines_of,
    list_field,
    parse_record,
)

FORMAT = "rummikub-progress"
VERSION = 1


class ProgressFile:
    """Lines do not depend on each other, so a damaged one costs only itself and stays where it is."""

    def __init__(self) -> None:
        self.path = data_folder() / "progress.jsonl"
        self.progress = Progress()
        self.warning: str | None = None
        self._unsaved: list[Record] = []
        self._may_write = True
        try:
            if self.path.exists():
                self._load()
        except (BadInput, OSError) as error:
            self._may_write = False
            self.warning = f"Progress is not being saved. {error}"

    def add_lesson(self, name: str) -> None:
        self.progress.lessons.add(name)
        self._save({"lesson": name})

    def add_attempt(self, attempt: Attempt) -> None:
        self.progress.attempts.append(attempt)
        self._save(_attempt_record(attempt))

    def _load(self) -> None:
        for index, (number, line) in enumerate(lines_of(read_whole(self.path))):
            try:
                record = parse_record(line)
                if index == 0 or "format" in record:
                    require_format(record, FORMAT, VERSION)
                elif "lesson" in record:
                    self.progress.lessons.add(field(record, "lesson", str))
                else:
                    self.progress.attempts.append(_read_attempt(record))
            except NewerFormat as error:
                raise NewerFormat(f"{self.path.name}: {error}") from None
            except BadInput:
                self.warning = f"{self.path.name}: line {number} is damaged or cut off. The rest is kept."

    def _save(self, record: Record) -> None:
        """The file is held only for this moment, so that two copies of the game can both practise."""
        if not self._may_write:
            return
        self._unsaved.append(record)
        try:
            journal = Journal.open(self.path) if self.path.exists() else Journal(self.path)
            try:
                header = [] if journal.content else [{"format": FORMAT, "version": VERSION}]
                for line in header + self._unsaved:
                    journal.append(line)
                journal.flush()
            finally:
                journal.close()
        except (OSError, BadInput) as error:
            self.warning = (
                f"Progress is not saved: {cause_of(error) if isinstance(error, OSError) else error}"
            )
        else:
            if len(self._unsaved) > 1:
                self.warning = None
            self._unsaved.clear()


def _attempt_record(attempt: Attempt) -> Record:
    puzzle = attempt.puzzle
    return {
        "day": attempt.day.isoformat(),
        "solved": attempt.solved,
        "seconds": attempt.seconds,
        "hints": attempt.hints,
        "level": puzzle.level,
        "tags": list(puzzle.tags),
        "table": format_table(puzzle.table),
        "rack": format_tiles(puzzle.rack),
        "solution": format_table(puzzle.solution),
    }


def _read_attempt(record: Record) -> Attempt:
    position = parse_position(field(record, "table", str), field(record, "rack", str))
    level, seconds, hints = (count_field(record, name) for name in ("level", "seconds", "hints"))
    require_within("The level", level, LEVELS)
    tags, solution = tuple(list_field(record, "tags", str)), parse_table(field(record, "solution", str))
    day = field(record, "day", str)
    try:
        day = date.fromisoformat(day)
    except ValueError:
        raise BadInput(f"Cannot read the date {quoted(day)}.") from None
    puzzle = Puzzle(position.table, position.rack, level, tags, solution)
    return Attempt(puzzle, day, field(record, "solved", bool), seconds, hints)
