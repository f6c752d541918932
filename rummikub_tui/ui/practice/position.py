"""Any position as an exercise: one's own, a friend's, or a turn that is looked back at."""

from collections.abc import Sequence

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.tiles import JOKER
from rummikub_tui.i18n.language import say
from rummikub_tui.puzzles.difficulty import puzzle_of
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.practice.exercise import Exercise
from rummikub_tui.session.turn.pieces import tiles_of
from rummikub_tui.storage.matches.turn_file import SavedLayout
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.practice.exercise import ExerciseScene, share_button
from rummikub_tui.ui.practice.waiting import prepared
from rummikub_tui.ui.turn.status import Status
from rummikub_tui.ui.widgets.controls import Button


def position_scene(position: Position, rules: Rules) -> Scene:
    return prepared(
        lambda game: puzzle_of(position, rules),
        lambda game, puzzle: PositionScene(Exercise(puzzle, Clock(game.time, rules.seconds))),
    )


class PositionScene(ExerciseScene):
    def __init__(self, exercise: Exercise, title: str = "", layout: SavedLayout | None = None) -> None:
        super().__init__(exercise, layout=layout)
        self._heading = title

    def heading(self) -> str:
        return self._heading or say("Your position")

    def is_solved(self) -> bool:
        return self.exercise.solved or not self.exercise.puzzle.played

    def praise(self) -> Status:
        played = self.exercise.puzzle.played
        if not played:
            return Status(say("The best move here is to draw."))
        if tiles_of(self.editor.draft.played).count(JOKER) > played.count(JOKER):
            return Status(say("Solved, but the joker was worth keeping."))
        return Status(say("Solved!"))

    def go_on(self) -> None:
        self.leave()

    def left_buttons(self) -> Sequence[Button]:
        return [share_button()]

    def end_label(self) -> str:
        return say("Done")
