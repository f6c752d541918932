"""The idea of a move: the tile that is hardest to place, and what places it."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto

from rummikub_tui.engine.sets import LARGEST_GROUP, arranged_table, is_run, is_valid
from rummikub_tui.engine.tiles import JOKER, Table, Tile, Tiles
from rummikub_tui.engine.tracing import RACK
from rummikub_tui.solver.explain.actions import Part, Purpose
from rummikub_tui.solver.explain.piles import Piles, Routed, bare
from rummikub_tui.solver.explain.steps import clearing_up

# An idea names no more sets than a person keeps in mind.
_MOST_PARTS = 2


class Technique(Enum):
    """How the tile finds its place, easiest first."""

    ADD = auto()
    LAY = auto()
    JOIN = auto()
    SWAP = auto()
    SPLIT = auto()
    FREE = auto()


@dataclass(frozen=True)
class Idea:
    tile: Tile
    technique: Technique
    # The set that the tile ends up in, and the set of the old table that this is built on, if any.
    makes: Tiles
    base: Tiles
    # The nearest tiles that it needs from other sets, and the other rack tiles that go with it.
    freed: tuple[Part, ...]
    partners: Tiles
    # The broken set that the tile lies in. Empty for a tile of the rack.
    broken: Tiles
    # What has to follow, if freeing the tiles breaks a set.
    aftermath: Purpose | None
    table: Table

    @property
    def sets(self) -> Table:
        """The one or two sets to look at. None if the rack has all that the tile needs."""
        sets = (self.base, *(part.source for part in self.freed))
        return tuple(tiles for tiles in sets if tiles and tiles != self.broken)[-_MOST_PARTS:]


def idea_of(before: Table, after: Table, among: Collection[Tile] = ()) -> Idea:
    """The idea of a move that plays a tile, for one of `among` if it plays any of those.

    If `before` is half rearranged, it is the idea for what lies broken.
    """
    table = arranged_table(before)
    piles = Piles(table, arranged_table(after))
    if piles.broken:
        target = clearing_up(piles).target
        return _idea(piles, next(one for one in piles.contents[piles.broken[-1]] if one.target == target))
    played = [routed for tiles in piles.targets.values() for routed in tiles if routed.pile == RACK]
    wanted = [routed for routed in played if routed.tile in among] or played
    return max((_idea(piles, routed) for routed in wanted), key=_difficulty)


def _idea(piles: Piles, routed: Routed) -> Idea:
    members = piles.targets[routed.target]
    base, elsewhere, from_rack = piles.parts_of(routed.target)
    elsewhere.pop(routed.pile, None)
    needed = _nearest(routed, members, elsewhere)
    freed = tuple(Part(bare(part), piles.shown[pile]) for pile, part in needed.items())
    return Idea(
        tile=routed.tile,
        technique=_technique(piles, routed, base, freed),
        makes=bare(members),
        base=() if base is None else piles.shown[base],
        freed=freed,
        partners=bare([other for other in from_rack if other is not routed]),
        broken=() if routed.pile == RACK else piles.shown[routed.pile],
        aftermath=_aftermath(piles, needed),
        table=piles.table,
    )


def _nearest(
    routed: Routed, members: list[Routed], elsewhere: dict[int, list[Routed]]
) -> dict[int, list[Routed]]:
    """The far end of a long run is no part of the idea."""
    at = members.index(routed)
    distance = {pile: min(abs(members.index(one) - at) for one in part) for pile, part in elsewhere.items()}
    piles = sorted(distance, key=distance.__getitem__)[:_MOST_PARTS]
    near = [pile for pile in piles if distance[pile] < LARGEST_GROUP] or piles
    return {pile: part for pile, part in elsewhere.items() if pile in near}


def _aftermath(piles: Piles, needed: dict[int, list[Routed]]) -> Purpose | None:
    for pile, part in needed.items():
        rest = [routed for routed in piles.contents[pile] if routed not in part]
        if rest and pile not in piles.broken and not is_valid(bare(rest)):
            built_here = {routed.target for routed in rest if routed.stays}
            if not all(routed.stays for target in built_here for routed in piles.targets[target]):
                return Purpose.MEND
            if not all(routed.stays for routed in rest):
                return Purpose.REHOUSE
    return None


def _technique(piles: Piles, routed: Routed, base: int | None, freed: tuple[Part, ...]) -> Technique:
    if base is None:
        return Technique.FREE if freed else Technique.LAY
    if freed:
        joins = all(part.tiles == part.source and is_run(part.tiles) for part in freed)
        return Technique.JOIN if joins else Technique.FREE
    if piles.is_shared(base):
        return Technique.SPLIT
    rest = [other for other in piles.contents[base] if other.stays or other.tile != JOKER]
    frees_joker = len(rest) < len(piles.contents[base]) and is_valid(bare([*rest, routed]))
    return Technique.SWAP if frees_joker and routed.tile != JOKER else Technique.ADD


def _difficulty(idea: Idea) -> tuple[bool, bool, int, int, int]:
    """Hardest is a tile that fits on no set as it stands, and whose own set breaks the most others."""
    fits = any(is_valid((*tiles, idea.tile)) for tiles in idea.table)
    rearranges = idea.technique not in (Technique.ADD, Technique.LAY)
    left = ([tile for tile in part.source if tile not in part.tiles] for part in idea.freed)
    breaks = sum(not is_valid(rest) for rest in left if rest)
    return idea.tile != JOKER, rearranges and not fits, idea.technique.value, breaks, len(idea.freed)
