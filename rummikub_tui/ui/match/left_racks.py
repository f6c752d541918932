"""What each player was left with when a round ended, and what that cost."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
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

NAME_WIDTH, SCORE_WIDTH, GAP = 14, 5, 2


class LeftRack(NamedTuple):
    name: str
    paint: Paint
    score: int
    tiles: Tiles
    remark: str  # after the tiles, if there is room


def size_for(racks: Sequence[LeftRack], width: int, rows: int) -> TileSize:
    """The largest tiles at which all the racks fit."""
    return next((size for size in SIZES if size <= HUGE and rows_of(racks, width, size) <= rows), PACKED)


def rows_of(racks: Sequence[LeftRack], width: int, size: TileSize) -> int:
    per_row = _per_row(racks, width, size)
    return sum(max(1, -(-len(rack.tiles) // per_row)) for rack in racks) * size.down - size.gap


def draw_left_racks(canvas: Canvas, area: Region, racks: Sequence[LeftRack], size: TileSize) -> None:
    per_row, indent, names = _per_row(racks, area.width, size), _indent(racks, size), [r.name for r in racks]
    widest = max(min(per_row, len(rack.tiles)) * size.across + cell_len(rack.remark) for rack in racks)
    x, y = area.x + max(0, area.width - indent - widest) // 2, area.y
    for rack in racks:
        middle, score, paint = y + (size.height - 1) // 2, signed(rack.score), paint_for(rack.score)
        canvas.put(x, middle, fit_name(rack.name, NAME_WIDTH, names), rack.paint, bold=True)
        if size.scale > canvas.theme.plain and (large := large_size(score, size.scale)):
            top = y + (size.height - large.height) // 2
            draw_large(canvas, x + indent - GAP - large.width, top, score, size.scale, paint)
            canvas.put(x, middle + 1, score, paint)
        else:
            canvas.right(x + indent - GAP, middle, score, paint, bold=True)
        for start in range(0, max(1, len(rack.tiles)), per_row):
            end = draw_tiles(canvas, x + indent, y, rack.tiles[start : start + per_row], size)
            y += size.down
        if not rack.tiles or cell_len(rack.remark) <= area.right - end:
            remark = fit(rack.remark, area.right - end)
            canvas.put(end, y - size.down + (size.height - 1) // 2, remark, Paint.FAINT)


def _indent(racks: Sequence[LeftRack], size: TileSize) -> int:
    """Room for the names and the scores."""
    name = max([min(NAME_WIDTH, cell_len(rack.name)) for rack in racks], default=0)
    large = [large.width for rack in racks if (large := large_size(signed(rack.score), size.scale))]
    return max(name, SCORE_WIDTH) + GAP + max([SCORE_WIDTH, *large]) + GAP


def _per_row(racks: Sequence[LeftRack], width: int, size: TileSize) -> int:
    return max(1, (width - _indent(racks, size) + 1) // size.across)
