"""How the expert plays under the house rule to play when you can, which forbids holding back.

It plays naturally until a rival is close to going out. Then it weighs each tile: to lay it saves its
points, but may give the rival the place that they lack.
"""

from collections.abc import Iterator
from dataclasses import replace

from rummikub_tui.engine.plain_plays import judge_draw
from rummikub_tui.engine.round import Play
from rummikub_tui.engine.tiles import JOKER, Tiles, plain_tiles, rack_value, without
from rummikub_tui.engine.view import View
from rummikub_tui.players.hard import natural_move
from rummikub_tui.players.moves import going_out, most_points
from rummikub_tui.players.odds import chance_of_going_out, fewest_tiles, likely_racks
from rummikub_tui.solver import best_move

_CLOSE_TO_OUT = 5
# In points: what it is worth that the round goes on, and that a joker stays off the table.
_STAYING_IN = 20
_KEEPING_A_JOKER = 4


def careful_move(view: View) -> Play | None:
    """Return the play that risks the least, or None if it is better to draw."""
    if move := going_out(view):
        return move
    if not view.position.opened or not view.pool_size or fewest_tiles(view) > _CLOSE_TO_OUT:
        natural = natural_move(view)
        return natural if isinstance(natural, Play) else None
    choices = list(dict.fromkeys(_choices(view)))
    racks = likely_racks(view, _CLOSE_TO_OUT) if len(choices) > 1 else []

    def likely_loss(laid: Tiles) -> float:
        at_stake = rack_value(without(view.rack, laid), view.rules.joker_penalty) + _STAYING_IN
        return chance_of_going_out(view, racks, laid) * at_stake + _KEEPING_A_JOKER * laid.count(JOKER)

    return most_points(view, min(choices, key=likely_loss))


def _choices(view: View) -> Iterator[Tiles]:
    """Yield the tiles that it might lay: all but its jokers, all, all but one, or none if it may draw."""
    plain = plain_tiles(view.rack)
    natural = _playable(view, plain)
    all_but_one = (_playable(view, without(plain, [tile])) for tile in natural)
    may_draw = not judge_draw(view.position, view.rules)
    return (laid for laid in (natural, _playable(view, view.rack), (), *all_but_one) if laid or may_draw)


def _playable(view: View, tiles: Tiles) -> Tiles:
    best = best_move(replace(view.position, rack=tiles), view.rules, goal="value", tidy=False)
    return best.played if best else ()
