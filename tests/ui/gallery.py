"""The main screens, each reached by playing the real app with keys that work in every language."""

from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import date, timedelta
from unittest.mock import patch

from rummikub_tui.engine.notation import format_tiles, parse_table, parse_tiles
from rummikub_tui.engine.tiles import BOX, tiles_on, without
from rummikub_tui.puzzles.progress import Attempt
from rummikub_tui.puzzles.puzzle import Puzzle
from rummikub_tui.puzzles.tags import TAGS
from rummikub_tui.session.practice.supply import Drill
from rummikub_tui.storage.folders import matches_folder
from rummikub_tui.storage.loading import load_match
from rummikub_tui.storage.match_file import MatchFile
from rummikub_tui.storage.progress_file import ProgressFile
from rummikub_tui.ui.match.replay import ReplayScene
from rummikub_tui.ui.practice.lesson import LessonScene
from rummikub_tui.ui.practice.puzzle import puzzle_scene
from rummikub_tui.ui.requests import ShowHome
from tests.support import DATA, FULLEST_TABLE, QUICK_DEAL, new_file, new_pad
from tests.ui.driver import at_turn, playing, running
from tests.ui.menus.support import press

SCREENS = {}
MID_ROUND, ROUND_TWO_OVER = 81, 103  # lines of the kept match
PUZZLE = Puzzle(
    parse_table(
        "b7 b8 b9 b10 b11 | k3 b3 y3 | k13 b13 r13 | k6 b6 r6 | y10 y11 y12 y13 | k4 b4 y4 | r1 r2 "
        "r3 | k6 b6 y6 | k5 b5 y5 r5 | k4 y4 r4 | k5 b5 r5 "
    ),
    parse_tiles("b1 y1 y7"),
    level=3,
    rating=1540,
    tags=("extend", "shift", "regroup"),
    solution=parse_table(
        "b5 b6 b7 b8 b9 b10 b11 | k3 b3 y3 | k13 b13 r13 | k6 b6 r6 | y10 y11 y12 y13 | k4 b4 y4 | "
        "r2 r3 r4 r5 | k5 b5 r5 | k4 k5 k6 | y4 y5 y6 y7 | b1 y1 r1 "
    ),
)


def screen(reach):
    SCREENS[reach.__name__] = asynccontextmanager(reach)
    return SCREENS[reach.__name__]


def saved_match(lines=None, name="match"):
    """A copy of the kept match, cut after so many lines."""
    path = matches_folder() / f"{name}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"".join((DATA / "format-1" / "match.jsonl").read_bytes().splitlines(True)[:lines]))
    return path


def resumed(lines, size):
    return playing(MatchFile.resume(saved_match(lines)), size)


