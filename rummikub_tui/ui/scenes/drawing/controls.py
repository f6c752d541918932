"""Buttons, and the bars at the top and bottom of a scene."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from rummikub_tui.ui.scenes.drawing.canvas import Canvas, fit, wrap
from rummikub_tui.ui.scenes.drawing.palette import Paint


class Press(NamedTuple):
    """The target of a button: pressing it calls the scene's `do_<action>` with these arguments."""

    action: str
    args: tuple[Hashable, ...] = ()


class Button(NamedTuple):
    label: str
    press: Press
    key: str = ""
    lit: bool = False  # it is the natural thing to do next

    @property
    def width(self) -> int:
        return cell_len(self.label) + 2 + (len(self.key) + 1 if self.key else 0)


def draw_button(canvas: Canvas, x: int, y: int, button: Button, *, stop: bool = True) -> int:
    has_cursor = canvas.target(button.press, Region(x, y, button.width, 1), stop=stop)
    face = Paint.GOLD if has_cursor else Paint.GOOD if button.lit else Paint.BUTTON
    picture = _button_picture(button.key, button.label, button.width, face, canvas.colour_at(x, y))
    canvas.stamp(x, y, picture)
    return x + picture.width


@lru_cache(maxsize=128)
def _button_picture(key: str, label: str, width: int, face: Paint, backdrop: Paint) -> Canvas:
    picture, plain = Canvas(width, 1), face is Paint.BUTTON
    for x, bracket, edge in ((0, "[", "▐"), (width - 1, "]", "▌")):
        if face is Paint.GOLD:
            picture.put(x, 0, bracket, Paint.BLACK, face, bold=True)
        else:
            picture.put(x, 0, edge, face, backdrop)
    x = picture.put(1, 0, key and f"{key} ", Paint.GOLD if plain else Paint.BLACK, face, bold=True)
    picture.put(x, 0, label, Paint.TEXT if plain else Paint.BLACK, face, bold=not plain)
    return picture


def draw_buttons(canvas: Canvas, y: int, buttons: Sequence[Button], x: int | None = None) -> None:
    """A row of buttons, centred unless a column is given."""
    width = sum(button.width for button in buttons)
    gap = int(width + len(buttons) + (x or 0) <= canvas.width)
    x = (canvas.width - width - gap * (len(buttons) - 1)) // 2 if x is None else x
    for button in buttons:
        x = draw_button(canvas, x, y, button) + gap


def draw_title(canvas: Canvas, title: str, aside: str = "") -> None:
    canvas.band(0, 1, Paint.BAR)
    start = canvas.right(canvas.width - 1, 0, aside, Paint.FAINT)
    canvas.put(1, 0, fit(title, start - 2), Paint.GOLD, bold=True)


def draw_footer(
    canvas: Canvas, buttons: Sequence[Button], text: str = "", paint: Paint = Paint.FAINT
) -> None:
    """A row of buttons on the last line, under as many lines as the text needs."""
    lines = wrap(text, canvas.width - 2)
    top = canvas.height - 1 - len(lines)
    canvas.band(top, len(lines) + 1, Paint.BAR)
    for row, line in enumerate(lines):
        canvas.centre(top + row, line, paint)
    draw_buttons(canvas, canvas.height - 1, buttons)


def draw_paragraph(canvas: Canvas, x: int, y: int, width: int, text: str, paint: Paint = Paint.TEXT) -> int:
    """Returns the row after it."""
    lines = wrap(text, width)
    for row, line in enumerate(lines):
        canvas.put(x, y + row, line, paint)
    return y + len(lines)


def page_of(canvas: Canvas, rows: int = 21) -> Region:
    """An area that fits the smallest window, centred between title and footer in a larger one."""
    return Region((canvas.width - 76) // 2, 1 + max(0, canvas.height - 3 - rows) // 2, 76, rows)
