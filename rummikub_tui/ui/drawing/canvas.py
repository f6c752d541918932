"""A grid of characters to paint on, which also notes what can be pointed at where."""

from collections.abc import Hashable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len, split_graphemes
from rich.segment import Segment
from textual.geometry import Region, Size
from textual.strip import Strip

from rummikub_tui.ui.drawing.palette import Depth, Ink, Paint, Theme, style_of
from rummikub_tui.ui.drawing.text import fit

BLOCKS = " ▗▖▄▝▐▞▟▘▚▌▙▀▜▛█"  # by which quarters are filled, read as a binary number


class Target(NamedTuple):
    """A region that stands for a thing: a tile, a place or a command."""

    thing: Hashable
    region: Region
    stop: bool = True  # whether the cursor stops here; the mouse reaches every target


class Canvas:
    """A grid of cells to paint on. It reads no markup, so a player's name stays text."""

    def __init__(
        self, width: int, height: int, theme: Theme, cursor: Hashable = None, back: Paint = Paint.FELT
    ) -> None:
        self.width, self.height, self.theme, self.cursor = width, height, theme, cursor
        self.targets: list[Target] = []
        chars, inks = [" "] * width, [_ink(Paint.TEXT, back)] * width
        self._chars = [chars.copy() for _ in range(height)]
        self._inks = [inks.copy() for _ in range(height)]
        self._strips: list[Strip | None] = [None] * height

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    def fill(self, region: Region, back: Paint) -> None:
        chars, inks = [" "] * region.width, [_ink(Paint.TEXT, back)] * region.width
        for y in region.line_range:
            self._write(region.x, y, chars, inks)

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
        self._write(x, y, cells, [_ink(front, back or self.colour_at(x, y), bold, underline)] * len(cells))
        return x + len(cells)

    def centre(self, y: int, text: str, front: Paint = Paint.TEXT, bold: bool = False) -> None:
        text = fit(text, self.width - 2)
        self.put((self.width - cell_len(text)) // 2, y, text, front, bold=bold)

    def right(self, end: int, y: int, text: str, front: Paint = Paint.TEXT, bold: bool = False) -> int:
        """Write text that ends before a column. Returns the column where it starts."""
        start = end - cell_len(text)
        self.put(start, y, text, front, bold=bold)
        return start

    def stamp(self, x: int, y: int, picture: "Canvas") -> None:
        for row, (cells, inks) in enumerate(zip(picture._chars, picture._inks, strict=True), start=y):
            self._write(x, row, cells, inks)

    def put_pixels(self, pixels: list[list[Paint]], ground: Paint) -> None:
        """Fill the canvas from a picture with four pixels to a cell, of which a cell can show two colours."""
        for y, (upper, lower) in enumerate(zip(pixels[::2], pixels[1::2], strict=True)):
            pairs = range(0, len(upper), 2)
            cells = [_block((*upper[x : x + 2], *lower[x : x + 2]), ground) for x in pairs]
            for back, group in groupby(enumerate(cells), key=lambda cell: cell[1][2]):
                run = list(group)
                # A space takes a neighbour's ink, so that the two go to the terminal as one piece.
                ink = next((front for _, (char, front, _) in run if char != " "), Paint.TEXT)
                for x, (char, front, _) in run:
                    ink = ink if char == " " else front
                    self.put(x, y, char, ink, back)

    def char_at(self, x: int, y: int) -> str:
        return self._chars[y][x] if 0 <= x < self.width and 0 <= y < self.height else " "

    def colour_at(self, x: int, y: int) -> Paint:
        return self._inks[y][x].back if 0 <= x < self.width and 0 <= y < self.height else Paint.FELT

    def target(self, thing: Hashable, region: Region, *, stop: bool = True) -> bool:
        """Make a region stand for a thing, and say whether the cursor is on that thing."""
        self.targets.append(Target(thing, region, stop))
        return thing == self.cursor

    def reuse_rows(self, old: "Canvas") -> Iterator[Region]:
        """Reuse the rows that are the same in an older frame, and yield the regions that have changed."""
        for y, (chars, inks) in enumerate(zip(self._chars, self._inks, strict=True)):
            if chars == old._chars[y] and inks == old._inks[y]:
                self._strips[y] = old._strips[y]
            else:
                yield Region(0, y, self.width, 1)

    def strip(self, y: int) -> Strip:
        """Return a row as Textual wants it. Ask only when the painting is done."""
        if (strip := self._strips[y]) is None:
            chars, depth = self._chars[y], self.theme.depth
            segments, x = [], 0
            for ink, run in groupby(self._inks[y]):
                end = x + len(list(run))
                segments.append(_segment("".join(chars[x:end]), ink, depth))
                x = end
            strip = self._strips[y] = Strip(segments, self.width)
        return strip

    def _write(self, x: int, y: int, cells: list[str], inks: list[Ink]) -> None:
        """Write cells into a row, and drop whatever falls outside the canvas."""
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


# Equal inks are then mostly one object, which makes comparing two frames quick.
_ink = lru_cache(maxsize=None)(Ink)


@cache
def _block(quarters: tuple[Paint, ...], ground: Paint) -> tuple[str, Paint, Paint]:
    """Return a block character with its front and back colours.

    Blocks leave a seam at the top in many terminals, so the top of a cell is its background if that is
    of one colour.
    """
    back = quarters[0] if quarters[0] is quarters[1] or ground not in quarters else ground
    front = next((paint for paint in quarters if paint is not back), Paint.TEXT)
    return BLOCKS[sum(8 >> at for at, paint in enumerate(quarters) if paint is not back)], front, back


@lru_cache(maxsize=2048)  # tiles are made of few different pieces
def _segment(text: str, ink: Ink, depth: Depth) -> Segment:
    return Segment(text, style_of(ink, depth))


def _cut(cells: list[str], start: int, stop: int) -> list[str]:
    """Return a stretch of the cells, with a space for a wide character that is cut in half."""
    part = cells[start:stop]
    if part and not part[0]:
        part[0] = " "
    if part and cells[stop : stop + 1] == [""]:
        part[-1] = " "
    return part


@lru_cache(maxsize=1024)
def _cells(text: str) -> list[str]:
    """Split text into one string for each cell. A wide character is followed by an empty one."""
    if text.isascii():
        return list(text)
    cells: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        cells += [text[start:end], *[""] * (width - 1)] if width else []
    return cells
