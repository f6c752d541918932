"""The expert keeps a full rack. Both it and hard hold everything back only when a rival does."""

from dataclasses import replace
from itertools import pairwise

import pytest

from rummikub_tui import computer
from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.referee import parse_position, tiles_played
from rummikub_tui.engine.round import Draw
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.tiles import BOX, tiles_on
from rummikub_tui.engine.view import SeenTurn, view_of
from rummikub_tui.players import choose_move, expert
from rummikub_tui.players.hoarder_signs import someone_hoards
from rummikub_tui.players.simulation import result_of, simulate
from rummikub_tui.solver import best_move, may_all_be_laid
from tests.benchmarks.strategies import bold_hoarder, hoarder, most_tiles
from tests.players.test_players import plays, tiles, view_at
from tests.support import runs


def after_rival_turns(laid, table="k1-3 | b1-13 | r10-13"):
    """Hard could add k4, and its rival has laid so many tiles in each turn so far."""
    position = parse_position(table, "k4 y9")
    on_table = tiles_on(position.table)
    history = ((0, on_table[sum(laid) :]), *((1, on_table[:count]) for count in laid))
    held = 14 - sum(laid) + laid.count(0)
    return replace(view_at(position, rival_tiles=held), plays=history)


@pytest.mark.parametrize(
    ("laid", "holds_back"),
    [
        ([3, 0], False),
        ([3, *[0] * 7], False),  # the expert's own rack grows this large
        ([3, *[0] * 8], True),
        ([3, *[0] * 9, 1], True),  # one tile proves nothing
        ([3, *[0] * 9, 3], False),
        ([3, *[0] * 11, *[3, 0, 0, 0] * 2, 3], True),  # nor do sets, from a rack that stays large
        ([*[0] * 11, 3], False),  # a late first meld leaves a large rack
        ([*[0] * 20, 3], True),
        ([3, 0, 1, 0, 1, 0, 1, 0, 1], True),
    ],
)
def test_hard_stops_feeding_a_rival_who_seems_to_hoard(laid, holds_back):
    assert (choose_move("hard", after_rival_turns(laid)) == Draw()) == holds_back


@pytest.mark.parametrize(("singles", "is_suspected"), [(4, False), (6, True)])
def test_the_expert_believes_in_more_single_tiles_at_one_rack_size(singles, is_suspected):
    view = after_rival_turns([3, *[0, 1] * singles])
    assert someone_hoards(view, expert.BELIEVABLE) == is_suspected


def test_hard_knows_that_it_is_easier_to_be_stuck_at_a_small_table():
    laid = [3, *[0] * 8]
    assert choose_move("hard", after_rival_turns(laid)) == Draw()
    assert choose_move("hard", after_rival_turns(laid, table="k1-3 | r11-13")) != Draw()


@pytest.mark.parametrize(("held", "meld", "holds_back"), [(22, 30, False), (26, 30, True), (26, 50, False)])
def test_hard_plays_on_against_someone_who_is_merely_slow_to_open(held, meld, holds_back):
    view = replace(view_at(parse_position("k1-3", "k4 b9"), Rules(meld=meld), held), opened=(True, False))
    assert (choose_move("hard", view) == Draw()) == holds_back


def test_the_expert_keeps_its_tiles_until_all_go_down():
    assert plays("expert", "k1-3", "k4 byr9 y1") == []
    assert plays("expert", "k1-3", "k4 byr9") == tiles("k4 byr9")


SEVENTEEN = "k4 byr9 b1 b3 b5 b7 b11 y1 y2 y5 y7 r2 r6 r11 r12"


def test_with_a_full_rack_the_expert_lays_a_few_tiles():
    assert plays("expert", "k1-3", SEVENTEEN) == []
    assert plays("expert", "k1-3", f"{SEVENTEEN} j") == tiles("byr9")
    assert plays("expert", "k1-3", f"{SEVENTEEN} k13 k13") == tiles("k4 byr9")


@pytest.mark.parametrize("rules", [Rules(), Rules(must_play=True), Rules(jokers="locked")])
def test_the_expert_spends_a_joker_rather_than_put_off_opening_or_draw_with_a_full_rack(rules):
    assert plays("expert", "", "k10 k11 j j b1 y5", opened=False, rules=rules) == tiles("k10 k11 j")
    stuck = "b1 b1 b4 b4 b7 b7 b10 b10 b13 y2 y2 y5 y5 y8 y8 y11 y11"
    assert plays("expert", "k1-3", f"{stuck} j", rules=rules) == tiles("j")


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_against_honest_rivals_the_expert_opens_when_it_can_and_never_draws_with_a_full_rack(seats):
    should_play = 0
    for index in range(runs(1, 12)):
        players = [computer("expert"), *[most_tiles] * (seats - 1)]
        for before, after in pairwise(simulate(players, Dealer(7).deal(index, seats))):
            if before.to_play == 0 and (len(before.racks[0]) >= 18 or not before.opened[0]):
                should_play += 1
                assert after.table != before.table or best_move(before.position, tidy=False) is None
    assert should_play


