"""The table and the rack, drawn together so that they can share the rows between them."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from rummikub_tui.engine.sets import SMALLEST_SET, is_valid
from rummikub_tui.session.turn.pieces import Piece, Pieces, Sets, table_of, tiles_of
from rummikub_tui.session.turn.places import Area, Placement, Where
from rummikub_tui.ui.scenes.drawing.canvas import Canvas, Target
from rummikub_tui.ui.scenes.drawing.palette import Paint
from rummikub_tui.ui.scenes.drawing.table_layout import MARGIN, Arrangement, Cell, TableLayout, columns_in
from rummikub_tui.ui.scenes.drawing.tiles import (
    FLAT,
    LARGE,
    MEDIUM,
    PLAIN,
    SIZES,
    Look,
    Mark,
    TileSize,
    draw_tile,
    joker_numbers,
)

PREVIEW = "◄"


class Spot(NamedTuple):
    """The target that places picked tiles somewhere."""

    where: Where


@dataclass(frozen=True)
class Board:
    sets: Sets
    slots: Pieces | None = None  # the rack, with a gap where a piece has been played; None shows no rack
    marks: dict[Piece, Mark] = field(default_factory=dict)
    picked: Pieces = ()
    preview: Placement | None = None
    hinted_sets: frozenset[int] = frozenset()
    live: bool = False  # whether there are spots, and anything can be pointed at


@dataclass(frozen=True)
class Drawn:
    """Where things ended up."""

    table_area: Region
    arrangement: Arrangement
    free_cell: Cell | None
    edge: int  # the row between table and rack, left for the caller to write on


def draw_board(canvas: Canvas, body: Region, board: Board, layout: TableLayout) -> Drawn:
    """Without a rack the same rows are kept free for one, so that the table lies alike in every scene."""
    slots = board.slots or ()
    reserved = max(MEDIUM.height, _rack_rows(slots, body.width, FLAT))
    area = body._replace(height=body.height - reserved - 1)
    arrangement = layout.arrange(table_of(board.sets), area, (canvas.width, canvas.height))

    grid, preview = arrangement.grid(area), board.preview
    new_set = preview.made[0] if preview and preview.where is Area.FREE_TABLE and preview.made else ()
    usual_cell = grid.first_free(SMALLEST_SET) if grid else None
    free_cell = (grid.first_free(max(len(new_set), SMALLEST_SET)) if grid else None) or usual_cell
    cells = (*arrangement.cells, *filter(None, (usual_cell, free_cell)))
    table_rows = (max((cell.row for cell in cells), default=0) + 1) * arrangement.size.height

    rack_size, rack_height = FLAT, reserved
    if board.slots is not None:
        # The rack shrinks first: it takes the largest size that the table leaves room for.
        room = body.height - 1 - table_rows
        sizes = SIZES[arrangement.size is not LARGE :]
        rack_size = next((size for size in sizes if _rack_rows(slots, body.width, size) <= room), FLAT)
        needed = _rack_rows(slots, body.width, rack_size)
        rack_height = max(reserved, needed + (needed < room and canvas.height > 24))
    rack_area = Region(body.x, body.bottom - rack_height, body.width, rack_height)

    if board.live:
        canvas.target(Spot(Area.FREE_TABLE), body._replace(height=body.height - rack_height - 1), stop=False)
    looks = _looks(board, canvas.cursor)
    for index, cell in enumerate(arrangement.cells):
        region = arrangement.region(area, cell, len(board.sets[index]))
        _draw_set(canvas, region, arrangement.size, board, index, looks)
    if board.live and free_cell:
        _draw_free_spot(canvas, arrangement.region(area, free_cell, SMALLEST_SET), arrangement.size, board)
    if board.slots is not None:
        _draw_rack(canvas, rack_area, rack_size, board, looks)
    return Drawn(area, arrangement, free_cell, rack_area.y - 1)


def _rack_rows(slots: Pieces, width: int, size: TileSize) -> int:
    return max(1, -(-len(slots) // (columns_in(width, size) - 1))) * size.height


def _looks(board: Board, cursor: Hashable) -> dict[Piece, Look]:
    """Of the few pieces that do not look plain."""
    under_cursor = [cursor] if board.live and isinstance(cursor, Piece) else []
    return {
        piece: Look(board.marks.get(piece, Mark.NONE), piece in board.picked, piece in under_cursor)
        for piece in (*board.marks, *board.picked, *under_cursor)
    }


@lru_cache(maxsize=128)
def _set_parts(
    pieces: Pieces, looks: tuple[Look | None, ...], region: Region, size: TileSize, hinted: bool
) -> tuple[Canvas, list[Target], Paint | None]:
    """A set's picture, targets and tint. Most sets are the same from one frame to the next."""
    tiles = tiles_of(pieces)
    tint = Paint.BROKEN if not is_valid(tiles) else Paint.HINTED if hinted else None
    picture, targets = Canvas(*region.size), []
    for column, (piece, look, number) in enumerate(zip(pieces, looks, joker_numbers(tiles), strict=True)):
        x = column * size.width
        draw_tile(picture, x, 0, piece.tile, size, (look or PLAIN)._replace(stands_for=number, tint=tint))
        targets.append(Target(piece, Region(region.x + x, region.y, *size), stop=True))
    return picture, targets, tint


