from collections import Counter
from functools import partial
from itertools import pairwise

import pytest

from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.levels import LEVELS
from rummikub_tui.engine.notation import parse_table, parse_tiles
from rummikub_tui.engine.referee import judge, parse_position, tiles_played
from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import changed_sets, same_table
from rummikub_tui.engine.view import View
from rummikub_tui.players import choose_move
from rummikub_tui.players.simulation import simulate
from tests.support import position_of, read_data, runs, some

COMPUTER_LEVELS = ("easy", "medium", "hard")
HOUSE_RULES = [
    STANDARD_RULES,
    Rules(meld=0, joker_penalty=0),
    Rules(meld=100, joker_penalty=100),
    Rules(meld=50, play_on=True),
    Rules(meld=0, play_on=True),
]


def view_at(position, rules=STANDARD_RULES, rival_tiles=10, pool_size=40):
    return View(
        rules=rules,
        table=position.table,
        tile_counts=(len(position.rack), rival_tiles),
        opened=(position.opened, True),
        pool_size=pool_size,
        passes=0,
        to_play=0,
        recent=(),
        seat=0,
        rack=position.rack,
        newly_drawn=(),
    )


def plays(level, table, rack, opened=True, **circumstances):
    """The tiles that the level plays here, once the referee has passed its move."""
    view = view_at(parse_position(table, rack, opened), **circumstances)
    move = choose_move(level, view)
    if move == Draw():
        return []
    assert judge(view.position, move.table, view.rules) is None
    return sorted(tiles_played(view.table, move.table))


def tiles(text):
    return sorted(parse_tiles(text))


@pytest.mark.parametrize("rules", some(2, HOUSE_RULES))
@pytest.mark.parametrize("seats", some(1, [4, 3, 2]))
def test_mixed_rounds_end_with_every_move_passed_by_the_engine(rules, seats):
    levels = (LEVELS * 2)[2 * seats + HOUSE_RULES.index(rules) % 4 - 4 :][:seats]
    players = [partial(choose_move, level) for level in levels]
    *_, end = simulate(players, Dealer(rules.meld).deal(seats, seats), rules)
    assert end.result
    assert any(turn.played for turn in end.turns)


@pytest.mark.parametrize("rules", HOUSE_RULES)
@pytest.mark.parametrize("level", ["easy", "medium"])
def test_moves_are_legal_in_the_largest_positions(level, rules):
    views = [view_at(position_of(record), rules) for record in read_data("extremes")[:: runs(3, 1)]]
    moves = [(view, move) for view in views if isinstance(move := choose_move(level, view), Play)]
    assert moves
    assert [judge(view.position, move.table, rules) for view, move in moves] == [None] * len(moves)


@pytest.mark.parametrize("level", LEVELS[:-1])
class TestEveryNaturalLevel:
    def test_draws_with_nothing_to_play(self, level):
        assert plays(level, "k1-3", "b7 y9") == []

    def test_lays_sets_and_adds_to_them(self, level):
        assert plays(level, "k1-3", "k4 k5 byr9 y1") == tiles("k4 k5 byr9")

    def test_waits_for_a_first_meld_that_is_worth_enough(self, level):
        assert plays(level, "k1-3", "k4 byr9 y1", opened=False) == []
        assert plays(level, "k1-3", "k4 byr9 y1", opened=False, rules=Rules(meld=25)) == tiles("byr9")

    def test_goes_out_with_a_joker(self, level):
        assert plays(level, "k1-3", "k4 j") == tiles("k4 j")
        assert plays(level, "k1-3", "k4 j", rules=Rules(joker_penalty=0)) == tiles("k4 j")

    def test_leaves_other_sets_alone(self, level):
        position = parse_position("k1-3 | b1-3 | y1-3 | r7-9", "r10 b13")
        move = choose_move(level, view_at(position))
        assert same_table(move.table, parse_table("k1-3 | b1-3 | y1-3 | r7-10"))

    def test_plays_the_same_round_twice(self, level):
        players = [partial(choose_move, level)] * 4
        assert list(simulate(players, Dealer(1).deal(0, 4))) == list(simulate(players, Dealer(1).deal(0, 4)))


def test_easy_never_takes_a_tile_out_of_a_set():
    *_, end = simulate([partial(choose_move, "easy")] * 4, Dealer(2).deal(0, 4))
    tables = [turn.table for turn in end.turns]
    grown = [(old, after) for before, after in pairwise(tables) for old in changed_sets(before, after)]
    assert grown
    assert all(any(Counter(old) < Counter(new) for new in after) for old, after in grown)


@pytest.mark.parametrize(
    ("table", "rack"),
    [
        ("kbyr12", "k10 k11"),
        ("r4-8", "r6"),
        ("b1-7", "k4 r4"),
        ("kbyr5 | kbyr7", "k6"),
        ("r3 j r5", "r4 b10 y10"),
    ],
)
def test_medium_rearranges_where_easy_cannot(table, rack):
    assert plays("medium", table, rack) == tiles(rack) != plays("easy", table, rack)


def test_only_hard_turns_runs_into_groups():
    table, rack = "k3-5 | b3-5 | y3-5", "r4 y13"
    assert [plays(level, table, rack) for level in COMPUTER_LEVELS] == [[], [], tiles("r4")]


def test_only_easy_throws_a_joker_away():
    assert [plays(level, "k1-3", "j b7 y11") for level in COMPUTER_LEVELS] == [tiles("j"), [], []]


def test_medium_adds_a_joker_to_a_first_meld_only_if_it_is_needed():
    assert plays("medium", "", "r8-10 j k1", opened=False) == tiles("r8-10 j")
    assert plays("medium", "", "r9-11 j k1", opened=False) == tiles("r9-11")


def test_hard_keeps_a_joker_that_could_make_a_set():
    assert plays("hard", "k1-3", "k4 b7 b8 j y13") == tiles("k4")
    assert plays("hard", "k1-3", "b12 b13 j y1", opened=False) == []


@pytest.mark.parametrize(
    "danger", [{"rival_tiles": 1}, {"rival_tiles": 2, "rules": Rules(joker_penalty=100)}]
)
def test_hard_sheds_its_joker_when_the_round_may_end(danger):
    assert plays("hard", "k1-3", "k4 b7 b8 j y13", **danger) == tiles("k4 b7 b8 j")


def test_hard_sheds_points_rather_than_tiles():
    assert plays("hard", "k7-9", "b1 b2 b4 j y12 y13", rival_tiles=1) == tiles("y12 y13 j")


@pytest.mark.parametrize(
    ("first_to_see_it", "table", "rack"),
    [
        (2, "kbyr12", "k10 k11"),
        (3, "kbyr5 | y5-8", "b5"),
        (4, "r4-8", "r6"),
        (5, "b4-6 | kbyr3", "k6 r6"),
        (6, "k3-5 | b3-5 | y3-5", "r4"),
        (7, "r5-7 | kbr3 | y1-3 | kbyr4 | kby5", "b6"),
    ],
)
def test_each_level_sees_a_move_that_those_below_overlook(first_to_see_it, table, rack):
    sees = [plays(level, table, f"{rack} y13") == tiles(rack) for level in LEVELS[:-1]]
    assert sees == [level.number >= first_to_see_it for level in LEVELS[:-1]]
