"""Everyone's rack through a round, one chart under the other, with the misses on them."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region, Size

from rummikub_tui.puzzles.review import Review
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint, seat_paint
from rummikub_tui.ui.drawing.text import fit_name
from rummikub_tui.words import review as words
from rummikub_tui.words.chart import bars, column_of

NAME_WIDTH = 12
NUMBERED = 9  # as many misses as there are keys for
WINDOW_ROWS_PER_ROW = 6


class Place(NamedTuple):
    """One of a seat's misses, counted from the biggest."""

    seat: int
    rank: int = 0

    @property
    def numbered(self) -> range:
        """The misses that have a number key while this one is shown."""
        first = self.rank // NUMBERED * NUMBERED
        return range(first, first + NUMBERED)


def chart_rows(review: Review, window: Size) -> int:
    seats = len(review.names)
    return max(1, window.height // WINDOW_ROWS_PER_ROW // seats) * seats


def draw_chart(canvas: Canvas, top: int, review: Review, shown: Place) -> None:
    seats = range(len(review.names))
    rows = chart_rows(review, canvas.size) // len(seats)
    names = [fit_name(name, NAME_WIDTH, review.names) for name in review.names]
    counts = [words.miss_count(len(review.misses_of(seat))) for seat in seats]
    counts_at = max(map(cell_len, names)) + 4
    left = counts_at + max(map(cell_len, counts)) + 1
    highest = max(map(max, review.rack_sizes))
    canvas.band(top, rows * len(seats), Paint.BAR)
    for seat, sizes in enumerate(review.rack_sizes):
        area = Region(left, top + seat * rows, canvas.width - left - 4, rows)
        paint, y, chosen = seat_paint(review.players[seat]), area.bottom - 1, seat == shown.seat
        canvas.target(Place(seat), Region(0, area.y, canvas.width, rows), stop=False)
        canvas.put(1, y, f"{'►' if chosen else ' '} {names[seat]}", paint, bold=chosen)
        canvas.put(counts_at, y, counts[seat], Paint.TEXT if chosen else Paint.FAINT)
        for row, line in enumerate(bars(sizes, highest, area.width, rows), start=area.y):
            canvas.put(area.x, row, line, paint)
        canvas.right(canvas.width - 1, y, str(sizes[-1]), paint)
        _draw_misses(canvas, area, review, seat, shown)


def _draw_misses(canvas: Canvas, area: Region, review: Review, seat: int, shown: Place) -> None:
    """Where two share a column the bigger lies on top, and the one in the picture on top of all."""
    misses = {Place(seat, index): miss for index, miss in enumerate(review.misses_of(seat))}
    for place in sorted(misses, key=lambda place: (place == shown, -place.rank)):
        x = area.x + column_of(misses[place].turn, len(review.rack_sizes[seat]), area.width)
        has_key = seat == shown.seat and place.rank in shown.numbered
        sign = str(place.rank % NUMBERED + 1) if has_key else "•"
        if place == shown:
            canvas.put(x - 1, area.bottom - 1, f"[{sign}]", Paint.DARK, Paint.TEXT, bold=True)
        else:
            canvas.put(x, area.bottom - 1, sign, Paint.TEXT, Paint.ALARM, bold=True)
        canvas.target(place, Region(x, area.y, 1, area.height), stop=False)
