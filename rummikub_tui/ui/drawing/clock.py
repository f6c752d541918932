"""The turn clock: as figures in the header, and as a line above the rack that burns down."""

import math

from rich.cells import cell_len

from rummikub_tui.session.clock import Clock
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.text import fit
from rummikub_tui.words import felt as words


def seconds_left(clock: Clock) -> int | None:
    return None if clock.left is None else math.ceil(clock.left)


def urgency(clock: Clock) -> Paint:
    """GOOD, then GOLD, then BAD."""
    left = seconds_left(clock)
    if left is None or left > min(30, clock.limit / 2):
        return Paint.GOOD
    return Paint.BAD if left <= min(10, clock.limit / 3) else Paint.GOLD


def draw_clock(canvas: Canvas, end: int, clock: Clock) -> int:
    """In the top row, ending before a column. Returns the column where it starts."""
    left, paint = seconds_left(clock), urgency(clock)
    if left is None:
        return canvas.right(end, 0, f" {words.NO_CLOCK()} ", Paint.FAINT)
    text = f" {words.time_left(left)}{'' if paint is Paint.GOOD else '!'} "
    front, back = {Paint.GOLD: (Paint.DARK, paint), Paint.BAD: (Paint.TEXT, Paint.ALARM)}.get(
        paint, (Paint.TEXT, None)
    )
    canvas.put(end - cell_len(text), 0, text, front, back, bold=True)
    return end - cell_len(text)


def draw_edge(canvas: Canvas, y: int, label: str, clock: Clock | None = None) -> None:
    """The line above the rack. It burns down with the clock, because that is where the eyes are."""
    start = canvas.put(1, y, fit(label, canvas.width - 26), Paint.TEXT, bold=True) + 1 if label else 1
    left = seconds_left(clock) if clock else None
    if clock is None or left is None:
        canvas.put(start, y, "─" * (canvas.width - 1 - start), Paint.FAINT)
        return
    paint, end = urgency(clock), canvas.width - 1
    if paint is not Paint.GOOD:
        warning = f" {words.time_warning(left, urgent=paint is Paint.BAD)} "
        end -= cell_len(warning)
        flash = paint is Paint.BAD and left % 2
        canvas.put(end, y, warning, Paint.TEXT if flash else paint, Paint.ALARM if flash else None, bold=True)
    burning = math.ceil((end - start) * min(1, left / clock.limit))
    canvas.put(start, y, "━" * burning, paint)
    canvas.put(start + burning, y, "┄" * (end - start - burning), Paint.FAINT)
