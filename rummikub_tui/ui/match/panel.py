"""Draws what lies under the table when no rack does: a banner and a few lines of text."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Region

from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.lettering import draw_headline
from rummikub_tui.ui.drawing.palette import Paint, css_name
from rummikub_tui.ui.drawing.room import button_rows
from rummikub_tui.ui.drawing.text import wrap

LETTER_ROWS = 3  # of the smallest large letters


class TextLine(NamedTuple):
    """One line of text, with its colour and weight."""

    text: str
    paint: Paint = Paint.TEXT
    bold: bool = False


def lines_of(
    sentences: Sequence[str], width: int, paint: Paint = Paint.TEXT, bold: bool = False
) -> list[TextLine]:
    """Wrap sentences into lines. Two share a line only where both fit it whole."""
    lines: list[str] = []
    for sentence in filter(None, sentences):
        if lines and cell_len(joined := f"{lines[-1]}   {sentence}") <= width - 2:
            lines[-1] = joined
        else:
            lines += wrap(sentence, width - 2)
    return [TextLine(line, paint, bold) for line in lines]


def draw_lines(canvas: Canvas, bottom: int, lines: Sequence[TextLine]) -> int:
    """Draw centred lines that end above the row `bottom`, and return the row where they start."""
    top = bottom - len(lines)
    canvas.band(top, len(lines), Paint.BAR)
    for y, line in enumerate(lines, start=top):
        canvas.centre(y, line.text, line.paint, line.bold)
    return top


def as_content(lines: Sequence[TextLine]) -> Content:
    """Return the lines as the text of a widget."""
    return Content("\n").join(
        Content.styled(line.text, f"${css_name(line.paint)}{' bold' * line.bold}") for line in lines
    )


def above_buttons(canvas: Canvas) -> int:
    """Return the row at which the bar of buttons starts."""
    return canvas.height - button_rows(canvas.size)


def draw_banner(canvas: Canvas, band: Region, wordings: Sequence[str], paint: Paint) -> None:
    """Fill a band with colour and write on it in large letters, or else the first wording in bold."""
    canvas.fill(band, paint)
    # With no margin, dark letters would run into the dark bar under the band.
    if band.height <= LETTER_ROWS or not draw_largest(canvas, band, wordings, Paint.BAR):
        x = band.x + (band.width - cell_len(wordings[0])) // 2
        canvas.put(x, band.y + (band.height - 1) // 2, wordings[0], Paint.DARK, bold=True)


def draw_largest(canvas: Canvas, room: Region, wordings: Sequence[str], paint: Paint) -> bool:
    """Write the first of the wordings that fits in large letters, and return whether any did."""
    margin = int(room.height > LETTER_ROWS + 1)
    inside = room.shrink((margin, 1, margin, 1))
    return any(draw_headline(canvas, inside, text, paint) for text in wordings)
