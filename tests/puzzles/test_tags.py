import pytest

from rummikub_tui.engine.notation import parse_table
from rummikub_tui.engine.sets import is_valid
from rummikub_tui.puzzles.tags import TAGS, tags_of

EARNS = {
    "extend": ("y6-8", "y5-9"),
    "split": ("k3-5", "k1-3 | k4-6"),
    "borrow": ("kbyr12", "k10-12 | byr12"),
    "shift": ("b4-6", "b3-5 | kbr6"),
    "regroup": ("k3-5 | b3-5", "kbr3 | kbr4 | kby5"),
    "joker": ("br3 j", "byr3 | br10 j"),
}
NEARLY_EARNS = {
    "extend": ("y6-8", "y6-8 | y9-11"),
    "split": ("k3-6", "k3-5 | kbr6"),
    "borrow": ("kbr12", "k10-12 | byr12"),
    "shift": ("b4-7", "b3-6 | kbr7"),
    "regroup": ("k3-6", "k2-4 | kbr5 | kby6"),
    "joker": ("r3 r4 j", "r3-5 j"),
}


def tags(before, after):
    tables = parse_table(before), parse_table(after)
    assert all(is_valid(tiles) for table in tables for tiles in table)
    return tags_of(*tables)


@pytest.mark.parametrize("tag", TAGS)
def test_a_move_that_earns_the_tag_and_no_other(tag):
    assert tags(*EARNS[tag]) == (tag,)


@pytest.mark.parametrize("tag", TAGS)
def test_a_like_move_that_does_not_earn_the_tag(tag):
    assert tag not in tags(*NEARLY_EARNS[tag])


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("kyr11", "kbyr11", ("extend",)),
        ("r4-8", "r4-6 | r6-8", ("split",)),
        ("b1-7", "b1-3 | b5-7 | kbr4", ("split", "borrow")),
        ("kbyr7", "kby7 | kbr7", ("borrow",)),
        ("kbr5", "k3-5 | b5-7 | r4-6", ("regroup",)),
        ("r3 j r5 | k1-3", "r3-5 | k1-4 j", ("extend", "joker")),
        ("k1-3 | k1-3", "k1-3 | k1-4", ("extend",)),
        ("k1-3", "k1-3 | k1-3", ()),
    ],
)
def test_tags_of_moves_with_twins_and_several_techniques(before, after, expected):
    assert tags(before, after) == expected


def test_the_order_of_sets_and_tiles_does_not_matter():
    assert tags("kbyr4 | b7 b5 b6", "b4-7 | ryk4") == tags("b5-7 | kbyr4", "kyr4 | b4-7") != ()
