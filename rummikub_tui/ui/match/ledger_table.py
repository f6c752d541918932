"""The ledger as a table, and its totals as a chart."""

from itertools import accumulate

from rich.cells import cell_len
from textual.geometry import Region

from rummikub_tui.engine.ledger import Ledger
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint, seat_paint
from rummikub_tui.ui.drawing.text import fit, fit_name
from rummikub_tui.words import round_end as words
from rummikub_tui.words.common import signed
from rummikub_tui.words.score_sheets import TOTAL

LEADER = "★"
FRAME_ROWS = 4  # of the table, besides its rounds
LABEL_WIDTH, NAME_WIDTH, TREND_WIDTH, NUMBER_WIDTH = 14, 14, 16, 6
NARROWEST_CHART, WIDEST_CHART, CHART_GAP = 60, 100, 4
RECENT_ROUNDS = 5
_HEIGHTS = "▁▂▃▄▅▆▇"


def paint_for(points: int) -> Paint:
    return Paint.GOOD if points > 0 else Paint.BAD if points < 0 else Paint.FAINT


def fewest_rows(ledger: Ledger) -> int:
    """For the totals and the latest round."""
    return FRAME_ROWS + min(1, len(ledger.rounds))


def rows_wanted(ledger: Ledger, width: int) -> int:
    """For the chart and the last few rounds."""
    table = FRAME_ROWS + min(RECENT_ROUNDS, len(ledger.rounds))
    return (
        max(table, chart_rows(ledger))
        if _chart_fits_beside(ledger, width)
        else table + 1 + chart_rows(ledger)
    )


def draw_ledger(canvas: Canvas, area: Region, ledger: Ledger) -> None:
    """The table, with the chart beside or under it if there is room."""
    width, chart = _table_width(ledger, area.width), chart_rows(ledger)
    if _chart_fits_beside(ledger, area.width) and 0 < chart <= area.height:
        chart_width = min(area.width - width - CHART_GAP, WIDEST_CHART)
        x = area.x + (area.width - width - CHART_GAP - chart_width) // 2
        draw_table(canvas, Region(x, area.y, width, area.height), ledger)
        draw_chart(canvas, Region(x + width + CHART_GAP, area.y, chart_width, area.height), ledger)
    elif chart and area.height >= rows_wanted(ledger, area.width):
        y = draw_table(canvas, area._replace(height=area.height - chart - 1), ledger)
        draw_chart(canvas, Region(area.x, y + 1, area.width, chart), ledger)
    else:
        draw_table(canvas, area, ledger)


def _chart_fits_beside(ledger: Ledger, width: int) -> bool:
    return width - _table_width(ledger, width) - CHART_GAP >= NARROWEST_CHART


def _table_width(ledger: Ledger, room: int) -> int:
    return LABEL_WIDTH + 1 + _column(ledger, room) * len(ledger.players)


def draw_table(canvas: Canvas, area: Region, ledger: Ledger, rounds_back: int = 0) -> int:
    """The latest rounds that fit, or earlier ones. Returns the row after the table."""
    last = len(ledger.rounds) - rounds_back
    first = max(0, last - (area.height - FRAME_ROWS))
    column, width, players = (
        _column(ledger, area.width),
        _table_width(ledger, area.width),
        range(len(ledger.players)),
    )
    x, y = area.x + (area.width - width) // 2, area.y

    def row(label: str, cells: list[tuple[str, Paint]], bold: bool = False) -> None:
        nonlocal y
        canvas.put(x + 1, y, fit(label, LABEL_WIDTH - 1), Paint.TEXT if bold else Paint.FAINT, bold=bold)
        for place, (text, paint) in enumerate(cells, start=1):
            canvas.right(x + LABEL_WIDTH + place * column, y, text, paint, bold)
        y += 1

    def total(player: int) -> tuple[str, Paint]:
        text, leads = signed(ledger.totals[player]), player in ledger.leaders
        return f"{LEADER} " * (leads and len(text) + 2 < column) + text, Paint.GOLD if leads else Paint.TEXT

    canvas.fill(Region(x, y, width, last - first + FRAME_ROWS), Paint.BAR)
    names = [(fit_name(ledger.players[p], column - 1, ledger.players), seat_paint(p)) for p in players]
    row(words.MORE_ABOVE() if first else "", names, bold=True)
    for index in range(first, last):
        scores = [(signed(points), paint_for(points)) for points in ledger.rounds[index]]
        sat_out = (fit(words.SAT_OUT(), column - 1), Paint.FAINT)
        row(
            words.round_name(index + 1),
            [scores[p] if p in ledger.played_by[index] else sat_out for p in players],
        )
    canvas.put(x + 1, y, "─" * (width - 2), Paint.FAINT)
    row(f"{words.MORE_BELOW()} " if rounds_back else "", [])
    row(TOTAL(), [total(player) for player in players], bold=True)
    row(words.ROUNDS_WON(), [(str(won), Paint.FAINT) for won in ledger.rounds_won])
    return y


