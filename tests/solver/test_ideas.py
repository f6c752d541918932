import pytest

from rummikub_tui.engine.notation import parse_table, parse_tiles
from rummikub_tui.solver import idea_of
from rummikub_tui.words.hints import idea_question
from rummikub_tui.words.steps import idea_sentence


@pytest.mark.parametrize(
    ("before", "after", "question", "sentence"),
    [
        (
            "",
            "k1-4",
            "k1 makes a run with tiles from your rack",
            "The rack holds k1-4, which is a set as it is.",
        ),
        ("", "kby5", "k5 makes a group with", "The rack holds k5 b5 y5, which is a set as it is."),
        ("y6-8", "y6-9", "y9 fits on a run", "There is room for y9 on the run y6-8."),
        ("y6-8", "y6-10", "can go on a run, along with", "There is room for y9 y10 on the run y6-8."),
        ("kyr11", "kbyr11", "b11 fits in a group", "There is room for b11 on the group of 11s."),
        ("b1-4 | b6-9", "b1-9", "b5 can help to join", "With b5, the run b1-4 joins up with the run b6-9."),
        (
            "r4-8",
            "r4-6 | r6-8",
            "r6 can go in a run. Which run can you split?",
            "Splitting the run r4-8 makes room for r6, in r6 r7 r8.",
        ),
        (
            "br3 j",
            "byr3 | k5 k6 j",
            "y3 can free a joker",
            "Putting y3 in the group of 3s frees the joker.",
        ),
        (
            "k1-4 | y6-8",
            "k2-4 | y6-9 | kbr1",
            "b1 can go in a group of 1s. Where can you free k1?",
            "Taking k1 from the run k1-4 lets b1 go into k1 b1 r1.",
        ),
    ],
)
def test_each_technique_has_a_question_and_a_sentence(before, after, question, sentence):
    idea = idea_of(parse_table(before), parse_table(after), among=parse_tiles("y3"))
    assert question in idea_question(idea)
    assert idea_sentence(idea) == sentence


def test_the_idea_can_be_about_the_tiles_that_were_missed():
    before, after = parse_table("k1-4 | y6-8"), parse_table("k2-4 | y6-9 | kbr1")
    assert str(idea_of(before, after, among=parse_tiles("y9")).tile) == "y9"
    assert str(idea_of(before, after, among=parse_tiles("k13")).tile) == "b1"
