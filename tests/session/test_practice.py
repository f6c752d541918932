from itertools import pairwise

import pytest

from rummikub_tui.puzzles.puzzle import PuzzleKind
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.practice.exercise import Exercise
from rummikub_tui.session.practice.rush import Rush
from rummikub_tui.session.practice.supply import Drill, PuzzleSupply
from tests.puzzles.support import TODAY, attempt, numbered, progress_after, puzzle
from tests.support import FakeTime


def served(drill, count):
    """What a player with three puzzles due gets: R for a repeat and n for a new one."""
    progress = progress_after(*(attempt(numbered(number), solved=False, on=-1) for number in (1, 2, 3)))
    supply, letters = PuzzleSupply(drill, progress), ""
    for index in range(count):
        if supply.next_job():
            supply.deliver(numbered(4 + index))
        to_try = supply.take(TODAY)
        progress.add_attempt(attempt(to_try.counts_as, solved=False))
        assert (to_try.shown.rack != to_try.counts_as.rack) == to_try.is_repeat
        letters += "R" if to_try.is_repeat else "n"
    return letters


@pytest.mark.parametrize(
    ("drill", "letters"),
    [
        (Drill(), "RnRnRnn"),
        (Drill(repeats_first=True), "RRRnnnn"),
        (Drill(level=1, tag="extend"), "RnRnRnn"),
        (Drill(level=2), "nnnnnnn"),
        (Drill(tag="joker"), "nnnnnnn"),
        (Drill(kind=PuzzleKind.MELD), "nnnnnnn"),
    ],
)
def test_repeats_take_turns_with_new_puzzles_in_a_drill_that_they_suit(drill, letters):
    assert served(drill, 7) == letters


def test_what_is_made_follows_the_drill_and_else_the_rating():
    assert Drill(level=2).job(300)().level == 2
    assert Drill().job(1234).args[0] == 1234
    assert Drill(tag="regroup").job(300)().level == 2
    assert Drill(kind=PuzzleKind.MELD).job(700)().kind is PuzzleKind.MELD


@pytest.mark.parametrize(("rack", "right_answer"), [("r1", "goes out"), ("r1 r5", "says no")])
@pytest.mark.parametrize("answer", ["goes out", "says no"])
def test_whether_one_can_go_out_is_answered_by_going_out_or_by_saying_no(rack, right_answer, answer):
    exercise = Exercise(puzzle("kby1", rack, "kbyr1", PuzzleKind.DECIDE), Clock(FakeTime().source, 0))
    exercise.said_no = answer == "says no"
    if answer == "goes out":
        exercise.editor.draft.lay(exercise.puzzle.solution)
    assert exercise.solved == (answer == right_answer)


def test_a_rush_gets_harder():
    rush, asked = Rush(FakeTime().source, seed=1), []
    for _ in range(12):
        asked.append(rush.next_job().args[0])
        rush.deliver(fresh := numbered(rating=asked[-1]))
        rush.go_on(solved=True)
        assert rush.puzzle == fresh
    assert all(earlier < later for earlier, later in pairwise(asked))
    assert rush.solved == 12


def test_a_rush_has_a_different_puzzle_at_once_even_if_none_is_ready():
    rush = Rush(FakeTime().source, seed=1)
    for _ in range(5):
        last = rush.puzzle
        rush.go_on(solved=False)
        assert rush.puzzle.position != last.position
        assert rush.puzzle.is_solved_by(rush.puzzle.solution)
    assert (rush.solved, len(rush.results)) == (0, 6)
