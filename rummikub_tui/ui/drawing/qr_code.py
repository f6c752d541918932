"""A QR code in the cells of a terminal."""

import segno
from textual.geometry import Size

from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint, Theme

DARK, LIGHT = Paint.BLACK, Paint.TEXT


def qr_size(url: str, theme: Theme) -> Size:
    """Return how many cells the code takes on this terminal."""
    pixels = _pixels(url, theme)
    return Size(len(pixels[0]) // 2, len(pixels) // 2)


def draw_qr_code(canvas: Canvas, url: str) -> None:
    canvas.put_pixels(_pixels(url, canvas.theme), LIGHT)


def _pixels(url: str, theme: Theme) -> list[list[Paint]]:
    """Return the code with four pixels to a cell.

    A square of the code is half a cell. Where rows have gaps between them it is two whole cells, and the
    margin is narrower so that the code fits 30 rows.
    """
    # Given apart from the scheme, the rest has no small letters, which makes the code a size smaller.
    scheme, colon, rest = url.partition(":")
    code = segno.make_qr([scheme, colon + rest], error="L")  # type: ignore[arg-type]
    height, margin = (1, 4) if theme.half_blocks else (2, 2)
    rows = [
        [DARK if is_dark else LIGHT for is_dark in row for _ in range(2)]
        for row in code.matrix_iter(scale=height, border=margin)
    ]
    return rows + rows[-1:] * (len(rows) % 2)
