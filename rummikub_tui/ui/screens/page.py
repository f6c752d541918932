"""A screen that fills the window, is read, and is then left."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical, VerticalGroup
from textual.geometry import Size

from rummikub_tui.i18n.language import say
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.room import button_rows
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.screens.base import GameScreen
from rummikub_tui.ui.widgets.bars import ButtonBar, TitleBar
from rummikub_tui.ui.widgets.controls import Button

WIDEST = 110  # of the text, as in the styles


class PageScreen(GameScreen[None]):
    """A title, a text that scrolls if it must, and Back. A click on the text also goes back."""

    DEFAULT_CSS = """
    PageScreen {
        #body { align: center middle; padding: 0 1; }
        #text { width: 100%; max-width: 110; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.BACK, "dismiss")]
    REBUILD_ON_RESIZE = True

    def title_bar(self) -> TitleBar:
        raise NotImplementedError

    def compose_text(self, room: Size) -> ComposeResult:
        """Yield the text. `room` is how much of it shows without scrolling."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        window = self.app.size
        yield self.title_bar()
        with Vertical(id="body", classes="scrolls"), VerticalGroup(id="text"):
            yield from self.compose_text(Size(window.width - 2, window.height - 1 - button_rows(window)))
        yield ButtonBar(middle=[Button(say("Back"), action="screen.dismiss", id="back")])

    def on_click(self) -> None:
        self.dismiss()
