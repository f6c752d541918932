"""Laying out a table as the one before it lay, and making room on it between turns.

Sets keep their row and their order. One that grows pushes its neighbours aside, and only a row that
is too full gives up a set.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rummikub_tui.engine.sets import SMALLEST_SET
from rummikub_tui.engine.tiles import JOKER, Table
from rummikub_tui.engine.tracing import RACK, tile_sources
from rummikub_tui.ui.drawing.arrangement import ROOM_TO_GROW, Arrangement, nearest_cell, offered_cell
from rummikub_tui.ui.drawing.room import Room
from rummikub_tui.ui.drawing.rows import Cell, Row, Span

NO_SET = -1


class Change(NamedTuple):
    """How a table came from the one before it."""

    sources: Sequence[Sequence[int | None]]  # for each tile, the old set in which it has stayed lying
    new_set_at: Cell | None = None  # where the first new set was put


class OldTable(NamedTuple):
    """The table before, with its cells scaled to the room in which the new one is to lie."""

    table: Table
    cells: Sequence[Cell]


class _Home(NamedTuple):
    """Where a set lies if the tiles that it has kept lie still."""

    row: int
    order: float  # the column of the middle of those tiles
    span: Span
    gained: int  # tiles from elsewhere
    touched: bool


def traced_change(before: Table, after: Table) -> Change:
    """Work out the change from the two tables alone. A set that has borrowed single tiles is a new one."""

    def stayed(source: int, sources: list[int]) -> bool:
        return source != RACK and (sources.count(source) > 1 or 1 in (len(sources), len(before[source])))

    return Change([[s if stayed(s, own) else None for s in own] for own in tile_sources(before, after)])


def following(old: OldTable, table: Table, room: Room, change: Change) -> Arrangement | None:
    """Lay out the table with as little movement as can be, or return None if it does not fit the room."""
    area, tile_width = room.table, room.table.size.across
    homes = [_home(old, table, index, change, tile_width) for index in range(len(table))]
    rows, displaced = [], [home for home in homes if home and home.row >= area.rows]
    for at in range(area.rows):
        row, left_out = _row_of(tuple(home for home in homes if home and home.row == at), area.columns)
        rows.append(row)
        displaced += left_out
    wanted = {home.span.set_index: Cell(home.row, home.span.column) for home in displaced}
    new = [index for index, home in enumerate(homes) if home is None]
    if new and change.new_set_at:
        wanted = {new[0]: change.new_set_at} | wanted
    for index in dict.fromkeys([*wanted, *new]):
        tiles, cell = len(table[index]), wanted.get(index)
        width = tiles * tile_width
        if cell is None:
            cell = offered_cell(rows, tiles, tile_width)
        elif index not in new or cell.row >= area.rows or rows[cell.row].spare_with(width) < 0:
            cell = _roomy_cell(rows, cell, width, tile_width) or nearest_cell(rows, cell, width)
        if cell is None:
            return None
        rows[cell.row] = rows[cell.row].with_set(Span(index, cell.column, width))
    return Arrangement.of_rows(table, room, rows)


def with_rows_relieved(arrangement: Arrangement, familiar: Table) -> Arrangement:
    """Move one set out of each row in which sets can hardly grow, if another row can well afford it.

    That is a short one, and if possible not one of the `familiar` sets, whose places everyone knows.
    """
    rows, tile_width = list(arrangement.rows), arrangement.tile_width

    def reluctance(span: Span) -> tuple[bool, int, int]:
        return arrangement.table[span.set_index] in familiar, span.width, -span.column

    for at, row in enumerate(arrangement.rows):
        if row.spare >= ROOM_TO_GROW * tile_width or len(row.spans) < 2:
            continue
        for span in sorted(row.spans, key=reluctance):
            if cell := _roomy_cell(rows, Cell(at, span.column), span.width, tile_width):
                rows[at] = rows[at].without(span.set_index)
                rows[cell.row] = rows[cell.row].with_set(span._replace(column=cell.column))
                break
    return Arrangement.of_rows(arrangement.table, arrangement.room, rows)


def with_hole_for_new_set(arrangement: Arrangement, *, in_emptiest_row: bool) -> Arrangement:
    """Slide the sets of the emptiest row apart, if there is no hole in which to offer a new set."""
    rows, width = list(arrangement.rows), SMALLEST_SET * arrangement.tile_width
    at, row = max(enumerate(rows), key=lambda each: each[1].spare)
    has_hole = any(len(each.widest_hole) >= width for each in ([row] if in_emptiest_row else rows))
    if has_hole or row.spare_with(width) < 0:
        return arrangement
    hole, width = row.widest_hole, width + min(row.spare_with(width) // 2, arrangement.tile_width)
    rows[at] = row.with_set(Span(NO_SET, (hole.start + hole.stop - width) // 2, width)).without(NO_SET)
    return Arrangement.of_rows(arrangement.table, arrangement.room, rows)


def _roomy_cell(rows: Sequence[Row], near: Cell, width: int, tile_width: int) -> Cell | None:
    """Find the nearest place for a set in a row that still has room to grow afterwards."""
    margins = ROOM_TO_GROW * tile_width
    cell = nearest_cell(rows, near, width + margins)
    return cell and cell._replace(column=cell.column + margins // 2)


def _home(old: OldTable, table: Table, index: int, change: Change, tile_width: int) -> _Home | None:
    """Find the home of a set in the old set that gave it most tiles. A new set has none."""
    tiles, sources = table[index], change.sources[index]
    shares = Counter(source for source in sources if source is not None)
    if not shares:
        return None
    source = max(shares, key=lambda source: (shares[source], -len(old.table[source])))
    was, (row, column) = old.table[source], old.cells[source]
    kept = [at for at, came_from in enumerate(sources) if came_from == source]
    at = next((at for at in kept if tiles[at] != JOKER), kept[0])
    place = was.index(tiles[at])
    span = Span(index, column + (place - at) * tile_width, len(tiles) * tile_width)
    return _Home(row, column + place / len(was), span, len(tiles) - len(kept), tiles != was)


@lru_cache(maxsize=64)  # most rows are the same from one step to the next
def _row_of(in_row: tuple[_Home, ...], columns: int) -> tuple[Row, Sequence[_Home]]:
    """Slide these sets apart in one row. Returns the row, and the sets for which it has no room."""
    homes, left_out = sorted(in_row), []
    row = Row(columns, tuple(home.span for home in homes))
    if not homes:
        return row, []
    grown = max(homes, key=lambda home: (home.gained, home.touched))
    while row.spare < 0:
        # One set should be enough. Best is a piece that was just split off, and then the shortest.
        leaving = min(
            (home for home in reversed(homes) if home is not grown and home not in left_out),
            key=lambda home: (row.without(home.span.set_index).spare < 0, not home.touched, home.span.width),
            default=None,
        )
        if leaving is None:
            return Row(columns), homes
        row = row.without(leaving.span.set_index)
        left_out.append(leaving)
    untouched = {home.span.set_index for home in homes if not home.touched}

    def disturbance(slid: Row) -> tuple[int, int]:
        moves = {
            new.set_index: abs(new.column - old.column)
            for new, old in zip(slid.spans, row.spans, strict=True)
        }
        return sum(moves[index] for index in untouched & moves.keys()), moves[grown.span.set_index]

    # Of two pieces of a run, the one lies still that spares the other sets most.
    still = {span.set_index for span in row.spans} - untouched or {grown.span.set_index}
    return min(map(row.slid_apart, sorted(still)), key=disturbance), left_out
