from functools import partial
from itertools import islice

import pytest

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.deal import Deal
from rummikub_tui.engine.jokers import broken_lock
from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.notation import format_tiles, parse_table, parse_tiles
from rummikub_tui.engine.referee import judge, tiles_played
from rummikub_tui.engine.round import Draw, Play, TimeOut, history, make_move, start_round
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.tiles import BOX, JOKER, without
from rummikub_tui.players import choose_move
from rummikub_tui.players.simulation import simulate
from rummikub_tui.puzzles.maker import make_puzzle
from rummikub_tui.puzzles.misses import Miss, misses_in
from rummikub_tui.puzzles.review import review_of
from rummikub_tui.storage.matches.match_format import load_match
from rummikub_tui.words.steps import idea_sentence
from tests.support import DATA, runs

# No three of these make a set, and none fits the sets that the tests lay.
IDLE = "k1 k1 k2 k2 k4 k4 k5 k5 k7 k7 k8 k8 y1 y1"
IDLE_POOL = "b2 y4 b2 y4 b5 y7 b5 y7 b8 b8"


def round_after(rack, *moves, rules=STANDARD_RULES, other=IDLE, pool=IDLE_POOL):
    """The round after these moves of the first seat, the second drawing after each."""
    listed = parse_tiles(f"{rack} {other} {pool}")
    assert len(parse_tiles(rack)) == 14
    state = start_round(Deal(listed + without(BOX, listed)), 2, rules)
    for move in moves:
        state = make_move(state, Play(parse_table(move)) if isinstance(move, str) else move)
        if not state.result:
            state = make_move(state, Draw())
    return state


def summary(state):
    return [(m.seat, m.turn, m.kind, len(m.played), len(m.possible)) for m in misses_in(state)]


JUNK = "r1 r1 r3 r3 r6 r6 y9 y9"
OPENER = f"r10-13 b11 b11 {JUNK}"


def test_best_play_leaves_nothing_to_review():
    assert summary(round_after(OPENER, "r10-13", Draw())) == []


def test_a_round_without_turns_leaves_nothing_to_review():
    assert summary(round_after(OPENER)) == []


def test_drawing_with_a_first_meld_in_hand():
    assert summary(round_after(OPENER, Draw())) == [(0, 0, "open", 0, 4)]


@pytest.mark.parametrize("rack", [OPENER, f"r10-12 b11-13 {JUNK}"], ids=["a tile", "a set"])
def test_keeping_what_plainly_fits_is_a_miss_only_when_the_player_draws_with_it(rack):
    assert summary(round_after(rack, "r10-12")) == []
    assert [miss[:4] for miss in summary(round_after(rack, "r10-12", Draw()))] == [(0, 2, "more", 0)]


def overlooked_split():
    """The second move adds r8 and overlooks that the run then splits for the second r10."""
    return round_after("r8-13 r10 b11 r1 r1 r3 r3 y9 y9", "r9-13", "r8-13")


def test_playing_some_and_overlooking_a_rearrangement_is_a_chance_for_more():
    assert summary(overlooked_split()) == [(0, 2, "more", 1, 2)]


def test_a_failed_time_out_counts_as_playing_nothing():
    assert summary(round_after(OPENER, TimeOut(parse_table("r10 r11")))) == [(0, 0, "open", 0, 4)]


def test_the_rules_of_the_round_decide():
    assert summary(round_after(OPENER, Draw(), rules=Rules(meld=50))) == []


def test_a_miss_holds_the_position_of_its_turn():
    state = round_after(OPENER, Draw(), "r10-13")
    (miss,) = misses_in(state)
    assert miss.position == list(history(state))[miss.turn].position
    assert not miss.position.opened


def test_a_chance_that_stands_for_several_turns_is_listed_once():
    assert summary(round_after(OPENER, Draw(), Draw(), Draw())) == [(0, 0, "open", 0, 4)]


def test_a_chance_that_grows_is_listed_where_it_was_biggest():
    state = round_after(OPENER, Draw(), Draw(), pool="r9 y4 b2 y4")
    assert summary(state) == [(0, 2, "open", 0, 5)]
    assert [miss.since for miss in misses_in(state)] == [0]
    assert [miss.since for miss in misses_in(round_after(OPENER, Draw(), Draw()))] == [None]


def test_different_tiles_that_are_missed_are_two_chances():
    state = round_after(OPENER, "r10-12", Draw(), "r10-13", Draw(), pool="b2 r9 y4 b5 y4 b2 b5")
    assert summary(state) == [(0, 2, "more", 0, 1), (0, 6, "more", 0, 1)]


def test_misses_come_in_the_order_of_play():
    state = round_after("r1-13 y13", Draw(), "r1-12", pool="b13 y4 b2 y4")
    assert summary(state) == [(0, 0, "open", 0, 13), (0, 2, "go out", 12, 15)]


def test_every_seat_is_reviewed():
    state = round_after(OPENER, Draw(), other="k9-13 k1 k1 k2 k2 k4 k4 k5 k5 k7")
    assert summary(state) == [(0, 0, "open", 0, 4), (1, 1, "open", 0, 5)]


