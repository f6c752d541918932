"""The table's arrangement from move to move. It lies still in a turn, and makes room between turns."""

from collections.abc import Iterator

from textual.geometry import Region, Size

from rummikub_tui.engine.sets import same_table
from rummikub_tui.engine.tiles import BOX, Table
from rummikub_tui.storage.matches.turn_file import SavedLayout
from rummikub_tui.ui.drawing.arrangement import Arrangement
from rummikub_tui.ui.drawing.following import (
    Change,
    OldTable,
    following,
    traced_change,
    with_hole_for_new_set,
    with_rows_relieved,
)
from rummikub_tui.ui.drawing.packing import tidy_arrangements, tightest_arrangement
from rummikub_tui.ui.drawing.room import Room, Space, body_of
from rummikub_tui.ui.drawing.rows import Cell
from rummikub_tui.ui.drawing.tile_sizes import LARGE, MEDIUM, SIZES, SMALL

NEW_SETS_IN_A_TURN = 3  # room for so many is made between turns
# Less room is accepted at these sizes, since the next smaller one is much harder to read.
NEW_SETS_TO_KEEP_SIZE = {LARGE: 2, SMALL: 1}
TABLES_REMEMBERED = 500
SIZE_BY_HEIGHT = {size.down: size for size in SIZES if not size.gap}


class TableLayout:
    """Remembers where sets lay. Every scene that shows one round's table shares one."""

    def __init__(self, saved: SavedLayout | None = None) -> None:
        self.current: Arrangement | None = None
        self.saved: SavedLayout | None = None  # the same, as it is stored
        self.between_turns: SavedLayout | None = None  # as it last lay between two turns
        self._earlier: dict[Table, SavedLayout] = {}  # so that undo puts sets back where they were
        self._change: Change | None = None
        self._wants_order = False
        self._asked_for: tuple[Table, Space] | None = None
        if saved:
            self.recall(saved)

    def expect(self, change: Change) -> None:
        """Say how the next table came about, since the tiles alone cannot tell which of two copies moved."""
        self._change, self._asked_for = change, None

    def tidy(self) -> None:
        """Ask that the next table be put in order."""
        self._wants_order, self._asked_for = True, None

    def recall(self, saved: SavedLayout) -> None:
        """Go on from an earlier layout, as if it were the latest."""
        if saved.tile_height in SIZE_BY_HEIGHT:
            self.saved = self._earlier[saved.table] = saved
            self._asked_for = None

    def arrange(
        self,
        table: Table,
        window: Size,
        rack_room: int,
        *,
        rack_tiles: int = 0,
        body: Region | None = None,
        between_turns: bool = False,
    ) -> Arrangement:
        """Lay out a table, above a rack of `rack_room` tiles, or at a pinch of the `rack_tiles` in sight.

        `body` is for a scene that needs more of the window than the usual header and footer.
        """
        space = Space(window, body or body_of(window), rack_room, rack_tiles)
        if self.current and self._asked_for == (table, space) and not between_turns:
            return self.current
        found = next(self._candidates(table, space, between_turns))
        if len(self._earlier) > TABLES_REMEMBERED:
            self._earlier.clear()
        self.recall(SavedLayout(window, found.room.table.size.down, table, found.cells))
        self.between_turns = self.saved if between_turns else self.between_turns
        self.current = self.current if found == self.current else found
        self._change, self._wants_order, self._asked_for = None, False, (table, space)
        assert self.current
        return self.current

    def _candidates(self, table: Table, space: Space, between_turns: bool) -> Iterator[Arrangement]:
        """Yield the arrangements that would do, best first."""
        old = self._layout_to_follow(table, between_turns)
        if old and not self._wants_order:
            change = self._change or traced_change(old.table, table)
            if between_turns or old.window != space.window:
                familiar = self.between_turns.table if self.between_turns else ()
                yield from _with_room_made(old, table, change, space, familiar)
            yield from _kept_still(old, table, change, self._rooms_in_turn(old, table, space))
        rooms = self._rooms_in_turn(old, table, space) if old and self._wants_order else space.rooms
        for new_sets in (NEW_SETS_IN_A_TURN - 1, 1):
            for room in rooms:
                wanted = min(new_sets, NEW_SETS_TO_KEEP_SIZE.get(room.table.size, new_sets))
                tidy = (each for each in tidy_arrangements(table, room) if each.has_room_for(wanted))
                yield from (with_hole_for_new_set(each, in_emptiest_row=True) for each in tidy)
        yield tightest_arrangement(table, space.rooms[-1])

    def _layout_to_follow(self, table: Table, between_turns: bool) -> SavedLayout | None:
        """Return this table's own earlier layout if it has one, and otherwise the latest.

        A player who only moves whole sets and then draws has arranged the table for everyone.
        """
        latest, own = self.saved, self._earlier.get(table)
        if self._change or not (own and latest) or own.window != latest.window:
            return latest
        return latest if between_turns and same_table(latest.table, table) else own

    def _rooms_in_turn(self, old: SavedLayout, table: Table, space: Space) -> list[Room]:
        """List the rooms to try in a turn: the table's own, then more rows, and then smaller tiles."""
        size = SIZE_BY_HEIGHT[old.tile_height]
        rows = max((row + 1 for row, _ in old.cells), default=0)
        alike = [room for room in space.rooms if room.table.size == size and room.table.rows >= rows]
        if (now := self.current) and now.room.table.size == size:
            alike = [room for room in alike if room.table.rows >= now.room.table.rows] or alike
        squeezed = space.room_with(size, rows) if old.window == space.window else None
        return [*alike, *filter(None, [squeezed]), *(room for room in space.rooms if room.table.size < size)]


def _kept_still(old: SavedLayout, table: Table, change: Change, rooms: list[Room]) -> Iterator[Arrangement]:
    for room in rooms:
        if found := following(_scaled(old, room), table, room, change):
            yield found if table == old.table else with_hole_for_new_set(found, in_emptiest_row=False)


def _with_room_made(
    old: SavedLayout, table: Table, change: Change, space: Space, familiar: Table
) -> Iterator[Arrangement]:
    """Yield arrangements with room for a turn, the largest tiles first.

    In the same window, tiles grow only to get their numerals back, and only with room to spare. They
    skip the middle size where it would soon be too large as well, so that they shrink once and not twice.
    """
    size, is_resized = SIZE_BY_HEIGHT[old.tile_height], old.window != space.window
    for room in space.rooms:
        grows = room.table.size > size and bool(old.table) and not is_resized
        is_stopgap = room.table.size == MEDIUM and room.table.capacity < len(BOX)
        if is_stopgap or (grows and room.table.size != LARGE):
            continue
        if found := following(_scaled(old, room), table, room, change):
            found = with_rows_relieved(found, familiar)
            to_keep_size = NEW_SETS_TO_KEEP_SIZE.get(room.table.size, NEW_SETS_IN_A_TURN)
            if found.has_room_for(NEW_SETS_IN_A_TURN if grows else to_keep_size):
                yield with_hole_for_new_set(found, in_emptiest_row=True)


def _scaled(old: SavedLayout, room: Room) -> OldTable:
    """Fit a layout to another window or size of tile. The middle of each set keeps its place in the row."""
    old_tile, new_tile = SIZE_BY_HEIGHT[old.tile_height].across, room.table.size.across
    stretch = room.table.region.width / max(1, old.window[0])
    cells = []
    for tiles, (row, column) in zip(old.table, old.cells, strict=True):
        middle = stretch * (column + len(tiles) * old_tile / 2)
        cells.append(Cell(row, round(middle - len(tiles) * new_tile / 2)))
    return OldTable(old.table, cells)
