"""A puzzle that is being tried, with its clock and hints, and what the try does to the player's progress."""

from datetime import date
from typing import NamedTuple

from rummikub_tui.puzzles.progress import Attempt
from rummikub_tui.puzzles.puzzle import Puzzle
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.practice.supply import PuzzleToTry
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.editor import TurnEditor
from rummikub_tui.session.turn.hints import Hints
from rummikub_tui.storage.progress.progress_file import ProgressFile


class Exercise:
    """A puzzle or lesson on the table, with its clock and hints."""

    def __init__(self, puzzle: Puzzle, clock: Clock) -> None:
        self.puzzle = puzzle
        self.clock = clock
        self.editor = TurnEditor(Draft(puzzle.position, puzzle.rules))
        self.hints = Hints(self.editor, solution=puzzle.least_solution)
        self.said_no = False  # to "Can you go out?"

    @property
    def solved(self) -> bool:
        """Whether the player has given a right answer."""
        if self.said_no or self.puzzle.is_near_miss:
            return self.said_no and self.puzzle.is_near_miss
        return self.puzzle.is_solved_by(self.editor.draft.table)

    def attempt_at(self, to_try: PuzzleToTry, day: date) -> Attempt:
        """Return the try as it is recorded. Being shown a step, or running out of time, is not solving."""
        solved = self.solved and not self.hints.showed_steps and self.clock.left != 0
        return Attempt(to_try.counts_as, day, solved, round(self.clock.used), self.hints.given, to_try.daily)


class Outcome(NamedTuple):
    """What an attempt changed for its player."""

    attempt: Attempt
    streak: int
    rating_change: int
    days_until_repeat: int | None
    learned: bool  # it had been coming back, and will not any more


def record(file: ProgressFile, attempt: Attempt) -> Outcome:
    """Add the attempt to the player's progress, and return what that changed."""
    progress = file.progress
    rating, was_repeat = progress.rating, progress.repeat_of(attempt.puzzle) is not None
    file.add_attempt(attempt)
    repeat = progress.repeat_of(attempt.puzzle)
    days = repeat.due - attempt.day.toordinal() if repeat else None
    return Outcome(attempt, progress.streak, progress.rating - rating, days, was_repeat and repeat is None)
