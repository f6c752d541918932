"""The rush: puzzle after puzzle against one clock, and then the score."""

from collections.abc import Hashable, Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Region

from rummikub_tui.i18n.language import say, say_count
from rummikub_tui.puzzles.puzzle import Puzzle
from rummikub_tui.session.clock import InputGuard, today
from rummikub_tui.session.dealing import fresh_seed
from rummikub_tui.session.practice.exercise import Exercise
from rummikub_tui.session.practice.rush import Rush
from rummikub_tui.storage.progress.progress_file import ProgressFile
from rummikub_tui.ui import keys
from rummikub_tui.ui.base_app import BaseApp
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.header import draw_header
from rummikub_tui.ui.drawing.lettering import draw_headline
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import button_rows
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.practice.exercise import ExerciseScene, skip_button
from rummikub_tui.ui.practice.waiting import prepared
from rummikub_tui.ui.turn.status import Status
from rummikub_tui.ui.widgets.bars import ButtonBar
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.words.practice import progress_warning


def rush_scene(file: ProgressFile) -> Scene:
    return prepared(lambda game: Rush(game.time, fresh_seed()), lambda game, rush: RushScene(file, rush))


class RushScene(ExerciseScene):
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

    def leaving_question(self) -> str:
        return say("Stop the rush? What you have solved counts.")

    def advice(self) -> Status:
        return self.praise() if self._after_success and not self.editor.draft.changed else super().advice()

    def praise(self) -> Status:
        return Status(say("Solved! That makes {solved}. Here is the next.", solved=self._rush.solved))

    def tick(self) -> Hashable:
        moment = super().tick()
        if self._rush.is_over:
            best_before = self._file.progress.best_rush
            self._record()
            self.replace(RushResultScene(self.game, self._file, self._rush.solved, best_before))
        return moment

    def completed(self) -> None:
        self.go_on()

    def go_on(self) -> None:
        self._rush.go_on(solved=self.done)
        self.replace(RushScene(self._file, self._rush, after_success=self.done))

    def close(self) -> None:
        """What was solved counts, even if the three minutes were not used up."""
        if self._rush.solved:
            self._record()

    def _record(self) -> None:
        self._file.add_rush(self._rush.solved, today(self.game.time))

    def _order_more(self) -> None:
        if order := self._rush.next_job():
            self.in_background(order, self._deliver)

    def _deliver(self, puzzle: Puzzle) -> None:
        self._rush.deliver(puzzle)
        self._order_more()


class RushResultScene(Scene):
    """The clock stops a player in mid-move. So this waits for stillness, and a stray Enter does nothing."""

    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.BACK + keys.MENU, "back")]

    def __init__(self, game: BaseApp, file: ProgressFile, solved: int, best_before: int) -> None:
        super().__init__()
        self._file, self._solved, self._best_before = file, solved, best_before
        self._guard, self._awake = InputGuard(game.time), False

    def compose(self) -> ComposeResult:
        again = Button(say("Another rush"), action="screen.again", id="again")
        yield ButtonBar(middle=[again, Button(say("Menu"), action="screen.back", key=keys.MENU)])

    def action_again(self) -> None:
        self.replace(rush_scene(self._file))

    def on_key(self, event: events.Key) -> None:
        if event.key in keys.ENTER and self.query_one("#again").has_focus:
            event.stop()

    def admits(self, event: events.Key | events.MouseDown | events.Paste) -> bool:
        self._awake = self._awake or self._guard.touch()
        return super().admits(event) and self._awake

    def paint(self, canvas: Canvas) -> None:
        is_best = self._solved > self._best_before
        paint = Paint.GOLD if is_best else Paint.TEXT
        draw_header(canvas, say("Rush: time is up"))
        page = Region(1, canvas.height // 6, canvas.width - 2, canvas.height * 2 // 3)
        draw_headline(canvas, Region(page.x, page.y, page.width, page.height - 4), str(self._solved), paint)
        score = say_count(
            "You solved {count} puzzle in three minutes.",
            "You solved {count} puzzles in three minutes.",
            self._solved,
        )
        canvas.centre(page.bottom - 3, score, bold=True)
        canvas.centre(page.bottom - 1, self._against_best(), paint)
        how = "" if self.game.by_mouse else say("Space starts another rush.")
        canvas.centre(
            canvas.height - button_rows(canvas.size) - 1,
            progress_warning(self._file.notice) or how,
            Paint.FAINT,
        )

    def _against_best(self) -> str:
        solved, best = self._solved, self._best_before
        if solved > best:
            return say("That is a new personal best!")
        if solved and solved == best:
            return say("That equals your personal best.")
        return say("Your personal best is {solved}.", solved=best) if best else ""
