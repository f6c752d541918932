import re
import shlex
from datetime import date
from unittest.mock import patch

import pytest

from rummikub_tui.cli.parsing import parse_arguments
from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.engine.referee import parse_position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.sets import changed_sets, is_valid
from rummikub_tui.i18n.catalogues import use_language
from rummikub_tui.i18n.language import say, translate
from rummikub_tui.puzzles.difficulty import rated_puzzle
from rummikub_tui.puzzles.lessons import LESSONS
from rummikub_tui.puzzles.maker import daily_puzzle
from rummikub_tui.puzzles.puzzle import PuzzleKind
from rummikub_tui.session.clock import Time
from rummikub_tui.session.practice.supply import Drill
from rummikub_tui.solver import best_move
from rummikub_tui.storage.files.folders import jsonl_files, matches_folder
from rummikub_tui.storage.matches.match_format import load_match
from rummikub_tui.storage.progress.progress_file import ProgressFile
from rummikub_tui.ui.match.scene import MatchScene
from rummikub_tui.ui.menus.practice.practice_screen import PracticeScreen
from rummikub_tui.ui.practice.lesson import LessonScene
from rummikub_tui.ui.practice.position import PositionScene, position_scene
from rummikub_tui.ui.practice.puzzle import puzzle_scene
from rummikub_tui.ui.practice.rush import rush_scene
from rummikub_tui.ui.practice.waiting import WaitingScene
from tests.support import runs, some
from tests.ui.driver import running
from tests.ui.menus.support import words_on
from tests.ui.test_handling import free_felt

DAY = 24 * 60 * 60
NO_CLOCK = Rules(seconds=0)


def menu(rules=NO_CLOCK):
    return running(lambda: PracticeScreen(ProgressFile(), rules))


def puzzles(level=1, seconds=0, daily=False):
    return running(puzzle_scene(ProgressFile(), Drill(level, seconds=seconds), daily=daily))


def lesson(name):
    return running(LessonScene(ProgressFile(), [each.name for each in LESSONS].index(name), lambda: None))


def puzzle_of(game):
    return game.scene.exercise.puzzle


async def solve(game):
    """Lay the solution without any hint."""
    game.draft.lay(puzzle_of(game).solution)
    await game.wait(0.1)


def turns_of(lesson):
    return filter(None, (lesson, lesson.next_turn))


@pytest.mark.parametrize("language", runs(["nb"], ["en", "nb"]))  # the mouse's test is in English
async def test_every_lesson_is_completed_by_the_keys_that_it_shows_and_a_round_follows(language):
    use_language(language)
    praise = {"en": "Done", "nb": "Ferdig"}[language]
    async with menu() as game:
        await game.keys("Enter")
        for each in LESSONS:
            for turn in turns_of(each):
                assert translate(turn.title) in game.text
                for keys in re.search(f"{say('Keys:')} (.*)", game.text)[1].split():
                    assert f"✓ {praise}" not in game.text
                    assert say("{key} undoes.", key="u") not in game.text
                    await game.keys(keys)
            assert f"✓ {praise}" in game.text
            assert ("Rummikub!" in game.text) == (each is LESSONS[-1])
            await game.keys("Enter")
        assert isinstance(game.scene, MatchScene)
    [saved] = jsonl_files(matches_folder())
    setup = load_match(saved).match.setup
    assert [(seat.hints, seat.computer) for seat in setup.seats] == [(True, None), (False, Level.EASY)]
    assert (setup.rounds, setup.rules.seconds) == (1, 0)
    assert len(ProgressFile().progress.lessons) == len(LESSONS)


@pytest.mark.parametrize("size", some(1, [(80, 24), (120, 30)]))
async def test_every_lesson_is_completed_by_mouse_alone_and_names_no_key(size):
    async def click(what, times=1):
        await game.click(what, -1, times)
        assert not re.search("Enter|Escape|Tab|Space|Keys|[Pp]ress|[Tt]ype", game.text)

    async def make(tiles):
        assert set(tiles) == {piece.tile for piece in game.scene.board.spoken_of}
        if is_valid(tiles) and "to pick the whole run" in game.text:
            await click(game.tile(str(tiles[0]), -1), times=2)
        else:
            for tile in tiles:
                assert ("then a free place" if is_valid(tiles) else "Double-click") in game.text
                await click(game.tile(str(tile), -1), times=1 if is_valid(tiles) else 2)
        if is_valid(tiles):
            await click(free_felt(game))

    started = []
    scene = LessonScene(ProgressFile(), 0, start_match=lambda: started.append(True))
    async with running(scene, size, names=False) as game:
        for each in LESSONS:
            for turn in turns_of(each):
                for tiles in map(parse_tiles, turn.moves):
                    await make(tiles)
                if button := re.search("Click (Draw|End turn)", game.text):
                    await click(button[1])
            assert "✓ Done" in game.text
            await game.click("Play a round" if each is LESSONS[-1] else "Next", -1)
    assert (len(ProgressFile().progress.lessons), started) == (len(LESSONS), [True])


