"""The simple plays that a move can begin with. Hints in a match offer these one at a time, easiest first."""

from collections.abc import Iterator

from rummikub_tui.engine.plain_plays import plain_plays
from rummikub_tui.engine.referee import Position, tiles_played
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.sets import changed_sets, value_of
from rummikub_tui.engine.tiles import JOKER, Table
from rummikub_tui.players.tricks import (
    lay_set,
    rearranging_tricks,
)
from rummikub_tui.solver import best_move


def ready_plays(position: Position, rules: Rules) -> Iterator[Table]:
    """Yield the table after each play that moves no tile of the table: a set from the rack, or one tile."""
    yield from (after.table for after in lay_set(position))
    yield from plain_plays(position, rules)


def small_rearrangements(position: Position, rules: Rules) -> Iterator[Table]:
    """Yield the table after plays that rearrange a few sets, those that change the fewest first."""
    for trick in rearranging_tricks(rules):
        for after in trick(position):
            # A trick finds tiles that can go down, and the solver the neatest way to lay them.
            played = tiles_played(position.table, after.table)
            if neatest := best_move(Position(position.table, played), rules):
                yield neatest.after


def growing_melds(table: Table, end: Table) -> Iterator[Table]:
    """Yield the table with one new set more each time, made of tiles that are played on the way to `end`.

    Valuable sets come first, so that the first meld is reached with few of them, and jokers come last.
    """
    sets = changed_sets(end, table)
    if changed_sets(table, end):
        from_rack = best_move(Position((), tiles_played(table, end)), goal="value")
        sets = from_rack.after if from_rack else ()
    for tiles in sorted(sets, key=lambda tiles: (JOKER in tiles, -value_of([tiles]))):
        table = (*table, tiles)
        yield table
