"""How a try ends: its answer, another try, and the question "Can you go out?"."""

import re
from dataclasses import replace
from itertools import repeat

import pytest

from rummikub_tui.puzzles.puzzle import PuzzleKind
from rummikub_tui.session.practice.supply import Drill
from rummikub_tui.storage.progress.progress_file import ProgressFile
from rummikub_tui.ui.practice.puzzle import puzzle_scene
from tests.puzzles.support import puzzle
from tests.ui.driver import running
from tests.ui.menus.support import words_on
from tests.ui.test_practice import menu, solve

SOLVABLE = puzzle("kbyr12 | b1-3", "k10 k11 b4", "k10-12 | byr12 | b1-4")
CAN_GO_OUT = replace(SOLVABLE, kind=PuzzleKind.DECIDE)
NEAR_MISS = replace(
    puzzle("kbyr12 | b1-3", "k10 k11 b5", "k10-12 | byr12 | b1-3", PuzzleKind.DECIDE), rating=SOLVABLE.rating
)


@pytest.fixture
def trying(monkeypatch):
    def start(served):
        monkeypatch.setattr("rummikub_tui.session.practice.supply.series_at_level", lambda *_: repeat(served))
        return running(puzzle_scene(ProgressFile(), Drill(served.level)))

    return start


def results():
    return [attempt.solved for attempt in ProgressFile().progress.attempts]


async def test_a_skipped_puzzle_is_shown_step_by_step_and_another_try_is_not_recorded(trying):
    async with trying(SOLVABLE) as game:
        await game.click("Skip")
        await game.keys("Enter")
        assert re.search(r"Not solved\. Rating -\d+\. It comes back in 1 day", words_on(game))
        assert "Step 1" not in game.text
        await game.keys("Enter Enter")
        assert "Step 2 of 2." in game.text
        assert game.find("k10")[1] < game.find("Solution")[1]  # above the rack's edge
        await game.click("Step back")
        assert "Step 1 of 2." in game.text
        await game.click("Try again")
        assert game.draft.table == SOLVABLE.table
        await solve(game)
        assert "Solved!" in game.text
        await game.keys("Enter")
        assert "Skip" in game.text
    assert results() == [False]


@pytest.mark.parametrize(("button", "then"), [("Solution", "in 2 steps"), ("Try again", "Play all of")])
async def test_a_solved_puzzle_has_its_solution_and_another_try_too(trying, button, then):
    async with trying(SOLVABLE) as game:
        assert button not in game.text
        await solve(game)
        await game.click(button)
        assert then in words_on(game)
    assert results() == [True]


async def test_a_failed_daily_puzzle_is_never_called_done():
    async with menu() as game:
        await game.click("Daily puzzle")
        await game.click("Skip")
        await game.keys("Enter m")
        assert ("Not solved" in game.text, "Done" in game.text) == (True, False)
        await game.click("Daily puzzle")
        await solve(game)
        assert "Done" not in game.text
    assert results() == [False]


async def test_nothing_on_the_screen_tells_a_near_miss_from_a_rack_that_can_go_out(trying, monkeypatch):
    monkeypatch.setattr("rummikub_tui.ui.practice.puzzle.PuzzleScene.close", lambda scene: None)

    async def screens(served):
        seen = []
        async with trying(served) as game:
            for keys in ("", "h", "e Enter", "k10-12 Enter", "h", "e Enter", "d", "Escape m"):
                await game.keys(keys)
                seen.append(re.sub("[▀-▟ ]", "", game.text).replace("b5", "b4"))
        return seen

    assert await screens(CAN_GO_OUT) == await screens(NEAR_MISS)


@pytest.mark.parametrize(
    ("served", "verdict", "solved"),
    [
        (NEAR_MISS, "Right! There is no way out. The best move leaves blue 5 over. Rating +", True),
        (CAN_GO_OUT, "Not solved. There is a way out. Rating -", False),
    ],
)
async def test_saying_no_is_rated_and_answered(trying, served, verdict, solved):
    async with trying(served) as game:
        await game.click("No", -1)
        assert verdict in words_on(game)
        await game.click("Try again")
        assert ("Play 2 of these 3 tiles" if solved else "Play all of these tiles") in game.text
    assert results() == [solved]


async def test_going_out_is_the_answer_yes(trying):
    async with trying(CAN_GO_OUT) as game:
        await game.keys("k10-12 Enter b4 Enter")
        assert "Solved in" in game.text
    assert results() == [True]
