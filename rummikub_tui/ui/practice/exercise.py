"""What lessons, puzzles and set-up positions share: the board of a match, with an aim in place of a turn."""

from abc import abstractmethod
from collections.abc import Hashable
from dataclasses import replace

from rich.cells import cell_len
from textual.geometry import Size

from rummikub_tui.i18n.language import Phrase, say, say_count
from rummikub_tui.puzzles.puzzle import PuzzleKind
from rummikub_tui.session.practice.exercise import Exercise
from rummikub_tui.storage.matches.turn_file import SavedLayout
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.buttons import FeltButton
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.clock import seconds_left
from rummikub_tui.ui.drawing.header import draw_header
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import body_of
from rummikub_tui.ui.drawing.table_layout import TableLayout
from rummikub_tui.ui.felt.commands import MENU, RULES, Action, Actions, Command
from rummikub_tui.ui.felt.rules import RulesPage
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.requests import ShowShare
from rummikub_tui.ui.turn.board import Board
from rummikub_tui.ui.turn.commands import END_TURN, END_TURN_KEY
from rummikub_tui.ui.turn.footer import Footer
from rummikub_tui.ui.turn.status import Status, at_rest
from rummikub_tui.words.practice import aim

SKIP, SHARE = Command(label=Phrase("Skip")), Command(label=Phrase("Share"))
LEAVE = Command(keys.BACK)  # the help lists this key with the board, where it puts tiles down


class ExerciseScene(Scene):
    """One exercise. The next one is a new scene."""

    shows_tiles = True

    def __init__(
        self, exercise: Exercise, *, with_hints: bool = True, layout: SavedLayout | None = None
    ) -> None:
        """With a `layout` the sets lie as they did in a match, and otherwise in order."""
        super().__init__()
        self.exercise, self.editor, self.done = exercise, exercise.editor, False
        self._hints = exercise.hints if with_hints else None
        self.board = self.part = Board(
            self, self.editor, TableLayout(layout), self._hints, on_enter=self._enter
        )
        self._edge = 0

    # What each kind of exercise decides

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def praise(self) -> Status: ...

    @abstractmethod
    def go_on(self) -> None:
        """Leave this exercise, solved or not."""

    @abstractmethod
    def own_actions(self) -> Actions:
        """Those that have a label are the buttons in the left corner."""

    def completed(self) -> None:
        """Called once, when the aim is reached."""

    def is_solved(self) -> bool:
        return self.exercise.solved

    def task(self) -> str:
        """For the rack's edge, where the count of a first meld comes before it."""
        puzzle = self.exercise.puzzle
        return (
            say("Find sets on your rack that are worth enough.")
            if puzzle.kind is PuzzleKind.MELD
            else aim(puzzle)
        )

    def teaching_rows(self, width: int) -> int:
        """Kept free under the header, for the scene to write in."""
        return 0

    def facts(self) -> list[str]:
        return []

    def advice(self) -> Status:
        """What to say while nothing is picked and the aim is not reached."""
        return at_rest(self.editor, self.host.by_mouse)

    def leaving_question(self) -> str:
        """Empty if nothing is lost by leaving."""
        return say("Leave this one unsolved?") if self.editor.draft.changed and not self.done else ""

    def end_button(self) -> FeltButton:
        return END_TURN.button(say("Next"), lit=self.stands_solved, dim=not self.stands_solved)

    # Input

    def actions(self) -> Actions:
        rules = replace(self.editor.draft.rules, seconds=self.exercise.clock.limit)
        usual: Actions = {
            END_TURN: self.check,
            END_TURN_KEY: lambda: self.board.await_enter(self.before_checking(), self.check),
            MENU: self._leave,
            RULES: lambda: self.host.open(RulesPage(rules)),
            **self.usual_actions(),
        }
        # With tiles picked, Escape belongs to the board.
        leave: Actions = {} if self.editor.picks else {LEAVE: self._leave}
        return leave | self.board.actions() | usual | self.own_actions()

    def confirm_if(self, question: str, action: Action) -> None:
        self.confirm(question, action) if question else action()

    def share(self) -> None:
        self.host.open_menu(ShowShare(self.editor.draft.position, self.editor.draft.rules))

    def before_checking(self) -> Status:
        return Status(say("Enter checks your table."), warning=True)

    def check(self) -> None:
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
        """Once done, the player may still take the solution apart and try it another way."""
        return self.done and self.is_solved()

    def _enter(self) -> bool:
        if solved := self.stands_solved:
            self.go_on()
        return solved

    def _leave(self) -> None:
        self.confirm_if(self.leaving_question(), self.host.back)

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
            self.host.ring()
            self.board.remark(say("Time is up, so this counts as not solved. You can still finish it."))
        if not self.done and self.is_solved():
            self.done = True
            clock.stop()
            self.completed()
        return self.done, seconds_left(clock), self.board.tick()

    # The picture

    def lay_out(self, window: Size) -> None:
        body = body_of(window).shrink((self.teaching_rows(window.width), 0, 0, 0))
        self._edge = self.board.lay_out(window, body=body).edge

    def paint(self, canvas: Canvas) -> None:
        clock = self.exercise.clock if self.exercise.clock.limit and not self.done else None
        draw_header(canvas, self.title(), facts=self.facts(), clock=clock)
        status = self.board.status(self._praise_and_way_on() if self.stands_solved else self.advice())
        left = [command.button() for command in self.own_actions() if command.label]
        footer = Footer(status, left, self.end_button(), has_hint=self._hints is not None)
        self.board.paint(canvas, footer, clock, self.task())
        if self.done:
            badge = " ✓ " + say("Done") + " "
            canvas.put(
                canvas.width - 1 - cell_len(badge), self._edge, badge, Paint.DARK, Paint.GOOD, bold=True
            )

    def _praise_and_way_on(self) -> Status:
        praise, button = self.praise(), self.end_button().label
        way_on = say("Click {button}.", button=button) if self.host.by_mouse else say("Enter goes on.")
        return praise._replace(now=f"{praise.now} {way_on}")