def facing_a_hoard(rack, pool):
    """The expert's view when the rival holds every tile that is not on the table, its rack or the pool."""
    position = parse_position("k11-13 | r11-13", rack)
    held = len(BOX) - 6 - len(position.rack) - pool
    drew = SeenTurn(1, (), 1, False, False, position.table, position.table)
    history = ((1, position.table[0]), *[(1, ())] * (held - 11))
    return replace(view_at(position, rival_tiles=held, pool_size=pool), plays=history, recent=(drew,))


def test_against_a_hoarder_the_expert_lets_its_rack_grow():
    assert choose_move("expert", facing_a_hoard(f"{SEVENTEEN} k13 j", pool=55)) == Draw()


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_it_sheds_everything_when_the_hoard_is_likely_to_go_down(level):
    view = facing_a_hoard(f"{SEVENTEEN} k13 j k7 k8 k9", pool=5)
    assert len(tiles_played(view.table, choose_move(level, view).table)) >= 10


def test_with_an_empty_pool_the_expert_never_lets_a_rival_out():
    """Against one rival it then knows both racks."""
    moves = 0
    for index in range(2, runs(3, 12)):
        states = list(simulate([computer("expert"), bold_hoarder], Dealer(7).deal(index, 2)))
        for before, after in pairwise(states):
            if before.to_play == 0 and not before.pool and not after.result and after.table != before.table:
                moves += 1
                could_go_out = [may_all_be_laid(tiles_on(s.table) + s.racks[1]) for s in (before, after)]
                assert could_go_out != [False, True]
    assert moves


def among_three(rival_tiles, pool_size=0):
    """The tiles that the expert lays from a large rack, when the pool is low."""
    position = parse_position("k1-3 | y10-12", "k4 y13 j b1-9 r1 r2 r4 r5 r7 r8 r10 r11 r13 r13")
    view = replace(view_at(position, pool_size=pool_size), tile_counts=(22, *rival_tiles), opened=(True,) * 3)
    move = choose_move("expert", view)
    return [] if move == Draw() else sorted(tiles_played(view.table, move.table))


def test_among_several_the_expert_is_not_the_first_to_shed_everything():
    assert among_three((38, 39), pool_size=1) == among_three((39, 39)) == []
    assert among_three((17, 61)) == tiles("y13")
    assert len(among_three((5, 73))) >= 12


@pytest.mark.parametrize(("level", "rival"), [("hard", hoarder), ("expert", most_tiles)])
def test_it_wins_most_rounds_against_a_simple_strategy(level, rival):
    results = [result_of([computer(level), rival], Dealer(7).deal(index, 2)) for index in range(runs(3, 12))]
    assert sum(result.winners == (0,) for result in results) > len(results) / 2


def test_the_expert_moves_alike_whatever_is_hidden_from_it():
    states = list(simulate([most_tiles] * 3, Dealer(3).deal(0, 3)))[:-1]
    for state in states[-9:]:
        hidden = [*state.pool, *tiles_on(state.racks[1:])][::-1]
        racks = [state.racks[0], *(tuple(hidden.pop() for _ in rack) for rack in state.racks[1:])]
        other = replace(state, racks=tuple(racks), pool=tuple(hidden))
        if state.to_play == 0:
            assert choose_move("expert", view_of(state, 0)) == choose_move("expert", view_of(other, 0))


def when_it_must_play(level, table, rack, rival_tiles):
    """The tiles laid after a turn that left the rival with tiles which fit nowhere."""
    view = view_at(parse_position(table, rack), Rules(must_play=True), rival_tiles)
    view = replace(view, recent=(SeenTurn(1, (), 0, False, False, view.table, view.table),))
    move = choose_move(level, view)
    return [] if move == Draw() else sorted(tiles_played(view.table, move.table))


def test_playing_when_it_can_the_expert_does_not_hoard():
    assert when_it_must_play("expert", "k1-3 | r4-8", "k4 r6 byr9 y1", 10) == tiles("k4 r6 byr9")


def test_playing_when_it_can_the_expert_keeps_a_joker_that_would_let_a_rival_out():
    table, rack = "k1-4 | b5-8 | y9-12 | kbyr7", "j r13 r1"
    assert when_it_must_play("hard", table, rack, 1) == tiles("r1 j")
    assert when_it_must_play("expert", table, rack, 1) == []
