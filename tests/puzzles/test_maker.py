import datetime
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations, islice
from multiprocessing import get_context

import pytest

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.notation import format_table, format_tiles
from rummikub_tui.engine.referee import Position, judge, parse_position, tiles_played
from rummikub_tui.engine.sets import changed_sets, is_valid
from rummikub_tui.engine.tiles import JOKER
from rummikub_tui.puzzles import maker
from rummikub_tui.puzzles.maker import daily_level, daily_puzzle, make_puzzle, puzzle_series
from rummikub_tui.puzzles.offers import levels_for
from rummikub_tui.puzzles.puzzle import LEVELS
from rummikub_tui.puzzles.tags import TAGS, tags_of
from rummikub_tui.solver import best_move
from tests.support import runs

MONDAY = datetime.date(2027, 1, 4)
FEWEST_CHANGED = {1: range(1, 3), 2: range(3, 4), 3: range(4, 6), 4: range(6, 36)}


def laying_and_adding_is_enough(table, rack):
    """Try every way to share the rack out among the sets and one new set. No rack could make two."""
    if not rack:
        return all(is_valid(tiles) for tiles in table if tiles)
    tile = rack[0]
    return any(
        laying_and_adding_is_enough((*table[:at], (*tiles, tile), *table[at + 1 :]), rack[1:])
        for at, tiles in enumerate(table)
        if all(
            other == JOKER or other.colour == tile.colour or other.number == tile.number for other in tiles
        )
    )


def assert_sound(puzzle, level):
    assert puzzle.level == level
    assert parse_position(format_table(puzzle.table), format_tiles(puzzle.rack)) == puzzle.position
    assert judge(puzzle.position, puzzle.solution) is None
    assert sorted(tiles_played(puzzle.table, puzzle.solution)) == list(puzzle.rack)
    assert len(changed_sets(puzzle.table, puzzle.solution)) in FEWEST_CHANGED[level]
    assert puzzle.tags == tags_of(puzzle.table, puzzle.solution) != ()
    assert len(puzzle.rack) < 6
    if level == 1:
        assert len(puzzle.table) <= 5
    else:
        assert not laying_and_adding_is_enough((*puzzle.table, ()), puzzle.rack)
    if level == 4:
        assert len(puzzle.table) >= 14
        assert len(puzzle.rack) <= 3


def test_the_check_for_laying_and_adding_finds_such_moves():
    position = parse_position("k1-3 | by7 j", "k5 k4 r7")
    assert laying_and_adding_is_enough((*position.table, ()), position.rack)


@pytest.mark.parametrize("level", LEVELS)
def test_seeds_give_different_solvable_puzzles_within_their_level(level):
    puzzles = [make_puzzle(level, seed) for seed in range(runs(2, 200))]
    assert len({puzzle.position for puzzle in puzzles}) == len(puzzles)
    for puzzle in puzzles:
        assert_sound(puzzle, level)
    assert runs(0, 1) <= sum("joker" in puzzle.tags for puzzle in puzzles) <= len(puzzles) / 2


@pytest.mark.parametrize("level", [1, 2])
def test_no_solution_changes_fewer_sets(level):
    """Checked apart from the solver's tidying: no smaller choice of sets takes the whole rack."""
    for puzzle in islice(puzzle_series(level, 1), runs(3, 10)):
        fewer = len(changed_sets(puzzle.table, puzzle.solution)) - 1
        for sets in combinations(puzzle.table, fewer):
            best = best_move(Position(sets, puzzle.rack), tidy=False)
            assert best is None or len(best.played) < len(puzzle.rack)


@pytest.mark.parametrize(
    ("tag", "level"), [(tag, level) for tag in TAGS for level in levels_for(tag)[-runs(1, 4) :]]
)
def test_every_drill_gives_a_puzzle_with_its_tag(tag, level):
    puzzle = make_puzzle(level, "drill", tag)
    assert tag in puzzle.tags
    assert_sound(puzzle, level)


@pytest.mark.parametrize("make", [make_puzzle, puzzle_series])
@pytest.mark.parametrize(
    ("level", "tag", "message"),
    [
        (0, None, "from 1 to 4"),
        (5, "split", "from 1 to 4"),
        (1, "regroup", "from 2 to 4"),
        (2, "x", "regroup or joker"),
    ],
)
def test_a_level_or_tag_that_is_not_offered_is_refused(make, level, tag, message):
    with pytest.raises(BadInput, match=message):
        make(level, 1, tag)


def test_a_series_follows_its_seed():
    first, again, other = (list(islice(puzzle_series(1, seed), 3)) for seed in (7, 7, 8))
    assert first == again
    assert not set(first) & set(other)


def test_a_series_skips_a_puzzle_that_comes_up_again(monkeypatch):
    one, two = make_puzzle(1, 1), make_puzzle(1, 2)
    made = iter([one, replace(one, table=one.table[::-1]), two])
    monkeypatch.setattr(maker, "make_puzzle", lambda *_: next(made))
    assert list(islice(puzzle_series(1, 0), 2)) == [one, two]


def test_threads_make_the_same_puzzles():
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(make_puzzle, LEVELS, range(4)))
    assert together == list(map(make_puzzle, LEVELS, range(4)))


def test_the_daily_puzzle_is_the_same_in_another_process():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert pool.submit(daily_puzzle, MONDAY).result() == daily_puzzle(MONDAY)


def test_the_daily_puzzle_gets_harder_as_the_week_goes_on():
    week = [MONDAY + datetime.timedelta(days) for days in range(7)]
    assert [daily_level(day) for day in week] == [2, 2, 3, 3, 3, 4, 4]
    assert daily_puzzle(week[2]).level == 3
