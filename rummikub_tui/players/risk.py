"""When a rival is so likely to go out that it is time to shed every point."""

from math import prod

from rummikub_tui.engine.tiles import rack_value, tiles_on
from rummikub_tui.engine.view import SeenTurn, View
from rummikub_tui.players.odds import (
    NEARLY_OUT,
    chance_of_drawing_out,
    chance_of_going_out,
    likely_racks,
    random_racks,
    rivals,
)
from rummikub_tui.solver import may_all_be_laid

# The loss in points that is risked in one turn, against a small rack and against a hoard.
_STAKE, _STAKE_AGAINST_A_HOARD = 30, 40
# What is risked on top of that, times the chance that the next tile lets the whole rack go down.
_PRIZE = 150

_SMALLEST_HOARD = 15
# With fewer tiles than this between a hoard and the table, it hardly ever goes down.
_FEWEST_TO_FIT = 36
_GUESSES, _GUESSES_IF_NONE_FITS, _GUESSES_AFTER_OPENING = 40, 12, 100
# A hoarder who opens before the pool is this low is so many times as likely to be ready to go out.
_LOW_POOL, _READY_ODDS = 8, 3


def a_small_rack_may_go_out(view: View) -> bool:
    """Whether a rival who is nearly out makes it too costly to keep the rack for another turn.

    It gives up sooner among several rivals, who also make places for each other's last tiles.
    """
    count = len(rivals(view))
    caught = chance_of_going_out(view, likely_racks(view, NEARLY_OUT + count - 1))
    risk = count * caught * rack_value(view.rack, view.rules.joker_penalty)
    return risk > _STAKE and risk > _STAKE + _PRIZE * chance_of_drawing_out(view)


def a_hoarder_may_go_out(view: View) -> bool:
    """Whether a rival with a large rack makes it too costly to keep the rack for another turn."""
    smallest = max(_SMALLEST_HOARD, _FEWEST_TO_FIT - len(tiles_on(view.table)))
    safe = prod(
        1 - _chance_that_hoard_fits(view, turn)
        for turn in view.recent
        if turn.seat != view.seat and view.opened[turn.seat] and view.tile_counts[turn.seat] >= smallest
    )
    return (1 - safe) * rack_value(view.rack, view.rules.joker_penalty) > _STAKE_AGAINST_A_HOARD


def _chance_that_hoard_fits(view: View, last_turn: SeenTurn) -> float:
    """Estimate the chance that a rival's whole rack can go down, by dealing them unseen tiles at random."""
    table, table_then = tiles_on(view.table), tiles_on(last_turn.table_after)
    seems_ready = last_turn.first_meld and view.pool_size > _LOW_POOL
    fits = fails = 0
    for rack in random_racks(view, last_turn.seat, _GUESSES_AFTER_OPENING if seems_ready else _GUESSES):
        if not may_all_be_laid(table + rack):
            fails += 1
        elif last_turn.first_meld or not may_all_be_laid(table_then + rack[last_turn.tiles_drawn :]):
            # A rack that could have gone down in their last turn is not the one that they hold.
            fits += _READY_ODDS if seems_ready else 1
        if not (fits or seems_ready) and fails == _GUESSES_IF_NONE_FITS:
            break
    return fits / (fits + fails) if fits else 0
