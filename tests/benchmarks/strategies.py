"""Simple strategies that a person could follow, to try to beat the computer players with."""

from dataclasses import replace
from functools import partial

from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.sets import by_number
from rummikub_tui.engine.tiles import plain_tiles
from rummikub_tui.players.hard import natural_move
from rummikub_tui.players.moves import everything_fits, small_opening
from rummikub_tui.players.odds import fewest_tiles
from rummikub_tui.solver import best_move


def most_tiles(view):
    move = best_move(view.position, view.rules, tidy=False)
    return Play(move.after) if move else Draw()


def whole_rack(view):
    move = best_move(view.position, view.rules, tidy=False) if everything_fits(view) else None
    return Play(move.after) if move and len(move.played) == len(view.rack) else None


def one_tile(view):
    """The highest tile that goes down alone, or else a few that go down together."""
    rack = plain_tiles(view.rack)
    for tile in sorted(set(rack), key=by_number, reverse=True):
        if everything_fits(alone := replace(view, rack=(tile,))):
            return most_tiles(alone)
    return most_tiles(replace(view, rack=rack))


def hoarder(view, rival_tiles=3, pool=2, opening=most_tiles, opens_at_pool=106, limit=106):
    """Open, then draw until the whole rack can go down, or a rival or the pool is down to so many tiles."""
    if move := whole_rack(view):
        return move
    if fewest_tiles(view) <= rival_tiles or view.pool_size <= pool:
        return most_tiles(view)
    if not view.position.opened:
        is_time = view.pool_size <= opens_at_pool or everything_fits(view)
        return (is_time and opening(view)) or Draw()
    return one_tile(view) if len(view.rack) >= limit else Draw()


bold_hoarder = partial(hoarder, rival_tiles=0, pool=0, opening=small_opening)

HOARDERS = {
    "hoarder": hoarder,
    "bold hoarder": bold_hoarder,
    "late hoarder": partial(bold_hoarder, opens_at_pool=8),
    "silent hoarder": partial(bold_hoarder, opens_at_pool=8, pool=-1),
    "hoarder of 14": partial(bold_hoarder, rival_tiles=1, limit=14),
    "hoarder of 10": partial(bold_hoarder, rival_tiles=1, limit=10),
    "one at a time": partial(bold_hoarder, rival_tiles=1, limit=0),
}
STRATEGIES = {"most tiles": most_tiles, "joker keeper": natural_move, **HOARDERS}
