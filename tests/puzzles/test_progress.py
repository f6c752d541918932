from datetime import date, timedelta

import pytest

from rummikub_tui.engine.tiles import KINDS
from rummikub_tui.puzzles.progress import Attempt, Progress, Tally
from rummikub_tui.puzzles.puzzle import Puzzle

TODAY = date(2027, 3, 14)


def attempt(index=0, level=1, solved=True, hints=0, days_ago=0, seconds=10):
    puzzle = Puzzle((), (KINDS[index],), level, ("split",), ())
    return Attempt(puzzle, TODAY - timedelta(days_ago), solved, seconds, hints)


@pytest.mark.parametrize(
    ("results", "level"),
    [("", 1), ("++", 1), ("+++", 2), ("+h++", 1), ("+++--", 1), ("+++-+-", 2), ("+" * 20, 4), ("----", 1)],
)
def test_the_suggested_level_follows_results(results, level):
    progress = Progress()
    for result in results:
        progress.attempts.append(
            attempt(level=progress.suggested_level, solved=result != "-", hints=result == "h")
        )
    assert progress.suggested_level == level


@pytest.mark.parametrize(("solved", "hints", "level"), [(True, 0, 2), (True, 1, 1), (False, 0, 1)])
def test_one_harder_puzzle_solved_unaided_raises_the_suggested_level(solved, hints, level):
    progress = Progress(attempts=[attempt(), attempt(level=3, solved=solved, hints=hints)])
    assert progress.suggested_level == level


def test_a_failed_puzzle_comes_back_after_three_others_until_it_is_solved():
    failed = attempt(0, solved=False)
    progress = Progress(attempts=[failed, attempt(1), attempt(2)])
    assert progress.due_again() == []
    progress.attempts.append(attempt(3))
    assert progress.due_again() == [failed.puzzle]
    progress.attempts.append(attempt(0))
    assert progress.due_again() == []


def test_streaks():
    results = [(5, True), (2, True), (2, True), (1, False), (1, True)]
    progress = Progress(attempts=[attempt(days_ago=days, solved=solved) for days, solved in results])
    assert (progress.streak, progress.best_streak) == (1, 3)
    assert [progress.days_in_a_row(TODAY + timedelta(days)) for days in (-1, 0, 1)] == [2, 2, 0]


def test_tallies():
    attempts = [
        attempt(seconds=5),
        attempt(seconds=90, hints=2),
        attempt(seconds=20),
        attempt(level=2, solved=False),
    ]
    progress = Progress(attempts=attempts)
    assert progress.for_level(1) == Tally(tried=3, solved=3, hints=2, typical_seconds=20)
    assert progress.for_tag("split").tried == 4
    assert progress.for_tag("joker") == Tally(0, 0, 0, None)
