"""The table part of the way through a move, with every tile knowing where it has to go.

A pile is tiles that lie together, whether or not they make a set. A target is a set of the new table.
Both go by their index, so a pile that has been used up stays in the list, empty.
"""

from dataclasses import dataclass

from rummikub_tui.engine.sets import arranged, is_run, read_set
from rummikub_tui.engine.tiles import Table, Tile, Tiles
from rummikub_tui.engine.tracing import RACK, most_common_source, tile_sources


@dataclass(slots=True, eq=False)
class Routed:
    tile: Tile
    # Where it lies now, which may be RACK.
    pile: int
    target: int
    # Whether its target is built round it, so that it need not be picked up.
    stays: bool


class Piles:
    def __init__(self, before: Table, after: Table) -> None:
        """Both tables must be arranged."""
        self.shown = list(before)
        self.contents: list[list[Routed]] = [[] for _ in before]
        # In the order in which they broke.
        self.broken = [pile for pile, tiles in enumerate(before) if not read_set(tiles)]
        # The tiles of each target that is not on the table already.
        self.targets: dict[int, list[Routed]] = {}
        bases: list[int | None] = []
        for target, (tiles, sources) in enumerate(zip(after, tile_sources(before, after), strict=True)):
            if sources[0] != RACK and before[sources[0]] == tiles and len(set(sources)) == 1:
                continue
            base = _base(tiles, sources, before, bases)
            bases.append(base)
            self.targets[target] = [
                Routed(tile, source, target, source == base)
                for tile, source in zip(tiles, sources, strict=True)
            ]
            for routed in self.targets[target]:
                if routed.pile != RACK:
                    self.contents[routed.pile].append(routed)

    @property
    def table(self) -> Table:
        return tuple(filter(None, self.shown))

    def parts_of(self, target: int) -> tuple[int | None, dict[int, list[Routed]], list[Routed]]:
        """The pile that a target is built on, what it needs from each other pile, and from the rack."""
        base = None
        elsewhere: dict[int, list[Routed]] = {}
        for routed in self.targets[target]:
            if routed.stays:
                base = routed.pile
            else:
                elsewhere.setdefault(routed.pile, []).append(routed)
        return base, elsewhere, elsewhere.pop(RACK, [])

    def is_shared(self, pile: int) -> bool:
        """Whether more than one target is built on it."""
        return len({routed.target for routed in self.contents[pile] if routed.stays}) > 1

    def in_order(self, pile: int) -> list[Routed]:
        supply = self.contents[pile].copy()
        tiles = [routed.tile for routed in supply]
        ordered = []
        for tile in self.shown[pile]:
            at = tiles.index(tile)
            del tiles[at]
            ordered.append(supply.pop(at))
        return ordered

    def put(self, pile: int | None, contents: list[Routed]) -> Tiles:
        """Let these make up a pile, or with None a new one. Returns it as it is shown."""
        if pile is None:
            pile = len(self.shown)
            self.shown.append(())
            self.contents.append([])
        elif pile in self.broken:
            self.broken.remove(pile)
        for routed in contents:
            routed.pile = pile
        tiles = bare(contents)
        reading = read_set(tiles)
        if tiles and not reading:
            self.broken.append(pile)
        self.contents[pile] = contents
        self.shown[pile] = reading.tiles if reading else arranged(tiles)
        return self.shown[pile]

    def divide(self, pile: int, parts: list[list[Routed]]) -> Table:
        return (self.put(pile, parts[0]), *(self.put(None, part) for part in parts[1:]))


def bare(routed_tiles: list[Routed]) -> Tiles:
    return tuple([routed.tile for routed in routed_tiles])


def _base(tiles: Tiles, sources: list[int], before: Table, in_use: list[int | None]) -> int | None:
    """The old set that a new one is built on. Nobody builds a group on a run, or splits a group."""
    base = most_common_source(sources)
    if base is None or sources.count(base) == len(before[base]):
        return base
    run = is_run(tiles)
    alike = run == is_run(before[base]) or not read_set(before[base])
    return base if alike and (run or base not in in_use) else None
