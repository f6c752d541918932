"""Draws text large enough to read from across the room.

At scale 1 a pixel is a column wide and half a row high.
"""

import unicodedata
from functools import lru_cache

from textual.geometry import Region, Size

from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint, Theme

LARGEST_SCALE = 16
# Rows of pixels from the top: five, or six with an accent.
GLYPHS = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "A": "### #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "C": "### #.. #.. #.. ###",
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "F": "### #.. ##. #.. #..",
    "G": "#### #... #.## #..# ####",
    "H": "#.# #.# ### #.# #.#",
    "I": "# # # # #",
    "J": "..# ..# ..# #.# ###",
    "K": "#.# #.# ##. #.# #.#",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": "### #.# #.# #.# ###",
    "P": "### #.# ### #.. #..",
    "Q": "###. #.#. #.#. #.#. ####",
    "R": "### #.# ##. #.# #.#",
    "S": "### #.. ### ..# ###",
    "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###",
    "V": "#...# #...# .#.#. .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#.# #.# .#. #.# #.#",
    "Y": "#.# #.# ### .#. .#.",
    "Z": "### ..# .#. #.. ###",
    "Æ": "##### #.#.. ##### #.#.. #.###",
    "Ø": ".###. #..## #.#.# ##..# .###.",
    "Å": ".#. ... ### #.# ### #.#",
    "Ä": "#.# ... ### #.# ### #.#",
    "Ö": "#.# ... ### #.# #.# ###",
    "Ü": "#.# ... #.# #.# #.# ###",
    " ": ". . . . .",
    "!": "# # # . #",
    "?": "##. ..# .#. ... .#.",
    ".": ". . . . #",
    ",": ".. .. .. .# #.",
    ":": ". # . # .",
    "'": "# # . . .",
    "-": "... ... ### ... ...",
    "+": "... .#. ### .#. ...",
    "&": ".#.. #.#. .#.# #.#. .#.#",
}


def large_size(text: str, scale: int) -> Size | None:
    """Return the cells that the text takes at a scale, or None if the font lacks one of its letters."""
    pixels = _pixels(text)
    return Size(len(pixels[0]) * scale, -(-len(pixels) * scale // 2)) if pixels else None


def largest_scale(text: str, room: Size, theme: Theme) -> int | None:
    """Return the largest scale at which the text fits, or None if it fits at none.

    Even scales fill whole cells. Odd ones need blocks, which leave seams, and only 1 is worth that.
    """
    for scale in (*range(LARGEST_SCALE, 0, -2), *([1] if theme.blocks else [])):
        size = large_size(text, scale)
        if size and size.width <= room.width and size.height <= room.height:
            return scale
    return None


def draw_large(canvas: Canvas, x: int, y: int, text: str, scale: int, paint: Paint) -> None:
    canvas.stamp(x, y, _picture(text, scale, paint, canvas.colour_at(x, y), canvas.theme))


def draw_headline(canvas: Canvas, room: Region, text: str, paint: Paint) -> Region | None:
    """Draw text as large as fits, in the middle of the room. Return where, or None if it does not fit.

    Large letters are a picture, so write the same words as text nearby.
    """
    scale = largest_scale(text, room.size, canvas.theme)
    if scale is None or (size := large_size(text, scale)) is None:
        return None
    x, y = room.x + (room.width - size.width) // 2, room.y + (room.height - size.height) // 2
    draw_large(canvas, x, y, text, scale, paint)
    return Region(x, y, *size)


@lru_cache(maxsize=128)
def _pixels(text: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFC", text).upper()
    bare = (char if char in GLYPHS else unicodedata.normalize("NFD", char)[0] for char in letters)
    shapes = [GLYPHS.get(char, "").split() for char in bare]
    if not shapes or not all(shapes):
        return ()
    rows = max(map(len, shapes))
    shapes = [["." * len(shape[0])] * (rows - len(shape)) + shape for shape in shapes]
    return tuple(".".join(row) for row in zip(*shapes, strict=True))


@lru_cache(maxsize=64)
def _picture(text: str, scale: int, paint: Paint, back: Paint, theme: Theme) -> Canvas:
    rows = [
        [paint if pixel == "#" else back for pixel in row for _ in range(2 * scale)] for row in _pixels(text)
    ]
    rows = [row for row in rows for _ in range(scale)]
    if len(rows) % 2:
        rows.insert(0, [back] * len(rows[0]))
    picture = Canvas(len(rows[0]) // 2, len(rows) // 2, theme)
    picture.put_pixels(rows, back)
    return picture
