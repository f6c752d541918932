"""The moves that hard and expert choose among. Each function returns None if its move cannot be made."""

from collections.abc import Iterator
from dataclasses import replace

from rummikub_tui.engine.melds import first_meld
from rummikub_tui.engine.round import Play
from rummikub_tui.engine.sets import arranged, value_of
from rummikub_tui.engine.tiles import JOKER, Table, Tiles, plain_tiles, rack_value, tiles_on, without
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
    """Return the move that lays the whole rack."""
    best = best_move(view.position, view.rules) if everything_fits(view) else None
    return Play(best.after) if best and len(best.played) == len(view.rack) else None


def most_points(view: View, tiles: Tiles) -> Play | None:
    """Return the move that sheds the most points from this part of the rack, changing the fewest sets."""
    best = best_move(replace(view.position, rack=tiles), view.rules, goal="value")
    return Play(best.after) if best else None


def small_opening(view: View) -> Play | None:
    """Return a first meld that gives the others little to build on: a few high tiles, and no joker."""
    rack = plain_tiles(view.rack)
    meld: Table = ()
    for trio in TRIOS:
        if trio.issubset(rack):
            meld, rack = (*meld, arranged(trio)), without(rack, trio)
            if value_of(meld) >= view.rules.meld:
                return Play(view.table + meld)
    return most_points(view, plain_tiles(view.rack))


def opening_with_jokers(view: View) -> Play | None:
    """Return a first meld that needs a joker, with just one of them if that is enough."""
    melds = (first_meld(tiles, view.rules.meld) for tiles in _with_more_and_more_jokers(view.rack))
    return next((Play(view.table + meld) for meld in melds if meld), None)


def a_few_tiles(view: View, count: int) -> Play | None:
    """Return a move that lays about so many tiles: sets from the rack first, and then high single tiles.

    If neither can go down, it is any move at all, with as few jokers as possible.
    """
    laid: Tiles = ()
    while len(laid) < count:
        plays = small_plays(without(plain_tiles(view.rack), laid), view.rules.joker_penalty)
        larger = (laid + more for more in sorted(plays, key=len, reverse=True))
        if (more := next((tiles for tiles in larger if can_lay(view, tiles)), None)) is None:
            break
        laid = more
    choices = [laid] if laid else _with_more_and_more_jokers(view.rack)
    return next(filter(None, (most_points(view, tiles) for tiles in choices)), None)


def small_plays(rack: Tiles, joker_penalty: int) -> list[Tiles]:
    """List the rack's single tiles and then its sets of three, each kind with the most points first."""
    held = frozenset(rack)
    singles = sorted(((tile,) for tile in held), key=lambda one: (-rack_value(one, joker_penalty), one))
    return [*singles, *(tuple(sorted(trio)) for trio in TRIOS if trio <= held)]


def _with_more_and_more_jokers(rack: Tiles) -> Iterator[Tiles]:
    return (plain_tiles(rack) + (JOKER,) * jokers for jokers in range(rack.count(JOKER) + 1))
