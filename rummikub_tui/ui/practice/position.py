"""Any position as an exercise: one's own, a friend's, or a turn from a review."""

from functools import partial

from rummikub_tui.engine.english import counted
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.puzzles.own import puzzle_of
from rummikub_tui.puzzles.puzzle import Puzzle
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.practice.exercise import Exercise
from rummikub_tui.session.turn.status import Status
from rummikub_tui.ui.practice.exercise import LEAVE, SKIP, ExerciseScene
from rummikub_tui.ui.scenes.drawing.controls import (
    Button,
)


class PositionScene(ExerciseScene):
    commands = tuple(command for command in ExerciseScene.commands if command is not SKIP)

    def __init__(
        self,
        position: Position,
        rules: Rules,
        title: str = "Your position",
        seconds: int = 0,
    ) -> None:
        super().__init__()
        self.title = title
        self._position, self._rules, self._seconds = position, rules, seconds

    def first_shown(self) -> None:
        self.host.in_background(partial(puzzle_of, self._position, self._rules), self._set_up)

    def _set_up(self, puzzle: Puzzle) -> None:
        self.begin(Exercise(puzzle, Clock(self.host.time, self._seconds)))

    def is_solved(self, exercise: Exercise) -> bool:
        return exercise.solved or len(exercise.puzzle.played) == 0

    def aim_text(self, exercise: Exercise) -> str:
        return (
            super().aim_text(exercise)
            if len(exercise.puzzle.played)
            else "No tile can go down in this position."
        )

    def praise(self, exercise: Exercise) -> Status:
        if len(exercise.puzzle.played) == 0:
            return Status("The best move here is to draw. Enter goes back.")
        return Status(
            f"Solved! None plays more than {counted(len(exercise.puzzle.played), 'tile')}. Enter goes back."
        )

    def main_buttons(self) -> list[Button]:
        return [LEAVE.button("Back", lit=self.done)]

    def do_go_on(self) -> None:
        self.host.back()
