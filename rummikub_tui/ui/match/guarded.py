"""The scenes that lie between two players or two rounds, and so must not be passed by accident."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from typing import TypeVar

from textual.geometry import Offset

from rummikub_tui.engine.messages import Message
from rummikub_tui.i18n.language import Phrase, say, translate
from rummikub_tui.session.phases import Cover, RoundOver
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.buttons import FeltButton
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.felt import commands
from rummikub_tui.ui.felt.commands import Actions, Command
from rummikub_tui.ui.match.panel import TextLine, draw_button_bar, draw_lines, lines_of
from rummikub_tui.ui.match.scene import MatchContext, MatchScene
from rummikub_tui.ui.requests import ShowRacksForm

P = TypeVar("P", bound=Cover | RoundOver)

GO_ON = Command()  # the button in the corner, which Enter presses
TAKE_BACK = Command(keys.UNDO, Phrase("take the last turn back"), Phrase("Take back"))
CORRECT = Command(keys.END, Phrase("correct a round"), Phrase("Correct"))


class GuardedScene(MatchScene[P]):
    """Every key and click passes the guard, and only one that finds it ready can go on."""

    def __init__(self, context: MatchContext, phase: P) -> None:
        super().__init__(context, phase)
        self.cursor.on = GO_ON
        self._admitted = False
        self._refusal: Message | None = None  # told until the next key or click

    @abstractmethod
    def go_on(self) -> None: ...

    @abstractmethod
    def go_on_label(self) -> str: ...

    def actions(self) -> Actions:
        return {
            GO_ON: lambda: self._admitted and self.go_on(),
            TAKE_BACK: self._ask_to_take_back,
        } | super().actions()

    def home_cursor(self, stops: list[Hashable]) -> Hashable:
        return GO_ON

    def shown(self) -> None:
        self.phase.guard.touch()

    def tick(self) -> Hashable:
        return super().tick(), self.phase.guard.ready

    def key(self, key: str) -> None:
        if self._passes_guard():
            super().key(key)

    def mouse_down(self, at: Offset) -> None:
        if self._passes_guard():
            super().mouse_down(at)

    def paste(self, text: str) -> None:
        self.stray_click()

    def right_click(self) -> None:
        self.stray_click()

    def stray_click(self) -> None:
        self.open_question = None
        self.phase.guard.touch()

    def prompt(self) -> TextLine:
        if not self.phase.guard.ready:
            return TextLine(say("Hands off for a moment…"), Paint.FAINT)
        if self.host.by_mouse:
            return TextLine(
                say('Click "{button}" when you are ready.', button=self.go_on_label()), Paint.FAINT
            )
        return TextLine(say("Press {key} when you are ready.", key=keys.name("enter")), Paint.FAINT)

    def refusal_lines(self, width: int) -> list[TextLine]:
        return lines_of([translate(self._refusal)], width, Paint.BAD, bold=True) if self._refusal else []

    def paint_buttons(self, canvas: Canvas, own: Sequence[FeltButton]) -> int:
        """Returns the row where they start."""
        onward = GO_ON.button(self.go_on_label(), lit=self.phase.guard.ready)
        return draw_button_bar(canvas, own, onward)

    def _ask_to_take_back(self) -> None:
        seat = self.phase.menu.seat_to_take_back()
        if isinstance(seat, Message):
            self._refusal = seat
        else:
            self.confirm(
                say("Shall {name} take the turn back?", name=self.names[seat]), self.phase.menu.take_back
            )

    def _passes_guard(self) -> bool:
        """Note an input, and say whether to handle it. Just after a time-out none is handled."""
        self._admitted, self._refusal = self.phase.guard.touch(), None
        return not self.phase.guard.deaf


class BetweenRoundsScene(GuardedScene[RoundOver]):
    """From here the last round can be looked back at, or on the score pad corrected."""

    shows_tiles = False

    def actions(self) -> Actions:
        return super().actions() | self._about_last_round()

    def paint_footer(
        self, canvas: Canvas, own: Sequence[FeltButton] = (), news: Sequence[TextLine] = ()
    ) -> int:
        """Returns the row where it starts."""
        bottom = self.paint_buttons(canvas, [*(each.button() for each in self._about_last_round()), *own])
        lines = self.refusal_lines(canvas.width) or self.warnings(canvas.width) or [self.prompt()]
        return draw_lines(canvas, bottom, [*news, *lines])

    def _about_last_round(self) -> Actions:
        if not self.phase.overview.ledger.rounds:
            return {}
        if sheet := self.phase.pad_rounds:
            return {CORRECT: lambda: self.host.open_menu(ShowRacksForm(sheet))}
        return {commands.LOOK_BACK: lambda: self.context.look_back(self.host)}
