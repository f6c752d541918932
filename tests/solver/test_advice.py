from dataclasses import replace

import pytest

from rummikub_tui.engine.notation import format_tiles
from rummikub_tui.engine.referee import judge, parse_position
from rummikub_tui.engine.tiles import without
from rummikub_tui.engine.view import view_of
from rummikub_tui.solver import JokerAdvice, advise, round_is_ending
from tests.support import new_file, play_round

DEALT = "r9-13 k1-4 b4-6 j y7"


@pytest.mark.parametrize("tidy", [True, False])
@pytest.mark.parametrize(
    ("table", "rack", "opened", "ending", "left", "joker"),
    [
        ("", DEALT, False, False, "j y7", JokerAdvice.KEEP),
        ("", DEALT, False, True, "y7", JokerAdvice.ROUND_ENDING),
        ("", "r9-13 k1-4 b4-6 j", False, False, "", JokerAdvice.TO_GO_OUT),
        ("y1-3", "y4 j j", True, False, "", JokerAdvice.TO_GO_OUT),
        ("y1-3", "y4 j k9", True, False, "j k9", JokerAdvice.KEEP),
        ("y1-3", "k8 k9 j b1", True, False, "k8 k9 j b1", JokerAdvice.KEEP),
        ("", "k10 k11 j b1", False, False, "b1", JokerAdvice.TO_OPEN),
        ("", "k10 k11 j j b1", False, False, "j b1", JokerAdvice.TO_OPEN),
        ("", "k10 j j b1", False, False, "b1", JokerAdvice.TO_OPEN),
        ("", "k1 k2 j b9", False, False, "k1 k2 j b9", JokerAdvice.NONE),
        ("y1-3", "y4 k9", True, True, "k9", JokerAdvice.NONE),
        # A joker on the table is nobody's to keep.
        ("br3 j", "y3 k8 k9 b1", True, False, "b1", JokerAdvice.NONE),
    ],
)
def test_a_joker_is_spent_only_for_a_reason(table, rack, opened, ending, left, joker, tidy):
    position = parse_position(table, rack, opened)
    advice = advise(position, ending=ending, tidy=tidy)
    assert advice.joker is joker
    assert format_tiles(without(position.rack, advice.move.played if advice.move else ())) == left
    assert advice.move is None or judge(position, advice.move.after) is None


@pytest.mark.parametrize(
    ("tile_counts", "pool_size", "ending"),
    [((9, 9), 40, False), ((9, 2), 1, False), ((1, 9), 40, False), ((9, 1), 40, True), ((9, 9), 0, True)],
)
def test_the_round_is_ending_when_a_rival_has_one_tile_or_the_pool_none(tile_counts, pool_size, ending):
    view = view_of(play_round(new_file(), turns=0).match.rounds[0], 0)
    assert round_is_ending(replace(view, to_play=0, tile_counts=tile_counts, pool_size=pool_size)) is ending
