"""Painting the sets of a table, and the rack under it."""

from functools import lru_cache

from textual.geometry import Region

from rummikub_tui.engine.sets import is_valid
from rummikub_tui.engine.tiles import Tiles
from rummikub_tui.i18n.tiles import tile_letters
from rummikub_tui.ui.drawing.arrangement import Arrangement
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint, Theme
from rummikub_tui.ui.drawing.tile_sizes import TileSize
from rummikub_tui.ui.drawing.tiles import Look, Mark, draw_tile

Looks = tuple[tuple[Look, ...], ...]  # of every tile, set by set


def draw_sets(canvas: Canvas, arrangement: Arrangement, looks: Looks) -> None:
    """Paint every set. Tiles that make no set are marked as broken, unless a hint points at them."""
    size, letters = arrangement.room.table.size, tile_letters()
    for tiles, own_looks, region in zip(arrangement.table, looks, arrangement.regions, strict=True):
        canvas.stamp(region.x, region.y, _picture(tiles, own_looks, size, canvas.theme, letters))


def draw_empty_rack(canvas: Canvas, rack: Region) -> None:
    """Paint the rack's wood and its ledge, which is the footer's upper row when that is free."""
    canvas.fill(rack.grow((0, 0, 1, 0)), Paint.WOOD)


@lru_cache(maxsize=128)
def _picture(tiles: Tiles, looks: tuple[Look, ...], size: TileSize, theme: Theme, _letters: str) -> Canvas:
    """Paint one set, and cache it for the next frames. `_letters` renews it when the language changes."""
    picture = Canvas(len(tiles) * size.across, size.height, theme)
    if not is_valid(tiles):
        looks = tuple(look if look.mark is Mark.HINTED else look._replace(mark=Mark.BROKEN) for look in looks)
    for column, (tile, look) in enumerate(zip(tiles, looks, strict=True)):
        draw_tile(picture, column * size.across, 0, tile, size, look)
    return picture