def _draw_set(
    canvas: Canvas, region: Region, size: TileSize, board: Board, index: int, looks: dict[Piece, Look]
) -> None:
    pieces, hinted = board.sets[index], index in board.hinted_sets
    picture, targets, tint = _set_parts(pieces, tuple(map(looks.get, pieces)), region, size, hinted)
    canvas.stamp(region.x, region.y, picture)
    y = region.y + size.middle
    if board.live:
        canvas.targets += targets
        _draw_spot(canvas, Region(region.right, region.y, 4, size.height), y, board, index)
    if tint is Paint.BROKEN:
        canvas.put(region.right, y, "!", Paint.TEXT, Paint.ALARM, bold=True)
    elif tint is Paint.HINTED:
        canvas.put(region.right, y, "?", Paint.BLACK, Paint.HINTED, bold=True)


def _draw_spot(canvas: Canvas, region: Region, y: int, board: Board, where: Where) -> None:
    has_cursor = canvas.target(Spot(where), region)
    previewed = board.preview is not None and board.preview.where == where
    sign = PREVIEW if previewed else "+"
    if has_cursor:
        canvas.put(region.x + 1, y, f"[{sign}]", Paint.BLACK, Paint.GOLD, bold=True)
    elif previewed:
        canvas.put(region.x + 1, y, f" {sign} ", Paint.BLACK, Paint.SKY, bold=True)
    else:
        canvas.put(region.x + 2, y, sign, Paint.FAINT)


def _draw_free_spot(canvas: Canvas, region: Region, size: TileSize, board: Board) -> None:
    has_cursor = canvas.target(Spot(Area.FREE_TABLE), region)
    previewed = board.preview is not None and board.preview.where is Area.FREE_TABLE
    label = f"{PREVIEW if previewed else '+'} new set"
    label = f"[{label}]" if has_cursor else f" {label} "
    x, y = region.x + (region.width - len(label)) // 2, region.y + size.middle
    if size.height >= MEDIUM.height and (previewed or has_cursor):
        inner, paint = region.width - 2, Paint.GOLD if has_cursor else Paint.SKY
        rows = [
            "╭" + "┄" * inner + "╮",
            *["┆" + " " * inner + "┆"] * (size.height - 2),
            "╰" + "┄" * inner + "╯",
        ]
        for row, text in enumerate(rows):
            canvas.put(region.x, region.y + row, text, paint)
    if has_cursor or previewed:
        canvas.put(x, y, label, Paint.BLACK, Paint.GOLD if has_cursor else Paint.SKY, bold=True)
    else:
        canvas.put(x, y, label, Paint.FAINT)


def _draw_rack(canvas: Canvas, area: Region, size: TileSize, board: Board, looks: dict[Piece, Look]) -> None:
    slots = board.slots or ()
    canvas.fill(area, Paint.WOOD)
    if board.live:
        canvas.target(Spot(Area.RACK), area, stop=False)
    on_table = {piece for pieces in board.sets for piece in pieces}
    per_row = columns_in(area.width, size) - 1
    top = area.y + (area.height - _rack_rows(slots, area.width, size)) // 2
    x, y = area.x + MARGIN - size.width, top
    for index, piece in enumerate(slots):
        row, column = divmod(index, per_row)
        x, y = area.x + MARGIN + column * size.width, top + row * size.height
        if piece not in on_table:
            draw_tile(canvas, x, y, piece.tile, size, looks.get(piece, PLAIN))
            if board.live:
                canvas.target(piece, Region(x, y, *size))
    if board.live:
        _draw_spot(canvas, Region(x + size.width, y, 4, size.height), y + size.middle, board, Area.RACK)