async def test_a_wrong_try_in_a_lesson_is_answered():
    async with lesson("group") as game:
        await game.keys("k8b8b3 Enter")
        assert "one colour" in words_on(game)
        assert translate(LESSONS[0].tip) in game.text


async def test_a_legal_move_that_splits_nothing_is_accepted_and_the_split_is_asked_for():
    async with lesson("split") as game:
        await game.keys("k1k2k6 Enter")
        assert "Well done" not in game.text
        assert game.table == "k1 k2 k3 k4 k5 k6"
        assert "That is legal, but" in words_on(game)
    assert not ProgressFile().progress.lessons


async def test_the_next_puzzle_is_ready_and_a_failed_one_comes_back_in_other_colours():
    async with puzzles() as game:
        skipped = puzzle_of(game)
        assert "Play all of these tiles" in game.text
        assert "0:00" not in game.text
        await game.click("Skip")
        assert "That lowers your rating by" in words_on(game)
        await game.keys("Enter")
        with patch.object(WaitingScene, "paint", side_effect=AssertionError("the next puzzle was not ready")):
            await game.click("Next")
        assert puzzle_of(game) != skipped
        await game.wait(7)
        await solve(game)
        assert "Solved in 0:07!" in game.text
        game.time.slept += DAY
        await game.keys("Enter")
        assert "Another try" in game.text
        assert puzzle_of(game).table != skipped.table
        assert sorted(tile.number for tile in puzzle_of(game).rack) == sorted(t.number for t in skipped.rack)


@pytest.mark.parametrize("solved", [True, False])
async def test_only_being_shown_the_steps_is_not_solving(solved):
    async with puzzles(level=2) as game:
        await game.keys("h h")
        for _ in range(0 if solved else 40):
            if not game.scene.exercise.hints.showed_steps:
                await game.keys("h")
        await solve(game)
    [attempt] = ProgressFile().progress.attempts
    assert (attempt.solved, attempt.hints >= 2) == (solved, True)


async def test_a_clock_if_asked_for():
    async with puzzles(seconds=30) as game:
        await game.wait(31)
        assert "Time is up" in game.text
        await solve(game)
    assert not ProgressFile().progress.attempts[0].solved


async def test_the_daily_puzzle_counts_once_and_the_menu_shows_it():
    async with menu() as game:
        for again in (False, True):
            await game.click("Daily puzzle")
            assert ("counts only once" in game.text) == again
            assert puzzle_of(game) == daily_puzzle(date(2027, 3, 14))
            await solve(game)
            await game.keys("m")
            assert "solved in 0:00" in game.text
    assert len(ProgressFile().progress.attempts) == 1


async def test_a_puzzles_command_as_copied_off_the_screen():
    async with puzzles(daily=True) as game:
        puzzle = puzzle_of(game)
        await game.click("Share")
        await game.click("Copy")
        assert game.app.clipboard in words_on(game)
        arguments = parse_arguments(shlex.split(game.app.clipboard)[1:])
    position = parse_position(arguments.table, arguments.rack)
    assert (position.rack, changed_sets(puzzle.table, position.table)) == (puzzle.rack, ())


async def test_an_own_position_asks_for_the_most_tiles():
    async with running(position_scene(parse_position("k3-5", "k1 k2 k6 y1"), NO_CLOCK)) as game:
        assert "Play 3 of these 4 tiles" in game.text
        await game.keys("k6 Enter e Enter")
        assert "2 more tiles" in game.text
        await game.keys("k1k2 Enter")
        assert "Solved!" in game.text


async def test_leaving_a_puzzle_that_ran_out_of_time_counts():
    async with puzzles(seconds=5) as game:
        await game.wait(5)
        await game.keys("m Enter")
    assert [attempt.solved for attempt in ProgressFile().progress.attempts] == [False]


WAYS_OUT = ["m Enter", "Escape y", "q", "ctrl+c", "? q", "i ctrl+c", "m q"]


@pytest.mark.parametrize("way_out", runs(WAYS_OUT[::2], WAYS_OUT))
async def test_leaving_a_begun_puzzle_costs_what_was_said_on_every_way_out(way_out):
    async with puzzles() as game:
        assert "if you give up" not in game.text
        await game.keys("h")
        cost = int(re.search(r"-(\d+) if you give up", game.text)[1])
        await game.keys("m")
        assert f"lowers your rating by {cost}." in words_on(game)
        await game.keys(f"Escape {way_out}")
    progress = ProgressFile().progress
    assert (len(progress.attempts), progress.rating) == (1, progress.ratings[0] - cost)


