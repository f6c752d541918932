"""Tiles as things that lie somewhere: two copies of a tile are different pieces."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rummikub_tui.engine.sets import by_number, is_run, is_valid, layouts, leading_jokers
from rummikub_tui.engine.tiles import JOKER, Table, Tile, Tiles, plain_tiles


class Piece(NamedTuple):
    """One particular copy of a tile."""

    tile: Tile
    id: int
    from_rack: bool


Pieces = tuple[Piece, ...]
Sets = tuple[Pieces, ...]


def tiles_of(pieces: Iterable[Piece]) -> Tiles:
    return tuple([piece.tile for piece in pieces])


@lru_cache(maxsize=16)
def table_of(sets: Sets) -> Table:
    return tuple(map(tiles_of, sets))


def pieces_of(table: Table) -> Sets:
    ids = iter(range(sum(map(len, table))))
    return tuple(tuple(Piece(tile, next(ids), from_rack=False) for tile in tiles) for tiles in table)


def rack_pieces(tiles: Iterable[Tile]) -> Pieces:
    return tuple(Piece(tile, index, from_rack=True) for index, tile in enumerate(tiles))


def take(tiles: Iterable[Tile], supply: list[Piece]) -> Pieces:
    """Remove one piece from the supply for each of the tiles that it has."""
    taken = []
    for tile in tiles:
        piece = next((piece for piece in supply if piece.tile == tile), None)
        if piece:
            supply.remove(piece)
            taken.append(piece)
    return tuple(taken)


def in_set_order(pieces: Sequence[Piece], old: Pieces = ()) -> Pieces:
    """Return the pieces in the order in which their set lies.

    Jokers that could be at either end lie at the left if they come first in `pieces`. If the set is made from
    an `old` one, its jokers go on standing for the same tiles where they can.
    """
    tiles = tiles_of(pieces)
    kept, first = set(_span(tiles_of(old))), leading_jokers(tiles)

    def cost(order: Tiles) -> tuple[int, int]:
        return len(kept - set(_span(order))), abs(leading_jokers(order) - first)

    return take(min(layouts(tiles), key=cost), list(pieces))


def _span(tiles: Tiles) -> range:
    """Return the numbers that these tiles cover, if they are read as a run."""
    numbers = [tile.number for tile in tiles if tile != JOKER]
    if not numbers:
        return range(0)
    return range(numbers[0] - leading_jokers(tiles), numbers[-1] + leading_jokers(tiles[::-1]) + 1)


def left_after_taking(pieces: Pieces, taken: Sequence[Piece]) -> Sets:
    """Return what remains of a set. A run falls apart at the gaps, unless its rest is still a set."""
    rest = tuple(piece for piece in pieces if piece not in taken)
    if len(rest) == len(pieces):
        return (pieces,)
    if is_run(tiles_of(pieces)) and not is_valid(tiles_of(rest)):
        parts = groupby(pieces, key=lambda piece: piece in taken)
        return tuple(in_set_order(tuple(part)) for is_gap, part in parts if not is_gap)
    return (in_set_order(rest, old=pieces),) if rest else ()


def is_broken_by(pieces: Pieces, taken: Sequence[Piece]) -> bool:
    """Whether a valid set leaves anything behind that is no set."""
    rests = left_after_taking(pieces, taken)
    return is_valid(tiles_of(pieces)) and not all(is_valid(tiles_of(rest)) for rest in rests)


def place_on_tidy_table(tiles: Tiles) -> tuple[int, ...]:
    """Return a key that sorts runs by colour and number, and after them groups by number.

    Tiles that make no set yet go by what they look like.
    """
    first, *rest = sorted(plain_tiles(tiles), key=by_number) or [JOKER]
    if all(tile.colour == first.colour for tile in rest):
        return 0, first.colour, first.number - (first != JOKER) * tiles.index(first), len(tiles)
    return 1, first.number, first.colour, *(tile.colour for tile in rest)
