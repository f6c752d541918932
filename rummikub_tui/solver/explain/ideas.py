"""The idea of a move: the tile that is hardest to place, and what places it."""

from collections.abc import Collection

from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import LARGEST_GROUP, as_laid, is_run, is_valid
from rummikub_tui.engine.tiles import JOKER, Table, Tile
from rummikub_tui.engine.tracing import RACK
from rummikub_tui.solver.explain.actions import MOST_SETS_IN_AN_IDEA, Idea, Part, Purpose, Technique
from rummikub_tui.solver.explain.locks import unlock
from rummikub_tui.solver.explain.piles import Piles, Routed, parts_of, tiles_in


def idea_of(before: Table, after: Table, among: Collection[Tile] = (), rules: Rules = STANDARD_RULES) -> Idea:
    """Return the idea for the hardest tile that a move plays, or the hardest of `among` if it plays any.

    If `before` is half rearranged, it is the idea for what lies broken.
    """
    before, after = as_laid(before), as_laid(after)
    swaps, locked = unlock(before, after, rules)
    if swaps and swaps[0].idea:
        return swaps[0].idea
    piles = Piles(before, after, locked)
    if piles.broken:
        return idea_for(piles, piles.next_repair())
    played = [routed for tiles in piles.targets.values() for routed in tiles if routed.pile == RACK]
    wanted = [routed for routed in played if routed.tile in among] or played
    return max((idea_for(piles, routed) for routed in wanted), key=_difficulty)


def idea_for(piles: Piles, routed: Routed) -> Idea:
    """Return the idea that gives this tile its place."""
    members = piles.set_for(routed)
    base, elsewhere, from_rack = parts_of(members)
    elsewhere.pop(routed.pile, None)
    needed = _nearest(routed, members, elsewhere)
    freed = tuple(Part(tiles_in(part), piles.shown[pile]) for pile, part in needed.items())
    return Idea(
        tile=routed.tile,
        technique=_technique(piles, routed, members, freed),
        table=piles.table,
        makes=tiles_in(members),
        base=() if base is None else piles.shown[base],
        freed=freed,
        partners=tiles_in([other for other in from_rack if other is not routed]),
        broken=() if routed.pile == RACK else piles.shown[routed.pile],
        aftermath=_aftermath(piles, needed),
    )


def _nearest(
    routed: Routed, members: list[Routed], elsewhere: dict[int, list[Routed]]
) -> dict[int, list[Routed]]:
    """Return the tiles from other sets that lie nearest to this one. The far end of a run is left out."""
    at = members.index(routed)
    distance = {pile: min(abs(members.index(one) - at) for one in part) for pile, part in elsewhere.items()}
    piles = sorted(distance, key=distance.__getitem__)[:MOST_SETS_IN_AN_IDEA]
    near = [pile for pile in piles if distance[pile] < LARGEST_GROUP] or piles
    return {pile: part for pile, part in elsewhere.items() if pile in near}


def _aftermath(piles: Piles, needed: dict[int, list[Routed]]) -> Purpose | None:
    """Return what has to follow if taking these tiles breaks a set, or None if it breaks none."""
    for pile, part in needed.items():
        rest = [routed for routed in piles.contents[pile] if routed not in part]
        if rest and pile not in piles.broken and not is_valid(tiles_in(rest)):
            built_here = {routed.target for routed in rest if routed.stays}
            if not all(routed.stays for target in built_here for routed in piles.targets[target]):
                return Purpose.MEND
            if not all(routed.stays for routed in rest):
                return Purpose.PLACE_LEFTOVER
    return None


def _technique(piles: Piles, routed: Routed, members: list[Routed], freed: tuple[Part, ...]) -> Technique:
    base, _, _ = parts_of(members)
    if base is None:
        return Technique.FREE if freed else Technique.LAY
    if freed:
        joins = all(part.tiles == part.source and is_run(part.tiles) for part in freed)
        return Technique.JOIN if joins else Technique.FREE
    if piles.must_split(members):
        return Technique.SPLIT
    jokers = [other for other in piles.contents[base] if other.tile == JOKER and not other.stays]
    rest = [other for other in piles.contents[base] if other not in jokers]
    is_wanted = any(parts_of(piles.set_for(joker))[2] for joker in jokers)
    frees_joker = is_wanted and routed.tile != JOKER and is_valid(tiles_in([*rest, routed]))
    if frees_joker:
        return Technique.SWAP
    coming = tiles_in([other for other in members if not other.stays])
    return (
        Technique.ADD if base in piles.broken or is_valid(piles.shown[base] + coming) else Technique.MAKE_ROOM
    )


def _difficulty(idea: Idea) -> tuple[bool, bool, int, int, int]:
    """Rank an idea. Hardest is a tile that fits on no set as it lies, and whose set breaks the most."""
    fits = any(is_valid((*tiles, idea.tile)) for tiles in idea.table)
    left = ([tile for tile in part.source if tile not in part.tiles] for part in idea.freed)
    breaks = sum(not is_valid(rest) for rest in left if rest)
    return idea.tile != JOKER, not (idea.is_easy or fits), idea.technique.value, breaks, len(idea.freed)
