"""How the window is shared out: header, table, rack and footer."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from rummikub_tui.engine.sets import LONGEST_RUN
from rummikub_tui.ui.drawing.grid import Cell
from rummikub_tui.ui.drawing.tile_sizes import LARGE, PACKED, SIZES, TileSize

HEADER_ROWS = 2
STATUS_ROWS = 2
TALL_WINDOW = 46
MARGIN = 1
SPOT_WIDTH = 3  # of the + beside a set
FEWEST_ROWS = 2  # of the table, and of a rack that can be planned on


class Area(NamedTuple):
    """A region in which tiles of one size lie in rows and columns."""

    region: Region
    size: TileSize
    columns: int
    left: int

    @property
    def rows(self) -> int:
        return self.region.height // self.size.down

    def faces(self, cell: Cell, tiles: int = 1) -> Region:
        """What so many tiles cover, from this cell on."""
        size = self.size
        y = self.region.y + cell.row * size.down + size.gap
        return Region(self.left + cell.column * size.across, y, tiles * size.across - 1, size.height)

    def cell_at(self, at: Offset) -> Cell:
        """The nearest, if the point is outside."""
        row, column = (at.y - self.region.y) // self.size.down, (at.x - self.left) // self.size.across
        return Cell(max(0, min(row, self.rows - 1)), max(0, min(column, self.columns - 1)))


class Room(NamedTuple):
    table: Area
    rack: Area

    @property
    def edge(self) -> int:
        """The row between table and rack."""
        return self.rack.region.y - 1


def button_rows(window: Size) -> int:
    return 3 if window.height >= TALL_WINDOW else 1


def footer_of(window: Size) -> Region:
    rows = STATUS_ROWS + button_rows(window)
    return Region(0, window.height - rows, window.width, rows)


def body_of(window: Size, top: int = HEADER_ROWS) -> Region:
    return Region(0, top, window.width, footer_of(window).y - top)


@lru_cache(maxsize=32)
def rooms_in(body: Region, rack_tiles: int) -> tuple[Room, ...]:
    """The ways to share the body, largest tiles first. Each holds more of a table than the one before."""
    rooms: list[Room] = []
    for size in SIZES:
        # The rack's tiles are never smaller than the table's, and never grow as the table fills.
        largest = SIZES.index(rooms[-1].rack.size if rooms else max(size, LARGE))
        for rack_size in SIZES[largest : SIZES.index(size) + 1]:
            needed = _rack_rows(body, rack_size, rack_tiles)
            # Numerals on the table are worth more than a spare row on the rack, so that goes first.
            for rows in (max(FEWEST_ROWS, needed), *([needed] if size >= LARGE else [])):
                room = _room(body, size, rack_size, rows)
                if room.table.columns < LONGEST_RUN or room.table.rows < FEWEST_ROWS:
                    break
                if not rooms or _cells(room) > _cells(rooms[-1]):
                    rooms.append(room)
    return tuple(rooms)


def tightest_room(body: Region, rack_tiles: int) -> Room:
    """At 80x24 this holds anything that the box allows."""
    return _room(body, PACKED, PACKED, _rack_rows(body, PACKED, rack_tiles))


def _cells(room: Room) -> int:
    return room.table.rows * room.table.columns


def _rack_columns(body: Region, size: TileSize) -> int:
    return (body.width - MARGIN) // size.across


def _rack_rows(body: Region, size: TileSize, tiles: int) -> int:
    """With a place to spare."""
    return tiles // _rack_columns(body, size) + 1


def _room(body: Region, size: TileSize, rack_size: TileSize, rack_rows: int) -> Room:
    rack_height = rack_rows * rack_size.down
    # A row that the table cannot use is a ledge under the rack.
    rack_height += (body.height - 1 - rack_height) % size.down > 0
    table = body._replace(height=body.height - 1 - rack_height)
    rack = Region(body.x, body.bottom - rack_height, body.width, rack_height)
    # The last cell of a row only ever holds a spot, which is narrower than a tile.
    tiles, spare = divmod(body.width - MARGIN - SPOT_WIDTH, size.across)
    rack_columns = _rack_columns(body, rack_size)
    rack_left = (body.width + 1 - rack_columns * rack_size.across) // 2
    return Room(
        Area(table, size, tiles + 1, body.x + MARGIN + spare // 2),
        Area(rack, rack_size, rack_columns, body.x + rack_left),
    )
