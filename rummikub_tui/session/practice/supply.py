"""Which puzzle comes next. Making one takes a moment, so that is done while the last is being solved."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from rummikub_tui.engine.tiles import BOX, tiles_on, without
from rummikub_tui.puzzles.difficulty import level_near
from rummikub_tui.puzzles.offers import levels_for
from rummikub_tui.puzzles.progress import Progress
from rummikub_tui.puzzles.puzzle import Puzzle, PuzzleKind
from rummikub_tui.puzzles.rated import puzzle_near, series_at_level
from rummikub_tui.puzzles.repeats import in_other_colours
from rummikub_tui.session.dealing import fresh_seed

PuzzleJob = Callable[[], Puzzle]  # makes a puzzle, on another thread


@dataclass(frozen=True)
class Drill:
    """Which puzzles the player asked for. With no level, they follow the player's rating."""

    level: int | None = None
    tag: str | None = None
    seconds: int = 0
    kind: PuzzleKind | None = None  # None is new puzzles of the usual kind, and repeats of any
    repeats_first: bool = False

    def admits(self, puzzle: Puzzle) -> bool:
        kind = self.kind or (PuzzleKind.ALL if self.level or self.tag else None)
        return (
            self.level in (None, puzzle.level)
            and self.tag in (None, *puzzle.tags)
            and kind in (None, puzzle.kind)
        )

    def job(self, rating: int) -> PuzzleJob:
        """Return the work that makes a new puzzle for a player of this rating."""
        kind = self.kind or PuzzleKind.ALL
        if self.tag or self.level:
            level = max(self.level or level_near(rating), levels_for(self.tag)[0])
            return partial(next, series_at_level(level, fresh_seed(), kind, self.tag))
        return partial(puzzle_near, rating, fresh_seed(), kind)


@dataclass(frozen=True)
class PuzzleToTry:
    """A puzzle as it is shown, and as it counts in the player's progress."""

    shown: Puzzle
    counts_as: Puzzle  # a repeat is shown in other colours
    daily: date | None = None

    @property
    def is_repeat(self) -> bool:
        return self.shown is not self.counts_as


class PuzzleSupply:
    """Hands out the puzzles of a drill, one after another."""

    def __init__(self, drill: Drill, progress: Progress) -> None:
        self.drill = drill
        self._progress = progress
        self._ready: Puzzle | None = None
        self._is_making = self._repeated = False

    def take(self, today: date) -> PuzzleToTry | None:
        """Return the next puzzle, or None if it is still being made. Repeats take turns with new ones."""
        if self.drill.repeats_first or not self._repeated:
            for repeat in self._progress.due(today):
                if not self.drill.admits(repeat.puzzle):
                    continue
                if _is_sound(repeat.puzzle):
                    self._repeated = True
                    return PuzzleToTry(in_other_colours(repeat.puzzle, repeat.times_seen), repeat.puzzle)
                self._progress.drop_repeat(repeat.puzzle)
        fresh, self._ready = self._ready, None
        self._repeated &= fresh is None
        return PuzzleToTry(fresh, fresh) if fresh else None

    def next_job(self) -> PuzzleJob | None:
        """Return work for another thread, if a puzzle is needed. Hand its result to `deliver`."""
        if self._ready or self._is_making:
            return None
        self._is_making = True
        return self.drill.job(self._progress.rating)

    def deliver(self, puzzle: Puzzle) -> None:
        self._ready, self._is_making = puzzle, False


def _is_sound(puzzle: Puzzle) -> bool:
    """Return whether a stored puzzle can be played. Loading thousands has no time to check each."""
    return not without(tiles_on(puzzle.table) + puzzle.rack, BOX) and puzzle.is_solved_by(puzzle.solution)
