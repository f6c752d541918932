"""Groups and runs. A set is its tiles in any order, and is worth its highest reading."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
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
    def value(self) -> int:
        return sum(self.numbers)


def read_set(tiles: Iterable[Tile]) -> Reading | None:
    """The highest reading of the tiles as one group or run, or None if there is none."""
    return _read_sorted(tuple(sorted(tiles)))


def is_valid(tiles: Iterable[Tile]) -> bool:
    return read_set(tiles) is not None


def is_run(tiles: Iterable[Tile]) -> bool:
    reading = read_set(tiles)
    return reading is not None and reading.is_run


def value_of(table: Iterable[Tiles]) -> int:
    """What the valid sets among these are worth together."""
    return sum(reading.value for tiles in table if (reading := read_set(tiles)))


def arranged(tiles: Iterable[Tile]) -> Tiles:
    """The one order in which these tiles are shown, whether or not they make a set."""
    ordered = tuple(sorted(tiles))
    reading = _read_sorted(ordered)
    return reading.tiles if reading else tuple(sorted(ordered, key=by_number))


def arranged_table(table: Iterable[Iterable[Tile]]) -> Table:
    return tuple(tiles for tiles in map(arranged, table) if tiles)


def by_number(tile: Tile) -> tuple[bool, int, int]:
    return tile == JOKER, tile.number, tile.colour


def changed_sets(before: Table, after: Table) -> Table:
    """The sets of `before` that do not stand in `after` with exactly the same tiles."""
    return tuple((Counter(map(arranged, before)) - Counter(map(arranged, after))).elements())


def same_table(one: Table, other: Table) -> bool:
    return one == other or sorted(map(arranged, one)) == sorted(map(arranged, other))


def tiles_missing(tiles: Tiles) -> int | None:
    """How many more tiles would make these a set, or None if no tiles could."""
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
