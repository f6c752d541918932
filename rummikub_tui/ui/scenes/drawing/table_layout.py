"""Where each set lies. Sets stay put, so that the eye can find them again."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region

from rummikub_tui.engine.sets import LONGEST_RUN, SMALLEST_SET
from rummikub_tui.engine.tiles import Table
from rummikub_tui.session.turn.pieces import ancestors
from rummikub_tui.storage.turn_file import SavedLayout
from rummikub_tui.ui.scenes.drawing.tiles import FLAT, SIZES, SMALL, TileSize

# New sets line up in columns this far apart: three tiles, the set's spot and room to grow by one.
COLUMN_PITCH = 5
MARGIN = 1
TABLES_REMEMBERED = 500
_SIZE_BY_HEIGHT = {size.height: size for size in SIZES}


class Cell(NamedTuple):
    """A place on the table, counted in tiles."""

    row: int
    column: int


def columns_in(width: int, size: TileSize) -> int:
    """The last cell of a row only ever holds a spot, which is narrower than a tile."""
    return (width - MARGIN - 4) // size.width + 1


class Grid:
    def __init__(self, area: Region, size: TileSize) -> None:
        self.rows, self.columns = area.height // size.height, columns_in(area.width, size)
        self._taken = [0] * self.rows  # a bit for each column
        # Flat tiles have no gap above them, so they fill every other row first.
        self._row_order = sorted(range(self.rows), key=lambda row: size is FLAT and row % 2 == 0)

    def fits(self, cell: Cell, tiles: int) -> bool:
        inside = cell.row < self.rows and 0 <= cell.column < self.columns - tiles
        return inside and not self._taken[cell.row] & _bits(tiles) << cell.column

    def take(self, cell: Cell, tiles: int) -> None:
        self._taken[cell.row] |= _bits(tiles) << cell.column

    def first_free(self, tiles: int, pitch: int = COLUMN_PITCH) -> Cell | None:
        return next(self._free(tiles, pitch), None) or next(self._free(tiles, 1), None)

    def nearest_free(self, to: Cell, tiles: int) -> Cell | None:
        def distance(cell: Cell) -> int:
            return 3 * abs(cell.row - to.row) + abs(cell.column - to.column)

        return min(self._free(tiles, 1), key=distance, default=None)

    def _free(self, tiles: int, pitch: int) -> Iterator[Cell]:
        bits = _bits(tiles)
        for row in self._row_order:
            for column in range(0, self.columns - tiles, pitch):
                if not self._taken[row] & bits << column:
                    yield Cell(row, column)


def _bits(tiles: int) -> int:
    """A bit for each tile of a set, and one for its spot."""
    return (2 << tiles) - 1


@dataclass(frozen=True)
class Arrangement:
    table: Table
    size: TileSize
    cells: tuple[Cell, ...]

    def grid(self, area: Region) -> Grid | None:
        """The cells that are taken, or None if the sets do not fit this area."""
        grid = Grid(area, self.size)
        for cell, tiles in zip(self.cells, self.table, strict=True):
            if not grid.fits(cell, len(tiles)):
                return None
            grid.take(cell, len(tiles))
        return grid

    def region(self, area: Region, cell: Cell, tiles: int) -> Region:
        width, height = self.size
        return Region(
            area.x + MARGIN + cell.column * width, area.y + cell.row * height, tiles * width, height
        )

    def cell_at(self, area: Region, x: int, y: int) -> Cell:
        return Cell((y - area.y) // self.size.height, (x - area.x - MARGIN) // self.size.width)


class TableLayout:
    """Lasts for a round, and is shared by every scene that shows that round's table."""

    def __init__(self, saved: SavedLayout | None = None) -> None:
        self._window = (0, 0)
        self._current = Arrangement((), SIZES[0], ())
        if saved and (size := _SIZE_BY_HEIGHT.get(saved.tile_height)):
            self._window = saved.window
            self._current = Arrangement(saved.table, size, tuple(Cell(*cell) for cell in saved.cells))
        self._earlier: dict[Table, Arrangement] = {}  # so that undo puts sets back where they were
        self._wishes: dict[int, Cell] = {}

    @property
    def saved(self) -> SavedLayout:
        return SavedLayout(self._window, self._current.size.height, self._current.table, self._current.cells)

    def wish(self, index: int, cell: Cell) -> None:
        """Ask that this set of the next table lie near a cell."""
        self._wishes = {index: cell}

    def arrange(self, table: Table, area: Region, window: tuple[int, int]) -> Arrangement:
        if window != self._window or len(self._earlier) > TABLES_REMEMBERED:
            self._earlier.clear()
        if window != self._window:
            self._window, self._current = window, Arrangement((), SIZES[0], ())
        known = None if self._wishes else self._earlier.get(table)
        self._current = self._earlier[table] = (
            known if known and _has_room(known, area) else self._find(table, area)
        )
        self._wishes = {}
        return self._current

    def _find(self, table: Table, area: Region) -> Arrangement:
        """Shrinking keeps the picture that players know, so it comes before packing anew."""
        for size in SIZES[SIZES.index(self._current.size) :]:
            if columns_in(area.width, size) > LONGEST_RUN:
                kept = self._keeping_places(table, area, size)
                if kept and _has_room(kept, area):
                    return kept
            # Flat tiles are the hardest to read. A table that nobody knows yet gives up its slack first.
            if size is SMALL and not self._current.table:
                packed = _packed(table, area, SMALL, range(len(table)))
                if packed and _has_room(packed, area):
                    return packed
        longest_first = sorted(range(len(table)), key=lambda index: -len(table[index]))
        packed = _packed(table, area, FLAT, longest_first)
        assert packed, "Flat tiles, longest set first, fit anything that the box allows."
        return packed

    def _keeping_places(self, table: Table, area: Region, size: TileSize) -> Arrangement | None:
        old, grid = self._current, Grid(area, size)
        origin = ancestors(old.table, table)
        # Going flat, each set keeps its line of the screen, and new rows open up in between.
        spread = size is FLAT and old.size is not FLAT
        was_at = [Cell(2 * row + 1, column) if spread else Cell(row, column) for row, column in old.cells]
        cells: dict[int, Cell] = {}

        def unchanged(index: int) -> bool:
            return index in origin and index not in self._wishes and old.table[origin[index]] == table[index]

        for index in sorted(range(len(table)), key=lambda index: (not unchanged(index), index not in origin)):
            tiles = len(table[index])
            if index in self._wishes:
                cell = grid.nearest_free(self._wishes[index], tiles)
            elif unchanged(index):
                cell = was_at[origin[index]] if grid.fits(was_at[origin[index]], tiles) else None
            elif (home := origin.get(index, _split_from(old.table, table, index))) is not None:
                cell = grid.nearest_free(was_at[home], tiles)
            else:
                cell = grid.first_free(tiles)
            if cell is None:
                return None
            cells[index] = cell
            grid.take(cell, tiles)
        return Arrangement(table, size, tuple(cells[index] for index in range(len(table))))


def _split_from(before: Table, after: Table, index: int) -> int | None:
    """The changed set that most of this one's tiles came from."""
    tiles = Counter(after[index])
    sources = (old for old, was in enumerate(before) if 2 * (Counter(was) & tiles).total() > tiles.total())
    return next((old for old in sources if before[old] not in after), None)


def _has_room(arrangement: Arrangement, area: Region) -> bool:
    """The sets fit, and so does the spot for a new one."""
    grid = arrangement.grid(area)
    return grid is not None and grid.first_free(SMALLEST_SET) is not None


def _packed(table: Table, area: Region, size: TileSize, order: Iterable[int]) -> Arrangement | None:
    grid, cells = Grid(area, size), {}
    for index in order:
        cell = grid.first_free(len(table[index]), pitch=1)
        if cell is None:
            return None
        cells[index] = cell
        grid.take(cell, len(table[index]))
    return Arrangement(table, size, tuple(cells[index] for index in range(len(table))))
