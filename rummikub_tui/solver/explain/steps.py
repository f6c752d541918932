"""The way from one table to another, in the order in which a person would find it.

Each step has its reason when it comes: it plays a rack tile, or clears up after an earlier step.
"""

from typing import NamedTuple

from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import as_laid, is_valid
from rummikub_tui.engine.tiles import JOKER, Table, Tile, Tiles
from rummikub_tui.engine.tracing import RACK
from rummikub_tui.solver.explain.actions import Idea, Purpose, Step
from rummikub_tui.solver.explain.gathering import gather
from rummikub_tui.solver.explain.ideas import idea_for
from rummikub_tui.solver.explain.locks import unlock
from rummikub_tui.solver.explain.piles import Piles, Routed, parts_of, tiles_in


class _Aim(NamedTuple):
    """The tiles that the next step brings together, and why."""

    members: list[Routed]
    purpose: Purpose | None = None
    subject: Tiles = ()
    idea: Idea | None = None


def steps_to(
    before: Table, after: Table, first: Tile | None = None, rules: Rules = STANDARD_RULES
) -> tuple[Step, ...]:
    """Return the steps of a legal move, beginning with the rack tile `first` if one is given.

    `before` may be half rearranged.
    """
    table, after = as_laid(before), as_laid(after)
    steps, locked = unlock(table, after, rules)
    table = steps[-1].table if steps else table
    piles = Piles(table, after, locked)
    while aim := _next_aim(piles, first):
        members, purpose, subject, idea = _with_room(piles, aim)
        if not (actions := gather(piles, members)):
            raise ValueError("The new table holds a broken set.")
        steps.append(Step(tuple(actions), purpose, subject, idea, table, table := piles.table))
    return tuple(steps)


def _next_aim(piles: Piles, first: Tile | None) -> _Aim | None:
    """Choose the next step: clear up a broken set, or else play a rack tile. None means all is done."""
    if piles.broken:
        routed = piles.next_repair()
        members, idea = piles.set_for(routed), idea_for(piles, routed)
        if routed.stays:
            return _Aim(members, Purpose.MEND, piles.shown[routed.pile], idea)
        return _Aim(members, Purpose.PLACE_LEFTOVER, (routed.tile,), idea)
    if on_rack := [routed for members in piles.targets.values() for routed in members if routed.pile == RACK]:
        return _playing(piles, min(on_rack, key=lambda routed: routed.tile != first))
    # What remains plays no part in the move, so it is given no purpose.
    for members in piles.targets.values():
        if piles.must_split(members) or not all(routed.stays for routed in members):
            return _Aim(members)
    return None


def _playing(piles: Piles, routed: Routed) -> _Aim:
    members = piles.set_for(routed)
    return _Aim(members, Purpose.PLAY, tiles_in(parts_of(members)[2]), idea_for(piles, routed))


def _with_room(piles: Piles, aim: _Aim) -> _Aim:
    """Return this aim, or the one that has to come first because a tile is in its way."""
    base, _, _ = parts_of(aim.members)
    if base is None or piles.must_split(aim.members):
        return aim
    leaving = [routed for routed in piles.contents[base] if not routed.stays]
    coming = tiles_in([routed for routed in aim.members if not routed.stays])
    joker = next((routed for routed in leaving if routed.tile == JOKER), None)
    fits = is_valid(piles.shown[base] + coming)
    if not (leaving and coming) or (fits and not joker):
        return aim
    in_the_way = joker or leaving[0]
    members = piles.set_for(in_the_way)
    for routed in parts_of(members)[2]:
        if in_the_way in piles.set_for(routed):
            return _playing(piles, routed)
    return aim if fits else _Aim(members, Purpose.MAKE_ROOM, coming, aim.idea)
