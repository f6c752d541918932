"""Rush: as many puzzles as one can in three minutes, each harder than the last."""

from collections import deque
from functools import partial
from typing import NamedTuple

from rummikub_tui.puzzles.puzzle import Puzzle
from rummikub_tui.puzzles.rated import puzzle_near
from rummikub_tui.puzzles.repeats import in_other_colours
from rummikub_tui.session.clock import Clock, Time
from rummikub_tui.session.practice.supply import PuzzleJob

RUSH_SECONDS = 180
_FIRST_RATING, _RISE = 500, 80
_KEPT_READY = 6


class RushResult(NamedTuple):
    puzzle: Puzzle
    solved: bool


class Rush:
    """One rush: its clock, the puzzle on the table, and those before and after it."""

    def __init__(self, time: Time, seed: int) -> None:
        self.clock = Clock(time, RUSH_SECONDS)
        self._earlier: list[RushResult] = []
        self._seed = seed
        self._jobs, self._is_making = 0, False
        self._ready: deque[Puzzle] = deque()
        # The gentlest puzzles take a few hundredths of a second, so the first is made on the spot.
        self.puzzle = self._job()()
        self._new_ones = [self.puzzle]

    @property
    def results(self) -> list[RushResult]:
        """Every puzzle that was shown. The last is the one on the table, which is unsolved."""
        return [*self._earlier, RushResult(self.puzzle, solved=False)]

    @property
    def solved(self) -> int:
        return sum(result.solved for result in self._earlier)

    @property
    def is_over(self) -> bool:
        return self.clock.left == 0

    def go_on(self, *, solved: bool) -> None:
        """Go to the next puzzle. If none is ready, an earlier one comes in other colours, to save a wait."""
        self._earlier.append(RushResult(self.puzzle, solved))
        if self._ready:
            self.puzzle = self._ready.popleft()
            self._new_ones.append(self.puzzle)
        else:
            self.puzzle = in_other_colours(self._new_ones[-2:][0], len(self._earlier))

    def next_job(self) -> PuzzleJob | None:
        """Return work for another thread, if a puzzle is needed. Hand its result to `deliver`."""
        if self._is_making or self.is_over or len(self._ready) >= _KEPT_READY:
            return None
        self._is_making = True
        return self._job()

    def deliver(self, puzzle: Puzzle) -> None:
        self._is_making = False
        self._ready = deque(sorted((*self._ready, puzzle), key=lambda ready: ready.rating))

    def _job(self) -> PuzzleJob:
        rating = _FIRST_RATING + _RISE * self._jobs
        self._jobs += 1
        return partial(puzzle_near, rating, f"{self._seed}/{self._jobs}")
