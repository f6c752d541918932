"""Where each tile and each set of a new table came from. Either table may hold broken sets."""

from collections import Counter
from collections.abc import Iterable
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from rummikub_tui.engine.tiles import JOKER, Table, Tile

RACK = -1
# One tile is not enough of a set to stay in its place.
LEAST_TO_STAY = 2


class Traced(NamedTuple):
    """A tile of the new table, and where it came from."""

    tile: Tile
    # The index of its set in the old table, or RACK.
    source: int


def trace(before: Table, after: Table) -> list[list[Traced]]:
    """Return where each tile of `after` came from, keeping the largest parts of old sets together."""
    return [list(map(Traced, *pair)) for pair in zip(after, tile_sources(before, after), strict=True)]


def main_source(tiles: list[Traced]) -> int | None:
    """Return the old set that this one mostly came from, if any. Both halves of a split run have the same."""
    return most_common_source([source for _, source in tiles])


def ancestors(before: Table, after: Table) -> dict[int, int]:
    """Map the index of each set in `after` that carries on an old set to that set's, using each once."""
    shares = [
        (after[new] != before[old], -count, abs(new - old), new, old)
        for new, sources in enumerate(tile_sources(before, after))
        for old, count in Counter(sources).items()
        if old != RACK
    ]
    return _one_to_one(shares)


def tile_sources(before: Table, after: Table) -> list[list[int]]:
    """Return where each tile came from, as `trace` does, but without the tiles themselves."""
    sources = [[RACK] * len(tiles) for tiles in after]
    left = {old: list(tiles) for old, tiles in enumerate(before)}
    for new, old in _unchanged(before, after).items():
        sources[new] = [old] * len(left.pop(old))
    holders: dict[Tile, list[int]] = {}
    for old, rest in left.items():
        for tile in rest:
            holders.setdefault(tile, []).append(old)
    # An overlap shrinks when another set takes its tiles first, so each is counted again when its turn comes.
    queue = []
    for new, tiles in enumerate(after):
        if RACK in sources[new]:
            found = [old for tile in tiles for old in holders.get(tile, ())]
            queue += [(-found.count(old), old, new) for old in set(found)]
    heapify(queue)
    while queue:
        minus_size, old, new = heappop(queue)
        rest, mine, places = left[old].copy(), sources[new], []
        for place, tile in enumerate(after[new]):
            if mine[place] == RACK and tile in rest:
                rest.remove(tile)
                places.append(place)
        if len(places) >= -minus_size:
            left[old] = rest
            for place in places:
                mine[place] = old
        elif places:
            heappush(queue, (-len(places), old, new))
    return sources


def effort(before: Table, after: Table) -> tuple[int, int]:
    """Return how many tiles are carried to another set, and then how many sets are split. Less is simpler."""
    new_sets = trace(before, after)
    bases = [base for base in map(main_source, new_sets) if base is not None]
    return sum(map(lifted_among, new_sets)), len(bases) - len(set(bases))


def lifted_among(tiles: list[Traced]) -> int:
    """Count the tiles that were carried from the table to this set. Splitting or adding carries none."""
    sources = [source for _, source in tiles if source != RACK]
    jokers = [source for tile, source in tiles if tile == JOKER]
    staying = (tiles_staying(sources.count(source), jokers.count(source)) for source in set(sources))
    return len(sources) - max(staying, default=0)


def tiles_staying(tiles: int, jokers: int) -> int:
    """Return how many of the tiles that go together to a new set count as staying where they were.

    A tile and a joker are too few to stay.
    """
    return tiles if tiles - min(jokers, 1) >= LEAST_TO_STAY else 0


def most_common_source(sources: list[int]) -> int | None:
    """Return the old set that gave most of these tiles, or None if none gave enough to stay in place."""
    best, most = None, LEAST_TO_STAY - 1
    for source in sources:
        if source != RACK and (count := sources.count(source)) > most:
            best, most = source, count
    return best


def _unchanged(before: Table, after: Table) -> dict[int, int]:
    """Pair each set that has not changed with its old self. Of two equal sets, the nearer is taken."""
    indexes: dict[tuple[Tile, ...], list[int]] = {}
    for old, tiles in enumerate(before):
        indexes.setdefault(tiles, []).append(old)
    pairs = [(abs(new - old), new, old) for new, tiles in enumerate(after) for old in indexes.get(tiles, ())]
    return _one_to_one(pairs)


def _one_to_one(ranked: Iterable[tuple[int, ...]]) -> dict[int, int]:
    """Choose pairs of a new and an old index, with which each candidate ends.

    The lowest candidates go first, and no index is used twice.
    """
    found: dict[int, int] = {}
    for *_, new, old in sorted(ranked):
        if new not in found and old not in found.values():
            found[new] = old
    return found
