"""The way from one table to another, in the order in which a person would find it.

Each step has its reason when it comes: it plays a rack tile, or clears up after an earlier step.
"""

from typing import NamedTuple

from rummikub_tui.engine.sets import arranged_table, is_valid
from rummikub_tui.engine.tiles import JOKER, Table, Tile, Tiles
from rummikub_tui.engine.tracing import RACK
from rummikub_tui.solver.explain.actions import Purpose, Step
from rummikub_tui.solver.explain.gathering import gather
from rummikub_tui.solver.explain.piles import Piles, bare


class Errand(NamedTuple):
    """The target that a step works on, and why."""

    target: int
    purpose: Purpose | None = None
    subject: Tiles = ()


def steps_to(before: Table, after: Table, first: Tile | None = None) -> tuple[Step, ...]:
    """The steps of a legal move: as a rule one for each set that gains a tile.

    `before` may be a table half rearranged. `first` is the rack tile to begin with.
    """
    table = arranged_table(before)
    piles = Piles(table, arranged_table(after))

    def urgency(target: int) -> tuple[bool, bool]:
        played = _on_rack(piles, target)
        return first not in played, not played

    steps = []
    waiting = sorted(piles.targets, key=urgency)
    while piles.broken or waiting:
        errand = clearing_up(piles) if piles.broken else _playing(piles, waiting[0])
        target, purpose, subject = _with_room(piles, errand)
        if actions := gather(piles, target):
            steps.append(Step(tuple(actions), purpose, subject, table, table := piles.table))
        elif piles.broken:
            raise ValueError("The new table holds a broken set.")
        else:
            del waiting[0]
    return tuple(steps)


def clearing_up(piles: Piles) -> Errand:
    """What to do about the pile that broke last."""
    pile = piles.broken[-1]
    contents = piles.contents[pile]
    if not contents:
        raise ValueError("The new table holds a broken set.")
    for routed in contents:
        if routed.stays and not all(other.stays for other in piles.targets[routed.target]):
            return Errand(routed.target, Purpose.MEND, piles.shown[pile])
    leftover = next((routed for routed in contents if not routed.stays), contents[0])
    return Errand(leftover.target, Purpose.REHOUSE, (leftover.tile,))


def _playing(piles: Piles, target: int) -> Errand:
    played = _on_rack(piles, target)
    return Errand(target, Purpose.PLAY if played else None, played)


def _with_room(piles: Piles, errand: Errand) -> Errand:
    """If a tile that has to leave the set is in the way, then that goes first."""
    tiles = piles.targets[errand.target]
    base = next((routed.pile for routed in tiles if routed.stays), None)
    if base is None:
        return errand
    leaving = [routed for routed in piles.contents[base] if not routed.stays]
    coming = [routed for routed in tiles if not routed.stays]
    if not (leaving and coming) or piles.is_shared(base):
        return errand
    in_the_way = next((routed for routed in leaving if routed.tile == JOKER), None)
    if in_the_way is None and is_valid(piles.shown[base] + bare(coming)):
        return errand
    other = _playing(piles, (in_the_way or leaving[0]).target)
    return other if other.purpose else Errand(other.target, Purpose.MAKE_ROOM, bare(coming))


def _on_rack(piles: Piles, target: int) -> Tiles:
    return tuple([routed.tile for routed in piles.targets[target] if routed.pile == RACK])
