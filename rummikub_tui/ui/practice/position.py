"""An exercise that is not rated: one's own position, a missed turn, or another try at a puzzle."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import NO_CLOCK, Rules
from rummikub_tui.engine.tiles import JOKER
from rummikub_tui.i18n.language import say
from rummikub_tui.puzzles.difficulty import puzzle_of
from rummikub_tui.puzzles.puzzle import Puzzle, PuzzleKind
from rummikub_tui.session.clock import Clock, Time
from rummikub_tui.session.practice.exercise import Exercise
from rummikub_tui.session.turn.pieces import tiles_of
from rummikub_tui.storage.matches.turn_file import SavedLayout
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.practice.answer import AnswerScene, MakeScene
from rummikub_tui.ui.practice.exercise import ExerciseScene, share_button, solution_button
from rummikub_tui.ui.practice.waiting import prepared
from rummikub_tui.ui.turn.status import Status
from rummikub_tui.ui.widgets.controls import Button


def position_scene(position: Position, rules: Rules) -> Scene:
    return prepared(
        lambda game: puzzle_of(position, rules),
        lambda game, puzzle: PositionScene(puzzle, game.time, say("Your position"), seconds=rules.seconds),
    )


class PositionScene(ExerciseScene):
    """A puzzle with hints and its solution at hand. Nothing that happens here is recorded."""

    def __init__(
        self,
        puzzle: Puzzle,
        time: Time,
        heading: str,
        *,
        seconds: int = NO_CLOCK,
        layout: SavedLayout | None = None,
        onward: MakeScene | None = None,
    ) -> None:
        """Set the puzzle up. `onward` makes the scene that follows, and without it this one goes back."""
        if puzzle.kind is PuzzleKind.DECIDE:  # the answer is known by now, so ask for the move
            puzzle = replace(puzzle, kind=PuzzleKind.MOST if puzzle.is_near_miss else PuzzleKind.ALL)
        super().__init__(Exercise(puzzle, Clock(time, seconds)), layout=layout)
        self._heading, self._onward = heading, onward

    def heading(self) -> str:
        return self._heading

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
        self.replace(self._onward()) if self._onward else self.leave()

    def left_buttons(self) -> Sequence[Button]:
        return [solution_button(), share_button()] if self.exercise.puzzle.played else [share_button()]

    def end_label(self) -> str:
        return say("Next") if self._onward else say("Done")

    def action_solution(self) -> None:
        puzzle, layout, onward = self.exercise.puzzle, self.first_layout, self._onward
        again = partial(PositionScene, puzzle, self.game.time, self._heading, layout=layout, onward=onward)
        self.replace(AnswerScene(puzzle, self._heading, "", again=again, onward=onward, layout=layout))
