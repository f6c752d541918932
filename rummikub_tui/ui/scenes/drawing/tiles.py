"""A tile at each of its sizes. Every mark is a character as well as a colour."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from rummikub_tui.engine.sets import read_set
from rummikub_tui.engine.tiles import JOKER, Tile, Tiles
from rummikub_tui.ui.scenes.drawing.canvas import Canvas
from rummikub_tui.ui.scenes.drawing.palette import Paint


class TileSize(NamedTuple):
    width: int
    height: int

    @property
    def middle(self) -> int:
        """The row on which a set's own marks go."""
        return self.height // 2


LARGE, MEDIUM, SMALL, FLAT = SIZES = TileSize(7, 5), TileSize(5, 3), TileSize(5, 2), TileSize(5, 1)


class Mark(Enum):
    NONE = (" ", Paint.IVORY)
    PLAYED = ("+", Paint.PLAYED)
    FRESH = ("*", Paint.FRESH)
    HINTED = ("?", Paint.HINTED)


class Look(NamedTuple):
    mark: Mark = Mark.NONE
    picked: bool = False
    cursor: bool = False
    stands_for: int | None = None  # the number that a joker counts as
    tint: Paint | None = None  # said of the whole set, whose own sign stands beside it


class Stroke(NamedTuple):
    x: int
    y: int
    text: str
    front: Paint
    back: Paint | None = None


PLAIN = Look()
TICK = "✓"
INKS = (Paint.BLACK, Paint.BLUE, Paint.YELLOW, Paint.RED, Paint.JOKER)
PIPS = "♠●◆♥☺"
_DIGITS = {
    "0": ("┏━┓", "┃ ┃", "┗━┛"),
    "1": (" ┓ ", " ┃ ", " ┻ "),
    "2": ("╺━┓", "┏━┛", "┗━╸"),
    "3": ("╺━┓", " ━┫", "╺━┛"),
    "4": ("╻ ╻", "┗━┫", "  ╹"),
    "5": ("┏━╸", "┗━┓", "╺━┛"),
    "6": ("┏━╸", "┣━┓", "┗━┛"),
    "7": ("╺━┓", "  ┃", "  ╹"),
    "8": ("┏━┓", "┣━┫", "┗━┛"),
    "9": ("┏━┓", "┗━┫", "╺━┛"),
}


def draw_tile(canvas: Canvas, x: int, y: int, tile: Tile, size: TileSize, look: Look = PLAIN) -> None:
    canvas.stamp(x, y, _picture(tile, size, look, canvas.colour_at(x, y)))


def draw_tiles(canvas: Canvas, x: int, y: int, tiles: Sequence[Tile]) -> None:
    for index, tile in enumerate(tiles):
        draw_tile(canvas, x + index * FLAT.width, y, tile, FLAT)


def word_size(canvas: Canvas) -> TileSize:
    return LARGE if canvas.height >= 30 else MEDIUM


def draw_word(canvas: Canvas, y: int, word: str) -> None:
    """A word spelled in tiles, centred."""
    size = word_size(canvas)
    left = (canvas.width - len(word) * size.width) // 2
    for index, letter in enumerate(word):
        ink, pip = INKS[(3 - index) % 4], PIPS[(3 - index) % 4]
        rows = (letter, pip) if size is MEDIUM else (*_LETTERS[letter], pip)
        for stroke in _standing([row.center(size.width - 2) for row in rows], ink, Paint.IVORY, PLAIN):
            canvas.put(left + index * size.width + stroke.x, y + stroke.y, *stroke[2:], bold=True)


_LETTERS = {
    "R": ("┏━┓", "┣┳┛", "╹┗╸"),
    "U": ("╻ ╻", "┃ ┃", "┗━┛"),
    "M": ("┏┳┓", "┃┃┃", "╹ ╹"),
    "I": ("╺┳╸", " ┃ ", "╺┻╸"),
    "K": ("╻┏╸", "┣┻┓", "╹ ╹"),
    "B": ("┏┓ ", "┣┻┓", "┗━┛"),
    "!": (" ╻ ", " ┃ ", " ▪ "),
}


