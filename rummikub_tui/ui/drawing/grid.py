"""The table as rows of cells, each the size of a tile. A set takes one more than it has, for its spot."""

from collections.abc import Iterator
from typing import NamedTuple

# New sets line up in columns this far apart: three tiles, the set's spot and room to grow by one.
COLUMN_PITCH = 5
MOST_NUDGED = 2


class Cell(NamedTuple):
    row: int
    column: int


class Grid:
    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns
        self.cells: dict[int, Cell] = {}  # where each set begins, by its index on the table
        self._lengths: dict[int, int] = {}
        self._taken = [0] * rows  # a bit for each column

    def fits(self, cell: Cell, tiles: int) -> bool:
        inside = cell.row < self.rows and 0 <= cell.column < self.columns - tiles
        return inside and not self._taken[cell.row] & _bits(tiles) << cell.column

    def take(self, index: int, cell: Cell, tiles: int) -> None:
        self.cells[index], self._lengths[index] = cell, tiles
        self._taken[cell.row] |= _bits(tiles) << cell.column

    def first_free(self, tiles: int, pitch: int = COLUMN_PITCH) -> Cell | None:
        return next(self._free(tiles, pitch), None) or next(self._free(tiles, 1), None)

    def nearest_free(self, to: Cell, tiles: int) -> Cell | None:
        def distance(cell: Cell) -> int:
            return 4 * abs(cell.row - to.row) + abs(cell.column - to.column)

        return min(self._free(tiles, 1), key=distance, default=None)

    def holds(self, sets: int, tiles: int) -> bool:
        """Whether so many more sets of this length would fit."""
        stretches = (free for taken in self._taken for free in f"{taken:0{self.columns}b}".split("1"))
        return sum(len(free) // (tiles + 1) for free in stretches) >= sets

    def make_room(self, at: Cell, tiles: int) -> Cell | None:
        """A place in this row and close to this cell, if need be by nudging the neighbours along."""
        shifts = sorted(range(-MOST_NUDGED, MOST_NUDGED + 1), key=abs)
        near = [Cell(at.row, at.column + shift) for shift in shifts]
        near = [cell for cell in near if cell.row < self.rows and 0 <= cell.column < self.columns - tiles]
        if free := next((cell for cell in near if self.fits(cell, tiles)), None):
            return free
        for cell in near:
            if columns := self._nudged(cell, tiles):
                self._taken[cell.row] = 0
                for index, column in columns.items():
                    self.take(index, Cell(cell.row, column), self._lengths[index])
                return cell
        return None

    def _nudged(self, cell: Cell, tiles: int) -> dict[int, int] | None:
        """The columns of the row's sets once they have made way, or None if that is too far."""
        was = {index: column for index, (row, column) in self.cells.items() if row == cell.row}
        columns, left, right = {}, cell.column, cell.column + tiles + 1
        for index in sorted(was, key=lambda index: abs(was[index] - cell.column)):
            if was[index] < cell.column:
                left = columns[index] = min(was[index], left - self._lengths[index] - 1)
            else:
                columns[index] = max(was[index], right)
                right = columns[index] + self._lengths[index] + 1
        gentle = all(abs(columns[index] - was[index]) <= MOST_NUDGED for index in was)
        return columns if gentle and left >= 0 and right <= self.columns else None

    def _free(self, tiles: int, pitch: int) -> Iterator[Cell]:
        bits = _bits(tiles)
        for row, taken in enumerate(self._taken):
            for column in range(0, self.columns - tiles, pitch):
                if not taken & bits << column:
                    yield Cell(row, column)


def _bits(tiles: int) -> int:
    return (2 << tiles) - 1