WITH_JOKER = "r9-13 k1-4 b4-6 j y7"
IDLE_RED = "r1 r1 r2 r2 r4 r4 r5 r5 y10 y10 y11 y11 y13 y13"
ALL_BUT_TWO = "r9-13 | k1-4 | b4-6"


def test_a_joker_that_is_kept_on_purpose_is_no_miss():
    assert summary(round_after(WITH_JOKER, ALL_BUT_TWO, Draw(), other=IDLE_RED, pool="y2 y2 y4 y4")) == []


def test_a_joker_that_would_have_gone_out_is_a_miss():
    state = round_after("r9-13 k1-4 b3-6 j", "r9-13 | k1-4 | b3-6", other=IDLE_RED, pool="y2")
    assert summary(state) == [(0, 0, "go out", 13, 14)]


def test_a_joker_that_is_kept_out_of_a_first_meld_is_no_miss():
    assert summary(round_after(f"r12 r13 j b11 b11 y13 {JUNK}", Draw())) == []


def test_a_first_meld_is_shown_with_no_more_sets_than_it_needs():
    (miss,) = misses_in(round_after("r10-13 b4-6 y9 y9 r1 r1 r3 r3 r6", Draw(), pool="b2"))
    assert miss.better == parse_table("r10-13")
    assert sorted(miss.best) == sorted(parse_table("r10-13 | b4-6"))


def test_the_sentence_is_about_tiles_that_were_not_played():
    (miss,) = misses_in(overlooked_split())
    assert [miss.idea.tile] == list(parse_tiles("r10"))
    assert idea_sentence(miss.idea).startswith("Splitting")


def reviewed(name):
    match = load_match(DATA / "reviews" / f"{name}.jsonl").match
    return review_of(match, 0)


def test_a_ready_set_is_shown_before_a_cleverer_move():
    misses = reviewed("ready-set")
    (miss,) = (miss for miss in misses if miss.turn + 1 == 26)
    assert idea_sentence(miss.idea) == "The rack holds k6 b6 r6, which is a set as it is."
    assert format_tiles(sorted(miss.possible)) == "k6 b6 r6"
    assert len(tiles_played(miss.position.table, miss.best)) > len(miss.possible)
    assert miss.is_findable


def test_a_long_way_out_ranks_below_a_tile_that_fitted_and_is_not_to_be_repeated():
    hard = make_puzzle(4, 1)
    way_out = Miss(0, 0, hard.position, STANDARD_RULES, hard.table, hard.solution)
    (fitted,) = misses_in(round_after(OPENER, "r10-12", Draw()))
    assert way_out.kind == "go out"
    assert fitted.rank < way_out.rank
    assert (fitted.is_findable, way_out.is_findable) == (True, False)


def test_good_play_is_not_scolded():
    assert [miss for miss in reviewed("plays-as-hard") if miss.seat == 0] == []


def test_the_verdict_does_not_depend_on_who_won():
    won = load_match(DATA / "reviews" / "holds-back.jsonl").match.rounds[0]
    *_, lost, _, _ = history(won)
    while not lost.result:
        lost = make_move(lost, Draw())
    assert 0 in won.result.winners and 0 not in lost.result.winners
    shared = range(0, len(won.turns) - 2, 2)
    assert misses_in(won, shared) == misses_in(lost, shared) != []


def played(seed, *levels, rules=STANDARD_RULES, turns=None):
    deal = Deal(tuple(Chance("review", seed).shuffled(BOX)))
    *_, last = islice(simulate([partial(choose_move, level) for level in levels], deal, rules), turns)
    return last


@pytest.mark.parametrize(("rival", "rounds"), [(Level.MEDIUM, runs(2, 20)), (Level.EXPERT, runs(1, 3))])
def test_whoever_plays_as_hard_does_misses_nothing(rival, rounds):
    for seed in range(rounds):
        state = played(seed, Level.HARD, rival, turns=runs(50, None))
        assert misses_in(state, range(0, len(state.turns), 2)) == []


def test_a_beginner_is_not_excused_because_hard_would_hold_back_against_the_expert():
    state = played(3, Level.EASY, Level.EXPERT)
    assert any(miss.kind == "more" for miss in misses_in(state, range(0, len(state.turns), 2)))


@pytest.mark.parametrize("rules", [{"jokers": "locked", "must_play": True}, {"play_on": True}])
def test_every_miss_shows_legal_moves_that_play_more(rules):
    rules = Rules(**rules)
    for seed in range(runs(1, 20)):
        misses = misses_in(played(seed, Level.EASY, Level.THREE, rules=rules, turns=runs(40, None)))
        assert misses
        for miss in misses:
            assert [judge(miss.position, table, rules) for table in (miss.better, miss.best)] == [None, None]
            assert len(miss.played) < len(miss.possible) <= len(tiles_played(miss.position.table, miss.best))
            assert miss.idea.tile in miss.overlooked or rules.jokers_locked
            assert JOKER not in miss.overlooked or miss.kind == "go out"
            assert miss.puzzle.is_solved_by(miss.better)
            if rules.jokers_locked:
                assert not any(broken_lock(miss.position.table, step.table) for step in miss.steps)
