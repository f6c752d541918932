"""Where each set of one table lies, and where a new set can go."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from textual.geometry import Region

from rummikub_tui.engine.sets import SMALLEST_SET
from rummikub_tui.engine.tiles import Table
from rummikub_tui.ui.drawing.room import Room
from rummikub_tui.ui.drawing.rows import SET_GAP, Cell, Row, Span

ROOM_TO_GROW = 2  # tiles that a set should be able to gain without pushing its neighbours
KEPT_FREE = 0.4  # the share of a row that new sets leave free, until every row is as full


@dataclass(frozen=True)
class Arrangement:
    """A table as it lies in one window."""

    table: Table
    room: Room
    cells: tuple[Cell, ...]  # where each set begins

    @classmethod
    def of_rows(cls, table: Table, room: Room, rows: Sequence[Row]) -> "Arrangement":
        cells = {span.set_index: Cell(at, span.column) for at, row in enumerate(rows) for span in row.spans}
        return cls(table, room, tuple(cells[index] for index in range(len(table))))

    @property
    def tile_width(self) -> int:
        return self.room.table.size.across

    @cached_property
    def regions(self) -> tuple[Region, ...]:
        """What each set's tiles cover."""
        return tuple(map(self.room.table.faces, self.cells, map(len, self.table)))

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        spans: list[list[Span]] = [[] for _ in range(max(1, self.room.table.rows))]
        for index, (row, column) in sorted(enumerate(self.cells), key=lambda each: each[1]):
            spans[row].append(Span(index, column, len(self.table[index]) * self.tile_width))
        return tuple(Row(self.room.table.columns, tuple(own)) for own in spans)

    @property
    def lost_numerals(self) -> bool:
        """Whether the window is too small for large numerals on these tiles."""
        return not (self.room.table.size.numeral and self.room.rack.size.numeral)

    def has_room_for(self, new_sets: int) -> bool:
        """Whether so many more sets of three would fit, if the others slid aside."""
        pitch = SMALLEST_SET * self.tile_width + SET_GAP
        return sum(max(0, row.spare) // pitch for row in self.rows) >= new_sets


def offered_cell(rows: Sequence[Row], tiles: int, tile_width: int) -> Cell | None:
    """Choose a place for a new set, or return None if no row has room for it.

    That is the first place in reading order with room to grow on both sides, or else a hole in the
    emptiest row, so that no row fills up before the others.
    """
    width, margin = max(tiles, SMALLEST_SET) * tile_width, ROOM_TO_GROW * tile_width
    for at, row in enumerate(rows):
        if row.spare_with(width) < row.columns * KEPT_FREE:
            continue
        for hole in row.holes:
            column = hole.start + (margin if hole.start else tile_width)
            if column + width + (0 if hole.stop == row.columns else margin) <= hole.stop:
                return Cell(at, column)

    def merit(at: int) -> tuple[bool, int]:
        return len(rows[at].widest_hole) >= SMALLEST_SET * tile_width, rows[at].spare

    with_room = (at for at, row in enumerate(rows) if row.spare_with(tiles * tile_width) >= 0)
    if (best := max(with_room, key=merit, default=None)) is None:
        return None
    hole = rows[best].widest_hole
    return Cell(best, _centred(hole, width))


def nearest_cell(rows: Sequence[Row], wanted: Cell, width: int, held_at: int = 0) -> Cell | None:
    """Find the place for a set of this width that is let go at a cell, or None if no row has room.

    It goes to the nearest row with room, and there into the nearest hole if that is wide enough.
    `held_at` is the column of the set that is over the cell.
    """
    with_room = (at for at, row in enumerate(rows) if row.spare_with(width) >= 0)
    at = min(with_room, key=lambda at: (abs(at - wanted.row), -rows[at].spare), default=None)
    if at is None:
        return None
    row = rows[at]
    hole = row.holes[sum(span.column + span.width // 2 <= wanted.column for span in row.spans)]
    if len(hole) < width:
        return Cell(at, _centred(hole, width))
    return Cell(at, max(hole.start, min(wanted.column - held_at, hole.stop - width)))


def _centred(hole: range, width: int) -> int:
    return (hole.start + hole.stop - width) // 2
