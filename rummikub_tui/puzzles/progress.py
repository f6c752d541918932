"""What one person's practice adds up to: results, streaks, a rating, and the puzzles to try again."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from statistics import median_high

from rummikub_tui.engine.referee import Position
from rummikub_tui.puzzles.puzzle import Puzzle, PuzzleKind
from rummikub_tui.puzzles.repeats import DAYS_TO_WAIT, Repeat

FIRST_RATING = 700
LOWEST_RATING = 300

# The first results move a rating far, so that it soon finds its place.
_FIRST_STAKE, _SETTLED_STAKE, _STAKE_KEPT = 240, 40, 0.92
_LARGEST_FALL = 50  # but a beginner's first failures should not be a plunge
_COST_OF_A_HINT = 0.25


def chance_to_solve(rating: int, puzzle_rating: int) -> float:
    return 1 / (1 + 10 ** ((puzzle_rating - rating) / 400))


def rating_after(rating: int, earlier_tries: int, puzzle_rating: int, solved: bool, hints: int) -> int:
    stake = max(_SETTLED_STAKE, _FIRST_STAKE * _STAKE_KEPT**earlier_tries)
    expected = chance_to_solve(rating, puzzle_rating)
    # Hints lessen the gain, but a solved puzzle never costs anything.
    change = (1 - expected) * max(0, 1 - _COST_OF_A_HINT * hints) if solved else -expected
    return max(LOWEST_RATING, rating + max(-_LARGEST_FALL, round(stake * change)))


@dataclass(frozen=True)
class Attempt:
    """One try at a puzzle."""

    puzzle: Puzzle
    day: date
    solved: bool
    seconds: int
    hints: int
    daily: date | None = None  # the day whose puzzle this is


@dataclass(frozen=True)
class Tally:
    """The attempts of one level, tag or kind, summed up."""

    tried: int
    solved: int
    hints: int
    typical_seconds: int | None  # the median over the solved ones


class Progress:
    def __init__(self) -> None:
        self.lessons: set[str] = set()
        self.attempts: list[Attempt] = []
        self.ratings = [FIRST_RATING]  # at the start, and after the first try at each puzzle
        self.rushes: list[int] = []  # puzzles solved in each
        self._repeats: dict[Position, Repeat] = {}
        self._met: set[Position] = set()
        self._dailies: dict[date, Attempt] = {}

    def add_attempt(self, attempt: Attempt) -> None:
        if attempt.daily in self._dailies:
            return
        if attempt.daily:
            self._dailies[attempt.daily] = attempt
        self.attempts.append(attempt)
        puzzle = attempt.puzzle
        if not self.has_met(puzzle):
            self._met.add(puzzle.position)
            self.ratings.append(self._rating_after(puzzle, attempt.solved, attempt.hints))
        if earlier := self._repeats.pop(puzzle.position, None):
            if repeat := earlier.after(attempt.day, attempt.solved):
                self._repeats[puzzle.position] = repeat
        elif not attempt.solved:
            self._repeats[puzzle.position] = Repeat(puzzle, attempt.day.toordinal() + DAYS_TO_WAIT[0])

    def add_miss(self, puzzle: Puzzle, day: date) -> None:
        """A turn from a match is due at once. However often it is reviewed, it joins only once."""
        if not self.has_met(puzzle):
            self._met.add(puzzle.position)
            self._repeats[puzzle.position] = Repeat(puzzle, day.toordinal())

    def cost_of_giving_up(self, puzzle: Puzzle) -> int:
        """In rating. Only the first try at a puzzle is rated."""
        return 0 if self.has_met(puzzle) else self.rating - self._rating_after(puzzle, solved=False, hints=0)

    def _rating_after(self, puzzle: Puzzle, solved: bool, hints: int) -> int:
        return rating_after(self.rating, len(self.ratings) - 1, puzzle.rating, solved, hints)

    def has_met(self, puzzle: Puzzle) -> bool:
        return puzzle.position in self._met

    @property
    def rating(self) -> int:
        return self.ratings[-1]

    @property
    def best_rush(self) -> int:
        return max(self.rushes, default=0)

    @property
    def repeats(self) -> list[Repeat]:
        """Every puzzle that is still to come back, soonest first."""
        return sorted(self._repeats.values(), key=lambda repeat: repeat.due)

    def repeat_of(self, puzzle: Puzzle) -> Repeat | None:
        return self._repeats.get(puzzle.position)

    def due(self, today: date) -> list[Repeat]:
        return [repeat for repeat in self.repeats if repeat.is_due(today)]

    def daily(self, day: date) -> Attempt | None:
        """The one try at that day's puzzle that counts."""
        return self._dailies.get(day)

    def for_level(self, level: int) -> Tally:
        return _tally(attempt for attempt in self.attempts if attempt.puzzle.level == level)

    def for_tag(self, tag: str) -> Tally:
        return _tally(attempt for attempt in self.attempts if tag in attempt.puzzle.tags)

    def for_kind(self, kind: PuzzleKind) -> Tally:
        return _tally(attempt for attempt in self.attempts if attempt.puzzle.kind is kind)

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

    def _streaks(self) -> list[int]:
        runs = groupby(attempt.solved for attempt in self.attempts)
        return [0, *(len(list(run)) if solved else 0 for solved, run in runs)]


def _tally(attempts: Iterable[Attempt]) -> Tally:
    tried = list(attempts)
    times = [attempt.seconds for attempt in tried if attempt.solved]
    hints = sum(attempt.hints for attempt in tried)
    return Tally(len(tried), len(times), hints, median_high(times) if times else None)
