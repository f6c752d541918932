"""The ledger as a table, and its totals as a chart."""

from itertools import accumulate

from rich.cells import cell_len
from textual.geometry import Region

from rummikub_tui.engine.ledger import Ledger
from rummikub_tui.session.words import signed
from rummikub_tui.ui.scenes.drawing.canvas import Canvas, fit_name
from rummikub_tui.ui.scenes.drawing.palette import Paint

LEADER = "★"
TABLE_FRAME_ROWS = 4
CHART_WIDTH, LONGEST_BAR, TREND_WIDTH = 76, 16, 16
_HEIGHTS = "▁▂▃▄▅▆▇"


def paint_for(points: int) -> Paint:
    return Paint.GOOD if points > 0 else Paint.BAD if points < 0 else Paint.FAINT


def draw_ledger(canvas: Canvas, area: Region, ledger: Ledger, rounds_back: int = 0) -> int:
    """The latest rounds that fit, or earlier ones. Returns the row after the table."""
    last = len(ledger.rounds) - rounds_back
    first = max(0, last - (area.height - TABLE_FRAME_ROWS))
    column = min(max(12, 4 + max(map(cell_len, ledger.players))), (area.width - 11) // len(ledger.players))
    width = 11 + column * len(ledger.players)
    x, y = area.x + (area.width - width) // 2, area.y

    def row(label: str, cells: list[tuple[str, Paint]], bold: bool = False) -> None:
        nonlocal y
        canvas.put(x + 1, y, label, Paint.TEXT if bold else Paint.FAINT, bold=bold)
        for seat, (text, paint) in enumerate(cells, start=1):
            canvas.right(x + 10 + seat * column, y, fit_name(text, column - 1), paint, bold)
        y += 1

    def crowned(texts: list[str]) -> list[tuple[str, Paint]]:
        leads = [seat in ledger.leaders for seat in range(len(texts))]
        return [
            (f"{LEADER} {t}", Paint.GOLD) if lead else (t, Paint.TEXT)
            for t, lead in zip(texts, leads, strict=True)
        ]

    canvas.fill(Region(x, y, width, last - first + TABLE_FRAME_ROWS), Paint.BAR)
    row("▲ more" if first else "", crowned(list(ledger.players)), bold=True)
    for index in range(first, last):
        row(f"Round {index + 1}", [(signed(points), paint_for(points)) for points in ledger.rounds[index]])
    canvas.put(x + 1, y, "─" * (width - 2), Paint.FAINT)
    row("▼ more " if rounds_back else "", [])
    row("Total", crowned([signed(total) for total in ledger.totals]), bold=True)
    row("Rounds won", [(str(won), Paint.FAINT) for won in ledger.rounds_won])
    return y


def chart_rows(ledger: Ledger) -> int:
    return len(ledger.players) + 1


def draw_chart(canvas: Canvas, top: int, ledger: Ledger) -> None:
    """A bar for each total, left or right of zero, and beside it how the total went round by round."""
    left = (canvas.width - CHART_WIDTH) // 2
    zero, trend_at = left + 20 + LONGEST_BAR, left + CHART_WIDTH - TREND_WIDTH
    running = [list(accumulate(scores)) for scores in zip(*ledger.rounds, strict=True)]
    reach = max(abs(total) for totals in running for total in (1, *totals))
    widest = max(1, *map(abs, ledger.totals))
    step = max(1, TREND_WIDTH // len(ledger.rounds))
    canvas.put(zero - 2, top, "total", Paint.FAINT)
    if len(ledger.rounds) > 1:
        canvas.put(trend_at, top, "round by round", Paint.FAINT)
    for seat, total in enumerate(ledger.totals):
        y, leads = top + 1 + seat, seat in ledger.leaders
        name = f"{LEADER if leads else ' '} {fit_name(ledger.players[seat], 12)}"
        canvas.put(left, y, name, Paint.GOLD if leads else Paint.TEXT, bold=leads)
        bar = "▇" * -(-abs(total) * LONGEST_BAR // widest)
        canvas.put(zero, y, "│", Paint.FAINT)
        if total < 0:
            canvas.right(canvas.right(zero, y, bar, Paint.BAD) - 1, y, signed(total))
        else:
            canvas.put(canvas.put(zero + 1, y, bar, Paint.GOOD) + 1, y, signed(total))
        for index, points in enumerate(running[seat][-TREND_WIDTH:] if len(ledger.rounds) > 1 else []):
            height = _HEIGHTS[(points + reach) * (len(_HEIGHTS) - 1) // (2 * reach)]
            canvas.put(trend_at + index * step, y, height * max(1, step - 1), paint_for(points))
