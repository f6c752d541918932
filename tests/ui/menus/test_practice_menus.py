"""The practice menu, progress, a position of one's own, and sharing it."""

import re
from datetime import date, timedelta

import pytest
from textual import events

from rummikub_tui.engine.referee import parse_position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.puzzles.lessons import LESSONS
from rummikub_tui.puzzles.maker import make_puzzle
from rummikub_tui.puzzles.progress import Attempt
from rummikub_tui.storage.progress.progress_file import ProgressFile
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint, Theme
from rummikub_tui.ui.menus.practice.position import PositionScreen
from rummikub_tui.ui.menus.practice.practice_screen import PracticeScreen
from rummikub_tui.ui.menus.practice.progress import AXIS_WIDTH, draw_rating_chart
from rummikub_tui.ui.practice.share import ShareScreen
from tests.puzzles.support import attempt, numbered
from tests.support import FULLEST_TABLE, QUICK_DEAL, FakeTime, new_file, play_round, some
from tests.ui.driver import running
from tests.ui.menus.support import MARKUP, home, opened, press, words_on

TODAY = date.fromtimestamp(FakeTime().source.wall())


def practised(player=None):
    file = ProgressFile(player)
    for lesson in LESSONS[:4]:
        file.add_lesson(lesson.name)
    file.add_attempt(Attempt(make_puzzle(1, 1), TODAY - timedelta(2), False, 50, 2))
    file.add_attempt(Attempt(make_puzzle(1, 2), TODAY, True, 65, 0, daily=TODAY))
    file.add_rush(7, TODAY)
    return file.progress


def practice(keys=""):
    return opened(lambda: PracticeScreen(ProgressFile(), Rules(seconds=0)), keys)


def own_position(keys=""):
    return opened(lambda: PositionScreen(Rules(seconds=0)), keys)


async def test_the_menu_and_progress_tell_how_one_person_stands():
    progress = practised(MARKUP)
    async with home("#practice") as game:
        assert "0 of 11" in game.text
        assert len(game.app.screen.focus_chain) <= 8
        assert game.app.focused.label == "Lessons"
        await game.click("No name")
        await game.click(MARKUP)
        for words in ("4 of 11", "solved in 1:05", "1 to try again", "best is 7", str(progress.rating)):
            assert words in game.text
        await game.click("Progress")
        for words in (f"Progress for {MARKUP}", f"Rating {progress.rating}", "Level 1 1 of 2 1:05 2", "✗ ✓"):
            assert words in words_on(game)


async def test_someone_new_starts_afresh():
    practised()
    async with practice("#who End Enter Enter") as game:
        assert "A name cannot be empty" in game.text
        await press(game, "Åse Enter")
        assert "Who is practising Åse" in words_on(game)
        assert "0 of 11" in game.text


async def test_every_way_leads_to_the_felt_and_back():
    practised()
    chosen = (
        "#lesson Down Down Enter",
        "#drill Down Enter",
        "#drill Up Up Enter",
        f"#drill {'Down ' * 4} Enter",
    )
    async with practice("#more") as game:
        for way in ("#lessons", "#puzzles", "#daily", "#rush", *some(2, chosen)):
            await press(game, way)
            assert game.app.screen is game.scene, way
            assert game.tiles_in_sight or way == "#rush"
            await game.keys("m")
            if game.is_asking:
                await game.keys("Enter")
            if way == "#rush":
                await game.keys("m")  # from its results
            assert "Choose a kind of puzzle…" in game.text, way


async def test_progress_offers_a_drill_of_the_weakest_technique():
    file = ProgressFile()
    for number, (tag, solved) in enumerate([("split", True), ("borrow", False)], start=1):
        file.add_attempt(attempt(numbered(number, tags=(tag,)), solved))
    async with practice("#progress") as game:
        await game.click("Drill your weakest: borrow")
        assert "Puzzle: borrow" in game.text


async def test_set_up_the_pad_and_practice_offer_the_same_people():
    play_round(new_file(deals=[QUICK_DEAL])).close()  # Anna and Bo
    ProgressFile("Zoe").add_lesson("group")
    async with home() as game:
        for form in ("New match", "Score pad"):
            await game.click(form)
            game.app.focused.value = ""
            await game.keys("Z")
            assert "Zoe" in game.text
            await game.keys("Escape")
    async with practice("#who") as game:
        assert re.findall("Anna|Bo|Zoe", game.text) == ["Anna", "Bo", "Zoe"]
        await game.keys("Down Enter")
        await press(game, "#progress")
        assert "Progress for Anna" in game.text


async def test_when_the_lessons_are_done_puzzles_are_in_front():
    file = ProgressFile()
    for lesson in LESSONS:
        file.add_lesson(lesson.name)
    async with practice() as game:
        assert "11 of 11" in game.text
        assert game.app.focused.label == "Puzzles"


@pytest.mark.parametrize("ratings", [[1000], [1000, 1000], [650, 900, 800], list(range(500, 1500))], ids=len)
def test_the_rating_chart_ends_with_today_and_is_higher_where_the_rating_is(ratings):
    canvas = Canvas(36, 9, Theme())
    draw_rating_chart(ratings, canvas)
    columns = [[canvas.colour_at(x, y) for y in range(9)] for x in range(AXIS_WIDTH, 36)]
    bars = [column for column in columns if set(column) != {Paint.FELT}]
    assert bars[-1][-1] is Paint.GOLD
    assert (bars[-1].count(Paint.FELT) < bars[0].count(Paint.FELT)) == (ratings[-1] > ratings[0])


async def test_tiles_are_drawn_as_they_are_typed_and_doubts_are_refused():
    async with own_position() as game:
        await game.keys("3-5 Space red Space | Space bl")
        assert {"r3", "r4", "r5"} <= set(game.tiles_in_sight)
        await game.keys("Backspace Backspace Enter bk10 Enter")
        assert 'For one colour write "k10"' in words_on(game)
        await game.keys("End Backspace Backspace Backspace Backspace k10 Enter")
        assert game.app.screen is game.scene


@pytest.mark.parametrize(
    ("keys", "why"), [("k1-3 Enter Enter", "The rack is empty"), ("x[/] Enter k1 Enter", "x")]
)
async def test_a_position_that_cannot_be_is_refused_and_kept(keys, why):
    async with own_position(keys) as game:
        assert why in str(game.app.screen.query_one("#status.-bad").content)
        assert keys.split()[0] in game.text


async def test_an_own_position_can_have_locked_jokers_and_is_shared_with_them():
    async with own_position("b6b7j Enter b5k10r10 #more Down Down Down Enter Down Enter") as game:
        await game.click("Start")
        await game.click("Share")
        await game.click("Copy")
        assert "--jokers locked" in game.app.clipboard


async def test_pasted_lines_are_sets():
    async with own_position() as game:
        game.app.post_message(events.Paste("k1 k2 k3  # a run\r\n\r\nb7 y7 r7\n"))
        await game.settle()
        assert game.app.focused.value == "k1 k2 k3 | b7 y7 r7"


async def test_the_longest_shared_command_is_shown_whole_and_copied(clipboard):
    async with running(lambda: ShareScreen(parse_position(FULLEST_TABLE, "j j", True), Rules())) as game:
        assert (clipboard, game.app.clipboard) == ([], "")
        await game.click("Copy")
        assert "Copied." in game.text
        assert clipboard == [game.app.clipboard]
        assert game.app.clipboard.startswith("rummikub practice --rack")
        assert game.app.clipboard in words_on(game)
        await game.keys("q")
    assert game.app.exit_messages["share"] == game.app.clipboard
