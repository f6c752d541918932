"""What a player's practice adds up to: results, streaks, the level to try and the puzzles to try again."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby

from rummikub_tui.puzzles.puzzle import LEVELS, Puzzle

CLEAN_SOLVES_TO_RISE = 3
FAILURES_TO_DROP = 2
PUZZLES_BEFORE_RETRY = 3


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    day: date
    solved: bool
    seconds: int
    hints: int


@dataclass(frozen=True)
class Tally:
    tried: int
    solved: int
    hints: int
    typical_seconds: int | None  # the median over the solved ones


@dataclass
class Progress:
    lessons: set[str] = field(default_factory=set)
    attempts: list[Attempt] = field(default_factory=list)

    def for_level(self, level: int) -> Tally:
        return _tally(attempt for attempt in self.attempts if attempt.puzzle.level == level)

    def for_tag(self, tag: str) -> Tally:
        return _tally(attempt for attempt in self.attempts if tag in attempt.puzzle.tags)

    @property
    def streak(self) -> int:
        return self._streaks()[-1]

    @property
    def best_streak(self) -> int:
        return max(self._streaks())

    def days_in_a_row(self, today: date) -> int:
        """A streak of days is not broken until today has passed without a solved puzzle."""
        days = {attempt.day.toordinal() for attempt in self.attempts if attempt.solved}
        last = today.toordinal() - (today.toordinal() not in days)
        return next(count for count in range(len(days) + 1) if last - count not in days)

    @property
    def suggested_level(self) -> int:
        level, clean, failed = LEVELS[0], 0, 0
        for attempt in self.attempts:
            if not attempt.solved and attempt.puzzle.level <= level:
                clean, failed = 0, failed + 1
            elif attempt.solved and attempt.puzzle.level >= level:
                clean, failed = 0 if attempt.hints else clean + 1, 0
            if clean == CLEAN_SOLVES_TO_RISE or (clean and attempt.solved and attempt.puzzle.level > level):
                level, clean = min(level + 1, LEVELS[-1]), 0
            elif failed == FAILURES_TO_DROP:
                level, failed = max(level - 1, LEVELS[0]), 0
        return level

    def due_again(self) -> list[Puzzle]:
        """Puzzles whose last try failed, once enough others have come between. Longest waiting first."""
        last_try = {attempt.puzzle: index for index, attempt in enumerate(self.attempts)}
        waited = (
            index for index in sorted(last_try.values()) if len(self.attempts) - index > PUZZLES_BEFORE_RETRY
        )
        return [self.attempts[index].puzzle for index in waited if not self.attempts[index].solved]

    def _streaks(self) -> list[int]:
        runs = groupby(attempt.solved for attempt in self.attempts)
        return [0, *(len(list(run)) if solved else 0 for solved, run in runs)]


def _tally(attempts: Iterable[Attempt]) -> Tally:
    tried = list(attempts)
    times = sorted(attempt.seconds for attempt in tried if attempt.solved)
    hints = sum(attempt.hints for attempt in tried)
    return Tally(len(tried), len(times), hints, times[len(times) // 2] if times else None)
