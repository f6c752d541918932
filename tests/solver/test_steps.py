import re
from textwrap import wrap

import pytest

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.jokers import broken_lock
from rummikub_tui.engine.notation import parse_table, parse_tiles
from rummikub_tui.engine.referee import parse_position, tiles_played
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import arranged_table, changed_sets, is_valid, same_table
from rummikub_tui.engine.tiles import JOKER, tiles_on, without
from rummikub_tui.i18n.catalogues import use_language
from rummikub_tui.i18n.tiles import use_tile_words
from rummikub_tui.solver import best_move, steps_to
from rummikub_tui.solver.explain.actions import Add, Lay, Purpose, Split, Take
from rummikub_tui.words.hints import idea_question
from rummikub_tui.words.steps import step_text
from tests.solver.positions import random_position
from tests.solver.reader import Reader
from tests.support import position_of, read_data, runs

LOCKED = Rules(jokers="locked")


def check_purpose(step):
    """No tile is taken from a valid set, and no run is split, unless the purpose needs it."""
    last = step.actions[-1]
    if step.purpose is None or not isinstance(last, Lay | Add):
        return
    built = last.tiles + (last.onto if isinstance(last, Add) else ())
    if step.purpose is Purpose.PLACE_LEFTOVER and step.subject[0] not in built:
        return  # the way to it is too long for one step
    if step.purpose is Purpose.PLAY:
        assert not without(step.subject, tiles_played(step.before, step.table))
    for action in step.actions:
        # A joker could be read in another way, but that would move it.
        if isinstance(action, Split) and is_valid(built) and JOKER not in action.run:
            assert not is_valid(action.run + last.tiles), step_text(step)
        if isinstance(action, Take) and is_valid(built) and JOKER not in built:
            for part in action.parts:
                for tile in part.tiles if len(part.tiles) < len(part.source) else ():
                    is_in_the_way = step.purpose is Purpose.MAKE_ROOM
                    assert is_in_the_way or not is_valid(without(built, [tile])), step_text(step)


def seeded_moves(name, count, rules=STANDARD_RULES, tidy=True):
    for seed in range(count):
        chance = Chance(name, seed)
        position = random_position(
            chance, sets=chance.below(16 if tidy else 25), rack_size=3 + chance.below(8)
        )
        if solution := best_move(position, rules, tidy=tidy):
            yield position.table, solution.after


def follow_steps(before, after, rules=STANDARD_RULES):
    reader = Reader(before, tiles_played(before, after))
    steps = steps_to(before, after, rules=rules)
    for step in steps:
        text = step_text(step)
        assert sorted(arranged_table(step.before)) == sorted(reader.table)
        reader.follow(text)
        reader.look_at(step.table)
        assert all(step.table)
        check_purpose(step)
        assert len(wrap(text, 78)) <= 2, text
    assert same_table(reader.table, after)
    assert reader.rack == ()
    return steps


@pytest.mark.parametrize("name", ["positions", "extremes", "cases"])
def test_the_words_lead_to_the_solvers_table(name):
    steps = new_sets = 0
    for position in map(position_of, read_data(name)[:: runs(25, 1)]):
        if solution := best_move(position):
            steps += len(follow_steps(position.table, solution.after))
            new_sets += len(changed_sets(solution.after, position.table))
    assert steps <= 1.1 * new_sets


@pytest.mark.parametrize("name", ["moves", "cases"])
def test_the_words_lead_to_any_legal_table(name):
    legal = [record for record in read_data(name) if record.get("legal")]
    assert legal
    for record in legal[:: runs(3, 1)]:
        follow_steps(parse_table(record["table"]), parse_table(record["after"]))


def test_the_words_lead_through_a_wholesale_rearrangement():
    for before, after in seeded_moves("steps", runs(40, 600), tidy=False):
        follow_steps(before, after)


def test_a_step_takes_only_what_its_purpose_needs():
    for before, after in seeded_moves("purposes", runs(40, 600)):
        follow_steps(before, after)


def test_a_tile_that_serves_a_later_step_is_not_moved_before_it():
    rest = "kbyr2 | k11-13 | k9 y9 r9 | kyr10"
    before = parse_table(f"{rest} | y3-5 | y4-6 | y6-8 | kbr4")
    after = parse_table("kyr2 | k9-13 | r8-10 | y3-6 | y5-11 | kyr4 | b2-4")
    steps = steps_to(before, after, first=parse_tiles("y11")[0])
    assert step_text(steps[0]) == (
        "To play y11: Take y9 from the group of 9s and y10 from the group of 10s. "
        "Add y9 y10 y11 to the run y6-8."
    )


