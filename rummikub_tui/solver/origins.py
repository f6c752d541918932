"""Where each tile of a new table came from."""

from heapq import heapify, heappop, heappush
from typing import NamedTuple

from rummikub_tui.engine.tiles import Table, Tile

RACK = -1
# One tile is not enough of a set to stay in its place.
_LEAST_TO_STAY = 2


class Traced(NamedTuple):
    tile: Tile
    # The place of its set in the old table, or RACK.
    source: int


def trace(before: Table, after: Table) -> list[list[Traced]]:
    """The sets of `after`, with copies told apart so that the largest parts of old sets stay together."""
    left = [list(tiles) for tiles in before]
    holders: dict[Tile, list[int]] = {}
    for source, tiles in enumerate(before):
        for tile in tiles:
            holders.setdefault(tile, []).append(source)
    sources = [[RACK] * len(tiles) for tiles in after]
    # Sets that stand unchanged come first. The sizes are hopes, which are checked when their turn comes.
    queue = []
    for target, tiles in enumerate(after):
        found = [source for tile in tiles for source in holders.get(tile, ())]
        queue += [(tiles != before[one], -found.count(one), one, target) for one in set(found)]
    heapify(queue)
    while queue:
        changed, hope, source, target = heappop(queue)
        rest, places = left[source].copy(), []
        for place, tile in enumerate(after[target]):
            if tile in rest and sources[target][place] == RACK:
                rest.remove(tile)
                places.append(place)
        if len(places) >= -hope:
            left[source] = rest
            for place in places:
                sources[target][place] = source
        elif places:
            heappush(queue, (changed, -len(places), source, target))
    return [list(map(Traced, tiles, origins)) for tiles, origins in zip(after, sources, strict=True)]


def home_of(tiles: list[Traced]) -> int | None:
    """The old set that this one mostly came from, if any."""
    sources = [source for _, source in tiles if source != RACK]
    home = max(sources, key=sources.count, default=RACK)
    return home if sources.count(home) >= _LEAST_TO_STAY else None
