"""What loose tiles would be worth as a first meld, for the house rule of playing on."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from rummikub_tui.engine.sets import by_number, read_set
from rummikub_tui.engine.tiles import JOKER, NUMBERS, Tiles, without

# A longer run is worth no more than the two runs that it splits into.
_LONGEST_NEEDED = 5


@lru_cache(maxsize=64)
def meld_worth(tiles: Tiles, enough: int) -> int:
    """The most that sets made from some of these tiles are worth.

    The search stops as soon as it reaches `enough`, so a result at or above that may not be the most.
    """
    best = 0
    reached: dict[Tiles, int] = {}

    def search(left: Tiles, worth: int) -> None:
        nonlocal best
        best = max(best, worth)
        at_most = worth + sum(tile.number or NUMBERS[-1] for tile in left)
        if best >= max(enough, 1) or at_most <= best or reached.get(left, -1) >= worth:
            return
        reached[left] = worth
        for chosen, value in _sets_with_first(left):
            search(without(left, chosen), worth + value)
        search(left[1:], worth)

    search(tuple(sorted(tiles, key=lambda tile: (tile == JOKER, -tile.number, tile.colour))), 0)
    return best


def _sets_with_first(tiles: Tiles) -> Iterator[tuple[Tiles, int]]:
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
                    yield reading.tiles, reading.value
