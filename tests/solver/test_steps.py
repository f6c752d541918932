from textwrap import wrap

import pytest

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.notation import parse_table
from rummikub_tui.engine.referee import tiles_played
from rummikub_tui.engine.sets import arranged_table, changed_sets, same_table
from rummikub_tui.solver import best_move, steps_to
from rummikub_tui.words.steps import step_text
from tests.solver.positions import random_position
from tests.solver.reader import Reader
from tests.support import position_of, read_data


def follow_steps(before, after):
    reader = Reader(before, tiles_played(before, after))
    steps = steps_to(before, after)
    for step in steps:
        text = step_text(step)
        assert sorted(step.before) == sorted(reader.table)
        reader.follow(text)
        reader.look_at(step.table)
        assert all(step.table)
        assert len(wrap(text, 78)) <= 2, text
    assert same_table(reader.table, after)
    assert reader.rack == ()
    return steps


@pytest.mark.parametrize("name", ["positions", "extremes", "cases"])
def test_the_words_lead_to_the_solvers_table(name):
    steps = new_sets = 0
    for position in map(position_of, read_data(name)):
        if solution := best_move(position):
            steps += len(follow_steps(position.table, solution.after))
            new_sets += len(changed_sets(solution.after, position.table))
    assert steps <= new_sets


@pytest.mark.parametrize("name", ["moves", "cases"])
def test_the_words_lead_to_any_legal_table(name):
    legal = [record for record in read_data(name) if record.get("legal")]
    assert legal
    for record in legal:
        follow_steps(parse_table(record["table"]), parse_table(record["after"]))


def test_the_words_lead_through_a_wholesale_rearrangement():
    for seed in range(40):
        chance = Chance("steps", seed)
        position = random_position(chance, sets=chance.below(25), rack_size=10)
        if solution := best_move(position, tidy=False):
            follow_steps(position.table, solution.after)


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
