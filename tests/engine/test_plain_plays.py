"""The house rule "play when you can"."""

from dataclasses import replace

import pytest

from rummikub_tui.engine.notation import parse_table, parse_tiles
from rummikub_tui.engine.plain_plays import judge_draw, plain_plays
from rummikub_tui.engine.referee import judge, parse_position
from rummikub_tui.engine.refusals import IllegalMove
from rummikub_tui.engine.round import Draw, TimeOut, make_move, timing_out
from rummikub_tui.engine.rules import Rules
from tests.engine.test_jokers import turn_at


def must_go_down(table, rack, opened=True, **house_rules):
    position, rules = (
        parse_position(table, rack, opened),
        Rules(must_play=True, jokers="locked", **house_rules),
    )
    assert all(judge(position, after, rules) is None for after in plain_plays(position, rules))
    assert judge_draw(position, replace(rules, must_play=False)) is None
    refusal = judge_draw(position, rules)
    return refusal.tiles if refusal else ()


@pytest.mark.parametrize(
    ("table", "rack", "tiles"),
    [
        ("y1-3 | b5-7 | k11-13", "b4 b8 b9 k8", "b4 b8"),
        ("k1-3 | kby9 | kbyr4", "r9 k9 b4", "r9"),
        ("j b6 b7", "b4 b5 b8 b9", "b4 b8"),
        ("k5 b5 j", "y5 r5 r5", "y5 r5"),
        ("k5 b5 y5 j", "r5", ""),
        ("", "r11-13 kyr2 b3 b4 b6", "k2 y2 r2 r11-13"),
        ("", "k5 k5 b5 r12 r13 r1", ""),
        ("b5-7", "j k1 k2", ""),  # a joker is never forced
        ("b3-9 | kbyr12", "b6 k10 k11", ""),  # nor is a rearrangement
    ],
)
def test_after_the_first_meld(table, rack, tiles):
    assert must_go_down(table, rack) == parse_tiles(tiles)


@pytest.mark.parametrize(
    ("rack", "meld", "tiles"),
    [
        ("kbr10 y4", 30, "kbr10"),
        ("kbr9 y4", 30, ""),
        ("kbr9 b1-3 y4", 30, "k9 b1-3 b9 r9"),
        ("k10 b10 j", 30, ""),
        ("kbr1", 0, "kbr1"),
        ("k1 b1 y4", 0, ""),
    ],
)
def test_before_the_first_meld(rack, meld, tiles):
    for play_on in (False, True):
        assert must_go_down("y1-3", rack, opened=False, meld=meld, play_on=play_on) == parse_tiles(tiles)


@pytest.mark.parametrize("pool", [0, 5])
def test_a_draw_or_a_pass_is_refused(pool):
    state = turn_at("b5-7", "b8 k1", must_play=True)
    state = replace(state, pool=state.pool[:pool])
    with pytest.raises(IllegalMove, match="You must play when you can, and b8 can go down") as caught:
        make_move(state, Draw())
    assert caught.value.refusal.reason == "must_play"
    assert make_move(state, timing_out(state, state.table)).turns[0].played == parse_tiles("b8")


@pytest.mark.parametrize(
    ("table", "rack", "opened", "lying", "played"),
    [
        ("b5-7", "b4 b8 k1-3", True, "b5-7", "b4"),
        ("b5-7", "kbr9 k1-4 j", True, "b5 b6 | b7 j", "k1-3"),
        ("b5-7", "b4 b8 k1-3", True, "b5-8 | k1-3", "b8 k1-3"),  # a legal move stands
        ("b5-7", "b9 j", True, "b5-7", ""),
        ("", "k9-13 kbyr12", False, "", "k9-11"),
        ("", "k1-3 b4-8 y2-4", False, "", "b4-8"),
        ("", "k1-3 kby9 kbr4 y1", False, "k1 k2", "k1-3 kby9"),
    ],
)
def test_a_time_out_makes_the_smallest_plain_play(table, rack, opened, lying, played):
    state = turn_at(table, rack, opened, must_play=True, timeout_tiles=3)
    [turn] = make_move(state, timing_out(state, parse_table(lying))).turns
    assert (sorted(turn.played), len(turn.drawn)) == (sorted(parse_tiles(played)), 0 if played else 1)
    assert turn.move.forced == (bool(played) and turn.table != parse_table(lying))


def test_a_time_out_forces_nothing_without_the_rule():
    state = turn_at("b5-7", "b8 k1")
    assert timing_out(state, state.table) == TimeOut(state.table)


def test_a_draw_is_allowed_with_no_plain_play():
    assert len(make_move(turn_at("b5-7", "b9", must_play=True), Draw()).racks[0]) == 2
