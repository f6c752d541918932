import pytest

from rummikub_tui.engine.tiles import JOKER, tiles_on
from rummikub_tui.puzzles.repeats import in_other_colours
from tests.puzzles.support import TODAY, attempt, day, numbered, progress_after, puzzle


def days_until_due(progress, start):
    return next((days for days in range(100) if progress.due(day(start + days))), None)


def waits(results):
    """How long the puzzle stays away after each result, when it is tried as soon as it is due."""
    progress, today, found = progress_after(), 0, []
    for result in results:
        progress.add_attempt(attempt(solved=result == "+", on=today))
        found.append(days_until_due(progress, today))
        today += found[-1] or 0
    return found


def test_a_failed_puzzle_comes_back_after_growing_numbers_of_days_until_it_is_learned():
    assert waits("-++++") == [1, 3, 7, 21, None]


def test_failing_again_starts_over():
    assert waits("-++-+") == [1, 3, 7, 1, 3]


def test_a_solved_puzzle_does_not_come_back():
    assert waits("+") == [None]


def test_a_miss_is_due_at_once_and_joins_only_once():
    progress = progress_after()
    progress.add_miss(numbered(), TODAY)
    assert [repeat.puzzle for repeat in progress.due(TODAY)] == [numbered()]
    progress.add_attempt(attempt())
    progress.add_miss(numbered(), TODAY)
    assert (days_until_due(progress, 0), len(progress.repeats)) == (3, 1)


@pytest.mark.parametrize("times_seen", range(1, 8))
def test_a_repeat_is_the_same_puzzle_in_colours_other_than_at_first_and_last_time(times_seen):
    first = puzzle("r3 b3 j | k5-7", "y3 b10 r10", "byr3 | br10 j | k5-7")
    now, last = in_other_colours(first, times_seen), in_other_colours(first, times_seen + 1)
    assert now.is_solved_by(now.solution)
    assert sorted(tile.number for tile in tiles_on(now.table)) == [0, 3, 3, 5, 6, 7]
    assert JOKER in tiles_on(now.table)
    runs = {tile.colour for one in (first, now, last) for tile in tiles_on(one.table) if tile.number == 6}
    assert len(runs) == 3
