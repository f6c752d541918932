"""The actions of one step: bringing together the tiles of one set of the new table."""

from rummikub_tui.engine.sets import is_run, is_valid
from rummikub_tui.engine.tiles import JOKER, Table
from rummikub_tui.engine.tracing import RACK
from rummikub_tui.solver.explain.actions import Action, Add, JoinRuns, Lay, Part, PickUp, Split, Swap, Take
from rummikub_tui.solver.explain.piles import Piles, Routed, parts_of, tiles_in

# A step has to fit the status line, so a set that draws on more piles takes several.
_MOST_SOURCES = 3


def gather(piles: Piles, members: list[Routed]) -> list[Action]:
    """Bring these tiles of one target together, and return the actions that do so."""
    actions: list[Action] = []
    base, elsewhere, from_rack = parts_of(members)
    other_run, room = piles.run_to_join(members), _MOST_SOURCES
    if base is not None and piles.must_split(members):
        actions.append(_split(piles, base))
        base, elsewhere, from_rack = parts_of(members)
        room = 1
    if not (elsewhere or from_rack):
        return actions

    sources = dict(list(elsewhere.items())[:room])
    brought = [routed for routed in members if not routed.stays and routed.pile in (*sources, RACK)]
    if base is not None and other_run is not None:
        low, high = sorted((piles.shown[base], piles.shown[other_run]), key=min)
        actions.append(JoinRuns(low, high, tiles_in(from_rack)))
        piles.put(other_run, [])
    else:
        actions += _take(piles, sources)
        tiles = tiles_in(brought)
        actions.append(Lay(tiles) if base is None else Add(tiles, piles.shown[base], not from_rack))
    for routed in brought:
        routed.stays = True
    # In the order of the target, with tiles that have yet to leave at the end where they lie.
    built = [routed for routed in members if routed.stays]
    lying = [] if base is None else piles.as_shown(base)
    first = next((at for at, routed in enumerate(lying) if routed in built), 0)
    piles.put(base, [*lying[:first], *built, *(routed for routed in lying[first:] if routed not in built)])
    return actions


def _split(piles: Piles, pile: int) -> Split:
    """Split a run into one part for each target on it. A tile that will leave goes with its neighbour."""
    run, ordered = piles.shown[pile], piles.as_shown(pile)
    owner = next(routed.target for routed in ordered if routed.stays)
    parts: dict[int, list[Routed]] = {}
    for routed in ordered:
        owner = routed.target if routed.stays else owner
        parts.setdefault(owner, []).append(routed)
    return Split(run, piles.divide(pile, list(parts.values())))


def _take(piles: Piles, sources: dict[int, list[Routed]]) -> list[Action]:
    """Take these tiles out of their piles, and return the actions that do so."""
    actions: list[Action] = []
    leftovers, taken = [], []
    leaving: Table = ()
    for pile, wanted in sources.items():
        part = Part(tiles_in(wanted), piles.shown[pile])
        rest = [routed for routed in piles.as_shown(pile) if routed not in wanted]
        if pile in piles.broken:
            leftovers.append(part)
            piles.put(pile, rest)
        elif part.tiles == (JOKER,) and (stand_in := _stand_in(piles, rest)):
            actions.append(Swap(stand_in.tile, part.source))
            stand_in.stays = True
            piles.put(pile, [routed if routed in rest else stand_in for routed in piles.as_shown(pile)])
        else:
            taken.append(part)
            leaving = _leave(piles, pile, rest)
    if leftovers:
        actions.append(PickUp(tuple(leftovers)))
    if taken:
        actions.append(Take(tuple(taken), leaving if len(sources) == 1 else ()))
    return actions


def _stand_in(piles: Piles, rest: list[Routed]) -> Routed | None:
    """Return a rack tile that mends a set which loses its joker, and is bound for that set anyway."""
    for target in dict.fromkeys(routed.target for routed in rest if routed.stays):
        for routed in piles.targets[target]:
            if routed.pile == RACK and routed.tile != JOKER and is_valid(tiles_in([*rest, routed])):
                return routed
    return None


def _leave(piles: Piles, pile: int, rest: list[Routed]) -> Table:
    """Leave only these tiles in the pile. If a run falls apart at its gaps, return its pieces."""
    if len(rest) > 1 and is_run(piles.shown[pile]) and not is_valid(tiles_in(rest)):
        ends: list[list[Routed]] = []
        at_gap = True
        for routed in piles.as_shown(pile):
            if routed in rest:
                if at_gap:
                    ends.append([])
                ends[-1].append(routed)
            at_gap = routed not in rest
        # A gap within one target is filled by a later step.
        owners = [owner for end in ends for owner in {routed.target for routed in end if routed.stays}]
        if len(ends) > 1 and len(owners) == len(set(owners)):
            return piles.divide(pile, ends)
    piles.put(pile, rest)
    return ()
