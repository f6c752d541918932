import random

import pytest

from rummikub_tui.engine.notation import format_table, format_tiles, parse_table
from rummikub_tui.engine.referee import parse_position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.sets import as_laid, is_valid
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.editor import TurnEditor
from rummikub_tui.session.turn.pieces import tiles_of
from rummikub_tui.session.turn.places import Zone
from rummikub_tui.ui.turn.status import while_picking
from tests.support import runs


def editor_at(table, rack, *placed, opened=True, **rules):
    editor = TurnEditor(Draft(parse_position(table, rack, opened), Rules(**rules)))
    for text in placed:
        editor.type(text)
        assert editor.place(), text
    return editor


def table_of(editor):
    return " | ".join(map(format_tiles, editor.draft.table))


def status(editor):
    return while_picking(editor).now


@pytest.mark.parametrize(
    ("table", "rack", "placed", "expected"),
    [
        ("k1-3", "k4-6", ["k4-6"], "k1-3 | k4-6"),  # new sets come before extending
        ("", "kbyr5 r6-8", ["kbyr5r6-8"], "kbyr5 | r6-8"),
        ("", "k1-3 b1-3", ["k1b2k3b1k2b3"], "k1-3 | b1-3"),  # sets in whatever order they were picked
        ("kby7", "r5-7", ["r5r6", "r7"], "kby7 | r5-7"),  # mending comes before extending
        ("kby7", "r7 r9", ["r9", "r7"], "kby7 | r7 r9"),  # and so does bringing nearer
        ("", "k1 k9", ["k1", "k9"], "k1 | k9"),
        ("k1-3 | k5-7", "k4 k8", ["k8", "k4"], "k1-3 | k4-8"),  # the set touched last wins a tie
        ("r8-11", "r7 r9", ["r7 r9"], "r7-9 | r9-11"),
        ("kbr7 | r8-11", "k8 k9 b8 b9 r9", ["k7-9", "b7-9", "r7r9"], "k7-9 | b7-9 | r7-9 | r9-11"),
        ("r3-7", "r5 r6", ["r5r6"], "r3-6 | r5-7"),
        ("kbyr7", "k7 b7", ["kb7"], "kby7 | kbr7"),
        ("r1-13", "j", ["j"], "r1-11 | j r12 r13"),
        ("b1-4 | b5-7", "k1", ["b5-7"], "b1-7"),  # laying a set again changes nothing, so it joins
        ("b9-11", "b8 b10", ["b10", "b8"], "b9-11 | b8 b10"),  # from the rack, a tile helps to build
        ("r4-7 j", "kb6", ["kbr6"], "r4 r5 j r7 | kbr6"),  # the joker closes the gap
        ("r8-11 | r9-12", "k1", ["r10-12"], "r8-11 | r9 | r10-12"),  # a run comes from the set that holds it
        ("r9-12 | r8-11", "k1", ["r8-10"], "r9-12 | r11 | r8-10"),
        ("r8-11 | r9-12", "r13", ["r10-13"], "r8-11 | r9 | r10-13"),
        ("r7-10 | r9-12", "r11", ["r10-12"], "r7-9 | r9-11 | r10-12"),  # unless the rack helps
        ("", "y5 y6 y7", ["y5", "y7", "y6"], "y5-7"),
        ("k3-7", "b5 r5 k9", ["kbr5", "k5"], "k3-7 | b5 r5"),  # a tile goes back into the hole that it left
        ("k1-9", "b5 r5 k13", ["kbr5", "k5"], "k1-9 | b5 r5"),
    ],
)
def test_where_tiles_go(table, rack, placed, expected):
    assert sorted(table_of(editor_at(table, rack, *placed)).split(" | ")) == sorted(
        format_table(parse_table(expected)).split(" | ")
    )


