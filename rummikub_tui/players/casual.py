"""The easy and the medium player, who know a few tricks and use them until none is left."""

from collections.abc import Sequence

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.sets import value_of
from rummikub_tui.engine.tiles import JOKER
from rummikub_tui.engine.view import View
from rummikub_tui.players.tricks import (
    Trick,
    add_joker,
    add_tile,
    borrow_for_set,
    lay_pair_with_joker,
    lay_set,
    split_with_twin,
    use_up,
)


def _add_last_jokers(position: Position) -> Position | None:
    return add_joker(position) if set(position.rack) == {JOKER} else None


_EASY = (lay_set, lay_pair_with_joker, add_tile, add_joker)
_MEDIUM = (lay_set, add_tile, split_with_twin, borrow_for_set, lay_pair_with_joker, _add_last_jokers)


def easy_move(view: View) -> Play | Draw:
    """Lay sets and add to them. No tile on the table ever leaves its set."""
    return _move(view, _EASY)


def medium_move(view: View) -> Play | Draw:
    """Also split runs and borrow spare tiles, and keep a joker until it makes a set or ends the round."""
    return _move(view, _MEDIUM)


def _move(view: View, tricks: Sequence[Trick]) -> Play | Draw:
    if view.position.opened:
        after = use_up(tricks, view.position)
        return Play(after.table) if after.rack != view.rack else Draw()
    # The first meld is built apart from the table, and gets a joker added only if it needs one.
    meld = use_up(tricks, Position((), view.rack))
    if value_of(meld.table) < view.rules.meld:
        meld = use_up((add_joker, *tricks), meld)
    if meld.table and value_of(meld.table) >= view.rules.meld:
        return Play(view.table + meld.table)
    return Draw()
