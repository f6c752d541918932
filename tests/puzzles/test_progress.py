from rummikub_tui.puzzles.progress import Tally
from rummikub_tui.puzzles.puzzle import PuzzleKind
from tests.puzzles.support import TODAY, attempt, day, numbered, progress_after


def test_streaks():
    results = [(-5, True), (-2, True), (-2, True), (-1, False), (-1, True)]
    progress = progress_after(*(attempt(on=on, solved=solved) for on, solved in results))
    assert (progress.streak, progress.best_streak) == (1, 3)
    assert [progress.days_in_a_row(day(number)) for number in (-1, 0, 1)] == [2, 2, 0]


def test_tallies():
    progress = progress_after(
        attempt(seconds=5),
        attempt(seconds=90, hints=2),
        attempt(seconds=20),
        attempt(numbered(2, level=2, kind=PuzzleKind.MOST), solved=False),
    )
    assert progress.for_level(1) == Tally(tried=3, solved=3, hints=2, typical_seconds=20)
    assert progress.for_tag("extend").tried == 4
    assert progress.for_tag("joker") == Tally(0, 0, 0, None)
    assert progress.for_kind(PuzzleKind.MOST) == Tally(1, 0, 0, None)


def test_the_weakest_technique_is_the_least_solved_and_then_the_most_hinted():
    def tried(tag, **result):
        return attempt(numbered(tags=(tag,)), **result)

    solved = [tried("split"), tried("borrow", hints=2), tried("shift")]
    assert progress_after().weakest_tag is None
    assert progress_after(*solved).weakest_tag == "borrow"
    assert progress_after(*solved, tried("shift", solved=False)).weakest_tag == "shift"


def test_the_daily_puzzle_counts_once():
    first = attempt(daily=TODAY)
    progress = progress_after(first, attempt(daily=TODAY), attempt(daily=TODAY, on=1))
    assert (progress.streak, progress.daily(TODAY), progress.daily(day(1))) == (1, first, None)
