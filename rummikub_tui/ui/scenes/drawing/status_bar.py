"""The two lines under the rack."""

from rich.cells import cell_len

from rummikub_tui.session.turn.status import Status
from rummikub_tui.ui.scenes.drawing.canvas import Canvas, fit, wrap
from rummikub_tui.ui.scenes.drawing.header import footer_rows
from rummikub_tui.ui.scenes.drawing.palette import Paint

TYPED_SHOWN = 24


def draw_status(canvas: Canvas, status: Status, typed: str = "") -> None:
    """The second line gives way when the first is too long for one."""
    top = canvas.height - footer_rows(canvas)
    canvas.band(top, footer_rows(canvas), Paint.BAR)
    x = 1
    if typed:
        tail = typed if len(typed) <= TYPED_SHOWN else "…" + typed[1 - TYPED_SHOWN :]
        x = canvas.put(x, top, f" {tail}_", Paint.BLACK, Paint.PICKED, bold=True) + 1
    first, *rest = wrap(status.now, canvas.width - 1 - x)
    paint = Paint.GOLD if status.warning else Paint.TEXT
    canvas.put(x, top, first, paint, bold=True)
    second = " ".join(rest) or _whole_sentences(status.also, canvas.width - 2)
    canvas.put(1, top + 1, fit(second, canvas.width - 2), paint if rest else Paint.FAINT)


def _whole_sentences(text: str, width: int) -> str:
    while cell_len(text) > width and ". " in text:
        text = text.rpartition(". ")[0] + "."
    return text
