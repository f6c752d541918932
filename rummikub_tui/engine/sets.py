"""Groups and runs. A set is its tiles in any order, and is worth its highest reading.

Order matters for one thing: a spare joker lies at the end where it was put.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from rummikub_tui.engine.tiles import COLOURS, JOKER, NUMBERS, Table, Tile, Tiles

SMALLEST_SET = 3
LARGEST_GROUP = len(COLOURS)
LONGEST_RUN = len(NUMBERS)


class Reading(NamedTuple):
    """A valid set in table order, with the number that each tile counts as."""

    tiles: Tiles
    numbers: tuple[int, ...]

    @property
    def is_run(self) -> bool:
        return self.numbers[0] != self.numbers[1]

    @property
    def numbered(self) -> list[tuple[Tile, int]]:
        return list(zip(self.tiles, self.numbers, strict=True))

    @property
    def value(self) -> int:
        return sum(self.numbers)


def read_set(tiles: Iterable[Tile]) -> Reading | None:
    """Return the highest reading of the tiles as one group or run, or None if there is none."""
    return _read_sorted(tuple(sorted(tiles)))


@lru_cache(maxsize=8192)
def read_as_laid(tiles: Tiles) -> Reading | None:
    """Return the reading in which the jokers stay put.

    Where the order makes no run, the highest one holds.
    """
    highest = read_set(tiles)
    if highest is None:
        return None
    starts = {(tile.colour, tile.number - place) for place, tile in enumerate(tiles) if tile != JOKER}
    _, start = min(starts)
    if len(starts) == 1 and start in NUMBERS and start + len(tiles) - 1 in NUMBERS:
        return Reading(tiles, tuple(range(start, start + len(tiles))))
    if highest.is_run:
        return highest
    leading = leading_jokers(tiles)
    return highest._replace(tiles=tiles[:leading] + highest.tiles[: len(tiles) - leading])


def is_valid(tiles: Iterable[Tile]) -> bool:
    return read_set(tiles) is not None


def is_run(tiles: Iterable[Tile]) -> bool:
    reading = read_set(tiles)
    return reading is not None and reading.is_run


def value_of(table: Iterable[Tiles]) -> int:
    """Return what the valid sets among these are worth together."""
    return sum(reading.value for tiles in table if (reading := read_set(tiles)))


def arranged(tiles: Iterable[Tile]) -> Tiles:
    """Return the tiles in their one plain order, set or not, with each joker where it counts most."""
    ordered = tuple(sorted(tiles))
    reading = _read_sorted(ordered)
    return reading.tiles if reading else tuple(sorted(ordered, key=by_number))


def arranged_table(table: Iterable[Iterable[Tile]]) -> Table:
    return tuple(tiles for tiles in map(arranged, table) if tiles)


def as_laid(table: Iterable[Tiles]) -> Table:
    """Return the table with each set in order, and each joker where `read_as_laid` finds it."""
    return tuple(
        reading.tiles if (reading := read_as_laid(tiles)) else arranged(tiles) for tiles in table if tiles
    )


def tidied(tiles: Iterable[Tile]) -> Tiles:
    """Return these tiles in order, set or not, with each spare joker at the end that it is nearest to now."""
    now = tuple(tiles)
    pairs = Counter(combinations(now, 2))
    return max(layouts(arranged(now)), key=lambda order: (pairs & Counter(combinations(order, 2))).total())


@lru_cache(maxsize=1024)
def layouts(tiles: Tiles) -> Table:
    """Return every order in which these tiles can lie, the plain one first.

    They differ in their spare jokers.
    """
    plain_order = arranged(tiles)
    first, end = leading_jokers(plain_order), len(tiles) - leading_jokers(plain_order[::-1])
    middle = plain_order[first:end]
    spare = len(tiles) - len(middle)
    orders = [(JOKER,) * low + middle + (JOKER,) * (spare - low) for low in range(spare + 1)]
    return tuple(dict.fromkeys((plain_order, *(as_laid(orders) if is_valid(tiles) else orders))))


def by_number(tile: Tile) -> tuple[bool, int, int]:
    """Return a key to sort by, with jokers last."""
    return tile == JOKER, tile.number, tile.colour


def changed_sets(before: Table, after: Table) -> Table:
    """Return the sets of `before` that do not stand in `after` with exactly the same tiles."""
    return tuple((Counter(map(arranged, before)) - Counter(map(arranged, after))).elements())


def same_table(one: Table, other: Table) -> bool:
    return one == other or sorted(map(arranged, one)) == sorted(map(arranged, other))


def tiles_missing(tiles: Tiles) -> int | None:
    """Return how many more tiles would make these a set, or None if no tiles could."""
    plain = sorted(tile for tile in tiles if tile != JOKER)
    short = max(0, SMALLEST_SET - len(tiles))
    if len(set(plain)) < len(plain):
        return None
    if len({tile.colour for tile in plain}) <= 1 and len(tiles) <= LONGEST_RUN:
        span = plain[-1].number - plain[0].number + 1 if plain else 0
        return max(short, span - len(tiles))
    if len({tile.number for tile in plain}) == 1 and len(tiles) <= LARGEST_GROUP:
        return short
    return None


def leading_jokers(tiles: Tiles) -> int:
    return next((place for place, tile in enumerate(tiles) if tile != JOKER), len(tiles))


@lru_cache(maxsize=8192)
def _read_sorted(tiles: Tiles) -> Reading | None:
    plain = tuple(tile for tile in tiles if tile != JOKER)
    if len(tiles) < SMALLEST_SET or not plain or len(set(plain)) < len(plain):
        return None
    readings = (_as_group(plain, len(tiles)), _as_run(plain, len(tiles)))
    return max(filter(None, readings), key=lambda reading: reading.value, default=None)


def _as_group(plain: Tiles, size: int) -> Reading | None:
    number = plain[0].number
    if size > LARGEST_GROUP or any(tile.number != number for tile in plain):
        return None
    return Reading(plain + (JOKER,) * (size - len(plain)), (number,) * size)


def _as_run(plain: Tiles, size: int) -> Reading | None:
    low, high = plain[0], plain[-1]
    if low.colour != high.colour or not high.number - low.number < size <= LONGEST_RUN:
        return None
    # Spare jokers go on top, where they count most, until the run reaches 13.
    start = min(low.number, NUMBERS[-1] - size + 1)
    numbers = tuple(range(start, start + size))
    held = {tile.number: tile for tile in plain}
    return Reading(tuple(held.get(number, JOKER) for number in numbers), numbers)
