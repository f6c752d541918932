"""Where a joker lies, and what it locks under that house rule."""

from dataclasses import replace

import pytest

from rummikub_tui.engine.jokers import freeings, stands_for, with_jokers_in_place
from rummikub_tui.engine.notation import parse_table, parse_tiles
from rummikub_tui.engine.referee import judge, judge_locks, parse_position
from rummikub_tui.engine.round import Draw, Play, TimeOut, make_move
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import as_laid, layouts, read_as_laid, tidied
from tests.engine.test_house_rules import first_turn
from tests.engine.test_referee import verdict
from tests.support import position_of, read_data

LOCKED = Rules(jokers="locked")


def turn_at(table, rack, opened=True, **rules):
    position, state = parse_position(table, rack, opened), first_turn(**rules)
    return replace(state, table=position.table, racks=(position.rack, state.racks[1]), opened=(opened, False))


@pytest.mark.parametrize(
    ("written", "laid", "numbers"),
    [
        ("j b6 b7", "j b6 b7", (5, 6, 7)),
        ("b6 b7 j", "b6 b7 j", (6, 7, 8)),
        ("j b7 b6", "b6 b7 j", (6, 7, 8)),
        ("j j r8", "j j r8", (6, 7, 8)),
        ("j r8 j", "j r8 j", (7, 8, 9)),
        ("j r2 r3", "j r2 r3", (1, 2, 3)),
        ("j r1 r2", "r1 r2 j", (1, 2, 3)),
        ("r12 r13 j", "j r12 r13", (11, 12, 13)),
        ("j j r13", "j j r13", (11, 12, 13)),
        ("j r13 j", "j r13 j", (13, 13, 13)),
        ("j r5 k5", "j k5 r5", (5, 5, 5)),
        ("r5 j k5", "k5 r5 j", (5, 5, 5)),
    ],
)
def test_a_set_is_read_as_it_lies(written, laid, numbers):
    assert read_as_laid(parse_tiles(written)) == (parse_tiles(laid), numbers)


def test_a_table_as_laid_has_unfinished_sets_in_plain_order_and_no_empty_ones():
    assert as_laid((*parse_table("j b6 b7 | j k2 k1 k9"), ())) == parse_table("j b6 b7 | k1 k2 k9 j")


@pytest.mark.parametrize(
    ("tiles", "in_order"),
    [
        ("j b8 b9 b10", "j b8 b9 b10"),
        ("b11 j b8 b9 b10", "j b8 b9 b10 b11"),
        ("j b8 b9 b10 b7", "j b7 b8 b9 b10"),
        ("b8 b9 b10 j b7", "b7 b8 b9 b10 j"),
        ("b4 j b6 b7 j b3", "b3 b4 j b6 b7 j"),
        ("b8 j b9", "b8 b9 j"),
        ("j b8 b9 b11", "b8 b9 j b11"),
        ("j b3 b2 b1", "b1 b2 b3 j"),
        ("j b9 b6", "j b6 b9"),
        ("j j", "j j"),
        ("", ""),
    ],
)
def test_tidying_keeps_a_jokers_end(tiles, in_order):
    assert tidied(parse_tiles(tiles)) == parse_tiles(in_order)


@pytest.mark.parametrize(
    ("tiles", "orders"),
    [("j r8 j", "r8 j j | j r8 j | j j r8"), ("r12 r13 j", "j r12 r13"), ("j r2 j", "r2 j j | j r2 j")],
)
def test_the_layouts_of_a_set(tiles, orders):
    assert layouts(parse_tiles(tiles)) == parse_table(orders)


@pytest.mark.parametrize("move", [Play, TimeOut])
def test_a_joker_stays_where_it_is_put_through_later_turns(move):
    state = make_move(turn_at("b8-10", "j k1"), move(parse_table("j b8 b9 b10")))
    assert make_move(state, Draw()).table == parse_table("j b8 b9 b10")


def test_a_joker_in_a_new_set_stays_where_it_is_put():
    after = parse_table("y1-3 | j k9 k10")
    assert make_move(turn_at("y1-3", "j k9 k10 k1"), Play(after)).table == after


def test_a_first_meld_leaves_two_like_sets_of_the_table_alone():
    state, after = (
        turn_at("j b6 b7 | j b6 b7", "kbr10 k1", opened=False),
        parse_table("j b6 b7 | j b6 b7 | kbr10"),
    )
    assert make_move(state, Play(after)).table == after


