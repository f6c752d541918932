"""Reads tiles back from the characters and colours on a screen, as an eye would. It needs true colour."""

import re
from collections import Counter
from functools import cache

from rich.cells import cell_len

from rummikub_tui.engine.tiles import BOX
from rummikub_tui.i18n.tiles import tile_letters
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import COLOURS, Depth, Theme
from rummikub_tui.ui.drawing.tile_sizes import MEDIUM, SIZES
from rummikub_tui.ui.drawing.tiles import NUMERALS, PICKED, SMALL_PRINT, Mark, draw_tile

FACE, ELSEWHERE = "face", "\0"
# A tile is the same tile under every tint.
MEANINGS = {COLOURS[paint][Depth.TRUE_COLOUR]: paint for paint in (*NUMERALS, *SMALL_PRINT)} | {
    COLOURS[tint.face][Depth.TRUE_COLOUR]: FACE for tint in (PICKED, *(mark.value for mark in Mark))
}
_codes = {}


def tiles_painted(strips):
    """How many of each tile are whole in sight, at any size, with or without their names."""
    rows = ["".join(_coded(text, style) for text, style, _ in strip) for strip in strips]
    found = Counter()
    for y, row in enumerate(rows):
        for run in re.finditer(f"[^{ELSEWHERE}]{{3,}}", row):
            x = run.start()
            while x < run.end():
                tile, width = _tile_at(rows, x, y)
                found[tile] += 1
                x += width + 1
    del found[None]
    return found


def _tile_at(rows, x, y):
    for (width, height), tiles in _shapes(tile_letters()).items():
        if tile := tiles.get(tuple(row[x : x + width] for row in rows[y : y + height])):
            return tile, width
    return None, len(rows[y])


def colours_of(style):
    front = style.color.get_truecolor().hex if style.color and not style.color.is_default else "#dddddd"
    back = style.bgcolor.get_truecolor().hex if style.bgcolor and not style.bgcolor.is_default else "#000000"
    return (back, front) if style.reverse else (front, back)


def contrast(*colours):
    """The ratio that the Web Content Accessibility Guidelines define."""

    def luminance(colour):
        shares = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in shares)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def _coded(text, style):
    """One character for each cell, which stands for what is in it if that could be part of a face."""
    front, back = (MEANINGS.get(c and c.get_truecolor().hex) for c in (style.color, style.bgcolor))
    cells = [
        (char, back) if char == " " else (char, front, back) for char in text for _ in range(cell_len(char))
    ]
    return "".join(
        ELSEWHERE if None in cell else _codes.setdefault(cell, chr(len(_codes) + 1)) for cell in cells
    )


@cache
def _shapes(_letters):
    """For each size, largest first: the part of every tile that shows its number."""
    shapes = {}
    for size in SIZES:
        top, height = int(size == MEDIUM), size.numeral // 2 + 1
        for tile in set(BOX):
            for names in (False, True):
                canvas = Canvas(size.across, size.height, Theme(names=names))
                draw_tile(canvas, 0, 0, tile, size)
                rows = ("".join(_coded(*part[:2]) for part in canvas.strip(top + y)) for y in range(height))
                shapes.setdefault((size.width, height), {})[tuple(row[: size.width] for row in rows)] = str(
                    tile
                )
    return shapes
