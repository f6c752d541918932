import re
import shlex
from datetime import date

from rummikub_tui.ui.scenes.practice_menu import PracticeMenuScene

from rummikub_tui.cli.parsing import parse_arguments
from rummikub_tui.engine.referee import parse_position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.sets import changed_sets
from rummikub_tui.puzzles.lessons import LESSONS
from rummikub_tui.puzzles.maker import daily_puzzle
from rummikub_tui.storage.progress_file import ProgressFile
from tests.ui.driver import running


def solve(game):
    """Lay the solution without any hint."""
    game.scene.bench.draft.lay(game.scene.puzzle.solution)
    return game.wait(0.1)


async def test_every_lesson_is_completed_by_the_keys_that_it_shows():
    async with running(PracticeMenuScene()) as game:
        await game.keys("Enter")
        for number, lesson in enumerate(LESSONS, start=1):
            assert f"Lesson {number} of {len(LESSONS)}: {lesson.title}" in game.text
            *first, last = re.search("Keys: (.*)", game.text)[1].split()
            await game.keys(" ".join(first))
            assert "Well done" not in game.text
            await game.keys(last)
            assert "Well done" in game.text
            await game.keys("Enter")
        assert f"{len(LESSONS)} of {len(LESSONS)} done" in game.text
    assert len(ProgressFile().progress.lessons) == len(LESSONS)


async def test_a_wrong_try_in_a_lesson_is_answered():
    async with running(PracticeMenuScene()) as game:
        await game.keys("l k8b8b3 Enter")
        assert "is mixed" in game.text
        assert LESSONS[0].tip in game.text


async def test_the_next_puzzle_is_ready_and_a_failed_one_comes_back():
    async with running(PracticeMenuScene()) as game:
        await game.keys("1")
        skipped = game.scene.puzzle
        assert "Play all of these tiles" in game.text
        assert "Time" not in game.text
        await game.keys("g")
        game.scene.key("g")
        assert game.scene.exercise, "the next puzzle was not there at once"
        await game.settle()
        for _ in range(3):
            await game.wait(7)
            await solve(game)
            assert "Solved in 0:07!" in game.text
            await game.keys("Enter")
        assert "Another try" in game.text
        assert game.scene.puzzle == skipped
    progress = ProgressFile().progress
    assert (progress.streak, progress.suggested_level, len(progress.attempts)) == (3, 2, 4)


async def test_being_shown_the_steps_is_not_solving():
    async with running(PracticeMenuScene()) as game:
        await game.click("joker")
        assert "joker" in game.scene.puzzle.tags
        while "Done" not in game.text:
            await game.keys("h")
    [attempt] = ProgressFile().progress.attempts
    assert (attempt.solved, attempt.hints > 2) == (False, True)


async def test_a_clock_if_asked_for():
    async with running(PracticeMenuScene(seconds=30)) as game:
        await game.keys("1")
        await game.wait(31)
        assert "Time is up" in game.text
        await solve(game)
    assert not ProgressFile().progress.attempts[0].solved


async def test_the_daily_puzzle_and_its_command_as_copied_off_the_screen():
    async with running(PracticeMenuScene()) as game:
        await game.keys("d")
        puzzle = game.scene.puzzle
        assert puzzle == daily_puzzle(date(2027, 3, 14))
        await game.keys("f")
        arguments = parse_arguments(shlex.split("\n".join(game.lines[2:-3]))[1:])
    position = parse_position(arguments.table, arguments.rack)
    assert (position.rack, changed_sets(puzzle.table, position.table)) == (puzzle.rack, ())


async def test_an_own_position_asks_for_the_most_tiles():
    async with running(PracticeMenuScene()) as game:
        await game.keys("o k3-5 Enter k1k2k6y14 Enter")
        assert "Cannot read" in game.text
        await game.keys("Backspace Enter")
        assert "3 of the 4 can go down" in game.text
        await game.keys("k6 Enter e Enter")
        assert "2 more tiles" in game.text
        await game.keys("k1k2 Enter")
        assert "Solved!" in game.text


async def test_failed_puzzles_never_crowd_out_new_ones():
    async with running(PracticeMenuScene()) as game:
        await game.keys("2")
        retries = []
        for _ in range(8):
            await game.keys("gg")
            retries.append("Another try" in game.text)
        assert retries == [False] * 3 + [True, False] * 2 + [True]
        await game.keys("mm p")
        assert "Puzzle, level 1" in game.text


async def test_leaving_a_puzzle_that_ran_out_of_time_counts():
    async with running(PracticeMenuScene(seconds=5)) as game:
        await game.keys("1")
        await game.wait(5)
        await game.keys("mm")
    assert [attempt.solved for attempt in ProgressFile().progress.attempts] == [False]


async def test_house_rules_reach_an_own_position_and_its_rules_screen():
    async with running(PracticeMenuScene(rules=Rules(meld=50))) as game:
        await game.keys("o")
        await game.click("Yes")
        await game.keys("Up k10-12 Enter")
        assert "first meld 0 of 50" in game.text
        await game.keys("i")
        assert "add up to 50" in game.text
        assert "There is no clock" in game.text


async def test_a_slip_onto_skip_or_menu_costs_nothing():
    async with running(PracticeMenuScene()) as game:
        await game.keys("1")
        puzzle = game.scene.puzzle
        await game.keys("g")
        assert "Press g again" in game.text
        await game.keys("m Enter g 5 Escape m")
        assert game.scene.puzzle == puzzle
        await game.keys("m")
        assert "Level 1 is suggested" in game.text
    assert ProgressFile().progress.attempts == []


async def test_a_solution_that_is_taken_apart_is_not_praised():
    async with running(PracticeMenuScene()) as game:
        await game.keys("o k3-5 Enter k1k2k6 Enter")
        await game.keys("k1-3 Enter k6 Enter u Enter")
        assert "needs 1 more tile" in game.text
        assert "Solved" not in game.text
        await game.keys("U")
        assert "Solved" in game.text
