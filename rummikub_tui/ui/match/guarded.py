"""The scenes that lie between two players or two rounds, and so must not be passed by accident."""

from collections.abc import Hashable
from typing import ClassVar, TypeVar

from textual import events
from textual.binding import BindingType

from rummikub_tui.engine.messages import Message
from rummikub_tui.i18n.language import Phrase, say, translate
from rummikub_tui.session.phases import Cover, RoundOver
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.match.menus.racks_form import RacksFormScreen
from rummikub_tui.ui.match.panel import TextLine, lines_of
from rummikub_tui.ui.match.scene import MatchContext, MatchScene, menu_button
from rummikub_tui.ui.widgets.bars import ButtonBar
from rummikub_tui.ui.widgets.controls import Button

P = TypeVar("P", bound=Cover | RoundOver)


class GuardedScene(MatchScene[P]):
    """A scene that goes on only at a key or click that comes after a moment of stillness."""

    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.UNDO, "take_back", Phrase("take the last turn back"))]
    AUTO_FOCUS = "#go-on"

    def __init__(self, context: MatchContext, phase: P) -> None:
        super().__init__(context, phase)
        self._admitted = False
        self._refusal: Message | None = None  # told until the next key or click

    def go_on(self) -> None:
        raise NotImplementedError

    def go_on_label(self) -> str:
        raise NotImplementedError

    def button_bar(self, *own: Button) -> ButtonBar:
        """Return a bar with Menu and the scene's own buttons at the left, and the way on at the right."""
        return ButtonBar(left=[menu_button(), *own], right=[self.go_on_button()])

    def go_on_button(self) -> Button:
        return Button(self.go_on_label(), action="screen.go_on", id="go-on", classes="dim")

    def update_widgets(self) -> None:
        self.query_one("#go-on").set_class(not self.phase.guard.ready, "dim")

    def action_go_on(self) -> None:
        if self._admitted:
            self.go_on()

    def on_screen_resume(self) -> None:  # type: ignore[override]
        self.phase.guard.touch()  # the key that answered a question may still be held

    def shown(self) -> None:
        self.phase.guard.touch()

    def tick(self) -> Hashable:
        return super().tick(), self.phase.guard.ready

    def admits(self, event: events.Key | events.MouseDown | events.Paste) -> bool:
        """Note an input with the guard. Just after a time-out none is handled."""
        self._admitted, self._refusal = self.phase.guard.touch(), None
        return super().admits(event) and not self.phase.guard.deaf

    def prompt(self) -> TextLine:
        """Return the line that says how to go on, or to wait."""
        if not self.phase.guard.ready:
            return TextLine(say("Hands off for a moment…"), Paint.FAINT)
        if self.game.by_mouse:
            return TextLine(
                say('Click "{button}" when you are ready.', button=self.go_on_label()), Paint.FAINT
            )
        return TextLine(say("Press {key} when you are ready.", key=keys.name("enter")), Paint.FAINT)

    def refusal_lines(self, width: int) -> list[TextLine]:
        return lines_of([translate(self._refusal)], width, Paint.BAD, bold=True) if self._refusal else []

    def action_take_back(self) -> None:
        seat = self.phase.menu.seat_to_take_back()
        if isinstance(seat, Message):
            self._refusal = seat
        else:
            self.confirm(
                say("Shall {name} take the turn back?", name=self.names[seat]), self.phase.menu.take_back
            )


class BetweenRoundsScene(GuardedScene[RoundOver]):
    """A scene after a round, which offers to look back at it or, on the score pad, to correct it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind(keys.END, "correct", Phrase("correct a round")),
        bind(keys.LOOK_BACK, "look_back", Phrase("look back at the round")),
    ]
    shows_tiles = False

    def button_bar(self, *own: Button) -> ButtonBar:
        about_last_round = []
        if self.check_action("correct", ()):
            about_last_round.append(Button(say("Correct"), action="screen.correct", key=keys.END))
        if self.check_action("look_back", ()):
            about_last_round.append(Button(say("Look back"), action="screen.look_back", key=keys.LOOK_BACK))
        return super().button_bar(*about_last_round, *own)

    def status_lines(self, width: int) -> list[TextLine]:
        return self.refusal_lines(width) or self.warnings(width) or [self.prompt()]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action not in ("correct", "look_back"):
            return True
        return bool(self.phase.overview.ledger.rounds) and (action == "correct") == bool(
            self.phase.pad_rounds
        )

    def action_correct(self) -> None:
        assert self.phase.pad_rounds
        self.app.push_screen(RacksFormScreen(self.phase.pad_rounds))

    def action_look_back(self) -> None:
        self.context.look_back(self)
