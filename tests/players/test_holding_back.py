"""Hard holds back only when a rival does, and the expert whenever that wins."""

from dataclasses import replace
from itertools import pairwise

import pytest

from rummikub_tui import computer
from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.referee import parse_position
from rummikub_tui.engine.round import Draw
from rummikub_tui.engine.tiles import tiles_on
from rummikub_tui.engine.view import view_of
from rummikub_tui.players import choose_move
from rummikub_tui.players.simulation import result_of, simulate
from rummikub_tui.solver import may_all_be_laid
from tests.benchmarks.strategies import bold_hoarder, hoarder, most_tiles
from tests.players.test_players import plays, tiles, view_at


@pytest.mark.parametrize(("rival_tiles", "played"), [(14, "k4"), (15, "")])
def test_hard_stops_feeding_a_rival_who_has_opened_and_only_draws(rival_tiles, played):
    assert plays("hard", "k1-3", "k4 b9", rival_tiles=rival_tiles) == tiles(played)


def test_hard_plays_on_against_someone_who_is_merely_slow_to_open():
    view = replace(view_at(parse_position("k1-3", "k4 b9"), rival_tiles=22), opened=(True, False))
    assert choose_move("hard", view) != Draw()


def test_the_expert_keeps_its_tiles_until_all_go_down():
    assert plays("expert", "k1-3", "k4 byr9 y1") == []
    assert plays("expert", "k1-3", "k4 byr9") == tiles("k4 byr9")


def test_with_an_empty_pool_the_expert_never_lets_a_rival_out():
    """Against one rival it then knows both racks."""
    moves = 0
    for index in range(4):
        states = list(simulate([computer("expert"), bold_hoarder], Dealer(7).deal(index, 2)))
        for before, after in pairwise(states):
            if before.to_play == 0 and not before.pool and not after.result and after.table != before.table:
                moves += 1
                could_go_out = [may_all_be_laid(tiles_on(s.table) + s.racks[1]) for s in (before, after)]
                assert could_go_out != [False, True]
    assert moves


@pytest.mark.parametrize(("level", "rival", "least"), [("hard", hoarder, 4), ("expert", most_tiles, 7)])
def test_eight_rounds_against_a_simple_strategy(level, rival, least):
    results = [result_of([computer(level), rival], Dealer(7).deal(index, 2)) for index in range(8)]
    assert sum(result.winners == (0,) for result in results) >= least


def test_the_expert_moves_alike_whatever_is_hidden_from_it():
    states = list(simulate([most_tiles] * 3, Dealer(3).deal(0, 3)))[:-1]
    for state in states[-9:]:
        hidden = [*state.pool, *tiles_on(state.racks[1:])][::-1]
        racks = [state.racks[0], *(tuple(hidden.pop() for _ in rack) for rack in state.racks[1:])]
        other = replace(state, racks=tuple(racks), pool=tuple(hidden))
        if state.to_play == 0:
            assert choose_move("expert", view_of(state, 0)) == choose_move("expert", view_of(other, 0))
