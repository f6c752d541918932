"""Where each set of one table lies, and the two ways to decide that: afresh, or from the table before."""

from dataclasses import dataclass
from functools import cached_property

from textual.geometry import Region

from rummikub_tui.engine.sets import LARGEST_GROUP, SMALLEST_SET, is_run
from rummikub_tui.engine.tiles import Table, Tiles
from rummikub_tui.engine.tracing import ancestors, main_source, trace
from rummikub_tui.ui.drawing.grid import COLUMN_PITCH, Cell, Grid
from rummikub_tui.ui.drawing.room import Room


@dataclass(frozen=True)
class Arrangement:
    table: Table
    room: Room
    cells: tuple[Cell, ...]

    @cached_property
    def regions(self) -> tuple[Region, ...]:
        """What each set's tiles cover."""
        return tuple(map(self.room.table.faces, self.cells, map(len, self.table)))

    @cached_property
    def grid(self) -> Grid | None:
        """The cells that are taken, or None if the sets do not fit."""
        grid = _empty_grid(self.room)
        for index, (cell, tiles) in enumerate(zip(self.cells, self.table, strict=True)):
            if not grid.fits(cell, len(tiles)):
                return None
            grid.take(index, cell, len(tiles))
        return grid

    def has_room_for(self, new_sets: int) -> bool:
        return self.grid is not None and self.grid.holds(new_sets, SMALLEST_SET)


def afresh(table: Table, room: Room, new_sets: int) -> Arrangement | None:
    """As airy as leaves room for so many new sets: in columns, with room to grow, or closed up."""
    in_order = range(len(table))
    longest_first = sorted(in_order, key=lambda index: -len(table[index]))
    ways = ((in_order, COLUMN_PITCH, 1), (in_order, 1, 1), (in_order, 1, 0), (longest_first, 1, 0))
    for order, pitch, slack in ways:
        grid = _empty_grid(room)
        for index in order:
            length = min(len(table[index]) + slack * _can_grow(table[index]), grid.columns - 1)
            if cell := grid.first_free(length, pitch):
                grid.take(index, cell, length)
        if (found := _found(table, room, grid)) and found.has_room_for(new_sets):
            return found
    return None


def following(old: Arrangement, table: Table, room: Room, wishes: dict[int, Cell]) -> Arrangement | None:
    """Unchanged sets keep their cells, changed ones stay close, and new ones go where they are wished."""
    grid, origin = _empty_grid(room), ancestors(old.table, table)
    kept = {new: was for new, was in origin.items() if new not in wishes}
    unchanged = {new for new, was in kept.items() if old.table[was] == table[new]}
    for index in sorted(range(len(table)), key=lambda index: (index not in unchanged, index not in kept)):
        tiles = table[index]
        if index in unchanged:
            cell = old.cells[kept[index]] if grid.fits(old.cells[kept[index]], len(tiles)) else None
        elif index in kept:
            home = _anchor(old.cells[kept[index]], old.table[kept[index]], tiles)
            cell = grid.make_room(home, len(tiles)) or grid.nearest_free(home, len(tiles))
        elif near := wishes.get(index) or _split_from(old, table, index):
            cell = grid.nearest_free(near, len(tiles))
        else:
            cell = grid.first_free(len(tiles))
        if cell is None:
            return None
        grid.take(index, cell, len(tiles))
    return _found(table, room, grid)


def _empty_grid(room: Room) -> Grid:
    return Grid(room.table.rows, room.table.columns)


def _found(table: Table, room: Room, grid: Grid) -> Arrangement | None:
    cells = tuple(cell for _, cell in sorted(grid.cells.items()))
    return Arrangement(table, room, cells) if len(cells) == len(table) else None


def _can_grow(tiles: Tiles) -> bool:
    return len(tiles) < LARGEST_GROUP or is_run(tiles)


def _anchor(cell: Cell, was: Tiles, tiles: Tiles) -> Cell:
    """Where a changed set begins. A run grows and shrinks at its ends, so its other tiles lie still."""
    if not is_run(was) or not (shared := next((tile for tile in was if tile in tiles), None)):
        return cell
    return Cell(cell.row, max(0, cell.column + was.index(shared) - tiles.index(shared)))


def _split_from(old: Arrangement, table: Table, index: int) -> Cell | None:
    source = main_source(trace(old.table, table)[index])
    return None if source is None else _anchor(old.cells[source], old.table[source], table[index])
