"""A grid of characters to draw on, which also remembers what can be pointed at where."""

from collections.abc import Hashable
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size, split_graphemes
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from rummikub_tui.ui.drawing.palette import Depth, Ink, Paint, style_of


class Target(NamedTuple):
    thing: Hashable
    region: Region
    stop: bool  # whether the cursor stops here; the mouse reaches every target


class Canvas:
    """Text is never read as markup, so a player's name cannot be anything but text."""

    def __init__(self, width: int, height: int, cursor: Hashable = None) -> None:
        self.width, self.height, self.cursor = width, height, cursor
        self.targets: list[Target] = []
        self._chars = [[" "] * width for _ in range(height)]
        self._inks = [[Ink(Paint.TEXT, Paint.FELT)] * width for _ in range(height)]

    def fill(self, region: Region, back: Paint) -> None:
        for y in region.line_range:
            self.put(region.x, y, " " * region.width, back=back)

    def band(self, y: int, height: int, back: Paint) -> None:
        self.fill(Region(0, y, self.width, height), back)

    def put(
        self,
        x: int,
        y: int,
        text: str,
        front: Paint = Paint.TEXT,
        back: Paint | None = None,
        bold: bool = False,
        underline: bool = False,
    ) -> int:
        """Write text, by default on the colour that is already there. Returns the column after it."""
        cells = _cells(text)
        end = x + len(cells)
        start, stop = max(x, 0), min(end, self.width)
        if 0 <= y < self.height and start < stop:
            chars, inks = self._chars[y], self._inks[y]
            # A wide character that loses one of its two cells must go altogether.
            if not chars[start]:
                chars[start - 1] = " "
            if stop < self.width and not chars[stop]:
                chars[stop] = " "
            chars[start:stop] = cells[start - x : stop - x]
            if not chars[start]:
                chars[start] = " "
            if stop < end and not cells[stop - x]:
                chars[stop - 1] = " "
            inks[start:stop] = [Ink(front, back or inks[start].back, bold, underline)] * (stop - start)
        return end

    def centre(self, y: int, text: str, front: Paint = Paint.TEXT, bold: bool = False) -> None:
        text = fit(text, self.width - 2)
        self.put((self.width - cell_len(text)) // 2, y, text, front, bold=bold)

    def right(self, end: int, y: int, text: str, front: Paint = Paint.TEXT, bold: bool = False) -> int:
        """Write text that ends before a column. Returns the column where it starts."""
        start = end - cell_len(text)
        self.put(start, y, text, front, bold=bold)
        return start

    def target(self, thing: Hashable, region: Region, *, stop: bool = True) -> bool:
        """Make a region stand for a thing, and say whether the cursor is on that thing."""
        self.targets.append(Target(thing, region, stop))
        return thing == self.cursor

    def row_equals(self, other: "Canvas", y: int) -> bool:
        return self._chars[y] == other._chars[y] and self._inks[y] == other._inks[y]

    def strip(self, y: int, depth: Depth) -> Strip:
        segments, x = [], 0
        for ink, run in groupby(self._inks[y]):
            end = x + len(list(run))
            segments.append(Segment("".join(self._chars[y][x:end]), style_of(ink, depth)))
            x = end
        return Strip(segments, self.width)


def fit(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)).rstrip() + "…"


def wrap(text: str, width: int) -> list[str]:
    lines = [""]
    for word in text.split():
        if lines[-1] and cell_len(lines[-1]) + 1 + cell_len(word) > width:
            lines.append("")
        lines[-1] += " " * bool(lines[-1]) + fit(word, width)
    return lines


def _cells(text: str) -> list[str]:
    """One string for each cell. A wide character is followed by an empty one."""
    if text.isascii() or all("\u2500" <= char <= "\u259f" or char == " " for char in text):
        return list(text)
    cells: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        cells += [text[start:end], *[""] * (width - 1)] if width else []
    return cells
