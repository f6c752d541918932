"""The table part of the way through a move, with every tile knowing where it has to go.

A pile is tiles that lie together, whether or not they make a set. A target is a set of the new table.
Both go by their index, so a pile that has been used up stays in the list, empty.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from rummikub_tui.engine.jokers import locked_readings
from rummikub_tui.engine.sets import SMALLEST_SET, is_run, is_valid, read_as_laid, tidied
from rummikub_tui.engine.tiles import Table, Tile, Tiles, without
from rummikub_tui.engine.tracing import RACK, most_common_source, tile_sources


@dataclass(slots=True, eq=False)
class Routed:
    """A tile, with where it lies now and where it has to go."""

    tile: Tile
    pile: int  # or RACK
    target: int
    # Whether its target is built round it, so that it need not be picked up.
    stays: bool


class Piles:
    """The piles as they lie now. Making a step changes them."""

    def __init__(self, before: Table, after: Table, locked: dict[int, int]) -> None:
        """Route each tile from `before` to `after`, whose sets must be in order.

        `locked` gives the target of each pile that has to stay whole.
        """
        self.shown = list(before)
        self.contents: list[list[Routed]] = [[] for _ in before]
        # In the order in which they broke.
        self.broken = [pile for pile, tiles in enumerate(before) if not is_valid(tiles)]
        # The tiles of each target that is not on the table already.
        self.targets: dict[int, list[Routed]] = {}
        bases: list[int | None] = []
        for target, (tiles, sources) in enumerate(zip(after, _sources(before, after, locked), strict=True)):
            if len(set(sources)) == 1 and sources[0] != RACK and len(before[sources[0]]) == len(tiles):
                continue
            whole = (pile for pile in locked if locked[pile] == target)
            base = next(whole, _base(tiles, sources, before, bases))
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

    def set_for(self, routed: Routed) -> list[Routed]:
        """Return the part of its target that gives a tile a place, taking least from valid sets."""
        members = self.targets[routed.target]
        wanted = {routed, *(other for other in members if other.stays)}
        if self.run_to_join(members) is not None:
            return members
        parts = (part for part in _parts(members) if wanted.issubset(part) and self._keeps_whole(part))
        return min(parts, key=self._cost, default=members)

    def run_to_join(self, members: list[Routed]) -> int | None:
        """Return the pile of a whole run, if that is all these tiles need beside their base and the rack."""
        base, elsewhere, _ = parts_of(members)
        if base is None or self.is_shared(base) or len(elsewhere) != 1:
            return None
        ((pile, part),) = elsewhere.items()
        return pile if len(part) == len(self.shown[pile]) and is_run(self.shown[pile]) else None

    def next_repair(self) -> Routed:
        """Return a tile of the pile that broke last: one that stays if it is to be mended, or a leftover."""
        contents = self.contents[self.broken[-1]]
        if not contents:
            raise ValueError("The new table holds a broken set.")
        for routed in contents:
            kept = [other for other in contents if other.stays and other.target == routed.target]
            if routed.stays and not is_valid(tiles_in(kept)):
                return routed
        return next((routed for routed in contents if not routed.stays), contents[0])

    def is_shared(self, pile: int) -> bool:
        """Whether more than one target is built on this pile."""
        return len({routed.target for routed in self.contents[pile] if routed.stays}) > 1

    def must_split(self, members: list[Routed]) -> bool:
        """Whether these tiles make their set only once their base has been split."""
        base, _, _ = parts_of(members)
        if base is None or not self.is_shared(base):
            return False
        coming = tiles_in([routed for routed in members if not routed.stays])
        return not (coming and is_valid(self.shown[base] + coming))

    def as_shown(self, pile: int) -> list[Routed]:
        """Return the tiles of a pile in the order in which they are shown."""
        supply = self.contents[pile].copy()
        tiles = [routed.tile for routed in supply]
        ordered = []
        for tile in self.shown[pile]:
            at = tiles.index(tile)
            del tiles[at]
            ordered.append(supply.pop(at))
        return ordered

    def put(self, pile: int | None, contents: list[Routed]) -> Tiles:
        """Make these tiles a pile, or with None a new one, and return it. Jokers keep their places."""
        if pile is None:
            pile = len(self.shown)
            self.shown.append(())
            self.contents.append([])
        elif pile in self.broken:
            self.broken.remove(pile)
        for routed in contents:
            routed.pile = pile
        tiles = tiles_in(contents)
        reading = read_as_laid(tiles)
        if tiles and not reading:
            self.broken.append(pile)
        self.contents[pile] = contents
        self.shown[pile] = tiles if reading and reading.tiles == tiles else tidied(tiles)
        return self.shown[pile]

    def divide(self, pile: int, parts: list[list[Routed]]) -> Table:
        """Cut a pile into these parts, and return them."""
        return (self.put(pile, parts[0]), *(self.put(None, part) for part in parts[1:]))

    def _keeps_whole(self, part: list[Routed]) -> bool:
        """Whether this part takes all or none of each valid set that goes whole to one target."""
        return all(
            len(taken) == len(self.contents[pile])
            for pile, taken in parts_of(part)[1].items()
            if pile not in self.broken and len({routed.target for routed in self.contents[pile]}) == 1
        )

    def _cost(self, part: list[Routed]) -> tuple[int, int, int]:
        """Rank a part by what it takes from valid sets. Rack tiles and leftovers come along for nothing."""
        taken = {pile: tiles_in(some) for pile, some in parts_of(part)[1].items() if pile not in self.broken}
        breaks = sum(not is_valid(without(self.shown[pile], tiles)) for pile, tiles in taken.items())
        return sum(map(len, taken.values())), breaks, -len(part)


def tiles_in(routed_tiles: list[Routed]) -> Tiles:
    """Return just the tiles, without their routes."""
    return tuple([routed.tile for routed in routed_tiles])


def parts_of(members: list[Routed]) -> tuple[int | None, dict[int, list[Routed]], list[Routed]]:
    """Return the pile that these tiles are built on, those in each other pile, and those on the rack."""
    base = None
    elsewhere: dict[int, list[Routed]] = {}
    for routed in members:
        if routed.stays:
            base = routed.pile
        else:
            elsewhere.setdefault(routed.pile, []).append(routed)
    return base, elsewhere, elsewhere.pop(RACK, [])


def _parts(members: list[Routed]) -> Iterator[list[Routed]]:
    """Yield every part of a set that is a set too."""
    for size in range(SMALLEST_SET, len(members) + 1):
        if is_run(tiles_in(members)):
            yield from (members[start : start + size] for start in range(len(members) - size + 1))
        else:
            yield from map(list, combinations(members, size))


def _sources(before: Table, after: Table, locked: dict[int, int]) -> list[list[int]]:
    """Return the pile that each tile of each target comes from. Locked piles get theirs first."""
    given: list[dict[int, int]] = [{} for _ in after]
    for pile, target in locked.items():
        new = read_as_laid(after[target])
        assert new
        old = next(reading for reading in locked_readings(before[pile]) if reading.is_run == new.is_run)
        places = dict(enumerate(new.numbered))
        for wanted in old.numbered:
            place = next(at for at in places if places[at] == wanted and at not in given[target])
            given[target][place] = pile
    others = tile_sources(
        tuple(() if pile in locked else tiles for pile, tiles in enumerate(before)),
        tuple(
            tuple(tile for at, tile in enumerate(tiles) if at not in taken)
            for tiles, taken in zip(after, given, strict=True)
        ),
    )
    for sources, taken in zip(others, given, strict=True):
        for at in sorted(taken):
            sources.insert(at, taken[at])
    return others


def _base(tiles: Tiles, sources: list[int], before: Table, in_use: list[int | None]) -> int | None:
    """Return the old set that a new one is built on, if any. A group is not built on a run, or split."""
    base = most_common_source(sources)
    if base is None or sources.count(base) == len(before[base]):
        return base
    run = is_run(tiles)
    alike = run == is_run(before[base]) or not is_valid(before[base])
    return base if alike and (run or base not in in_use) else None
