"""The idea of a move: the tile that is hardest to place, and what places it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from rummikub_tui.engine.sets import arranged_table, changed_sets, is_run, is_valid
from rummikub_tui.engine.tiles import JOKER, Table, Tile, Tiles
from rummikub_tui.solver.explain.actions import Part, Step
from rummikub_tui.solver.explain.piles import Piles, Routed, bare
from rummikub_tui.solver.explain.steps import clearing_up
from rummikub_tui.solver.tracing import RACK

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
    table: Table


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


def sets_to_look_at(idea: Idea, steps: Sequence[Step]) -> Table:
    """The one or two sets that the idea turns on. With only one, the other is the one that mends it."""
    sets = [part.source for part in idea.freed]
    if idea.base and idea.base != idea.broken:
        sets.insert(0, idea.base)
    if len(sets) == 1 and len(steps) > 1 and not all(map(is_valid, steps[0].table)):
        sets += (tiles for tiles in changed_sets(steps[1].before, steps[1].table) if tiles in idea.table)
    return tuple(tiles for tiles in sets if tiles != idea.broken)[:_MOST_PARTS]


def _idea(piles: Piles, routed: Routed) -> Idea:
    members = piles.targets[routed.target]
    base, elsewhere, from_rack = piles.parts_of(routed.target)
    elsewhere.pop(routed.pile, None)

    def distance(pile: int) -> int:
        return min(abs(members.index(other) - members.index(routed)) for other in elsewhere[pile])

    nearest = sorted(elsewhere, key=distance)[:_MOST_PARTS]
    freed = tuple(Part(bare(part), piles.shown[pile]) for pile, part in elsewhere.items() if pile in nearest)
    return Idea(
        tile=routed.tile,
        technique=_technique(piles, routed, base, freed),
        makes=bare(members),
        base=() if base is None else piles.shown[base],
        freed=freed,
        partners=bare([other for other in from_rack if other is not routed]),
        broken=() if routed.pile == RACK else piles.shown[routed.pile],
        table=piles.table,
    )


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
