"""Explaining a move under locked jokers: a joker is freed before its set is touched."""

from collections import Counter
from itertools import product

from rummikub_tui.engine.jokers import freeings, locked_readings, stands_for
from rummikub_tui.engine.referee import tiles_played
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.sets import as_laid, read_as_laid
from rummikub_tui.engine.tiles import JOKER, Table, Tile, Tiles, tiles_on, without
from rummikub_tui.solver.explain.actions import Idea, Purpose, Step, Swap, Technique


def unlock(before: Table, after: Table, rules: Rules) -> tuple[list[Step], dict[int, int]]:
    """Return the steps that free jokers, and for each set that stays locked the set that it ends up in.

    Sets go by their index in `before` and in `after`.
    """
    if not rules.jokers_locked:
        return [], {}
    played = tiles_played(before, after)
    locked = [index for index, tiles in enumerate(before) if stands_for(tiles)]
    choices = product(*(freeings((before[index],), played) for index in locked))
    for choice in sorted(choices, key=lambda choice: sum(len(one.played) for one in choice)):
        staying = {index: one.locked[0] for index, one in zip(locked, choice, strict=True) if one.locked}
        homes = _homes(staying, after)
        if len(homes) == len(staying) and not without(tiles_on(one.played for one in choice), played):
            steps: list[Step] = []
            for index, one in zip(locked, choice, strict=True):
                for tile in one.played:
                    steps.append(_swap(steps[-1].table if steps else before, index, tile))
            return steps, homes
    # The turn is under way, and a joker that was freed in it lies in a new set.
    return [], _homes({index: before[index] for index in locked}, after)


def _homes(sets: dict[int, Tiles], after: Table) -> dict[int, int]:
    """Map each of these sets that stands whole in `after` to the index of the set that holds it."""
    unclaimed = [_numbered(tiles) for tiles in after]
    homes = {}
    for index, tiles in sorted(sets.items(), key=lambda item: -len(item[1])):
        ways = [Counter(reading.numbered) for reading in locked_readings(tiles)]
        fitting = {home: way for home, there in enumerate(unclaimed) for way in ways if way <= there}
        if fitting:
            homes[index] = home = min(fitting, key=lambda home: len(after[home]))
            unclaimed[home] -= fitting[home]
    return homes


def _numbered(tiles: Tiles) -> Counter[tuple[Tile, int]]:
    reading = read_as_laid(tiles)
    return Counter(reading.numbered if reading else ())


def _swap(table: Table, index: int, tile: Tile) -> Step:
    """Return the step that swaps a tile for a joker. The joker lies by itself until the next step."""
    old = table[index]
    places = (place for place, one in enumerate(old) if one == JOKER)
    place = next(place for place, wanted in zip(places, stands_for(old), strict=True) if tile in wanted)
    after = as_laid((*table[:index], (*old[:place], tile, *old[place + 1 :]), *table[index + 1 :], (JOKER,)))
    idea = Idea(tile, Technique.SWAP, table, makes=after[index], base=old)
    return Step((Swap(tile, old),), Purpose.PLAY, (tile,), idea, table, after)
