"""What one person's practice adds up to: results, streaks, a rating, and the puzzles to try again."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from statistics import median_high

from rummikub_tui.engine.referee import Position
from rummikub_tui.puzzles.puzzle import Puzzle, PuzzleKind
from rummikub_tui.puzzles.repeats import DAYS_TO_WAIT, Repeat
from rummikub_tui.puzzles.tags import TAGS

FIRST_RATING = 700
LOWEST_RATING = 300

# The first results move a rating far, so that it soon finds its place.
_FIRST_STAKE, _SETTLED_STAKE, _STAKE_KEPT = 240, 40, 0.92
_LARGEST_FALL = 50  # so that a beginner's first failures are no plunge
_COST_OF_A_HINT = 0.25


def chance_to_solve(rating: int, puzzle_rating: int) -> float:
    """Return the chance that a player solves a puzzle, by the formula of Elo ratings."""
    return 1 / (1 + 10 ** ((puzzle_rating - rating) / 400))


def rating_after(rating: int, earlier_tries: int, puzzle_rating: int, solved: bool, hints: int) -> int:
    """Return a player's rating after their first try at a puzzle."""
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
    """One person's lessons, tries and rushes, and the figures that follow from them."""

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
        puzzle, position = attempt.puzzle, attempt.puzzle.position
        if position not in self._met:
            self._met.add(position)
            self.ratings.append(self._rating_after(puzzle, attempt.solved, attempt.hints))
        if earlier := self._repeats.pop(position, None):
            if repeat := earlier.after(attempt.day, attempt.solved):
                self._repeats[position] = repeat
        elif not attempt.solved:
            self._repeats[position] = Repeat(puzzle, attempt.day.toordinal() + DAYS_TO_WAIT[0])

    def add_miss(self, puzzle: Puzzle, day: date) -> None:
        """Add a missed turn to the puzzles that are due today, unless it has been added before."""
        if not self.has_met(puzzle):
            self._met.add(puzzle.position)
            self._repeats[puzzle.position] = Repeat(puzzle, day.toordinal())

    def drop_repeat(self, puzzle: Puzzle) -> None:
        del self._repeats[puzzle.position]

    def cost_of_giving_up(self, puzzle: Puzzle) -> int:
        """Return the rating points that failing this puzzle would cost. Only a first try costs any."""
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
        """Return the try at that day's puzzle that counts, which is the first."""
        return self._dailies.get(day)

    def for_level(self, level: int) -> Tally:
        return _tally(attempt for attempt in self.attempts if attempt.puzzle.level == level)

    def for_tag(self, tag: str) -> Tally:
        """Return the tally of a technique. Near misses are left out, as no technique solves them."""
        tagged = (attempt for attempt in self.attempts if tag in attempt.puzzle.tags)
        return _tally(attempt for attempt in tagged if not attempt.puzzle.is_near_miss)

    @property
    def weakest_tag(self) -> str | None:
        """The technique with the lowest share of solved tries, and then the most hints, if any was tried."""
        tallies = {tag: tally for tag in TAGS if (tally := self.for_tag(tag)).tried}

        def strength(tag: str) -> tuple[float, float, int]:
            tally = tallies[tag]
            return tally.solved / tally.tried, -tally.hints / tally.tried, tally.solved - tally.tried

        return min(tallies, key=strength, default=None)

    def for_kind(self, kind: PuzzleKind) -> Tally:
        return _tally(attempt for attempt in self.attempts if attempt.puzzle.kind is kind)

    @property
    def streak(self) -> int:
        return self._streaks()[-1]

    @property
    def best_streak(self) -> int:
        return max(self._streaks())

    def days_in_a_row(self, today: date) -> int:
        """Return the days running with a solved puzzle. Today breaks no streak until it is over."""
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