@pytest.mark.parametrize(
    ("rack", "tile", "ready"),
    [
        ("k1 k3 k4 k5 k6 k9", "k4", "k3 k4 k5 k6"),
        ("k3 k4 k4 k5", "k3", "k3 k4 k5"),  # a twin is passed over
        ("k1 r7 r9 j", "r7", "r7 r9 j"),
        ("k8 b8 r8", "r8", "k8 b8 r8"),
        ("k8 k9 b8 r8", "r8", "r8"),  # the group does not stand together
        ("k1 k2 k9", "k1", "k1"),
    ],
)
def test_a_set_that_stands_ready_on_the_rack_is_picked_whole(rack, tile, ready):
    editor = editor_at("", rack)
    editor.pick_set(next(piece for piece in editor.draft.rack if str(piece.tile) == tile))
    assert format_tiles(tiles_of(editor.picked)) == ready


def test_of_two_copies_a_lone_one_comes_first_then_the_racks_then_one_that_can_be_spared():
    lone = editor_at("", "k5 k5", "k5")
    lone.type("k5")
    assert lone.picks.read().pieces == lone.draft.played
    racks = editor_at("kbyr5", "k5")
    racks.type("k5")
    assert racks.picks.read().pieces == racks.draft.rack
    assert table_of(editor_at("k4-6 | kbyr5", "k6 k7", "k5-7")) == "k4 k5 k6 | b5 y5 r5 | k5 k6 k7"


def test_the_other_copy_lasts_while_typing_goes_on():
    editor = editor_at("kbyr5", "k5-7")
    editor.type("k5")
    editor.take_other_copy()
    editor.type("k6k7")
    editor.place()
    assert (table_of(editor), format_tiles(tiles_of(editor.draft.rack))) == ("b5 y5 r5 | k5 k6 k7", "k5")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("k9", "There is no k9"),
        ("k1k1", "There is no other k1"),
        ("k1k", "type a number"),
        ("k1-14", "14"),
    ],
)
def test_text_that_names_no_tile_blocks_placing(typed, words):
    editor = editor_at("", "k1 k12")
    editor.type(typed)
    assert not editor.place()
    assert words in status(editor)


def test_tab_goes_round_every_sensible_place():
    editor = editor_at("k1-3 | byr4", "k4")
    editor.type("k4")
    seen = []
    for _ in range(4):
        seen.append(editor.preview.where)
        editor.aim_at_next()
    assert seen == [0, 1, Zone.FREE_TABLE, 0]


def test_one_played_tile_goes_back_but_a_table_tile_says_why_not():
    editor = editor_at("y6-8", "y5 y9 k1", "y5y9")
    for tile in ("y9", "y8"):
        editor.type(tile)
        editor.aim(Zone.RACK)
        editor.place()
    assert table_of(editor) == "y5 y6 y7 y8"
    assert status(editor) == "y8 cannot go to your rack: it was on the table before."


@pytest.mark.parametrize("play_on", [False, True])
def test_the_table_is_locked_before_the_first_meld(play_on):
    editor = editor_at("y6-8", "y5", opened=False, play_on=play_on)
    editor.type("y6")
    assert ("first meld comes from your rack alone" in status(editor)) != play_on
    editor.drop_picks()
    editor.type("y5")
    editor.aim(0)
    assert editor.place() == play_on


def test_undo_and_redo_go_through_the_whole_turn_and_past_a_reset():
    editor = editor_at("k3-5", "k1 k2 k6", "k1-3", "k6")
    editor.reset()
    tables = [table_of(editor)]
    for step in (editor.undo,) * 3 + (editor.redo,) * 3:
        step()
        tables.append(table_of(editor))
    start, middle, end = "k3 k4 k5", "k4 k5 | k1 k2 k3", "k4 k5 k6 | k1 k2 k3"
    assert tables == [start, end, middle, start, middle, end, start]


def test_a_laid_table_knows_which_twin_was_played():
    draft = editor_at("r4-8", "kbr6").draft
    draft.lay(parse_table("kbr6 | r4-8"))
    assert draft.played == draft.sets[0]


