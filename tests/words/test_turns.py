import pytest

from rummikub_tui.engine.notation import parse_table
from rummikub_tui.engine.tiles import tiles_on, without
from rummikub_tui.engine.view import SeenTurn
from rummikub_tui.i18n.tiles import use_tile_words
from rummikub_tui.words.turns import turn_report


@pytest.mark.parametrize(
    ("before", "after", "named"),
    [
        ("", "r5-7 | kyr8", "red 5-7 and three 8s"),
        ("", "kbyr8 | r5 j r7", "four 8s and red 5-7 with a joker"),
        ("", "k8 j j", "black 8-10 with both jokers"),
        ("r1-3 | kby5", "r1-4 | kbyr5 | r6-8", "red 4, red 5 and red 6-8"),
        ("kbyr8", "kby8 | r6-8", "red 6 and 7"),
        ("", "r1-13 | kby1 | kby2", "red 1-13, three 1s and three 2s"),
        ("r3-5 | b3-5", "r1-7 | b1-7", "8 tiles"),
    ],
)
def test_played_tiles_are_named_as_they_lie(before, after, named):
    use_tile_words(in_words=True)
    before, after = parse_table(before), parse_table(after)
    turn = SeenTurn(0, without(tiles_on(after), tiles_on(before)), 0, False, False, before, after)
    assert turn_report("Anna", turn) == f"Anna played {named}."
