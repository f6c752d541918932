"""The rush: puzzle after puzzle against one clock."""

from collections.abc import Hashable, Sequence
from functools import partial

from rummikub_tui.i18n.language import say, say_count
from rummikub_tui.puzzles.puzzle import Puzzle
from rummikub_tui.session.clock import today
from rummikub_tui.session.dealing import fresh_seed
from rummikub_tui.session.practice.exercise import Exercise
from rummikub_tui.session.practice.rush import Rush
from rummikub_tui.storage.progress.progress_file import ProgressFile
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.practice.exercise import ExerciseScene, skip_button
from rummikub_tui.ui.practice.rush_result import RushResultScreen
from rummikub_tui.ui.practice.waiting import prepared
from rummikub_tui.ui.turn.status import Status
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.words.practice import progress_warning


def rush_scene(file: ProgressFile) -> Scene:
    return prepared(lambda game: Rush(game.time, fresh_seed()), lambda game, rush: RushScene(file, rush))


class RushScene(ExerciseScene):
    """One puzzle of a rush. It gives way to the next as soon as it is solved."""

    def __init__(self, file: ProgressFile, rush: Rush, *, after_success: bool = False) -> None:
        super().__init__(Exercise(rush.puzzle, rush.clock), with_hints=False)
        self._file, self._rush, self._after_success = file, rush, after_success

    def on_mount(self) -> None:
        self._order_more()

    def heading(self) -> str:
        return say_count("Rush: {count} solved", "Rush: {count} solved", self._rush.solved)

    def facts(self) -> list[str]:
        best = self._file.progress.best_rush
        return [say("Best {solved}", solved=best)] if best else []

    def left_buttons(self) -> Sequence[Button]:
        return [skip_button()]

    def action_skip(self) -> None:
        self.go_on()

    def action_hint(self) -> None:
        self.board.remark(say("A rush has no hints, but you can skip."))

    def action_menu(self) -> None:
        self.confirm(say("Stop the rush? What you have solved counts."), self._finish)

    def advice(self) -> Status:
        return self.praise() if self._after_success and not self.editor.draft.changed else super().advice()

    def praise(self) -> Status:
        return Status(say("Solved! That makes {solved}. Here is the next.", solved=self._rush.solved))

    def tick(self) -> Hashable:
        moment = super().tick()
        if self._rush.is_over and not self.done:  # a solved one has given way to the next
            self._finish()
        return moment

    def completed(self) -> None:
        self.go_on()

    def go_on(self) -> None:
        self._rush.go_on(solved=self.done)
        self.replace(RushScene(self._file, self._rush, after_success=self.done))

    def close(self) -> None:
        """Record what was solved, even if the three minutes were not used up."""
        if self._rush.solved:
            self._record()

    def _finish(self) -> None:
        file, best_before = self._file, self._file.progress.best_rush
        if self._rush.is_over or self._rush.solved:
            self._record()
        warning, again = progress_warning(file.notice), partial(rush_scene, file)
        self.replace(RushResultScreen(self._rush, best_before, self.game.time, warning, again))

    def _record(self) -> None:
        self._file.add_rush(self._rush.solved, today(self.game.time))

    def _order_more(self) -> None:
        if order := self._rush.next_job():
            self.in_background(order, self._deliver)

    def _deliver(self, puzzle: Puzzle) -> None:
        self._rush.deliver(puzzle)
        self._order_more()
