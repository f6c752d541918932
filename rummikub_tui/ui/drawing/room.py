"""How the window is shared out. From the top: header, table, the rack's edge, rack and footer."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from rummikub_tui.engine.sets import LONGEST_RUN
from rummikub_tui.ui.drawing.rows import Cell
from rummikub_tui.ui.drawing.tile_sizes import BIG, GIANT, HUGE, LARGE, MEDIUM, PACKED, SIZES, SMALL, TileSize

HEADER_ROWS = 1
STATUS_ROWS = 2  # the upper is the rack's ledge, until a sentence needs both
TALL_WINDOW, WIDE_WINDOW = 46, 110
MARGIN = 1
# Tiles larger than LARGE are used only where so many fit, or they would shrink after a few turns.
WORTH_ENLARGING = 56
# The sizes of the table's tiles and of the rack's, best first. The table shrinks before the rack does.
SHARES = (
    (GIANT, GIANT),
    (HUGE, HUGE),
    (BIG, BIG),
    (LARGE, LARGE),
    (MEDIUM, LARGE),
    (SMALL, LARGE),
    (SMALL, MEDIUM),
    (SMALL, SMALL),
)


class TileArea(NamedTuple):
    """A region in which tiles of one size lie in rows."""

    region: Region
    size: TileSize
    first: Offset  # where its first cell is
    rows: int
    columns: int
    step: Offset  # from one column to the next, and from one row to the next

    @property
    def capacity(self) -> int:
        """How many tiles the table's area would hold with no gaps between them."""
        return self.rows * (self.columns // self.size.across)

    def faces(self, cell: Cell, tiles: int = 1) -> Region:
        """Return the region that so many tiles cover, from this cell on."""
        x, y = self.first.x + cell.column * self.step.x, self.first.y + cell.row * self.step.y
        return Region(x, y, tiles * self.size.across, self.size.height)

    def cell_at(self, at: Offset) -> Cell:
        """Return the cell under a point, or the nearest one if the point is outside."""
        row, column = (at.y - self.first.y) // self.step.y, (at.x - self.first.x) // self.step.x
        return Cell(max(0, min(row, self.rows - 1)), max(0, min(column, self.columns - 1)))


class Room(NamedTuple):
    """One way to share the body between table and rack."""

    table: TileArea
    rack: TileArea

    @property
    def edge(self) -> int:
        """The row between table and rack."""
        return self.rack.region.y - 1


def button_rows(window: Size) -> int:
    """Return how many rows high the buttons are. High ones are also wide, so they need a wide window."""
    return 3 if window.height >= TALL_WINDOW and window.width >= WIDE_WINDOW else 1


def footer_of(window: Size) -> Region:
    rows = STATUS_ROWS + button_rows(window)
    return Region(0, window.height - rows, window.width, rows)


def body_of(window: Size) -> Region:
    """Return the region between header and footer."""
    return Region(0, HEADER_ROWS, window.width, footer_of(window).y - HEADER_ROWS)


class Space(NamedTuple):
    """What table and rack have to share, and how large a rack to allow for."""

    window: Size
    body: Region
    rack_room: int  # the largest rack at the table, so that the table lies alike for every player
    rack_tiles: int  # the rack in sight, or 0

    @property
    def rooms(self) -> tuple[Room, ...]:
        """The ways to share the body, best first. At 80x24 the last holds anything that the box allows."""
        return _rooms_in(self)

    def room_with(self, size: TileSize, rows: int) -> Room | None:
        """Give the table every row that the rack in sight leaves, and shrink that rack to reach `rows`.

        Returns None if no rack is small enough.
        """
        tiles = self.rack_tiles or self.rack_room
        for rack_size in _rack_sizes(size):
            room = _room(self, size, _rack(self.body, rack_size, tiles).region.height)
            if room.table.rows >= rows and room.table.columns >= LONGEST_RUN * size.across:
                return room
        return None


@lru_cache(maxsize=32)
def _rooms_in(space: Space) -> tuple[Room, ...]:
    rooms: list[Room] = []
    for size, rack_size in SHARES:
        kept_for_rack = max(LARGE.down, _rack(space.body, rack_size, space.rack_room).region.height)
        room = _room(space, size, kept_for_rack)
        is_worth_it = room.table.capacity >= (WORTH_ENLARGING if size > LARGE else 1)
        if room.table.columns >= LONGEST_RUN * size.across and is_worth_it and room not in rooms:
            rooms.append(room)
    in_sight = space._replace(rack_room=space.rack_tiles)
    return (*rooms, _room(in_sight, PACKED, _rack(space.body, PACKED, space.rack_tiles).region.height))


def _rack_sizes(table_size: TileSize) -> list[TileSize]:
    return [size for size in SIZES if size <= max(table_size, LARGE) and not size.gap]


def _rack(body: Region, size: TileSize, tiles: int) -> TileArea:
    """Return the area at the foot of the body that a rack of so many tiles needs."""
    columns = (body.width - 2 * MARGIN) // size.across
    rows = max(1, -(-tiles // columns))
    region = Region(body.x, body.bottom - rows * size.down, body.width, rows * size.down)
    return TileArea(
        region, size, Offset(body.x + MARGIN, region.y), rows, columns, Offset(size.across, size.down)
    )


def _room(space: Space, size: TileSize, kept_for_rack: int) -> Room:
    """Give the rack the largest tiles that fit the lines kept for it. Those that it leaves are felt."""
    body = space.body
    racks = (_rack(body, own, space.rack_tiles or space.rack_room) for own in _rack_sizes(size))
    rack = next(rack for rack in racks if rack.region.height <= kept_for_rack or rack.size == PACKED)
    felt = body._replace(height=body.height - 1 - rack.region.height)
    margin = MARGIN if size >= LARGE or size == SMALL else 0
    # Rows lie further apart if that costs none of them. Whatever is under the table has no say in it,
    # or the rows would shift.
    usual_height = body_of(space.window).bottom - body.y - 1 - margin
    most, spare = divmod(usual_height - max(size, LARGE).down, size.down)
    air = int(size >= LARGE and spare >= most - 1)
    rows = max(0, body.height - 1 - margin - kept_for_rack + air) // (size.down + air)
    first, step = felt.offset + Offset(MARGIN, margin), Offset(1, size.down + air)
    return Room(TileArea(felt, size, first, rows, body.width - 2 * MARGIN, step), rack)