@pytest.mark.parametrize("jokers", ["free", "locked"])
@pytest.mark.parametrize(
    ("laid", "lies"),
    [
        ("j k9 k10", "k9 k10 j"),
        ("j k10 k11", "j k10 k11"),
        ("j k9 k10 | b1-3", "j k9 k10 | b1-3"),
        ("j j r13", "j j r13"),
        ("j k4 k5 | j b5 b6", "k4 k5 j | j b5 b6"),
        ("j k2 b2 | j b7 b8", "j k2 b2 | b7 b8 j"),
    ],
)
def test_a_joker_of_a_first_meld_moves_only_if_the_meld_needs_its_points(jokers, laid, lies):
    state = turn_at("y1-3", laid.replace("|", "") + " k1", opened=False, jokers=jokers)
    assert make_move(state, Play(parse_table(f"y1-3 | {laid}"))).table == parse_table(f"y1-3 | {lies}")


def test_playing_on_leaves_jokers_as_they_were_laid():
    state = turn_at("j b6 b7", "kbr10 b8 k1", opened=False, jokers="locked", play_on=True)
    after = parse_table("j b6-8 | kbr10")
    assert make_move(state, Play(after)).table == after


@pytest.mark.parametrize(
    ("before", "after", "in_place"),
    [
        ("j b6 b7 | k1-3", "b6 b7 j | k1-4", "j b6 b7 | k1-4"),
        ("j b6 b7", "b6 b7 b8 j", "j b6 b7 b8"),
        ("j b6-8", "b6 b7 j | kby8", "j b6 b7 | kby8"),
        ("j k5 b5", "k5 b5 j | r1 r2 j", "j k5 b5 | r1 r2 j"),
        ("j k9 k10", "k9 k10 j | k9 k10 j", "j k9 k10 | k9 k10 j"),
        ("j b6 b7 | b6-8 j", "b5-7 j | b6-8 j", "j b5-7 | b6-8 j"),
        ("j b6 b7 | b6 b7 j", "b6 b7 j | b6-8 j", "j b6 b7 | b6-8 j"),
        ("b4 j b6 b7", "b6 b7 j | kby4", "j b6 b7 | kby4"),
        ("j b6 b7", "b6 b8 b9 j | kbr7", "b6 j b8 b9 | kbr7"),
        ("j b6 b7", "b7 b8 j | kby6", "j b7 b8 | kby6"),
        ("k1-3", "k1-3 | j b6 b7", "k1-3 | b6 b7 j"),
    ],
)
def test_a_program_leaves_jokers_in_place(before, after, in_place):
    assert with_jokers_in_place(parse_table(before), parse_table(after)) == parse_table(in_place)


@pytest.mark.parametrize(
    ("tiles", "wanted"),
    [
        ("j b6 b7", "b5"),
        ("k5 b5 j", "y5 r5"),
        ("j b6 j", "b5 | b7"),
        ("k5 j j b5", "yr5 | yr5"),
        ("k5 j", ""),
    ],
)
def test_what_a_joker_stands_for(tiles, wanted):
    assert stands_for(parse_tiles(tiles)) == parse_table(wanted)


def test_the_choices_of_jokers_to_free_begin_with_the_most():
    found = freeings(parse_table("b5 j j | k1-3"), parse_tiles("b6 b7"))
    assert [one.played for one in found] == [parse_tiles(tiles) for tiles in ("b6 b7", "b7", "b6", "")]
    assert [one.locked for one in found] == [
        parse_table(sets) for sets in ("", "b5 j b7", "b5 b6 j", "b5 j j")
    ]


def test_a_set_that_is_out_of_order_is_freed_as_it_is_read():
    assert freeings(parse_table("j b7 j b6"), parse_tiles("b8"))[0].locked == parse_table("b6-8 j")


