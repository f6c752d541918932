from itertools import repeat
from unittest.mock import patch

from rummikub_tui.session.practice.supply import Drill
from rummikub_tui.storage.progress.progress_file import ProgressFile
from rummikub_tui.ui.practice.answer import AnswerScene
from rummikub_tui.ui.practice.lesson import LessonScene
from rummikub_tui.ui.practice.puzzle import PuzzleScene, puzzle_scene
from tests.ui.driver import running
from tests.ui.gallery.support import PUZZLE, screen


@screen
async def lesson(size):
    async with running(LessonScene(ProgressFile(), 5, start_match=lambda: None), size) as game:
        await game.keys("k1-3 Enter")
        yield game


@screen
async def answer(size):
    def next_puzzle():
        return puzzle_scene(ProgressFile(), Drill(1))

    scene = AnswerScene(PUZZLE, "Puzzle", "", again=next_puzzle, onward=next_puzzle)
    async with running(scene, size) as game:
        await game.keys("Enter")
        yield game


@screen
async def puzzle(size):
    # Leaving would be rated, and the next picture of this screen would differ.
    with (
        patch("rummikub_tui.session.practice.supply.series_at_level", lambda *_: repeat(PUZZLE)),
        patch.object(PuzzleScene, "close"),
    ):
        async with running(puzzle_scene(ProgressFile(), Drill(PUZZLE.level)), size) as game:
            await game.keys("h h")
            yield game
