"""What each player was left with when a round ended, and what that cost."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from rummikub_tui.engine.tiles import Tiles
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.lettering import draw_large, large_size
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.text import fit, fit_name
from rummikub_tui.ui.drawing.tile_sizes import HUGE, PACKED, SIZES, TileSize
from rummikub_tui.ui.drawing.tiles import draw_tiles
from rummikub_tui.ui.match.ledger_table import paint_for
from rummikub_tui.words.common import signed

NAME_WIDTH, REMARK_WIDTH = 12, 28


class LeftRack(NamedTuple):
    name: str
    paint: Paint
    score: int
    tiles: Tiles
    remark: str  # under the name where there is room, or instead of tiles


def size_for(racks: Sequence[LeftRack], width: int, rows: int) -> TileSize:
    """The largest tiles at which all the racks fit."""
    return next((size for size in SIZES if size <= HUGE and rows_of(racks, width, size) <= rows), PACKED)


def rows_of(racks: Sequence[LeftRack], width: int, size: TileSize) -> int:
    per_row = _per_row(width, size)
    return sum(max(1, -(-len(rack.tiles) // per_row)) for rack in racks) * size.down - size.gap


def draw_left_racks(canvas: Canvas, area: Region, racks: Sequence[LeftRack], size: TileSize) -> None:
    per_row, indent, names = _per_row(area.width, size), _indent(size), [rack.name for rack in racks]
    widest = max(min(per_row, len(rack.tiles)) * size.across or REMARK_WIDTH for rack in racks)
    x, y = area.x + max(0, area.width - indent - widest) // 2, area.y
    for rack in racks:
        middle, score, end = y + (size.height - 1) // 2, signed(rack.score), x + indent - 2
        canvas.put(x, middle, fit_name(rack.name, NAME_WIDTH, names), rack.paint, bold=True)
        large = (
            large_size(score, size.scale)
            if size.scale and not (canvas.theme.plain and size.scale == 1)
            else None
        )
        if large and large.width <= indent - NAME_WIDTH - 2:
            draw_large(
                canvas,
                end - large.width,
                y + (size.height - large.height) // 2,
                score,
                size.scale,
                paint_for(rack.score),
            )
            canvas.put(x, middle + 1, score, paint_for(rack.score))
        else:
            canvas.right(end, middle, score, paint_for(rack.score), bold=True)
        if not rack.tiles:
            canvas.put(x + indent, middle, fit(rack.remark, area.right - x - indent), Paint.FAINT)
        elif size.height > 1:
            canvas.put(x + (len(score) + 1 if large else 0), middle + 1, rack.remark, Paint.FAINT)
        for start in range(0, max(1, len(rack.tiles)), per_row):
            draw_tiles(canvas, x + indent, y, rack.tiles[start : start + per_row], size)
            y += size.down


def _indent(size: TileSize) -> int:
    """Room for a name and a score of three figures."""
    return NAME_WIDTH + 3 + max(4, 15 * size.scale)


def _per_row(width: int, size: TileSize) -> int:
    return max(1, (width - _indent(size) + 1) // size.across)
