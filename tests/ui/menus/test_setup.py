import pytest

from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.setup import Seat, Setup
from rummikub_tui.words.levels import level_description
from tests.support import latest_match
from tests.ui.menus.support import home, saved, words_on


async def test_it_opens_simple_and_enter_runs_through_it():
    async with home("n") as game:
        assert "first meld" not in game.text
        await game.keys("Anna Enter Bo Enter Enter 2 Enter 45 Enter Enter")
        assert "Pass to" in game.text
    assert latest_match().match.setup == Setup((Seat("Anna"), Seat("Bo")), 2, Rules(45))


async def test_the_mouse_sets_everything_and_it_is_remembered_in_sight():
    async with home(size=(120, 50)) as game:
        for label in (
            "New match",
            "Hints",
            "Nobody",
            "Computer: Level 2",
            "House rules",
            "most points",
            "most rounds",
        ):
            await game.click(label)
        for label in ("The first meld needs", "A joker left", "Own seconds for Player 2", "Rounds"):
            row = game.find(label)[1]
            await game.click(next(at for at in game.find_all("+") if at[1] == row))
        await game.click("[ ]", -1)
        await game.click("Start the match")
    seats = (Seat("Player 1", hints=True), Seat("Player 2", 0), Seat("Level 2 Bot", computer="2"))
    first = latest_match()
    assert first.match.setup == Setup(seats, 4, Rules(120, 35, 35, 1, True, "rounds"))

    async with home("n") as game:
        assert "The first meld needs" in game.text
        await game.click("Start the match")
    assert (latest_match().match.setup, latest_match().path != first.path) == (first.match.setup, True)


@pytest.mark.parametrize(
    ("keys", "complaint", "at_fault"),
    [
        ("Quinn Enter quinn", 'Two players are called "Quinn"', "quinn"),
        ("Quinn Enter Enter Enter 0", "rounds must be a whole number from 1 to 99", "0"),
        ("Quinn Enter Enter Enter Enter 3", "Seconds per turn must be 5 to 600", "3"),
        ("Quinn Enter Enter Enter Backspace", "One of the numbers is empty", ""),
    ],
)
async def test_a_refusal_says_why_and_goes_to_its_field(keys, complaint, at_fault):
    async with home(f"n {keys}") as game:
        await game.click("Start the match")
        assert complaint in words_on(game)
        assert "Quinn" in game.text
        assert game.app.focused.value == at_fault


async def test_levels_are_described_and_the_next_is_suggested():
    saved(seats=[Seat("Anna"), Seat("Easy Bot", computer="easy")], played=3, rounds=3)
    async with home("n") as game:
        assert "Anna mostly beats level 1. Try level 2." in game.text
        await game.click("Computer: Level 1")
        assert all(level_description(level) in game.text for level in Level)


async def test_a_score_pad_seats_six_people_and_is_remembered_apart():
    saved("Anna", "Bo")
    async with home("c") as game:
        assert "Hints" not in game.text
        await game.keys("A Enter B Enter C Enter D Enter E Enter F Enter Enter Enter Enter")
    setup = latest_match().match.setup
    assert (setup.names, setup.real_tiles) == (tuple("ABCDEF"), True)
    async with home("n") as game:
        assert game.app.focused.value == "Anna"