@pytest.mark.parametrize("way_out", runs(WAYS_OUT[1::2], WAYS_OUT))
async def test_a_rush_is_kept_on_every_way_out(way_out):
    async with running(rush_scene(ProgressFile())) as game:
        await solve(game)
        await game.keys(way_out)
    assert ProgressFile().progress.rushes == [1]


async def test_an_own_position_has_its_jokers_locked():
    rules = Rules(jokers="locked", seconds=0)
    async with running(position_scene(parse_position("b6 b7 j", "b5 k10 r10"), rules)) as game:
        assert "Play 1 of these 3 tiles" in game.text
        await game.keys("kr10j Enter b5 Enter")
        assert "Solved" not in game.text
        assert "blue 8" in words_on(game)


async def test_house_rules_reach_an_own_position_and_its_rules_screen():
    async with running(
        position_scene(parse_position("", "k10-12", False), Rules(meld=50, seconds=0))
    ) as game:
        assert "0 of 50" in game.text
        await game.keys("i")
        assert "add up to 50" in game.text
        assert "There is no clock" in game.text


async def test_a_slip_or_a_look_at_a_puzzle_costs_nothing():
    async with menu() as game:
        await game.click("Puzzles")
        puzzle = puzzle_of(game)
        await game.click("Skip")
        await game.click("No", -1)
        await game.keys("g Enter Escape f Enter Escape Escape 5 m 5")
        assert puzzle_of(game) == puzzle
        await game.click("Menu")
        assert "0 of 11" in game.text
    assert ProgressFile().progress.attempts == []


async def test_a_solution_that_is_taken_apart_is_not_praised():
    async with running(position_scene(parse_position("k3-5", "k1 k2 k6"), NO_CLOCK)) as game:
        await game.keys("k1-3 Enter k6 Enter u Enter")
        assert "1 more tile" in game.text
        assert "Solved" not in game.text
        await game.keys("U")
        assert "Solved" in game.text


async def test_a_rush_gets_harder_without_a_wait_and_keeps_the_best():
    async with running(rush_scene(ProgressFile())) as game:
        ratings = []
        for _ in range(7):
            ratings.append(puzzle_of(game).rating)
            game.draft.lay(puzzle_of(game).solution)
            game.scene.before_input()
            assert game.scene.heading() == f"Rush: {len(ratings)} solved"
            await game.settle()
        assert ratings[-1] > ratings[0]
        await game.wait(180)
        assert "You solved 7 puzzles" in game.text
        await game.keys("q Enter")  # typed as the clock ran out
        assert "new personal best" in game.text
        await game.wait(1)
        await game.keys("Enter")
        assert "Puzzle 8 of the rush" in game.text
        await game.click("Solution")
        await game.click("Show me", -1)
        assert "Step 1 of" in game.text
        await game.click("Back")
        await game.click("Another rush")
        assert "Rush: 0 solved" in game.text
    assert ProgressFile().progress.best_rush == 7


@pytest.mark.parametrize(("run", "remark"), [("r9-13", "Solved! "), ("r9-13j", "was worth keeping")])
async def test_a_joker_that_was_to_be_kept_is_remarked_on_if_it_is_spent(run, remark):
    position = parse_position("", "r9-13 k1-4 b4-6 j y7", opened=False)
    async with running(position_scene(position, NO_CLOCK)) as game:
        await game.keys(f"{run} Enter k1-4 Enter b4-6 Enter")
        assert remark in game.text


@pytest.mark.parametrize(("rack", "costs"), [("b9 b10 j k2 y4", True), ("b9-11 j k2 y4", False)])
async def test_a_hint_in_practice_says_when_the_first_meld_costs_the_joker(rack, costs):
    async with running(position_scene(parse_position("", rack, opened=False), NO_CLOCK)) as game:
        await game.keys("h")
        assert ("costs the joker" in words_on(game)) == costs


@pytest.mark.parametrize(
    ("rack", "last"), [("b9-11 kbr2 y4", "Lay blue 9-11."), ("b6-8 kbr4 k1-3 y9", "Step 2 of 2")]
)
async def test_the_steps_of_a_first_meld_end_where_it_is_found(rack, last):
    position = parse_position("", rack, opened=False)
    puzzle = rated_puzzle(PuzzleKind.MELD, position, best_move(position).after)
    async with running(PositionScene(puzzle, Time(), "")) as game:
        await game.keys_until("✓ Done", "h")
        assert last in game.text


async def test_a_lesson_does_not_ask_for_a_click_on_tiles_that_are_already_laid():
    async with lesson("first-meld") as game:
        await game.keys("b5-8 Enter")
        await game.click("Sort", -1)
        assert "Click black" not in game.text
        assert "so you need both" in game.text
