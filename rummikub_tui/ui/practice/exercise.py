"""What lessons, puzzles and set-up positions share: the board of a match, with an aim in place of a turn."""

from collections.abc import Hashable
from dataclasses import replace
from typing import ClassVar

from rich.cells import cell_len
from textual.binding import BindingType
from textual.geometry import Size

from rummikub_tui.i18n.language import Phrase, say, say_count
from rummikub_tui.puzzles.puzzle import PuzzleKind
from rummikub_tui.session.phases import Action
from rummikub_tui.session.practice.exercise import Exercise
from rummikub_tui.storage.matches.turn_file import SavedLayout
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.clock import seconds_left
from rummikub_tui.ui.drawing.header import draw_header
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import body_of
from rummikub_tui.ui.drawing.table_layout import TableLayout
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.practice.share import ShareScreen
from rummikub_tui.ui.screens.rules import RulesScreen
from rummikub_tui.ui.turn.board import Board
from rummikub_tui.ui.turn.board_scene import END_TURN_KEY, BoardScene
from rummikub_tui.ui.turn.status import Status, at_rest
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.words.practice import aim


def skip_button() -> Button:
    return Button(say("Skip"), action="screen.skip", id="skip")


def solution_button() -> Button:
    return Button(say("Solution"), action="screen.solution", id="solution")


def share_button() -> Button:
    return Button(say("Share"), action="screen.share", id="share")


