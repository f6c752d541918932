"""The yes-or-no dialog."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.screen import ModalScreen

from rummikub_tui.i18n.language import say
from rummikub_tui.ui import keys
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.widgets.basics import Text
from rummikub_tui.ui.widgets.controls import Button


class ConfirmScreen(ModalScreen[bool]):
    """A question on a card, over the screen that asks it. Whatever is not a yes is a no.

    A question can come up by a slip, so the tile names or the Space that follow must not answer yes.
    """

    DEFAULT_CSS = """
    ConfirmScreen {
        align: center middle;
        background: transparent;

        #card { width: 62; padding: 1 2; border: round $game-gold; background: $game-bar; }
        #question { margin-bottom: 1; text-align: center; text-style: bold; color: $game-text; }
        #answers { align-horizontal: center; }
        Button { min-width: 10; margin: 0 2; padding: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        bind(keys.BACK, "dismiss(False)"),
        bind(keys.LEFT, "app.focus_previous"),
        bind(keys.RIGHT, "app.focus_next"),
        bind(keys.QUIT, "app.quit"),
    ]
    AUTO_FOCUS = ""

    def __init__(self, question: str, *, starts_on_no: bool) -> None:
        super().__init__()
        self._question, self._starts_on_no = question, starts_on_no
        self._has_moved = False

    def compose(self) -> ComposeResult:
        with VerticalGroup(id="card"):
            yield Text(self._question, id="question")
            with HorizontalGroup(id="answers"):
                yield Button(say("Yes"), action="screen.dismiss(True)", key=keys.yes(), id="yes")
                yield Button(say("No"), action="screen.dismiss(False)", id="no")

    def on_mount(self) -> None:
        self.set_focus(self.query_one("#no" if self._starts_on_no else "#yes"))

    def on_key(self, event: events.Key) -> None:
        key = event.key.lower()
        if key in keys.LEFT + keys.RIGHT + keys.NEXT + keys.PREVIOUS:
            self._has_moved = True
        elif not (key in keys.ENTER + keys.BACK + keys.QUIT or (key in keys.SPACE and self._has_moved)):
            event.stop()
            self.dismiss(key in keys.yes())

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if not self.query_one("#card").region.contains_point(event.screen_offset):
            self.dismiss(False)

    def on_paste(self) -> None:
        self.dismiss(False)
