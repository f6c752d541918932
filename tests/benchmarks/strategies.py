"""Simple strategies that a person could follow, to try to beat the computer players with."""

from dataclasses import replace
from functools import partial

from rummikub_tui.engine.plain_plays import judge_draw, plain_plays
from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.sets import by_number
from rummikub_tui.engine.tiles import plain_tiles
from rummikub_tui.players.hard import natural_move
from rummikub_tui.players.moves import a_few_tiles, everything_fits, small_opening
from rummikub_tui.players.odds import fewest_tiles
from rummikub_tui.solver import advise, best_move, round_is_ending


def most_tiles(view):
    move = best_move(view.position, view.rules, tidy=False)
    return Play(move.after) if move else Draw()


def as_hinted(view):
    """Play the most tiles, and spend a joker only to open, to go out, or when the round is ending."""
    move = advise(view.position, view.rules, ending=round_is_ending(view), tidy=False).move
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


def patient_hoarder(view, opens_at_pool=6, rival_tiles=3, pool=0):
    """Open small once the pool or a rival is low, and then play only to go out or when the pool is empty."""
    if move := whole_rack(view):
        return move
    if not view.position.opened:
        is_time = view.pool_size <= opens_at_pool or fewest_tiles(view) <= rival_tiles
        return (is_time and small_opening(view)) or Draw()
    return most_tiles(view) if view.pool_size <= pool else Draw()


def dripping_hoarder(view):
    """A bold hoarder who lays a tile in every fourth turn, to look honest."""
    move, turns = bold_hoarder(view), len(view.plays) // len(view.tile_counts)
    return one_tile(view) if move == Draw() and view.position.opened and turns % 4 == 0 else move


def set_hoarder(view, limit):
    """A bold hoarder who lays three tiles whenever it holds so many, as the expert does at 18."""
    move = bold_hoarder(view, rival_tiles=1)
    is_full = move == Draw() and view.position.opened and len(view.rack) >= limit
    return (is_full and a_few_tiles(view, 3)) or move


def only_draws(view):
    """Go out if that is possible, and otherwise draw whenever the rules allow it."""
    return whole_rack(view) or (most_tiles(view) if judge_draw(view.position, view.rules) else Draw())


def least_allowed(view):
    """The same, but when it must play it makes just one plain play."""
    return whole_rack(view) or next(map(Play, plain_plays(view.position, view.rules)), Draw())


bold_hoarder = partial(hoarder, rival_tiles=0, pool=0, opening=small_opening)

HOARDERS = {
    "hoarder": hoarder,
    "bold hoarder": bold_hoarder,
    "late hoarder": partial(bold_hoarder, opens_at_pool=8),
    "silent hoarder": partial(bold_hoarder, opens_at_pool=8, pool=-1),
    "bluffing hoarder": partial(bold_hoarder, opens_at_pool=20),
    "set hoarder of 22": partial(set_hoarder, limit=22),
    "hoarder of 18": partial(bold_hoarder, rival_tiles=1, limit=18),
    "hoarder of 14": partial(bold_hoarder, rival_tiles=1, limit=14),
    "hoarder of 10": partial(bold_hoarder, rival_tiles=1, limit=10),
    "dripping hoarder": dripping_hoarder,
    "patient hoarder": patient_hoarder,
    "early shedder": partial(hoarder, rival_tiles=3, pool=3, opening=small_opening),
    "one at a time": partial(bold_hoarder, rival_tiles=1, limit=0),
}
STRATEGIES = {
    "most tiles": most_tiles,
    "joker keeper": natural_move,
    "as hinted": as_hinted,
    "set hoarder of 18": partial(set_hoarder, limit=18),
    **HOARDERS,
    "wary patient hoarder": partial(patient_hoarder, opens_at_pool=9, rival_tiles=5),
    "silent patient hoarder": partial(patient_hoarder, pool=-1),
    "earlier shedder": partial(hoarder, rival_tiles=5, pool=6, opening=small_opening),
    "only draws": only_draws,
    "least allowed": least_allowed,
}
