"""The ledger as a table, and its totals as a chart."""

from itertools import accumulate

from rich.cells import cell_len
from textual.geometry import Region

from rummikub_tui.engine.ledger import Ledger
from rummikub_tui.session.words import signed
from rummikub_tui.ui.drawing.canvas import Canvas, fit
from rummikub_tui.ui.drawing.palette import Paint

LEADER = "★"
TABLE_FRAME_ROWS = 4
_HEIGHTS = "▁▂▃▄▅▆▇█"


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
            canvas.right(x + 10 + seat * column, y, fit(text, column - 1), paint, bold)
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


def draw_chart(canvas: Canvas, area: Region, ledger: Ledger) -> None:
    """A bar for each total, left or right of zero, and beside it how the total went round by round."""
    running = [
        list(accumulate(scores[seat] for scores in ledger.rounds)) for seat in range(len(ledger.players))
    ]
    reach = max(abs(total) for totals in running for total in (1, *totals))
    widest = max(1, *map(abs, ledger.totals))
    trend_width, half = 12, (area.width - 40) // 2
    step = max(1, trend_width // max(3, len(ledger.rounds)))
    zero = area.x + 20 + half
    for seat, total in enumerate(ledger.totals):
        y, leads = area.y + seat, seat in ledger.leaders
        name = f"{LEADER if leads else ' '} {fit(ledger.players[seat], 12)}"
        canvas.put(area.x, y, name, Paint.GOLD if leads else Paint.TEXT, bold=leads)
        length = -(-abs(total) * half // widest)
        canvas.put(zero, y, "│", Paint.FAINT)
        if total < 0:
            canvas.right(canvas.right(zero, y, "▇" * length, Paint.BAD) - 1, y, signed(total))
        else:
            canvas.put(canvas.put(zero + 1, y, "▇" * length, Paint.GOOD) + 1, y, signed(total))
        if len(ledger.rounds) > 1:
            levels = (
                (points + reach) * (len(_HEIGHTS) - 2) // (2 * reach)
                for points in running[seat][-trend_width:]
            )
            canvas.put(
                area.right - trend_width, y, "".join(_HEIGHTS[level] * step for level in levels), Paint.SKY
            )
