"""The widget that shows a scene's canvas."""

from typing import ClassVar

from textual import getters
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from rummikub_tui.ui.base_app import BaseApp
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Theme
from rummikub_tui.ui.terminal.characters import filters_for


class Felt(Widget):
    """Fills the window behind a scene's other widgets. A widget for each tile would be too slow."""

    DEFAULT_CSS = "Felt { layer: felt; width: 100vw; height: 100vh; position: absolute; }"
    game: ClassVar = getters.app(BaseApp)

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0, Theme())

    def show(self, canvas: Canvas) -> None:
        """Show a new frame, and have Textual send only the rows that differ from the last."""
        old, self.canvas = self.canvas, canvas
        if (old.size, old.theme) != (canvas.size, canvas.theme):
            self.refresh()
        elif changed := list(canvas.reuse_rows(old)):
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Return rows of the canvas. The felt has no border or padding, so it skips Textual's styling."""
        canvas = self.canvas
        strips = [canvas.strip(y) if y < canvas.height else Strip.blank(0) for y in crop.line_range]
        for swap in filters_for(self.game.drawing):
            strips = [strip.apply_filter(swap, self.styles.background) for strip in strips]
        return (
            strips
            if crop.width == canvas.width
            else [each.crop_extend(crop.x, crop.right, None) for each in strips]
        )
