"""The status line, between the rack and the buttons."""

from rich.cells import cell_len

from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import button_rows
from rummikub_tui.ui.drawing.text import fit, wrap
from rummikub_tui.ui.turn.status import Status

TYPED_SHOWN = 24


def draw_footer(canvas: Canvas, status: Status, typed: str) -> None:
    """Draw the status and what has been typed, on a band that reaches down behind the buttons."""
    rows = button_rows(canvas.size)
    canvas.band(canvas.height - rows - 1, rows + 1, Paint.BAR)
    _draw_status(canvas, canvas.height - rows - 1, status, typed)


def _draw_status(canvas: Canvas, y: int, status: Status, typed: str) -> None:
    """Draw the status on one row if it fits there, and otherwise on the ledge above as well."""
    tail = typed if len(typed) <= TYPED_SHOWN else "…" + typed[1 - TYPED_SHOWN :]
    box = f" {tail}_" if typed else ""
    x, end = 1 + cell_len(box) + bool(box), canvas.width - 1
    first, *rest = wrap(status.now, end - x)
    paint = Paint.GOLD if status.warning else Paint.TEXT
    top = y if not rest and cell_len(f"{first} {status.also}".strip()) <= end - x else y - 1
    canvas.band(top, 1, Paint.BAR)
    canvas.put(1, top, box, Paint.DARK, Paint.PICKED, bold=True)
    x = canvas.put(x, top, first, paint, bold=True) + 1
    if top < y:
        x = canvas.put(1, y, fit(" ".join(rest), end - 1), paint, bold=True) + bool(rest)
    also = status.also
    while cell_len(also) > end - x and ". " in also:
        also = also.rpartition(". ")[0] + "."
    if not rest or cell_len(also) <= end - x:
        canvas.put(x, y, fit(also, end - x), Paint.FAINT)
