"""Draws a tile: its number on an ivory face, with a darker side that parts it from its neighbour.

Where blocks cannot be trusted, the tile is whole cells, and felt parts it from its neighbour.
A mark tints the whole tile. Where tints cannot be relied on, it is a sign on the side as well.
"""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from rummikub_tui.engine.tiles import JOKER, Tile
from rummikub_tui.i18n.tiles import tile_name
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.numerals import numeral_of
from rummikub_tui.ui.drawing.palette import BACKDROPS, Depth, Paint, Theme
from rummikub_tui.ui.drawing.tile_sizes import LARGE, MEDIUM, TileSize


class Tint(NamedTuple):
    """The colours of a marked tile, and the sign that stands in for them."""

    sign: str
    face: Paint
    side: Paint


class Mark(Enum):
    """What a tile's tint tells of it."""

    NONE = Tint("", Paint.IVORY, Paint.IVORY_SIDE)
    FRESH = Tint("*", Paint.FRESH, Paint.FRESH_SIDE)  # just drawn, or just laid
    HINTED = Tint("?", Paint.HINTED, Paint.HINTED_SIDE)
    BROKEN = Tint("!", Paint.BROKEN, Paint.BROKEN_SIDE)  # it lies among tiles that make no set


class Look(NamedTuple):
    """How one tile is to be drawn just now."""

    mark: Mark = Mark.NONE
    picked: bool = False  # which shows in place of the mark


class _Paints(NamedTuple):
    """The colour of each part of one tile."""

    face: Paint
    side: Paint
    numeral: Paint
    text: Paint
    foot: Paint  # a band of colour under a small number, which is too thin to show its colour well


PLAIN = Look()
PICKED = Tint("✓", Paint.PICKED, Paint.PICKED_SIDE)
SIGNS = {tint.sign for tint in (PICKED, *(mark.value for mark in Mark))}
# By the tile's colour.
NUMERALS = (Paint.BLACK, Paint.BLUE, Paint.YELLOW, Paint.RED, Paint.JOKER)
SMALL_PRINT = (Paint.BLACK, Paint.BLUE, Paint.AMBER, Paint.RED, Paint.JOKER)
SOLID_FACES = (Paint.BLACK_FACE, Paint.BLUE_FACE, Paint.YELLOW_FACE, Paint.RED_FACE, Paint.JOKER_FACE)
ON_SOLID_FACES = (Paint.ON_BLACK, Paint.TEXT, Paint.DARK, Paint.TEXT, Paint.TEXT)


def draw_tile(canvas: Canvas, x: int, y: int, tile: Tile, size: TileSize, look: Look = PLAIN) -> None:
    under = canvas.colour_at(x, y)
    backdrop = under if under in BACKDROPS else Paint.FELT
    canvas.stamp(x, y, _picture(tile, tile_name(tile), size, look, canvas.theme, backdrop))


def draw_tiles(
    canvas: Canvas, x: int, y: int, tiles: Sequence[Tile], size: TileSize, look: Look = PLAIN
) -> None:
    """Draw a row of tiles in the order given."""
    for index, tile in enumerate(tiles):
        draw_tile(canvas, x + index * size.across, y, tile, size, look)


def draw_cursor(canvas: Canvas, tile: Region) -> None:
    """Draw the cursor along a tile's sides and under it, so that it hides no number, name or sign."""
    has_colour = canvas.theme.depth is not Depth.NONE
    is_thin = has_colour and canvas.theme.blocks
    left, right, bottom = tile.x - 1, tile.right - 1, tile.bottom - 1
    top = tile.y + (tile.height == MEDIUM.height and not canvas.theme.blocks)  # see `_cell_face`
    for y in range(top, top + max(1, tile.height - 1)):
        for x, bracket in ((left, "["), (right, "]")):
            if (sign := canvas.char_at(x, y)) in SIGNS:
                canvas.put(x, y, sign, Paint.DARK, Paint.CURSOR, bold=True)
            elif is_thin:
                canvas.put(x, y, "▐", Paint.CURSOR)
            else:
                canvas.put(x, y, bracket, Paint.DARK, Paint.CURSOR if has_colour else Paint.FELT, bold=True)
    if tile.height > 1 and is_thin:
        canvas.put(left, bottom, "▄" if canvas.char_at(left, bottom) == "▄" else "▐", Paint.CURSOR)
        canvas.put(right, bottom, " ", back=Paint.CURSOR)
        for x in range(tile.x, right):
            if (char := canvas.char_at(x, bottom)) == "▄" or canvas.colour_at(x, bottom) in BACKDROPS:
                canvas.put(x, bottom, "▄", Paint.CURSOR)
            else:
                canvas.put(x, bottom, char, Paint.DARK, Paint.CURSOR, bold=True)


