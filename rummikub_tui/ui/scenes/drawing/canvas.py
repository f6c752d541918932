"""A grid of characters to draw on, which also remembers what can be pointed at where."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import ne, or_
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size, split_graphemes
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from rummikub_tui.ui.scenes.drawing.palette import Depth, Ink, Paint, style_of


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
        ink = Ink(front, back or self.colour_at(x, y), bold, underline)
        self._write(x, y, cells, [ink] * len(cells))
        return x + len(cells)

    def stamp(self, x: int, y: int, picture: "Canvas") -> None:
        for row, (cells, inks) in enumerate(zip(picture._chars, picture._inks, strict=True), start=y):
            self._write(x, row, cells, inks)

    def colour_at(self, x: int, y: int) -> Paint:
        return self._inks[y][x].back if 0 <= x < self.width and 0 <= y < self.height else Paint.FELT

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

    def differences(self, old: "Canvas") -> Iterator[Region]:
        """For each row that differs from an older canvas of this size, the stretch that does."""
        for y, (chars, inks) in enumerate(zip(self._chars, self._inks, strict=True)):
            old_chars, old_inks = old._chars[y], old._inks[y]
            if chars == old_chars and inks == old_inks:
                continue
            if "" in chars or "" in old_chars:
                yield Region(0, y, self.width, 1)  # a stretch could cut a wide character in half
            else:
                changed = bytes(map(or_, map(ne, chars, old_chars), map(ne, inks, old_inks)))
                yield Region.from_corners(changed.index(True), y, changed.rindex(True) + 1, y + 1)

    def strip(self, y: int, depth: Depth) -> Strip:
        segments, x = [], 0
        for ink, run in groupby(self._inks[y]):
            end = x + len(list(run))
            segments.append(Segment("".join(self._chars[y][x:end]), style_of(ink, depth)))
            x = end
        return Strip(segments, self.width)

    def _write(self, x: int, y: int, cells: list[str], inks: list[Ink]) -> None:
        """Whatever falls outside the canvas is dropped."""
        start, stop = x, x + len(cells)
        if start < 0 or stop > self.width:
            start, stop = max(start, 0), min(stop, self.width)
            cells, inks = _cut(cells, start - x, stop - x), inks[start - x : stop - x]
        if not (0 <= y < self.height and start < stop):
            return
        chars = self._chars[y]
        # A wide character that loses one of its two cells must go altogether.
        if not chars[start]:
            chars[start - 1] = " "
        if stop < self.width and not chars[stop]:
            chars[stop] = " "
        chars[start:stop] = cells
        self._inks[y][start:stop] = inks


def _cut(cells: list[str], start: int, stop: int) -> list[str]:
    """A stretch of the cells, with a space for a wide character that is cut in half."""
    part = cells[start:stop]
    if part and not part[0]:
        part[0] = " "
    if part and cells[stop : stop + 1] == [""]:
        part[-1] = " "
    return part


def fit(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)).rstrip() + "…"


def fit_name(name: str, width: int) -> str:
    """A name loses its middle, because what tells two long names apart is often their end."""
    if cell_len(name) <= width or width < 8:
        return fit(name, width)
    tail = name[-2:]
    return fit(name, width - cell_len(tail)) + tail


def fit_names(names: Sequence[str], room: int) -> list[str]:
    """Only the longest are shortened, and only until all fit the room together."""
    widths = [cell_len(name) for name in names]
    limits = range(max(widths), 0, -1)
    most = next((limit for limit in limits if sum(min(width, limit) for width in widths) <= room), 1)
    return [fit_name(name, most) for name in names]


def wrap(text: str, width: int) -> list[str]:
    lines = [""]
    for word in text.split():
        if lines[-1] and cell_len(lines[-1]) + 1 + cell_len(word) > width:
            lines.append("")
        lines[-1] += " " * bool(lines[-1]) + fit(word, width)
    return lines


@lru_cache(maxsize=1024)
def _cells(text: str) -> list[str]:
    """One string for each cell. A wide character is followed by an empty one."""
    if text.isascii():
        return list(text)
    cells: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        cells += [text[start:end], *[""] * (width - 1)] if width else []
    return cells