def chart_rows(ledger: Ledger, spacing: int = 1) -> int:
    return len(ledger.players) * spacing + 1 if ledger.rounds else 0


def draw_chart(canvas: Canvas, area: Region, ledger: Ledger) -> None:
    """A bar for each total, left or right of zero, and beside it how the total went round by round."""
    width, spacing = min(area.width, WIDEST_CHART), 2 if area.height >= chart_rows(ledger, 2) else 1
    trend = TREND_WIDTH * (len(ledger.rounds) > 1)
    left = area.x + (area.width - width) // 2
    longest = (width - NAME_WIDTH - trend) // 2 - NUMBER_WIDTH - 1
    zero, widest = left + NAME_WIDTH + NUMBER_WIDTH + longest, max(1, *map(abs, ledger.totals))
    canvas.put(zero - cell_len(TOTAL()) // 2, area.y, TOTAL(), Paint.FAINT)
    for y in range(area.y + 1, area.y + chart_rows(ledger, spacing)):
        canvas.put(zero, y, "│", Paint.FAINT)
    for player, total in enumerate(ledger.totals):
        y, leads, paint = area.y + (player + 1) * spacing, player in ledger.leaders, seat_paint(player)
        name = fit_name(ledger.players[player], NAME_WIDTH - 2, ledger.players)
        canvas.put(left, y, f"{LEADER if leads else ' '} {name}", paint, bold=leads)
        bar = "▇" * -(-abs(total) * longest // widest)
        if total < 0:
            canvas.right(canvas.right(zero, y, bar, paint) - 1, y, signed(total))
        else:
            canvas.put(canvas.put(zero + 1, y, bar, paint) + 1, y, signed(total))
    if trend:
        _draw_trends(canvas, left + width - trend, area.y, spacing, ledger)


def _draw_trends(canvas: Canvas, x: int, top: int, spacing: int, ledger: Ledger) -> None:
    running = [list(accumulate(scores)) for scores in zip(*ledger.rounds, strict=True)]
    reach = max(abs(total) for totals in running for total in (1, *totals))
    step = max(1, TREND_WIDTH // len(ledger.rounds))
    canvas.put(x, top, fit(words.ROUND_BY_ROUND(), TREND_WIDTH), Paint.FAINT)
    for player, totals in enumerate(running):
        for column, (points, playing) in enumerate(
            [*zip(totals, ledger.played_by, strict=True)][-TREND_WIDTH:]
        ):
            height = _HEIGHTS[(points + reach) * (len(_HEIGHTS) - 1) // (2 * reach)]
            sign, paint = (height, paint_for(points)) if player in playing else ("·", Paint.FAINT)
            canvas.put(x + column * step, top + (player + 1) * spacing, sign * max(1, step - 1), paint)


def _column(ledger: Ledger, room: int) -> int:
    wanted = max(12, 3 + max(map(cell_len, ledger.players)))
    return min(wanted, (room - LABEL_WIDTH - 1) // len(ledger.players))
