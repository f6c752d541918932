"""Small widgets that many screens use. None reads its text as markup, so a name is only ever text."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import getters
from textual.binding import BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import OptionList, Static

from rummikub_tui.engine.tiles import Tile
from rummikub_tui.ui import keys
from rummikub_tui.ui.base_app import BaseApp
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.tile_sizes import TileSize
from rummikub_tui.ui.drawing.tiles import PLAIN, Look, draw_tiles
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.widgets.controls import Button


class Text(Static, inherit_css=False):
    DEFAULT_CSS = "Text { width: 1fr; height: auto; }"

    def __init__(
        self, text: str | Content = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(text, markup=False, id=id, classes=classes)

    def show(self, text: str | Content) -> None:
        if text != self.content:
            self.update(text)


class ButtonRow(HorizontalGroup):
    """A button, with a few words beside it."""

    DEFAULT_CSS = """
    ButtonRow { margin-bottom: 1; }
    ButtonRow > Button { width: 24; margin-right: 2; }
    ButtonRow > Text { color: $game-faint; }
    """

    def __init__(self, button: Button, about: str = "", *, classes: str | None = None) -> None:
        super().__init__(button, Text(about), classes=classes)


class LabelledRow(HorizontalGroup):
    """A label, and the fields that it names."""

    DEFAULT_CSS = """
    LabelledRow { margin-bottom: 1; }
    LabelledRow > .label { width: 28; }
    """

    def __init__(
        self, label: str, *fields: Widget, id: str | None = None, classes: str | None = None
    ) -> None:
        self.label = Text(label, classes="label")
        super().__init__(self.label, *fields, id=id, classes=classes)


class MenuList(OptionList, inherit_css=False):
    """Rows to choose from, by a click, Enter or Space."""

    DEFAULT_CSS = """
    MenuList {
        height: auto;
        padding: 0 1;
        overflow: hidden auto;
        color: $game-text;

        & > .option-list--option-hover { background: $game-button; }
        &:focus > .option-list--option-highlighted { background: $game-gold; color: $game-black; }
        &:nocolor:focus > .option-list--option-highlighted { text-style: bold underline; }
    }
    """
    COMPONENT_CLASSES = OptionList.COMPONENT_CLASSES
    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.SPACE, "select")]


class Picture(Widget):
    """Tiles or large letters, painted on a small canvas. Call `repaint` when they change."""

    game: ClassVar = getters.app(BaseApp)

    def __init__(self, paint: Callable[[Canvas], None], *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._paint = paint
        self._canvas: Canvas | None = None

    def repaint(self) -> None:
        self._canvas = None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        theme = self.game.felt_theme
        if not self._canvas or (self._canvas.size, self._canvas.theme) != (self.size, theme):
            self._canvas = Canvas(*self.size, theme)
            self._paint(self._canvas)
        return self._canvas.strip(y)


class TilesPicture(Picture):
    """One row of tiles, in a widget that is just as large as they are."""

    def __init__(self, tiles: Sequence[Tile], size: TileSize, look: Look = PLAIN) -> None:
        super().__init__(lambda canvas: draw_tiles(canvas, 0, 0, tiles, size, look))
        self.styles.width, self.styles.height = len(tiles) * size.across, size.down
