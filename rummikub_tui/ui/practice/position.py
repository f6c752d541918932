"""Any position as an exercise: one's own, a friend's, or a turn from a review."""

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.puzzles.own import puzzle_of
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.practice.exercise import Exercise
from rummikub_tui.ui.drawing.buttons import Button
from rummikub_tui.ui.felt.commands import Action, Actions
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.practice.exercise import LEAVE, SKIP, ExerciseScene
from rummikub_tui.ui.practice.waiting import PreparingScene
from rummikub_tui.words import exercises as words
from rummikub_tui.words import felt as felt_words
from rummikub_tui.words.turn import Status


def position_scene(position: Position, rules: Rules) -> Scene:
    return PreparingScene(
        lambda host: puzzle_of(position, rules),
        lambda host, puzzle: PositionScene(Exercise(puzzle, Clock(host.time, rules.seconds))),
    )


class PositionScene(ExerciseScene):
    def title(self) -> str:
        return words.OWN_POSITION()

    def is_solved(self) -> bool:
        return self.exercise.solved or not self.exercise.puzzle.played

    def praise(self) -> Status:
        return Status(words.position_solved(self.exercise.puzzle, self.work.draft.table))

    def go_on(self) -> None:
        self.host.back()

    def own_actions(self) -> Actions:
        return {command: action for command, action in super().own_actions().items() if command is not SKIP}

    def main_buttons(self) -> tuple[Button | None, Button | None]:
        return None, LEAVE.button(felt_words.BACK(), lit=self.done)


class MissedTurnScene(PositionScene):
    """It is opened from the review, and Escape goes back there."""

    def __init__(self, exercise: Exercise, title: str) -> None:
        super().__init__(exercise)
        self._title = title

    def title(self) -> str:
        return self._title

    def escape(self) -> Action:
        return super().escape() if self.work.draft.changed else self.host.back
