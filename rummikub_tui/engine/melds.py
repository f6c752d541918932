"""First melds: those that loose tiles would make, and where the jokers of one must lie."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from rummikub_tui.engine.sets import (
    Reading,
    arranged,
    by_number,
    changed_sets,
    read_as_laid,
    read_set,
    value_of,
)
from rummikub_tui.engine.tiles import JOKER, NUMBERS, Table, Tiles, tiles_on, without

# A longer run is worth no more than the two runs that it splits into.
_LONGEST_NEEDED = 5


def first_meld(tiles: Tiles, needed: int) -> Table:
    """Return sets from some of these tiles that make the meld, or none. Even a meld of 0 has to be a set."""
    sets = _best_sets(tiles, needed)
    return sets if value_of(sets) >= needed else ()


def smallest_meld(tiles: Tiles, needed: int) -> Table:
    """Return the meld of the fewest of these numbered tiles, and of those the lowest, or no sets."""
    best = first_meld(tiles, needed)
    most_tiles, least_worth = len(tiles_on(best)), value_of(best)

    def search(left: Tiles, sets: Table, count: int, worth: int) -> None:
        nonlocal best, most_tiles, least_worth
        if sets and worth >= needed:
            if (count, worth) < (most_tiles, least_worth):
                best, most_tiles, least_worth = sets, count, worth
            return
        # The tiles come highest first, so these are the most that a meld of no more tiles could add.
        while left and count < most_tiles and worth + _at_most(left[: most_tiles - count]) >= needed:
            for found in _sets_with_first(left):
                rest = without(left, found.tiles)
                search(rest, (*sets, found.tiles), count + len(found.tiles), worth + found.value)
            left = left[1:]

    search(_highest_first(tiles), (), 0, 0)
    return best


def with_jokers_raised(before: Table, after: Table, needed: int) -> Table:
    """Return the table after a legal first meld, with jokers moved only if the meld needs their points.

    `j k9 k10` counts as 27 where it lies, so it becomes `k9 k10 j` if it is the whole of a meld of 30.
    """
    if not needed or changed_sets(before, after):
        return after
    table, meld = list(after), places_of_new_sets(before, after)
    for index in meld:
        falls_short = sum(_worth_as_laid(table[each]) for each in meld) < needed
        if falls_short and value_of([table[index]]) > _worth_as_laid(table[index]):
            table[index] = arranged(table[index])
    return tuple(table)


def places_of_new_sets(before: Table, after: Table) -> list[int]:
    """Return the index of each set in `after` that did not lie just so in `before`."""
    old, places = Counter(before), []
    for index, tiles in enumerate(after):
        old[tiles] -= 1
        if old[tiles] < 0:
            places.append(index)
    return places


def meld_worth(tiles: Tiles, enough: int) -> int:
    """Return the most that sets made from some of these tiles are worth.

    The search stops as soon as it reaches `enough`, so a result at or above that may not be the most.
    """
    return value_of(_best_sets(tiles, enough))


@lru_cache(maxsize=64)
def _best_sets(tiles: Tiles, enough: int) -> Table:
    best: Table = ()
    most = 0
    reached: dict[Tiles, int] = {}

    def search(left: Tiles, sets: Table, worth: int) -> None:
        nonlocal best, most
        if worth > most:
            best, most = sets, worth
        at_most = worth + _at_most(left)
        if (best and most >= enough) or at_most <= most or reached.get(left, -1) >= worth:
            return
        reached[left] = worth
        for reading in _sets_with_first(left):
            search(without(left, reading.tiles), (*sets, reading.tiles), worth + reading.value)
        search(left[1:], sets, worth)

    search(_highest_first(tiles), (), 0)
    return best


def _highest_first(tiles: Tiles) -> Tiles:
    return tuple(sorted(tiles, key=lambda tile: (tile == JOKER, -tile.number, tile.colour)))


def _at_most(tiles: Tiles) -> int:
    return sum(tile.number or NUMBERS[-1] for tile in tiles)


def _worth_as_laid(tiles: Tiles) -> int:
    reading = read_as_laid(tiles)
    return reading.value if reading else 0


def _sets_with_first(tiles: Tiles) -> Iterator[Reading]:
    first, rest = tiles[0], set(tiles[1:]) - {JOKER}
    jokers = [JOKER] * tiles[1:].count(JOKER)
    for_group = [tile for tile in rest if tile.number == first.number]
    for_run = [
        tile for tile in rest if tile.colour == first.colour and first.number - tile.number < _LONGEST_NEEDED
    ]
    for partners in (for_group, for_run):
        for size in range(_LONGEST_NEEDED - 1, 1, -1):
            for others in combinations(sorted(partners, key=by_number) + jokers, size):
                if reading := read_set((first, *others)):
                    yield reading
