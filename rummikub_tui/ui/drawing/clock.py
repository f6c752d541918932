"""The time left in a turn: as figures, as a bar, and as a warning on the rack's edge."""

import math

from rich.cells import cell_len

from rummikub_tui.engine.messages import minutes
from rummikub_tui.i18n.language import say
from rummikub_tui.session.clock import Clock
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.text import fit


def seconds_left(clock: Clock) -> int | None:
    return None if clock.left is None else math.ceil(clock.left)


def clock_colour(clock: Clock) -> Paint:
    """Return the colour for the time left: GOOD, then GOLD, and at last BAD."""
    left = seconds_left(clock)
    if left is None or left > min(30, clock.limit / 2):
        return Paint.GOOD
    return Paint.BAD if left <= min(10, clock.limit / 3) else Paint.GOLD


def clock_text(clock: Clock | None) -> str:
    """Return the time left as m:ss, or an empty string if the player has no limit."""
    left = seconds_left(clock) if clock else None
    return "" if left is None else f" {minutes(left)} "


def draw_clock(canvas: Canvas, x: int, clock: Clock) -> None:
    """Draw the time left in the top row."""
    warnings = {Paint.GOLD: (Paint.DARK, Paint.GOLD), Paint.BAD: (Paint.TEXT, Paint.ALARM)}
    front, back = warnings.get(clock_colour(clock), (Paint.TEXT, Paint.BAR))
    canvas.put(x, 0, clock_text(clock), front, back, bold=True)


def draw_clock_bar(canvas: Canvas, x: int, y: int, width: int, clock: Clock) -> None:
    """Draw the time left as a line that grows shorter."""
    if (left := seconds_left(clock)) is not None:
        burning = math.ceil(width * min(1, left / clock.limit))
        canvas.put(x, y, "┄" * (width - burning), Paint.DIM)
        canvas.put(x + width - burning, y, "━" * burning, clock_colour(clock))


def draw_rack_edge(canvas: Canvas, y: int, label: str, clock: Clock | None = None) -> None:
    """Draw the top of the rack. It counts the last seconds too, because that is where the eyes are."""
    canvas.band(y, 1, Paint.WOOD)
    end = canvas.width - 1
    if (
        clock
        and (left := seconds_left(clock)) is not None
        and (paint := clock_colour(clock)) is not Paint.GOOD
    ):
        warning = f" {_warning(left, urgent=paint is Paint.BAD)} "
        end -= cell_len(warning)
        flash = paint is Paint.BAD and left % 2
        canvas.put(end, y, warning, Paint.TEXT if flash else paint, Paint.ALARM if flash else None, bold=True)
    canvas.put(1, y, fit(label, end - 2), Paint.TEXT, bold=True)


def _warning(seconds: int, *, urgent: bool) -> str:
    if not seconds:
        return say("Time is up")
    if urgent:
        return say("Hurry! {seconds} s left", seconds=seconds)
    return say("{seconds} s left", seconds=seconds)
