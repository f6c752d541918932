"""Every level under locked jokers and play-when-you-can. The engine passes or refuses each move."""

from functools import partial
from itertools import pairwise

import pytest

from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.levels import LEVELS
from rummikub_tui.engine.notation import parse_table
from rummikub_tui.engine.referee import parse_position
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import arranged_table, changed_sets
from rummikub_tui.engine.tiles import without
from rummikub_tui.players import choose_move
from rummikub_tui.players.simulation import simulate
from tests.players.test_players import plays, tiles, view_at
from tests.support import runs, some

LOCKED, MUST_PLAY = Rules(jokers="locked"), Rules(must_play=True)
MIXES = [
    LOCKED,
    MUST_PLAY,
    Rules(jokers="locked", must_play=True, meld=50, play_on=True),
    Rules(jokers="locked", must_play=True, meld=0, joker_penalty=100),
]


@pytest.mark.parametrize("rules", MIXES)
@pytest.mark.parametrize("seats", some(1, [4, 3, 2]))
def test_rounds_of_every_level_end_with_no_illegal_move_and_no_joker_moved_in_vain(rules, seats):
    for index in range(runs(1, 24)):
        first = (index + 3 * seats + 2 * MIXES.index(rules)) % len(LEVELS)
        players = [partial(choose_move, level) for level in (LEVELS * 2)[first : first + seats]]
        *_, end = simulate(players, Dealer(11).deal(index, seats), rules)
        assert end.result
        for before, after in pairwise(turn.table for turn in end.turns):
            assert set(arranged_table(without(before, after))) <= set(changed_sets(before, after))


@pytest.mark.parametrize("level", LEVELS)
class TestEveryLevel:
    @pytest.mark.parametrize("rules", [STANDARD_RULES, LOCKED])
    def test_leaves_a_joker_where_it_lies(self, level, rules):
        position = parse_position("j b8 b9 b10 | j k9 r9 | y1-3", "y4")
        assert choose_move(level, view_at(position, rules)).table == parse_table("j b8-10 | j k9 r9 | y1-4")

    @pytest.mark.parametrize("rules", [STANDARD_RULES, LOCKED])
    def test_adds_to_a_set_without_moving_its_joker(self, level, rules):
        position = parse_position("j b8-10", "b11")
        assert choose_move(level, view_at(position, rules)).table == parse_table("j b8-11")

    def test_does_not_move_a_locked_joker_to_make_room(self, level):
        assert plays(level, "j b6 b7", "b9") == tiles("b9")
        assert plays(level, "j b6 b7", "b9", rules=LOCKED) == []

    def test_finds_the_order_in_which_tiles_fit_a_locked_set(self, level):
        assert plays(level, "j b6 b7", "b8 b9", rules=LOCKED) == tiles("b8 b9")

    def test_plays_when_it_must(self, level):
        assert plays(level, "k1-3", "k4 b9 y1", rules=MUST_PLAY) == tiles("k4")
        assert plays(level, "k1-3", "k4 b9 y1", rules=MUST_PLAY, rival_tiles=30) == tiles("k4")

    def test_opens_when_it_must_even_with_a_meld_that_is_easy_to_overlook(self, level):
        rack = "r3-6 k6 b6 k13"
        assert plays(level, "", rack, opened=False, rules=MUST_PLAY) == tiles("r3-6 k6 b6")


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_locked_joker_is_used_only_once_its_own_tile_is_played(level):
    assert plays(level, "b6 b7 j", "b8 k10 r10", rules=LOCKED) == tiles("b8 k10 r10")
    assert "k10" not in str(plays(level, "b6 b7 j", "b5 k10 r10", rules=LOCKED))