def practised():
    file = ProgressFile()
    for name in ("group", "run", "first-meld", "extend"):
        file.add_lesson(name)
    for index in range(26):
        puzzle = replace(PUZZLE, level=1 + index // 10, tags=TAGS[index % 3 : index % 3 + 1 + index % 4])
        day = date(2027, 3, 12) + timedelta(days=index // 10)
        file.add_attempt(Attempt(puzzle, day, index % 7 != 4, 20 + 4 * index, hints=int(index % 5 == 0)))
    return file


@asynccontextmanager
async def from_home(keys, size):
    saved_match(name="over")
    (matches_folder() / "later.jsonl").write_bytes((DATA / "format-2" / "pad.jsonl").read_bytes())
    async with running(ShowHome(), size) as game:
        await press(game, keys)
        yield game


@screen
async def home(size):
    async with from_home("", size) as game:
        yield game


@screen
async def setup(size):
    async with running(ShowHome(), size) as game:
        await press(game, "n Anna Enter Bo")
        yield game


@screen
async def settings(size):
    async with from_home("s", size) as game:
        yield game


@screen
async def standings(size):
    async with from_home("t", size) as game:
        yield game


@screen
async def first_cover(size):
    async with playing(new_file("Anna", "Bo", "Åse", seed=5), size) as game:
        await game.wait(1)
        yield game


@screen
async def first_meld(size):
    async with playing(new_file(deals=[QUICK_DEAL]), size) as game:
        await game.lift()
        await game.keys("k1-3 Enter r4-6")
        yield game


@screen
async def cover(size):
    async with resumed(MID_ROUND + 1, size) as game:
        await game.wait(1)
        yield game


@screen
async def turn(size):
    async with resumed(MID_ROUND, size) as game:
        await game.lift()
        await game.wait(37)
        await game.keys("b6-8 Enter r4-6")
        yield game


@screen
async def hurry(size):
    async with at_turn("k3-5 | r3 b3 j | b1-7", "k1 k2 k6 y3 b10 r10 y12", size=size) as game:
        await game.keys("k1-3 Enter")
        await game.wait(113)
        yield game


@screen
async def fullest(size):
    async with at_turn(FULLEST_TABLE, "j j", size=size) as game:
        yield game


@screen
async def rack_of_fifty(size):
    table = " | ".join(f"kby{number}" for number in range(1, 14)) + " | r1-3 | r4-6 | r7-9 | r10-13 | k1-4"
    rack = format_tiles(without(BOX, tiles_on(parse_table(table))))
    async with at_turn(table, rack, size=size) as game:
        yield game


@screen
async def drawn(size):
    async with resumed(MID_ROUND, size) as game:
        await game.lift()
        await game.keys("d Enter")
        yield game


@screen
async def hidden_rack(size):
    async with resumed(MID_ROUND, size) as game:
        await game.lift()
        await game.keys("w")
        yield game


@screen
async def match_menu(size):
    async with resumed(MID_ROUND, size) as game:
        await game.keys("m")
        yield game


@screen
async def winning_move(size):
    async with resumed(ROUND_TWO_OVER, size) as game:
        await game.wait(1)
        yield game


@screen
async def scores(size):
    async with winning_move(size) as game:
        await game.keys("Enter")
        await game.wait(1)
        yield game


@screen
async def match_end(size):
    async with resumed(None, size) as game:
        for _ in range(2):
            await game.wait(1)
            await game.keys("Enter")
        await game.wait(1)
        yield game


@screen
async def pad_clock(size):
    async with playing(new_pad(), size) as game:
        await game.keys("Space")
        await game.wait(6)
        yield game


@screen
async def pad_racks(size):
    async with pad_clock(size) as game:
        await press(game, "e Enter 5 Enter 7 Space 8 Space j Enter r4")
        yield game


@screen
async def ledger(size):
    async with resumed(None, size) as game:
        await game.keys("l")
        yield game


@screen
async def help(size):
    async with resumed(MID_ROUND, size) as game:
        await game.lift()
        await game.keys("?")
        yield game


@screen
async def rules(size):
    async with resumed(MID_ROUND, size) as game:
        await game.keys("i")
        yield game


@screen
async def replay(size):
    async with running(ReplayScene(load_match(saved_match())), size) as game:
        await game.keys("End Left Left")
        yield game


@screen
async def review(size):
    async with resumed(None, size) as game:
        await game.keys("v")
        yield game


@screen
async def practice_menu(size):
    practised()
    async with from_home("p", size) as game:
        yield game


@screen
async def lesson(size):
    async with running(LessonScene(ProgressFile(), 5), size) as game:
        await game.keys("k1-3 Enter")
        yield game


@screen
async def puzzle(size):
    with patch("rummikub_tui.session.practice.supply.make_puzzle", lambda *_: PUZZLE):
        async with running(puzzle_scene(ProgressFile(), Drill(PUZZLE.level)), size) as game:
            await game.keys("h h")
            yield game


@screen
async def progress(size):
    practised()
    async with from_home("p s", size) as game:
        yield game


@screen
async def own_position(size):
    async with from_home("p o k3-5|kbr9 Enter k6y9j", size) as game:
        yield game
