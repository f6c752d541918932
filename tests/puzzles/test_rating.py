from functools import cache
from itertools import pairwise
from statistics import mean, median

import pytest

from rummikub_tui.engine.melds import meld_worth
from rummikub_tui.engine.notation import format_table, format_tiles, parse_table
from rummikub_tui.engine.referee import parse_position
from rummikub_tui.engine.tiles import JOKER
from rummikub_tui.puzzles.difficulty import LEVEL_RATINGS
from rummikub_tui.puzzles.progress import FIRST_RATING, LOWEST_RATING
from rummikub_tui.puzzles.puzzle import PuzzleKind
from rummikub_tui.puzzles.rated import puzzle_near
from rummikub_tui.solver import best_move
from tests.puzzles.simulated import SOLVERS, ratings_of
from tests.puzzles.support import attempt, numbered, progress_after, puzzle
from tests.support import runs


def change(**result):
    return progress_after(attempt(numbered(rating=FIRST_RATING), **result)).rating - FIRST_RATING


def test_solving_gains_hints_lessen_the_gain_and_failing_loses():
    assert change() > change(hints=1) > change(hints=3) > change(hints=9) == 0 > change(solved=False)


def test_a_harder_puzzle_gains_more_and_costs_less():
    def after(rating, solved):
        return progress_after(attempt(numbered(rating=rating), solved)).rating

    assert after(1200, True) > after(500, True)
    assert after(1200, False) > after(500, False)


def test_only_the_first_try_at_a_puzzle_is_rated():
    assert len(progress_after(attempt(solved=False), attempt(on=1), attempt(numbered(2))).ratings) == 3


def test_a_rating_has_a_floor():
    failures = (attempt(numbered(number, rating=0), solved=False) for number in range(1, 14))
    assert progress_after(*failures).rating == LOWEST_RATING


def test_what_is_harder_to_see_is_rated_higher():
    ladder = [
        puzzle("y6-8", "y5 y9", "y5-9"),
        puzzle("kbyr12", "k10 k11", "k10-12 | byr12"),
        puzzle("kbyr12 | r1-3 | b4-6", "k10 k11", "k10-12 | byr12 | r1-3 | b4-6"),
        puzzle("k5-7 | y5-7 | r5-7", "b5 b7", "kbyr5 | kyr6 | kbyr7"),
    ]
    assert all(easier.rating < harder.rating for easier, harder in pairwise(ladder))


def test_a_meld_is_harder_in_two_sets_and_harder_still_if_the_best_set_spoils_it():
    ladder = [
        puzzle("", "k10-12 b1 y2 r4", "k10-12", PuzzleKind.MELD),
        puzzle("", "k5-7 byr4 y2 r1 b9", "k5-7 | byr4", PuzzleKind.MELD),
        puzzle("", "k4-7 by7 y2 r1 b9", "k4-6 | kby7", PuzzleKind.MELD),
    ]
    assert all(easier.rating < harder.rating for easier, harder in pairwise(ladder))


@pytest.mark.parametrize("kind", [PuzzleKind.ALL, PuzzleKind.MELD, PuzzleKind.MOST])
@pytest.mark.parametrize("rating", runs([900], [300, 900, 1400]))
def test_a_rated_puzzle_is_sound_and_follows_its_seed(kind, rating):
    made = puzzle_near(rating, 1, kind)
    assert made == puzzle_near(rating, 1, kind) != puzzle_near(rating, 2, kind)
    assert made.position == parse_position(format_table(made.table), format_tiles(made.rack), made.opened)
    assert made.is_solved_by(made.solution)
    assert not made.is_solved_by(made.table)
    if kind is PuzzleKind.MELD:
        assert len(made.rack) >= 14
        assert meld_worth(made.played, 30) >= 30
    else:
        assert len(made.played) == len(best_move(made.position).played)
        assert (len(made.played) == len(made.rack)) == (kind is PuzzleKind.ALL)
        assert JOKER not in made.rack


def test_puzzles_reach_from_gentler_than_level_1_to_harder_than_level_4():
    asked = [500, 1000, 1600, 2150]
    served = [median(puzzle_near(rating, seed).rating for seed in range(3)) for rating in asked]
    assert served == pytest.approx(asked, abs=150)
    assert served[0] < LEVEL_RATINGS[1] - 150
    assert served[-1] > LEVEL_RATINGS[4] + 150


def test_any_first_meld_solves_a_meld_puzzle():
    meld = puzzle("", "k10-13 kby4 r1", "k10-13 | kby4", PuzzleKind.MELD)
    assert meld.is_solved_by(parse_table("k10-12"))
    assert not meld.is_solved_by(parse_table("kby4"))


def test_a_joker_does_not_stand_in_for_a_tile_that_was_overlooked():
    most = puzzle("k3-5", "k2 k6 j r9", "k2-6", PuzzleKind.MOST)
    assert not most.is_solved_by(parse_table("k2-5 j"))
    assert most.is_solved_by(parse_table("k2-6 j"))


def test_solvers_of_three_strengths_settle_at_three_ratings_in_their_order():
    served = cache(puzzle_near)
    settled = [mean(ratings_of(solves, runs(9, 24), served)[-runs(2, 8) :]) for solves in SOLVERS.values()]
    assert all(weaker + runs(50, 200) < stronger for weaker, stronger in pairwise(settled)), settled