class ExerciseScene(BoardScene):
    """The board for one exercise. The next exercise is a new scene."""

    BINDINGS: ClassVar[list[BindingType]] = [
        END_TURN_KEY,
        bind(keys.MENU, "menu", Phrase("open the menu")),
        bind(keys.RULES, "rules", Phrase("the rules")),
    ]

    def __init__(
        self, exercise: Exercise, *, with_hints: bool = True, layout: SavedLayout | None = None
    ) -> None:
        """Lay the exercise out. With a `layout` the sets lie as they did before, and otherwise in order."""
        super().__init__()
        self.exercise, self.editor, self.done = exercise, exercise.editor, False
        hints = exercise.hints if with_hints else None
        self.has_hints = with_hints
        self._layout = TableLayout(layout)
        self.first_layout = layout  # how the sets lay before any move, for the answer and for another try
        self.board = Board(self, self.editor, self._layout, hints, on_enter=self.enter_goes_on)
        self._edge = 0

    # What each kind of exercise decides

    def heading(self) -> str:
        raise NotImplementedError

    def praise(self) -> Status:
        raise NotImplementedError

    def go_on(self) -> None:
        """Leave this exercise, solved or not."""
        raise NotImplementedError

    def completed(self) -> None:
        """Record the result. It is called when the aim is first reached."""

    def is_solved(self) -> bool:
        return self.exercise.solved

    def earns_badge(self) -> bool:
        """Return whether to mark the exercise as done, now that its aim is reached."""
        return True

    def instruction(self) -> str:
        """Return the task for the rack's edge, where it follows the count of a first meld."""
        puzzle = self.exercise.puzzle
        return (
            say("Find sets on your rack that are worth enough.")
            if puzzle.kind is PuzzleKind.MELD
            else aim(puzzle)
        )

    def teaching_rows(self, width: int) -> int:
        """Return how many rows to keep free under the header, for the scene to write in."""
        return 0

    def facts(self) -> list[str]:
        return []

    def advice(self) -> Status:
        """Return what to say while nothing is picked and the aim is not reached."""
        return at_rest(self.editor, self.game.by_mouse)

    def leaving_question(self) -> str:
        """Return what to ask before leaving, or "" if nothing is lost by it."""
        return say("Leave this one unsolved?") if self.editor.draft.changed and not self.done else ""

    def end_label(self) -> str:
        """Return what the button in the corner says."""
        return say("Next")

    def can_end(self) -> bool:
        """Return whether the button in the corner is the thing to press."""
        return self.stands_solved

    def update_widgets(self) -> None:
        super().update_widgets()
        if self.end_button.label != self.end_label():
            self.end_button.label = self.end_label()
            self.end_button.refresh(layout=True)
        self.end_button.light(self.can_end(), dim=not self.can_end())

    # Input

    def action_end_turn(self) -> None:
        self.check()

    def action_end_turn_after_enter(self) -> None:
        self.board.await_enter(self.before_checking(), self.check)

    def action_rules(self) -> None:
        self.app.push_screen(RulesScreen(replace(self.editor.draft.rules, seconds=self.exercise.clock.limit)))

    def action_drop_picks(self) -> None:
        """Put the picked tiles down. With none picked, Escape leaves."""
        super().action_drop_picks() if self.editor.picks else self.action_menu()

    def confirm_if(self, question: str, action: Action) -> None:
        self.confirm(question, action) if question else action()

    def action_share(self) -> None:
        self.app.push_screen(ShareScreen(self.editor.draft.position, self.editor.draft.rules))

    def before_checking(self) -> Status:
        return Status(say("Enter checks your table."), warning=True)

    def check(self) -> None:
        """Go on if the exercise is solved, and otherwise say what is missing."""
        draft, puzzle = self.editor.draft, self.exercise.puzzle
        if self.stands_solved:
            self.go_on()
        elif draft.changed and draft.refusal:
            self.board.refuse(draft.refusal)
        elif puzzle.kind is PuzzleKind.MELD:
            self.board.remark(
                say("Not yet: lay sets that are worth {points} or more.", points=puzzle.rules.meld)
            )
        else:
            self.board.remark(
                say_count(
                    "Not yet: {count} more tile can go down.",
                    "Not yet: {count} more tiles can go down.",
                    puzzle.tiles_short(draft.table),
                )
            )

    @property
    def stands_solved(self) -> bool:
        """Whether a solution lies on the table now. The player may take one apart after finding it."""
        return self.done and self.is_solved()

    def enter_goes_on(self) -> bool:
        """Handle Enter with nothing picked, and return whether there was a use for it."""
        if solved := self.stands_solved:
            self.go_on()
        return solved

    def action_menu(self) -> None:
        self.confirm_if(self.leaving_question(), self.leave)

    # Time

    def shown(self) -> None:
        if not self.done:
            self.exercise.clock.start()

    def hidden(self) -> None:
        self.exercise.clock.stop()

    def tick(self) -> Hashable:
        clock = self.exercise.clock
        had_time = clock.left != 0
        clock.look()
        if had_time and clock.left == 0:
            self.game.bell()
            self.board.remark(say("Time is up, so this counts as not solved. You can still finish it."))
        if not self.done and self.is_solved():
            self.done = True
            clock.stop()
            self.completed()
        return self.done, seconds_left(clock), super().tick()

    # The picture

    def lay_out(self, window: Size) -> None:
        body = body_of(window).shrink((self.teaching_rows(window.width), 0, 0, 0))
        self._edge = self.board.lay_out(window, body=body).edge
        self.first_layout = self.first_layout or self._layout.saved

    def paint(self, canvas: Canvas) -> None:
        clock = self.exercise.clock if self.exercise.clock.limit and not self.done else None
        draw_header(canvas, self.heading(), facts=self.facts(), clock=clock)
        status = self.board.status(self._praise_and_way_on() if self.stands_solved else self.advice())
        self.board.paint(canvas, status, clock, self.instruction())
        if self.done and self.earns_badge():
            badge = " ✓ " + say("Done") + " "
            canvas.put(
                canvas.width - 1 - cell_len(badge), self._edge, badge, Paint.DARK, Paint.GOOD, bold=True
            )

    def _praise_and_way_on(self) -> Status:
        praise, button = self.praise(), self.end_label()
        way_on = say("Click {button}.", button=button) if self.game.by_mouse else say("Enter goes on.")
        return praise._replace(now=f"{praise.now} {way_on}")