def test_copies_are_chosen_together_and_spare_what_was_just_built():
    editor = editor_at("k2 b2 r2 | k3 b3 r3", "b1 b1 b2 b3 b4 b4 k1 k4 r1 r4", "b1-4")
    editor.type("b1-4")
    assert status(editor).endswith("That breaks the group of 2s and the group of 3s.")
    editor.place()
    assert table_of(editor) == "k2 r2 | k3 r3 | b1 b2 b3 b4 | b1 b2 b3 b4"


@pytest.mark.parametrize(
    ("table", "rack", "placed", "expected"),
    [
        # Both from the end of one run, though neither could be spared alone by the groups.
        ("kbr5 | kbr6 | k5-9", "k4", ["k4-6"], "kbr5 | kbr6 | k7-9 | k4-6"),
        # The r7 that was left over comes before the one that its run could spare.
        ("kbr7 | r6-10", "b6 b8 r4 r5", ["b6-8", "r4-7"], "k7 | r7-10 | b6-8 | r4-7"),
        ("kbr1 | kbr2 | kbr3", "b1-4", ["b1-3", "b1-4"], "kbr1 | kbr2 | kbr3 | b1-4"),
        ("kbr1 | kbr2 | kbr3", "b1-3", ["b1-3", "b1-3"], "kr1 | kr2 | kr3 | b1-3 | b1-3"),
    ],
)
def test_the_copies_that_do_least_harm_are_taken(table, rack, placed, expected):
    assert table_of(editor_at(table, rack, *placed)) == format_table(parse_table(expected))


def test_a_pick_that_breaks_nothing_is_not_warned_of():
    editor = editor_at("kbyr5", "k6 k7")
    editor.type("k5-7")
    assert editor.preview.breaks == ()


def test_either_of_two_identical_tiles_may_go_back_but_not_both():
    editor = editor_at("kbyr6 | k3-5", "k6 r1", "k6")
    editor.toggle(editor.draft.sets[0][0])
    editor.aim(Zone.RACK)
    assert editor.place()
    assert (table_of(editor), format_tiles(tiles_of(editor.draft.rack))) == (
        "b6 y6 r6 | k3 k4 k5 k6",
        "k6 r1",
    )
    editor.toggle(editor.draft.sets[1][-1])
    editor.aim(Zone.RACK)
    assert not editor.place()


def test_sets_that_are_alike_are_told_apart():
    editor = editor_at("kyr11 | kby11", "b11")
    editor.type("b11")
    assert status(editor) == "Enter adds b11 to the group k11 y11 r11."


def test_the_solver_is_asked_once_however_often_the_preview_is(monkeypatch):
    asked = []
    monkeypatch.setattr("rummikub_tui.session.turn.places.best_move", lambda *_, **__: asked.append(1))
    editor = editor_at("", "k1 b3 y5 r7 k9 b11")
    editor.type("k1b3y5r7k9b11")
    for _ in range(3):
        assert status(editor).startswith("Enter starts a new set")
    assert len(asked) == 1


def test_a_hidden_rack_gives_nothing_away():
    editor = editor_at("k1-4", "r5")
    editor.hide_rack(True)
    answers = set()
    for name in ("r5", "r6"):
        editor.drop_picks()
        editor.type(name)
        answers.add(while_picking(editor))
    assert len(answers) == 1
    editor.drop_picks()
    editor.type("k4")
    assert editor.place()


def test_a_leftover_goes_where_it_mends_the_table():
    editor = editor_at("b8-10 | b9-11", "ky9")
    editor.draft.lay(parse_table("b8 | b10 | b9-11 | kby9"))
    editor.type("b8")
    editor.place()
    assert table_of(editor) == "b10 | b8 b9 b10 b11 | k9 b9 y9"


