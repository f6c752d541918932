"""What lies under the table when no rack does: a banner, a few lines of text and the buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region, Size

from rummikub_tui.ui.drawing.buttons import Button, draw_button, fitted
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.lettering import draw_headline, largest_scale
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import button_rows
from rummikub_tui.ui.drawing.text import wrap

LETTER_ROWS = 3  # of the smallest large letters


class Line(NamedTuple):
    text: str
    paint: Paint = Paint.TEXT
    bold: bool = False


def lines_of(
    sentences: Sequence[str], width: int, paint: Paint = Paint.TEXT, bold: bool = False
) -> list[Line]:
    """Sentences share a line only where they fit it whole."""
    lines: list[str] = []
    for sentence in filter(None, sentences):
        if lines and cell_len(joined := f"{lines[-1]}   {sentence}") <= width - 2:
            lines[-1] = joined
        else:
            lines += wrap(sentence, width - 2)
    return [Line(line, paint, bold) for line in lines]


def draw_lines(canvas: Canvas, bottom: int, lines: Sequence[Line]) -> int:
    """They end above a row. Returns the row where they start."""
    top = bottom - len(lines)
    canvas.band(top, len(lines), Paint.BAR)
    for y, line in enumerate(lines, start=top):
        canvas.centre(y, line.text, line.paint, line.bold)
    return top


def draw_button_bar(canvas: Canvas, buttons: Sequence[Button], onward: Button) -> int:
    """The button that goes on is always in the same corner. Returns the row where the bar starts."""
    rows = button_rows(canvas.size)
    top, corner = canvas.height - rows, canvas.width - 1 - onward.width(rows)
    canvas.band(top, rows, Paint.BAR)
    x = 1
    for button in fitted(buttons, corner - 2, rows):
        x = draw_button(canvas, x, top, button, rows) + 1
    draw_button(canvas, corner, top, onward, rows)
    return top


def draw_banner(canvas: Canvas, region: Region, wordings: Sequence[str], paint: Paint) -> None:
    """The first wording that can be written large, on a band of colour. Or else the first, as text."""
    canvas.fill(region, paint)
    if not draw_largest(canvas, region, wordings, Paint.BAR):
        canvas.centre(region.y + (region.height - 1) // 2, wordings[0], Paint.DARK, bold=True)


def draw_largest(canvas: Canvas, region: Region, wordings: Sequence[str], paint: Paint) -> bool:
    margin = 0 if region.height <= LETTER_ROWS + 1 else 2
    room = Size(region.width - 4, region.height - margin)
    text = next((text for text in wordings if largest_scale(text, room, canvas.theme)), None)
    inside = Region(region.x + 2, region.y + margin // 2, *room)
    return bool(text and draw_headline(canvas, inside, text, paint))
