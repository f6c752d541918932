"""Jokers on the table: what they stand for, and what the house rule of locked jokers forbids.

Under that rule a set with a joker is locked: it may grow, but stays whole, and its joker stands for the same
tile. To play that tile from the rack frees the joker. A set with two is locked until both are free.
One tile followed by two jokers may be a run or a group, until a second numbered tile settles it.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, product
from operator import eq
from typing import NamedTuple

from rummikub_tui.engine.sets import Reading, layouts, read_as_laid
from rummikub_tui.engine.tiles import COLOURS, JOKER, Table, Tile, Tiles, plain_tiles, tiles_on, without


class Freeing(NamedTuple):
    """One choice of jokers to free."""

    played: Tiles  # from the rack, one for each joker freed
    locked: Table  # the sets that stay locked, with a freed joker's tile in its place


def locked_readings(tiles: Tiles) -> tuple[Reading, ...]:
    """Return the ways in which a locked set may be read as it lies. Only `r8 j j` and its like have two.

    Every order of one tile and two jokers makes a run, so without this nobody could lay them as a group.
    """
    reading = read_as_laid(tiles)
    if reading is None:
        return ()
    if reading.is_run and reading.tiles[1:] == (JOKER, JOKER):
        return reading, reading._replace(numbers=(reading.numbers[0],) * len(tiles))
    return (reading,)


def stands_for(tiles: Tiles) -> tuple[Tiles, ...]:
    """Return the tiles that each joker of a set stands for. In a group that is any missing colour."""
    return tuple(map(tiles_on, zip(*map(_wanted_by_jokers, locked_readings(tiles)), strict=True)))


def moved_joker(locked: Tiles, after: Table) -> int | None:
    """Return which joker of a locked set has come to stand for another tile, counting from 0.

    It is None if the set's tiles no longer lie together, so that more is wrong than the joker.
    """
    old = read_as_laid(locked)
    for tiles in after:
        if old and not without(locked, tiles) and (new := read_as_laid(tiles)):
            jokers = [pair for pair in old.numbered if pair[0] == JOKER]
            return next((index for index, pair in enumerate(jokers) if pair not in new.numbered), None)
    return None


def freeings(table: Table, rack: Tiles) -> list[Freeing]:
    """Return every choice of jokers that these tiles could free, from the most down to none."""
    found = []
    for choice in product(*(_freeings_of(tiles) for tiles in table if JOKER in tiles)):
        played = tiles_on(one.played for one in choice)
        if not without(played, rack):
            found.append(Freeing(played, tuple(tiles for one in choice for tiles in one.locked)))
    return sorted(found, key=lambda freeing: -len(freeing.played))


def broken_lock(before: Table, after: Table) -> Tiles | None:
    """Return a set that is still locked but no longer whole in `after`, or None. Sets may be unfinished."""
    played = without(tiles_on(after), tiles_on(before))
    broken = [_not_standing(freeing.locked, after) for freeing in freeings(before, played)]
    return broken[0] if all(broken) else None


def with_jokers_in_place(before: Table, after: Table) -> Table:
    """Return the table `after` with spare jokers at the ends where they lay before, to break no lock.

    It is for programs, which think of a set as its tiles in any order.
    """
    choices = [layouts(tiles) if JOKER in tiles else (tiles,) for tiles in after]
    neighbours = _joker_pairs(before)

    def likeness(table: Table) -> tuple[bool, int, int]:
        same_pairs = (neighbours & _joker_pairs(table)).total()
        return broken_lock(before, table) is None, same_pairs, sum(map(eq, before, table))

    tables = list(product(*choices))
    return max(tables, key=likeness) if neighbours and len(tables) > 1 else tables[0]


def _wanted_by_jokers(reading: Reading) -> tuple[Tiles, ...]:
    colours = [min(reading.tiles).colour] if reading.is_run else COLOURS
    return tuple(
        without((Tile(colour, number) for colour in colours), reading.tiles)
        for tile, number in reading.numbered
        if tile == JOKER
    )


def _freeings_of(tiles: Tiles) -> list[Freeing]:
    found = []
    for reading in locked_readings(tiles):
        for choice in product(*((JOKER, *wanted) for wanted in _wanted_by_jokers(reading))):
            played = plain_tiles(choice)
            if len(set(played)) == len(played):
                in_place = iter(choice)
                locked = tuple(next(in_place) if tile == JOKER else tile for tile in reading.tiles)
                found.append(Freeing(played, (locked,) if JOKER in locked else ()))
    return list(dict.fromkeys(found))


def _not_standing(locked: Table, after: Table) -> Tiles | None:
    places = [list(_places(tiles, after)) for tiles in locked]
    for tiles, found in zip(locked, places, strict=True):
        if not found:
            return tiles
    # Two locked runs may be joined, but cannot share a tile.
    apart = any(all(a.isdisjoint(b) for a, b in combinations(chosen, 2)) for chosen in product(*places))
    return None if apart else locked[-1]


def _places(locked: Tiles, after: Table) -> Iterator[set[tuple[int, int]]]:
    """Yield each place where the locked set stands, as the set's index and the numbers that it covers."""
    for old, (index, tiles) in product(locked_readings(locked), enumerate(after)):
        if JOKER in tiles and not without(locked, tiles):
            new = read_as_laid(tiles)
            if new is None or set(old.numbered) <= set(new.numbered):
                yield {(index, number) for number in old.numbers}


def _joker_pairs(table: Table) -> Counter[tuple[Tile, Tile]]:
    """Return which tiles lie to the left of a joker, and which to its right."""
    with_joker = (tiles for tiles in table if JOKER in tiles)
    return Counter(pair for tiles in with_joker for pair in combinations(tiles, 2) if JOKER in pair)
