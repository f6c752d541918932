"""The two rows above the table, and the clock."""

import math

from rich.cells import cell_len
from textual.geometry import Region

from rummikub_tui.engine.english import counted
from rummikub_tui.engine.view import View
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.words import minutes
from rummikub_tui.ui.scenes.drawing.canvas import Canvas, fit, fit_name, fit_names
from rummikub_tui.ui.scenes.drawing.controls import Button, Press, draw_button
from rummikub_tui.ui.scenes.drawing.palette import Paint

HEADER_ROWS = 2
HELP = Button("Help", Press("help"), "?")


def footer_rows(canvas: Canvas) -> int:
    """Status lines and buttons. A tall window shows both rows of buttons at once."""
    return 4 if canvas.height >= 30 else 3


def body_of(canvas: Canvas, top: int = HEADER_ROWS) -> Region:
    return Region(0, top, canvas.width, canvas.height - top - footer_rows(canvas))


def draw_header(
    canvas: Canvas,
    title: tuple[str, str],
    view: View,
    names: tuple[str, ...],
    round_label: str,
    clock: Clock | None = None,
) -> None:
    """The title is a name, which may be shortened, and the words after it."""
    canvas.band(0, HEADER_ROWS, Paint.BAR)
    end = draw_clock(canvas, clock) if clock else canvas.width + 1
    end = canvas.right(end - 2, 0, f"{round_label}   Pool {view.pool_size}")
    name, words = title
    canvas.put(1, 0, fit_name(name, end - 3 - len(words)) + words, Paint.GOLD, bold=True)
    draw_button(canvas, canvas.width - HELP.width - 1, 1, HELP, stop=False)
    _draw_players(canvas, view, names, canvas.width - HELP.width - 2)


def _draw_players(canvas: Canvas, view: View, names: tuple[str, ...], width: int) -> None:
    """As many words as there is room for. At the shortest, a full dot means that a player has opened."""
    seats = list(zip(view.tile_counts, view.opened, strict=True))
    wordy = [f"{counted(count, 'tile')}, {'opened' if opened else 'not opened'}" for count, opened in seats]
    brief = [f"{count} {'● open' if opened else '○'}" for count, opened in seats]
    terse = [f"{count}{'●' if opened else '○'}" for count, opened in seats]
    spacing = 4 * len(names)
    for facts in (wordy, brief, terse):
        room = width - spacing - sum(map(len, facts))
        if sum(map(cell_len, names)) <= room:
            break
    x = 1
    for seat, (name, fact) in enumerate(zip(fit_names(names, room), facts, strict=True)):
        x = canvas.put(x, 1, name, Paint.TEXT, bold=seat == view.to_play)
        x = canvas.put(x + 1, 1, fact, Paint.GOOD if view.opened[seat] else Paint.FAINT) + 3


def seconds_left(clock: Clock) -> int | None:
    return None if clock.left is None else math.ceil(clock.left)


def _urgency(clock: Clock) -> Paint:
    left = seconds_left(clock)
    if left is None or left > min(30, clock.limit / 2):
        return Paint.GOOD
    return Paint.BAD if left <= min(10, clock.limit / 3) else Paint.GOLD


def draw_clock(canvas: Canvas, clock: Clock) -> int:
    """At the right of the top row. Returns the column where it starts."""
    left, paint = seconds_left(clock), _urgency(clock)
    if left is None:
        return canvas.right(canvas.width - 1, 0, " No clock", Paint.FAINT)
    text = f" Time {minutes(left)}{'' if paint is Paint.GOOD else '!'} "
    x = canvas.width - 1 - len(text)
    if paint is Paint.GOOD:
        canvas.put(x, 0, text, bold=True)
    else:
        front, back = (Paint.TEXT, Paint.ALARM) if paint is Paint.BAD else (Paint.BLACK, Paint.GOLD)
        canvas.put(x, 0, text, front, back, bold=True)
    return x


def draw_edge(canvas: Canvas, y: int, label: str, clock: Clock | None = None) -> None:
    """The line above the rack. It burns down with the clock, because that is where the eyes are."""
    start = canvas.put(1, y, fit(label, canvas.width - 24), Paint.TEXT, bold=True) + 1 if label else 1
    left = seconds_left(clock) if clock else None
    if clock is None or left is None:
        canvas.put(start, y, "─" * (canvas.width - 1 - start), Paint.FAINT)
        return
    paint, end = _urgency(clock), canvas.width - 1
    if paint is not Paint.GOOD:
        words = f" {'Hurry! ' if paint is Paint.BAD else ''}{left} s left " if left else " Time is up "
        end -= len(words)
        flash = paint is Paint.BAD and left % 2
        canvas.put(end, y, words, Paint.TEXT if flash else paint, Paint.ALARM if flash else None, bold=True)
    burning = math.ceil((end - start) * left / clock.limit)
    canvas.put(start, y, "━" * burning, paint)
    canvas.put(start + burning, y, "┄" * (end - start - burning), Paint.FAINT)