@pytest.mark.parametrize("tidy", [True, False])
def test_no_step_breaks_a_locked_set(tidy):
    with_jokers = 0
    for before, after in seeded_moves("locks", runs(50, 600), LOCKED, tidy):
        with_jokers += JOKER in tiles_on(before)
        steps = steps_to(before, after, rules=LOCKED)
        assert same_table(steps[-1].table, after)
        assert not any(broken_lock(before, step.table) for step in steps)
    assert with_jokers > 10


def test_a_locked_joker_is_freed_before_its_set_is_touched():
    position = parse_position("b5 b6 b7 j", "b8 k5 r5 k10 r10")
    steps = steps_to(position.table, parse_table("b6-8 | kbr5 | k10 r10 j"), rules=LOCKED)
    assert [step_text(step) for step in steps] == [
        "Swap b8 for the joker in the run b5-7 j.",
        "Pick up the joker. Lay k10 r10 j.",
        "To play k5 r5: Take b5 from the run b5-8. Lay k5 b5 r5.",
    ]


def test_a_joker_stays_at_its_end_from_step_to_step():
    steps = steps_to(parse_table("j b6 b7 b8 | kyr9"), parse_table("j b6 b7 | kbr8 | kbyr9"))
    assert all(step.table[0][0] == JOKER for step in steps)


@pytest.mark.parametrize("language", ["en", "nb"])
def test_a_step_in_words_fits_two_rows(language):
    use_language(language)
    use_tile_words(in_words=True)
    for before, after in seeded_moves("rows", runs(30, 600)):
        for step in steps_to(before, after):
            assert len(wrap(f"Step 1 of 9. {step_text(step)}", 78)) <= 2
            said = [step_text(step), idea_question(step.idea) if step.idea else ""]
            assert not re.search("leftover (the|both)|from the table|from a group", " ".join(said))


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ("", "k1-4", ["Lay k1 k2 k3 k4."]),
        ("y6-8", "y5-9", ["Add y5 y9 to the run y6-8."]),
        ("kyr11", "kbyr11", ["Add b11 to the group of 11s."]),
        ("kyr11 | kby11", "kbyr11 | kby11", ["Add b11 to the group k11 y11 r11."]),
        ("kbyr12", "byr12 | k10-12", ["To play k10 k11: Take k12 from the group of 12s. Lay k10 k11 k12."]),
        (
            "kbyr12 | k8-11",
            "byr12 | k8-13",
            ["To play k13: Take k12 from the group of 12s. Add k12 k13 to the run k8-11."],
        ),
        (
            "r4-8",
            "r4-6 | r6-8",
            ["To play r6: Split the run r4-8 into r4 r5 r6 and r7 r8. Mend r7 r8 with r6."],
        ),
        ("b1-4 | b6-9", "b1-9", ["Join the run b1-4 and the run b6-9, adding b5."]),
        (
            "b1-7",
            "b1-3 | b5-7 | kbr4",
            ["To play k4 r4: Take b4 from the run b1-7, leaving b1 b2 b3 and b5 b6 b7. Lay k4 b4 r4."],
        ),
        (
            "br3 j",
            "byr3 | br10 j",
            ["To play b10 r10: Swap y3 for the joker in the group of 3s. Lay b10 r10 j."],
        ),
        (
            "b8 b9 j",
            "b7-9 | br10 j",
            ["To play b10 r10: Put b7 in the run b8 b9 j, and take its joker. Lay b10 r10 j."],
        ),
        (
            "r1-3 | kbyr4",
            "r2-4 | kby4 | kbr1",
            [
                "To play k1 b1: Take r1 from the run r1-3. Lay k1 b1 r1.",
                "To mend r2 r3: Take r4 from the group of 4s. Add it to r2 r3.",
            ],
        ),
        (
            "kyr11 | y8-10 | r8-10",
            "k11-13 | y8-11 | r8-11",
            [
                "To play k12 k13: Take k11 from the group of 11s. Lay k11 k12 k13.",
                "Pick up the leftover y11. Add it to the run y8-10.",
                "Pick up the leftover r11. Add it to the run r8-10.",
            ],
        ),
    ],
)
def test_wording(before, after, words):
    assert [step_text(step) for step in follow_steps(parse_table(before), parse_table(after))] == words


def test_sets_keep_their_places_from_step_to_step():
    (step,) = steps_to(parse_table("k1-3 | kbyr9 | y4-6"), parse_table("y4-6 | k7-9 | byr9 | k1-3"))
    assert step.table == arranged_table(parse_table("k1-3 | byr9 | y4-6 | k7-9"))


def test_no_change_takes_no_steps():
    assert steps_to(parse_table("k1-3 | kby9"), parse_table("y9 b9 k9 | k1-3")) == ()
