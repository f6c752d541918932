"""What every menu has in common: a heading, a body, a line that tells what is going on, and buttons."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Input

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.i18n.language import say
from rummikub_tui.storage.files.errors import os_cause
from rummikub_tui.storage.settings import Settings
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.text import wrap
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.screens.base import TALL, GameScreen
from rummikub_tui.ui.widgets.basics import LabelledRow, Text
from rummikub_tui.ui.widgets.controls import Button, Checkbox, Select
from rummikub_tui.words.common import explain

Result = TypeVar("Result")

FRAME_ROWS, TALL_FRAME_ROWS, UNFRAMED_ROWS = 4, 8, 1  # of the card, apart from its body and status
FRAME_COLUMNS, STATUS_ROWS = 4, 2


class MenuScreen(GameScreen[Result]):
    """A card in mid-window. A subclass gives `heading` and `compose_body`, and often `compose_buttons`."""

    DEFAULT_CSS = """
    MenuScreen {
        align: center middle;

        #card {
            width: 100%;
            padding: 1 1 0 1;
            border: round $game-faint;
            border-title-align: center;
            border-title-color: $game-gold;
            border-title-style: bold;
        }
        #status { height: 2; color: $game-faint; text-align: center; }
        #status.-good { height: auto; min-height: 2; color: $game-good; }
        #status.-bad { height: auto; min-height: 2; color: $game-bad; text-style: bold; }
        #buttons { height: 1; align-horizontal: center; }
        #buttons > Button { min-width: 10; margin: 0 1; }
        &.-tall #card, &.-tall #buttons > Button { padding: 1; }
        &.-tall #buttons { height: 3; margin-top: 1; }
    }
    """
    WIDTH: ClassVar[int] = 80  # of the card, frame and all
    # Textual runs these only for keys that the focused field or list has no use for.
    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.BACK, "back"), bind(keys.HELP, "help")]

    def __init__(self) -> None:
        super().__init__()
        self._notice: tuple[str, bool] | None = None  # and whether it is bad news

    def heading(self) -> str:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def compose_buttons(self) -> ComposeResult:
        yield self.back_button()

    def guide(self) -> str:
        """Return what the status line says when there is nothing to tell. It may depend on the focus."""
        return ""

    @property
    def focused_id(self) -> str:
        """The id of the focused widget, or of the `Select` whose list is open."""
        nodes = self.focused.ancestors_with_self[:2] if self.focused else ()
        return next((node.id for node in nodes if node.id), "")

    def back_button(self) -> Button:
        return Button(say("Back"), action="screen.back", id="back")

    def quit_button(self) -> Button:
        return Button(say("Quit"), action="app.quit", key=keys.QUIT)

    def _body_rows(self) -> int:
        """Return the rows left for the body, which scrolls rather than push the buttons out of sight."""
        width, height = self.app.size
        frame = UNFRAMED_ROWS if not self.heading() else TALL_FRAME_ROWS if height >= TALL else FRAME_ROWS
        notice = wrap(self._notice[0], min(width, self.WIDTH) - FRAME_COLUMNS) if self._notice else []
        return max(1, height - frame - max(STATUS_ROWS, len(notice)))

    def compose(self) -> ComposeResult:
        with VerticalGroup(id="card") as card:
            card.border_title, card.styles.max_width = Content(self.heading()), self.WIDTH
            with VerticalGroup(id="body", classes="scrolls") as body:
                body.styles.max_height = self._body_rows()
                yield from self.compose_body()
            yield Text(self.guide(), id="status")
            with HorizontalGroup(id="buttons"):
                yield from self.compose_buttons()

    def on_click(self, event: events.Click) -> None:
        """Toggle a checkbox on a click on its label, since the box itself is small."""
        row = event.widget.parent if event.widget else None
        if isinstance(row, LabelledRow) and event.widget is row.label:
            for box in row.query(Checkbox):
                self.set_focus(box)
                box.toggle()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """Close an open list on a click beside it. Textual does so only for a click on another field."""
        opened = self.focused
        if opened and isinstance(opened.parent, Select) and not opened.region.contains(*event.screen_offset):
            self.set_focus(opened.parent)

    def tell(self, sentence: str, *, bad: bool = False) -> None:
        """Show a sentence on the status line, until the player changes something or presses an arrow."""
        self._notice = (sentence, bad) if sentence else None
        self.show_status()

    @contextmanager
    def telling_errors(self) -> Iterator[None]:
        """Catch `BadInput` from the block, and tell it on the status line."""
        try:
            yield
        except BadInput as error:
            self.tell(explain(error), bad=True)

    @on(events.Resize)
    @on(events.DescendantFocus)
    def show_status(self) -> None:
        if status := self.query_one_optional("#status", Text):
            sentence, bad = self._notice or (self.guide(), False)
            self.query_one("#body").styles.max_height = self._body_rows()
            status.set_class(bad, "-bad").set_class(bool(self._notice) and not bad, "-good")
            if sentence != status.content:
                status.update(sentence, layout=bool(self._notice))  # only a notice can grow taller

    def after_input(self) -> None:
        self.show_status()

    @on(Input.Changed)
    def _forget_notice(self, event: Input.Changed) -> None:
        if event.control.has_focus:
            self.tell("")

    def change_settings(self, settings: Settings) -> None:
        try:
            self.game.change_settings(settings)
        except OSError as error:
            why = say("The change applies now, but cannot be saved: {cause}.", cause=os_cause(error))
            self.tell(why, bad=True)

    def action_back(self) -> None:
        self.dismiss()

    def action_help(self) -> None:
        self.tell(say("Click, or move with the arrows and press Enter. Escape goes back."))

    def action_arrow(self, dx: int, dy: int) -> None:
        self.tell("")
        super().action_arrow(dx, dy)
