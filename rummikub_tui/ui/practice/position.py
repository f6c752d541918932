"""Any position as an exercise: one's own, a friend's, or a turn that is looked back at."""

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.tiles import JOKER
from rummikub_tui.i18n.language import say
from rummikub_tui.puzzles.difficulty import puzzle_of
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.practice.exercise import Exercise
from rummikub_tui.session.turn.pieces import tiles_of
from rummikub_tui.storage.matches.turn_file import SavedLayout
from rummikub_tui.ui.drawing.buttons import FeltButton
from rummikub_tui.ui.felt.commands import Actions
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.practice.exercise import SHARE, ExerciseScene
from rummikub_tui.ui.practice.waiting import prepared
from rummikub_tui.ui.turn.status import Status


def position_scene(position: Position, rules: Rules) -> Scene:
    return prepared(
        lambda host: puzzle_of(position, rules),
        lambda host, puzzle: PositionScene(Exercise(puzzle, Clock(host.time, rules.seconds))),
    )


class PositionScene(ExerciseScene):
    def __init__(self, exercise: Exercise, title: str = "", layout: SavedLayout | None = None) -> None:
        super().__init__(exercise, layout=layout)
        self._title = title

    def title(self) -> str:
        return self._title or say("Your position")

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
        self.host.back()

    def own_actions(self) -> Actions:
        return {SHARE: self.share}

    def end_button(self) -> FeltButton:
        return super().end_button()._replace(label=say("Done"))
