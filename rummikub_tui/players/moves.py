"""Whole moves that hard and expert choose among. Each is None if it cannot be made."""

from dataclasses import replace

from rummikub_tui.engine.round import Play
from rummikub_tui.engine.sets import arranged, value_of
from rummikub_tui.engine.tiles import Table, Tiles, plain_tiles, tiles_on, without
from rummikub_tui.engine.view import View
from rummikub_tui.players.tricks import TRIOS
from rummikub_tui.solver import best_move, may_all_be_laid


def everything_fits(view: View) -> bool:
    """Whether the whole rack could go down, but for the rule about the first meld."""
    return may_all_be_laid(tiles_on(view.table) + view.rack)


def can_lay(view: View, tiles: Tiles) -> bool:
    """Whether a player who has opened can lay all of these tiles."""
    if not may_all_be_laid(tiles_on(view.table) + tiles):
        return False
    if not view.rules.jokers_locked:
        return True
    best = best_move(replace(view.position, rack=tiles), view.rules, tidy=False)
    return best is not None and len(best.played) == len(tiles)


def going_out(view: View) -> Play | None:
    best = best_move(view.position, view.rules) if everything_fits(view) else None
    return Play(best.after) if best and len(best.played) == len(view.rack) else None


def most_points(view: View, tiles: Tiles) -> Play | None:
    """The move that sheds the most points from this part of the rack, and changes the fewest sets."""
    best = best_move(replace(view.position, rack=tiles), view.rules, goal="value")
    return Play(best.after) if best else None


def small_opening(view: View) -> Play | None:
    """A first meld that gives the others little to build on: few tiles, and so high ones, and no joker."""
    rack = plain_tiles(view.rack)
    meld: Table = ()
    for trio in TRIOS:
        if trio.issubset(rack):
            meld, rack = (*meld, arranged(trio)), without(rack, trio)
            if value_of(meld) >= view.rules.meld:
                return Play(view.table + meld)
    return most_points(view, plain_tiles(view.rack))