def joker_numbers(tiles: Tiles) -> list[int | None]:
    """For each tile of an arranged set, the number that it stands for if it is a joker."""
    reading = read_set(tiles)
    return [reading.numbers[i] if reading and tile == JOKER else None for i, tile in enumerate(tiles)]


@lru_cache(maxsize=384)
def _picture(tile: Tile, size: TileSize, look: Look, backdrop: Paint) -> Canvas:
    """Drawn once and then stamped, which is what keeps a full table quick."""
    picture = Canvas(*size)
    picture.band(0, size.height, backdrop)
    for x, y, text, front, back in _strokes(tile, size, look):
        # Flat tiles touch those in the next row, so a line under them keeps the rows apart.
        picture.put(x, y, text, front, back, bold=True, underline=size is FLAT and back is not None)
    return picture


def _strokes(tile: Tile, size: TileSize, look: Look) -> list[Stroke]:
    sign, face = look.mark.value
    face = Paint.PICKED if look.picked else look.tint or face
    ink, name = INKS[tile.colour], " j " if tile == JOKER else f"{tile!r:3}"
    tick = TICK if look.picked else " "
    meaning = f"={look.stands_for}" if look.stands_for else ""
    if size is LARGE:
        picture = (" ● ● ", " ╰─╯ ", f"{meaning:^5}") if tile == JOKER else _numeral(tile.number)
        return _standing([*picture, f"{tick}{name}{sign}"], ink, face, look)
    if size is MEDIUM:
        rows = [f"{tick}j{sign}", f"{meaning:3}"] if meaning else [name, f"{tick}{PIPS[tile.colour]}{sign}"]
        return _standing(rows, ink, face, look)
    row = _lying(f"j{meaning}" if meaning else name, ink, face, look)
    if size is SMALL:
        return [Stroke(0, 0, "▗▄▄▄▖", Paint.GOLD if look.cursor else face), *(s._replace(y=1) for s in row)]
    return row


def _numeral(number: int) -> tuple[str, ...]:
    units = _DIGITS[str(number % 10)]
    if number < 10:
        return tuple(f" {row} " for row in units)
    return tuple(f" {ten[1]}{row}" for ten, row in zip(_DIGITS["1"], units, strict=True))


def _standing(rows: list[str], ink: Paint, face: Paint, look: Look) -> list[Stroke]:
    """Half blocks round the face leave a gap of one column between tiles."""
    inner = len(rows[0])
    top, sides, edge = ("┏━┓", "┃┃", Paint.GOLD) if look.cursor else ("▗▄▖", "▐▌", face)
    strokes = [Stroke(0, 0, top[0] + top[1] * inner + top[2], edge)]
    for y, row in enumerate(rows, start=1):
        strokes += [
            Stroke(0, y, sides[0], edge),
            Stroke(1, y, row, ink, face),
            Stroke(inner + 1, y, sides[1], edge),
        ]
    return strokes


def _lying(label: str, ink: Paint, face: Paint, look: Look) -> list[Stroke]:
    """One row high, so the marks take the place of the tile's edges."""
    sign = look.mark.value[0]
    left, right = Stroke(0, 0, "▐", face), Stroke(4, 0, "▌", face)
    if look.picked:
        left = Stroke(0, 0, TICK, Paint.BLACK, face)
    elif look.cursor:
        left = Stroke(0, 0, "[", Paint.BLACK, Paint.GOLD)
    if look.cursor and (look.picked or look.mark is Mark.NONE):
        right = Stroke(4, 0, "]", Paint.BLACK, Paint.GOLD)
    elif look.mark is not Mark.NONE:
        right = Stroke(4, 0, sign, Paint.BLACK, face)
    if len(label) > 3 and (look.picked or look.cursor):
        label = label.replace("=", "")
    return [left, Stroke(4 - len(label), 0, label, ink, face), right]