@lru_cache(maxsize=1024)
def _picture(tile: Tile, name: str, size: TileSize, look: Look, theme: Theme, backdrop: Paint) -> Canvas:
    """Return a picture of one tile. It is painted once and then stamped, which keeps a full table quick."""
    tint = PICKED if look.picked else look.mark.value
    # Without blocks, a numeral has to fill whole cells.
    has_numeral = size.numeral > 0 and (theme.blocks or size.numeral % 2 == 0)
    paints = _paints(tile, tint, size, theme, backdrop)
    if has_numeral:
        paints = paints._replace(foot=paints.face)
    pixels = (_block_face if theme.blocks else _cell_face)(size, paints, backdrop)
    if has_numeral:
        _ink_numeral(pixels, numeral_of(tile, size.numeral), paints.numeral)
    picture = Canvas(size.across, size.height, theme)
    picture.put_pixels(pixels, paints.face)

    middle, under_numeral = (size.height - 1) // 2, size.numeral // 2 + 1
    if not has_numeral:
        number = "☺" if tile == JOKER else str(tile.number)
        _write(picture, middle, name if theme.names else number, paints.text, bold=True)
    elif under_numeral < size.height - 1:
        letter = name[0] if theme.blocks else ""
        _write(picture, under_numeral, name if theme.names else letter, paints.text, bold=theme.names)
    elif theme.names and theme.depth is Depth.NONE:
        # The name takes the half row between this tile and the one below, so it is underlined to part them.
        picture.put(
            0, under_numeral, name.center(size.width), paints.text, paints.face, bold=True, underline=True
        )
    elif theme.names:
        # With colour, a darker band does that.
        picture.put(0, under_numeral, name.center(size.across), Paint.DARK, tint.side, bold=True)
    if tint.sign and (theme.names or theme.depth >= Depth.SIXTEEN):
        for y in range(size.height - 1) if size.numeral else [middle]:
            picture.put(size.width, y, tint.sign, Paint.DARK, tint.side, bold=True)
    return picture


def _write(picture: Canvas, y: int, text: str, paint: Paint, *, bold: bool) -> None:
    """Write text in the middle of the face."""
    picture.put((picture.width - len(text)) // 2, y, text, paint, bold=bold)


def _paints(tile: Tile, tint: Tint, size: TileSize, theme: Theme, backdrop: Paint) -> _Paints:
    colour = tile.colour
    if theme.depth is Depth.NONE:
        ink = Paint.TEXT if tint is PICKED else Paint.BLACK  # a picked tile is hollow
        return _Paints(tint.face, backdrop, ink, ink, tint.face)
    # In whole cells, a small tile has no room for a foot, and a joker's thin smile is easy to miss.
    needs_solid = not theme.blocks and (size < MEDIUM or tile == JOKER)
    if (theme.solid or needs_solid) and not tint.sign:
        face, ink = SOLID_FACES[colour], ON_SOLID_FACES[colour]
        return _Paints(face, backdrop, ink, ink, face)
    return _Paints(tint.face, tint.side, NUMERALS[colour], SMALL_PRINT[colour], SOLID_FACES[colour])


def _cell_face(size: TileSize, paints: _Paints, backdrop: Paint) -> list[list[Paint]]:
    """Return the pixels of a blank tile that is made of whole cells."""
    rows = [*[paints.face] * (size.height - 2), paints.foot] if size >= MEDIUM else [paints.face]
    gap = [backdrop] * (size.height - len(rows))
    rows = gap + rows if size == MEDIUM else rows + gap  # so that the number is in the middle row
    return [[paint] * 2 * size.width + [backdrop] * 2 for paint in rows for _ in range(2)]


def _block_face(size: TileSize, paints: _Paints, backdrop: Paint) -> list[list[Paint]]:
    """Return the pixels of a blank tile that is made of blocks."""

    def row(face: Paint, side: Paint, corner: Paint | None = None) -> list[Paint]:
        return [face] * 2 * size.width + [corner or face, side]

    face, side, foot = paints.face, paints.side, paints.foot
    gap = row(backdrop, backdrop)
    if size.height == 1:
        return [row(face, side if foot is face else foot)] * 2
    # Smaller tiles need half of the side's column for their number.
    body = [row(face, side, side if size > LARGE else face)] * 2 * (size.height - 1)
    if size == MEDIUM:
        body[:2] = [gap, row(face, backdrop)]
    # A cell has only two colours, so beside the gap the side fills all of it.
    return [*body, row(face, side, side) if foot is face else row(foot, foot), gap]


def _ink_numeral(pixels: list[list[Paint]], numeral: list[str], ink: Paint) -> None:
    """Paint a numeral high on the face, and in its middle."""
    left = (len(pixels[0]) - 1 - len(numeral[0])) // 2
    if len(numeral) % 2 == 0:
        left += left % 2  # a doubled numeral then fills whole cells
    for y, shape in enumerate(numeral, start=2 - len(numeral) % 2):
        pixels[y] = pixels[y].copy()
        for x, pixel in enumerate(shape, start=left):
            if pixel == "#":
                pixels[y][x] = ink