@pytest.mark.parametrize(
    ("table", "rack", "placed", "expected"),
    [
        ("b8-10", "j", ["j"], "b8 b9 b10 j"),
        ("b8-10", "j b7", ["j b7"], "j b7 b8 b9 b10"),
        ("", "j b8 b9", ["j b8 b9"], "j b8 b9"),
        ("", "j b8 b9", ["j b8", "b9"], "j b8 b9"),
        ("", "j b1 b2", ["j b1 b2"], "b1 b2 j"),  # there is no 0
        ("j b6 b7", "b8", ["b8"], "j b6 b7 b8"),
        ("j b6 b7", "b5", ["b5"], "j b5 b6 b7"),
        ("j b6 b7 j", "b4", ["b4"], "b4 j b6 b7 j"),
        ("j b6-8", "ky8", ["kby8"], "j b6 b7 | k8 b8 y8"),
        ("j r5-8", "r6", ["r6"], "j r5 r6 | r6 r7 r8"),
        ("j k5 b5", "r5", ["r5"], "j k5 b5 r5"),
    ],
)
def test_a_joker_lies_where_it_was_typed_and_stays_there(table, rack, placed, expected):
    editor = editor_at(table, rack, *placed)
    assert table_of(editor) == expected
    editor.undo()
    editor.redo()
    editor.draft.lay(editor.draft.table)
    assert table_of(editor) == expected


@pytest.mark.parametrize(("table", "rack"), [("b8-10", "j"), ("b8-10 j", "k1")])
def test_tab_leads_a_joker_to_the_other_end(table, rack):
    editor = editor_at(table, rack)
    editor.type("j")
    for _ in range(3):
        if "left end" not in status(editor):
            editor.aim_at_next()
    editor.place()
    assert table_of(editor) == "j b8 b9 b10"


def test_in_a_first_meld_a_joker_lies_where_it_is_put_and_counts_its_most():
    editor = editor_at("j k2 k3", "j b9 b10", "j b9 b10", opened=False)
    assert (table_of(editor), editor.draft.refusal) == ("j k2 k3 | j b9 b10", None)


@pytest.mark.parametrize(("first", "warned"), [((), True), (("b8",), False)])
def test_a_pick_that_would_break_a_locked_set_is_warned_of_at_once(first, warned):
    editor = editor_at("b5-7 j", "b8 k10 r10", *first, jokers="locked")
    editor.type("j")
    assert while_picking(editor).warning == warned
    assert "b8" in status(editor) or not warned


def test_copies_and_places_that_leave_a_locked_set_alone_come_first():
    editor = editor_at("j b6-8 | b8-10", "ky8", "kby8", jokers="locked")
    assert table_of(editor) == "j b6 b7 b8 | b9 b10 | k8 b8 y8"
    assert table_of(editor_at("j b6 b7", "b9", "b9", jokers="locked")) == "j b6 b7 | b9"


@pytest.mark.parametrize(("where", "expected"), [(Zone.FREE_TABLE, "b10-12 | j b8 b9"), (1, "j b8-12")])
def test_a_set_that_is_moved_whole_keeps_its_joker_in_place(where, expected):
    editor = editor_at("j b8 b9 | b10-12", "k1")
    editor.toggle(editor.draft.sets[0][1])
    editor.pick_up(editor.draft.sets[0])
    editor.aim(where, at_left=False)
    editor.place()
    assert editor.draft.table == parse_table(expected)


@pytest.mark.parametrize("jokers", ["free", "locked"])
def test_however_tiles_are_moved_none_is_lost_and_sets_lie_as_the_engine_reads_them(jokers):
    chance = random.Random(jokers)
    for _ in range(runs(10, 200)):
        editor = editor_at("j b2 b3 | b5-9 | kyr4", "b1 b4 b4 b6 b10 b13 j", jokers=jokers)
        draft = editor.draft
        everything = sorted([*draft.rack, *sum(draft.sets, ())])
        for _ in range(12):
            for piece in chance.sample(everything, chance.randint(1, 3)):
                editor.toggle(piece)
            editor.aim_at_next(chance.randint(0, 3))
            if chance.random() < 0.3:
                editor.aim(chance.randrange(len(draft.sets)), at_left=chance.random() < 0.5)
            assert status(editor)
            editor.place()
            editor.drop_picks()
            assert sorted([*draft.rack, *sum(draft.sets, ())]) == everything
            valid = tuple(filter(is_valid, draft.table))
            assert as_laid(valid) == valid
