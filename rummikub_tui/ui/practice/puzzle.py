"""Puzzles, one after another, or the one of the day."""

from functools import partial

from rummikub_tui.engine.english import counted, listed
from rummikub_tui.puzzles.maker import daily_puzzle
from rummikub_tui.puzzles.puzzle import Puzzle
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.practice.exercise import Exercise, today
from rummikub_tui.session.practice.supply import Drill, PuzzleSupply, Served
from rummikub_tui.session.turn.status import Status
from rummikub_tui.session.words import minutes
from rummikub_tui.storage.progress_file import ProgressFile
from rummikub_tui.ui.practice.exercise import ExerciseScene
from rummikub_tui.words.practice import progress_warning


class PuzzleScene(ExerciseScene):
    def __init__(self, file: ProgressFile, drill: Drill, *, daily: bool = False) -> None:
        super().__init__()
        self.puzzle: Puzzle | None = None
        self._file, self._supply = file, PuzzleSupply(drill, file.progress)
        self._daily = daily

    def first_shown(self) -> None:
        if self._daily:
            day = today(self.host.time)
            self.host.in_background(
                partial(daily_puzzle, day),
                lambda puzzle: self._set_up(f"Puzzle of {day}", Served(puzzle, puzzle, day)),
            )
        else:
            self._take_next()

    def close(self) -> None:
        """Walking away from a puzzle that one has worked on counts as not solving it."""
        exercise = self.exercise
        if exercise and (self.bench.draft.changed or exercise.hints.given or exercise.clock.left == 0):
            self._give_up()

    def do_go_on(self) -> None:
        self._give_up()
        self.exercise = None
        self._take_next()

    def completed(self, exercise: Exercise) -> None:
        assert self.puzzle
        self._file.add_attempt(exercise.attempt_at(self._served, today(self.host.time)))
        self._order_more()

    def praise(self, exercise: Exercise) -> Status:
        assert self.puzzle
        progress = self._file.progress
        if progress.attempts[-1].solved:
            hints = f" with {counted(exercise.hints.given, 'hint')}" if exercise.hints.given else ""
            streak = f" That is {progress.streak} in a row." if progress.streak > 1 else ""
            verdict = f"Solved in {minutes(round(exercise.clock.used))}{hints}!{streak}"
        else:
            verdict = "That is the way. It will come back for another try."
        techniques = f"It called for: {listed(self.puzzle.tags)}." if self.puzzle.tags else ""
        return Status(
            f"{verdict} Enter: the next puzzle.", progress_warning(self._file.trouble) or techniques
        )

    def _give_up(self) -> None:
        if self.exercise and not self.done:
            self.completed(self.exercise)

    def _take_next(self) -> None:
        if taken := self._supply.take(today(self.host.time)):
            tag = self._supply.drill.tag
            self._set_up(
                f"{'Another try' if taken.is_repeat else 'Puzzle'}{f': {tag}' if tag else ''}", taken
            )
        else:
            self._order_more()

    def _set_up(self, title: str, served: Served) -> None:
        self._served, puzzle = served, served.shown
        self.puzzle, self.title = puzzle, f"{title}, level {puzzle.level}"
        self.begin(Exercise(puzzle, Clock(self.host.time, self._supply.drill.seconds)))
        self._order_more()

    def _order_more(self) -> None:
        if order := self._supply.next_order():
            self.host.in_background(order, self._deliver)

    def _deliver(self, puzzle: Puzzle) -> None:
        self._supply.deliver(puzzle)
        if self.exercise is None:
            self._take_next()
        else:
            self._order_more()