@pytest.mark.parametrize(
    ("table", "rack", "after", "frees"),
    [
        ("b6 b7 j", "b8 k10 r10", "b6 b7 b8 | k10 r10 j", None),
        ("b6 b7 j", "b5 b9", "b5 b6 b7 j b9", None),
        ("b6 b7 j", "b5 k10 r10", "b5 b6 b7 | k10 r10 j", "b8"),
        ("b2 b3 j b5 b6", "b7", "b2 b3 j | b5 b6 b7", "b4"),
        ("r4 j r6 | k5 b5 y5 r5", "b9 y9", "r4 r5 r6 | k5 b5 y5 | b9 y9 j", "r5"),
        ("j b6 b7", "b9", "b6 b7 j b9", "b5"),
        ("j b6 b7", "b8", "b8 j b6 b7", "b5"),  # no run as written, so the joker is read as b9
        ("j b6-8", "k8 r8", "j b6 b7 | kbr8", "b5"),
        ("k5 b5 j", "r5 k9 k10", "k5 b5 r5 | k9 k10 j", None),
        ("k5 b5 j", "y5 k9 k10", "k5 b5 y5 | k9 k10 j", None),
        ("k5 b5 j | r5-8", "r9", "k5 b5 r5 j | r6-9", None),
        ("k5 b5 j | r5-8", "k9 k10", "k5 b5 r5 | r6-8 | k9 k10 j", "y5 r5"),
        # The tile frees the joker wherever it is played.
        ("b6 b7 j", "kby8 b5 k9 k10", "kby8 | b5-7 | k9 k10 j", None),
        # Each joker needs its own tile.
        ("b6 b7 j | j b9 b10", "b8 k1", "b6-10 | k1 j j", "b8"),
        ("b6 b7 j | j b9 b10", "b8 k1 k2", "b6-8 | j b9 b10 | k1 k2 j", None),
        ("b6 b7 j | j b9 b10", "b8 k1 k2", "b6 b7 j | b8-10 | k1 k2 j", None),
        ("b6 b7 j | j b9 b10", "b11", "b6 b7 j b9-11 j", "b8"),
        ("b2 b3 j | b5 b6 j", "b1", "b1-3 j b5 b6 j", None),
        ("b5 j j", "b6 k1 k2", "b5 b6 j | k1 k2 j", None),
        ("b5 j j", "b6 b4 k1", "b4-6 | k1 j j", "b7"),
        ("b5 j j", "b6 b7 k1", "b5-7 | k1 j j", None),
        # A tile followed by two jokers is a run or a group, and in any other order a run.
        ("b5 j j", "k5", "k5 b5 j j", None),
        ("b5 j j", "k5 r1 r2", "k5 b5 j | r1 r2 j", None),
        ("j b5 j", "k5", "k5 b5 j j", "b4"),
        ("j j r13", "k13", "k13 r13 j j", "r11"),
        ("k5 b5 j j", "r5 r5 r6 r7 k1", "k5 b5 r5 | r5-7 | k1 j j", "y5"),
        ("k5 b5 j j", "r5 y5 k1", "kbyr5 | k1 j j", None),
    ],
)
def test_locked_jokers(table, rack, after, frees):
    assert verdict(table, rack, after) is None
    refusal = judge(parse_position(table, rack), parse_table(after), LOCKED)
    assert (refusal and (refusal.reason, refusal.tiles)) == (frees and ("joker_locked", parse_tiles(frees)))


def test_agrees_with_a_separate_referee():
    for move in read_data("locked"):
        refusal = judge(position_of(move), parse_table(move["after"]), LOCKED)
        assert (refusal and refusal.reason) == (None if move["legal"] else "joker_locked"), move


def test_a_first_meld_may_not_move_a_locked_joker():
    assert verdict("j b6 b7", "kbr10", "b6 b7 j | kbr10", opened=False, jokers="locked") == "joker_locked"


@pytest.mark.parametrize(
    ("draft", "broken"),
    [("b6 b7 j b10 | k1 k2", False), ("b6 j | k1-3", True), ("b6 b7 | k1-3 j", True), ("b6-8 | k1-3", False)],
)
def test_a_turn_under_way_is_told_of_a_broken_lock(draft, broken):
    before = parse_table("b6 b7 j | k1-3")
    assert bool(judge_locks(before, parse_table(draft), LOCKED)) == broken
    assert judge_locks(before, parse_table(draft), STANDARD_RULES) is None


@pytest.mark.parametrize(("table", "tiles"), [("b6 b7 j", "b8"), ("k5 b5 j", "y5 or r5")])
def test_the_refusal_names_the_tile_that_frees_the_joker(table, tiles):
    sentence = f"{table} can only be added to, until you free its joker with {tiles} from your rack."
    assert str(judge_locks(parse_table(table), (), LOCKED)) == sentence


@pytest.mark.parametrize(
    ("table", "after", "tile"), [("k6 k7 j", "k4 j k6 k7", "k8"), ("b5 j b7 j", "j b5 j b7", "b8")]
)
def test_the_refusal_of_a_moved_joker_says_what_it_stands_for(table, after, tile):
    refusal = judge_locks(parse_table(table), parse_table(after), LOCKED)
    assert str(refusal).startswith(f"The joker in {table} stands for {tile} until")
