"""The text under the rack, in the scenes that show a move and talk the player through it."""

from textual.geometry import Region, Size

from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import STATUS_ROWS, Room, body_of, button_rows
from rummikub_tui.ui.drawing.text import wrap

MOST_ROWS = 4


class Comment:
    """A few sentences, wrapped to the window."""

    def __init__(self, text: str, paint: Paint, window: Size) -> None:
        self.lines = wrap(text, window.width - 2)[:MOST_ROWS]
        self._paint, self._window = paint, window

    def body(self, rows_to_keep: int) -> Region:
        """Return what is left for table and rack. Rows kept for a longer comment save the rack a move."""
        rows = max(len(self.lines), rows_to_keep, STATUS_ROWS)
        return body_of(self._window).shrink((0, 0, rows - STATUS_ROWS, 0))

    def paint(self, canvas: Canvas, room: Room) -> None:
        buttons = canvas.height - button_rows(canvas.size)
        # The rack keeps its ledge if it can.
        first = min(room.rack.region.bottom + 1, buttons - len(self.lines))
        canvas.band(first, canvas.height - first, Paint.BAR)
        for y, line in enumerate(self.lines, start=first):
            canvas.put(1, y, line, self._paint)
