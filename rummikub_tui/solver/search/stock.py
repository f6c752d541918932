"""The tiles that a search may lay, counted by number and colour."""

from typing import NamedTuple

from rummikub_tui.engine.sets import SMALLEST_SET
from rummikub_tui.engine.tiles import JOKER, NUMBERS, Tiles

END = NUMBERS[-1] + 1
LAST_START = END - SMALLEST_SET
# The cost of what cannot be done.
NEVER = 1 << 24

# What it costs to leave out a tile, by its number. The joker's number is 0.
Prices = tuple[int, ...]


class Stock(NamedTuple):
    """The tiles to lay: `must[number][colour]` copies have to be laid, and `may[number][colour]` can be."""

    must: list[list[int]]
    may: list[list[int]]
    jokers: int
    optional_jokers: int
    prices: Prices


def count_stock(required: Tiles, optional: Tiles, prices: Prices) -> Stock:
    must = _add(required, [[0, 0, 0, 0] for _ in range(END)])
    may = _add(optional, [counts.copy() for counts in must])
    optional_jokers = optional.count(JOKER)
    return Stock(must, may, required.count(JOKER) + optional_jokers, optional_jokers, prices)


def _add(tiles: Tiles, counts: list[list[int]]) -> list[list[int]]:
    for colour, number in tiles:
        if number:
            counts[number][colour] += 1
    return counts
