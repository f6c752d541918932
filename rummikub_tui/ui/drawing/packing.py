"""Laying out a table from nothing: runs by colour and number, and then groups by number."""

from collections.abc import Iterator

from rummikub_tui.engine.tiles import Table
from rummikub_tui.session.turn.pieces import place_on_tidy_table
from rummikub_tui.ui.drawing.arrangement import ROOM_TO_GROW, Arrangement
from rummikub_tui.ui.drawing.room import Room
from rummikub_tui.ui.drawing.rows import SET_GAP, Cell


def tidy_arrangements(table: Table, room: Room) -> Iterator[Arrangement]:
    """Yield the table in order, like words on a page, with ever narrower gaps between the sets.

    In the last one, short sets go back to fill the ends of rows.
    """
    order = sorted(range(len(table)), key=lambda index: place_on_tidy_table(table[index]))
    tile_width = room.table.size.across
    widths = [len(tiles) * tile_width for tiles in table]
    widest_gap = ROOM_TO_GROW * tile_width + SET_GAP
    for least in range(widest_gap, SET_GAP - 1, -1):
        indent = tile_width if least == widest_gap else 0  # for a row's first set to grow into
        columns = room.table.columns - indent
        rows: list[list[int]] = [[]]
        for index in order:
            if rows[-1] and sum(widths[other] + least for other in rows[-1]) + widths[index] > columns:
                rows.append([])
            rows[-1].append(index)
        if len(rows) > room.table.rows or max(widths, default=0) > columns:
            continue
        cells = {}
        for row, indexes in enumerate(rows):
            # A full row shares out what it has to spare, so that its sets can grow where they lie.
            spare = columns - sum(widths[index] for index in indexes)
            gap = least if row == len(rows) - 1 else min(widest_gap, spare // max(1, len(indexes) - 1))
            column = indent
            for index in indexes:
                cells[index] = Cell(row, column)
                column += widths[index] + gap
        yield Arrangement(table, room, tuple(cells[index] for index in range(len(table))))
    if filled := _first_fit(table, room, order):
        yield filled


def tightest_arrangement(table: Table, room: Room) -> Arrangement:
    """Pack the longest sets first, for a table that fits in no other way.

    Only a window with hardly any body is too small for that, and there the sets lie on top of each other.
    """
    order = sorted(range(len(table)), key=lambda index: -len(table[index]))
    return _first_fit(table, room, order) or Arrangement(table, room, (Cell(0, 0),) * len(table))


def _first_fit(table: Table, room: Room, order: list[int]) -> Arrangement | None:
    """Put each set in the first row that has room for it."""
    ends, cells = [0] * room.table.rows, {}
    for index in order:
        width = len(table[index]) * room.table.size.across
        row = next((row for row, end in enumerate(ends) if end + width <= room.table.columns), None)
        if row is None:
            return None
        cells[index] = Cell(row, ends[row])
        ends[row] += width + SET_GAP
    return Arrangement(table, room, tuple(cells[index] for index in range(len(table))))
