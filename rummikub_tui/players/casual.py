"""Levels 1 to 6, who know a few tricks and use them until none is left."""

from functools import partial

from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.sets import arranged_table, value_of
from rummikub_tui.engine.view import View
from rummikub_tui.players.tricks import (
    Trick,
    add_joker,
    add_last_jokers,
    add_tile,
    borrow_for_group_or_pair,
    borrow_for_pair,
    borrow_for_set,
    lay_pair_with_joker,
    lay_set,
    rearrange,
    split_with_twin,
    use_up,
)


def casual_move(level: Level, view: View) -> Play | Draw:
    """Return the move of a computer at one of the levels 1 to 6."""
    rules, tricks = view.rules, _tricks(level, view.rules)
    if view.position.opened:
        after = use_up(tricks, view.position, rules)
        return Play(arranged_table(after.table)) if after.rack != view.rack else Draw()
    # The first meld is built apart from the table, and gets a joker added only if it needs one.
    meld = use_up(tricks, Position((), view.rack))
    if value_of(meld.table) < rules.meld:
        meld = use_up((add_joker, *tricks), meld)
    if meld.table and value_of(meld.table) >= rules.meld:
        return Play(arranged_table(view.table + meld.table))
    return Draw()


def _tricks(level: Level, rules: Rules) -> tuple[Trick, ...]:
    if level == Level.EASY:
        return lay_set, lay_pair_with_joker, add_tile, add_joker
    known: dict[Level, tuple[Trick, ...]] = {
        Level.TWO: (borrow_for_pair,),
        Level.THREE: (borrow_for_group_or_pair,),
        Level.MEDIUM: (split_with_twin, borrow_for_set),
        Level.FIVE: (split_with_twin, borrow_for_set, partial(rearrange, most_sets=2, rules=rules)),
        Level.SIX: (split_with_twin, borrow_for_set, partial(rearrange, most_sets=4, rules=rules)),
    }
    # Jokers come last, so they are kept until they make a set or end the round.
    return lay_set, add_tile, *known[level], lay_pair_with_joker, add_last_jokers
