"""The parts of a scene that is mostly text: its title, its paragraphs and its footer."""

from collections.abc import Sequence

from textual.geometry import Region

from rummikub_tui.ui.drawing.buttons import Button, draw_buttons
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import button_rows
from rummikub_tui.ui.drawing.text import fit, wrap


def draw_title(canvas: Canvas, title: str, aside: str = "") -> None:
    canvas.band(0, 1, Paint.BAR)
    start = canvas.right(canvas.width - 1, 0, aside, Paint.FAINT)
    canvas.put(1, 0, fit(title, start - 2), Paint.GOLD, bold=True)


def draw_footer(canvas: Canvas, buttons: Sequence[Button], text: str = "", paint: Paint = Paint.FAINT) -> int:
    """Buttons at the bottom, under as many lines as the text needs. Returns the row where it starts."""
    lines, rows = wrap(text, canvas.width - 2), button_rows(canvas.size)
    top = canvas.height - rows - len(lines)
    canvas.band(top, len(lines) + rows, Paint.BAR)
    for row, line in enumerate(lines):
        canvas.centre(top + row, line, paint)
    draw_buttons(canvas, canvas.height - rows, buttons, rows)
    return top


def draw_paragraph(canvas: Canvas, x: int, y: int, width: int, text: str, paint: Paint = Paint.TEXT) -> int:
    """Returns the row after it."""
    lines = wrap(text, width)
    for row, line in enumerate(lines):
        canvas.put(x, y + row, line, paint)
    return y + len(lines)


def page_of(canvas: Canvas, width: int = 78, rows: int = 21) -> Region:
    """An area between title and footer, centred if the window has more room than is asked for."""
    room = canvas.height - 2 - button_rows(canvas.size)
    width, rows = min(width, canvas.width - 2), min(rows, room)
    return Region((canvas.width - width) // 2, 1 + (room - rows) // 2, width, rows)
