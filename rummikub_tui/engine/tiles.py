"""Tiles, and the box that they come in."""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from rummikub_tui.engine.errors import BadInput

LETTERS = "kbyrj"
NUMBERS = range(1, 14)
COPIES = 2


class Colour(IntEnum):
    BLACK = 0
    BLUE = 1
    YELLOW = 2
    RED = 3
    JOKER = 4


class Tile(NamedTuple):
    """A colour and a number. Tiles sort by colour, then by number, with the joker last."""

    colour: Colour
    number: int

    def __repr__(self) -> str:
        return f"{LETTERS[self.colour]}{self.number or ''}"


COLOURS = (Colour.BLACK, Colour.BLUE, Colour.YELLOW, Colour.RED)
JOKER = Tile(Colour.JOKER, 0)
KINDS = (*(Tile(colour, number) for colour in COLOURS for number in NUMBERS), JOKER)
BOX = KINDS * COPIES

Tiles = tuple[Tile, ...]
Table = tuple[Tiles, ...]


def tiles_on(table: Iterable[Tiles]) -> Tiles:
    return tuple(tile for tiles in table for tile in tiles)


def plain_tiles(tiles: Tiles) -> Tiles:
    """Return the tiles without the jokers."""
    return tuple(tile for tile in tiles if tile != JOKER)


def without(tiles: Iterable[Tile], taken: Iterable[Tile]) -> Tiles:
    """Return the tiles, in their order, less one copy for each tile taken."""
    to_take = Counter(taken)
    left = []
    for tile in tiles:
        if to_take.get(tile):
            to_take[tile] -= 1
        else:
            left.append(tile)
    return tuple(left)


def rack_value(tiles: Iterable[Tile], joker_value: int) -> int:
    return sum(joker_value if tile == JOKER else tile.number for tile in tiles)


def require_in_box(tiles: Iterable[Tile]) -> None:
    for tile, count in Counter(tiles).items():
        if count > COPIES:
            raise BadInput(
                'There are {count} of "{tile}", but the box holds only 2 of each tile.',
                count=count,
                tile=tile,
            )
