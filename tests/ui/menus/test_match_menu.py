"""The one menu of a match, and the players and rounds behind it."""

from dataclasses import replace

import pytest

from rummikub_tui.engine.setup import Seat
from rummikub_tui.storage.matches.match_format import load_match
from tests.support import QUICK_DEAL, new_file, new_pad, play_round, some
from tests.ui.driver import in_turn, playing
from tests.ui.menus.support import between_rounds, players_menu, press, words_on

PLAYERS = "m Down Down Down Enter"
CONTROLS = [
    "Go on",
    "Take back",
    "Scores",
    "Players and rounds",
    "Clock",
    "Rules",
    "Settings",
    "Home",
    "Quit",
]


def dealt(*names, **options):
    return new_file(*names, deals=[QUICK_DEAL] * 2, **options)


async def click(game, *buttons):
    for button in buttons:
        await game.click(button, -1)


async def test_the_menu_is_the_same_from_a_cover_a_turn_a_draw_the_scores_and_the_pad():
    menus = set()
    for file, ways in [
        (dealt(), ["", "Space", "d Enter"]),
        (between_rounds(), ["", "Enter"]),
        (new_pad(), ["", "Enter"]),
    ]:
        async with playing(file) as game:
            for keys in ways:
                await game.wait(1)
                await game.keys(keys)
                await game.wait(1)
                title = game.lines[0][:20]
                await click(game, "Menu")
                menus.add(
                    " ".join(game.text.replace("Phones", "").replace("│", "").split())
                )  # the pad has no phones
                assert game.tiles_in_sight == []
                await game.wait(200)
                await game.keys("Escape")
                if "Pass to" in game.text and "Pass to" not in title:  # a rack comes back through its cover
                    await game.lift()
                assert game.lines[0].startswith(title)
    [menu] = menus
    assert all(text in menu for text in ["Paused", *CONTROLS])


@pytest.mark.parametrize("size", some(1, [(80, 24), (120, 30)]))
async def test_a_double_click_on_menu_presses_nothing_in_it(size):
    async with in_turn(dealt(), size) as game:
        await game.click("Menu", -1, times=2)
        assert "Paused" in game.text


async def test_one_control_sets_everyones_clock_and_the_turn_goes_on():
    file = dealt(seats=[Seat("Anna", seconds=30), Seat("Bo")])
    async with in_turn(file) as game:
        await game.keys("m")
        await click(game, "Differs by player", "No clock", "Go on")
        await game.wait(200)
        assert "Anna to play" in game.text
    setup = load_match(file.path).match.setup_now
    assert [setup.seconds_for(seat) for seat in range(2)] == [0, 0]
    assert len(file.match.notes) == 1


async def test_a_draw_is_taken_back_from_the_menu():
    async with in_turn(dealt()) as game:
        await press(game, "d Enter m u")
        assert "Shall Anna take the turn back?" in game.text
        await game.keys("Enter")
        assert ("Pass to Anna" in game.text, game.tiles_in_sight) == (True, [])
        await game.lift()
        assert len(game.draft.position.rack) == 14


async def test_scores_and_rules_come_back_to_the_menu():
    async with in_turn(dealt()) as game:
        await game.keys("m")
        for button, expected in [
            ("Scores", "No round has been scored yet"),
            ("Rules", "The rules of this match"),
        ]:
            await click(game, button)
            assert expected in words_on(game)
            await click(game, "Back")
            assert "Paused" in game.text


async def test_a_language_chosen_in_mid_match_reaches_the_computers_name():
    async with playing(dealt(seats=[Seat("Anna"), Seat("Medium Bot", computer="medium")])) as game:
        await game.keys("m")
        game.app.change_settings(replace(game.app.settings, language="nb"))
        await game.keys("Escape")
        assert "Maskinen (middels)" in game.text


async def test_a_seat_changes_from_a_cover_and_the_cover_follows():
    file = dealt()
    async with playing(file) as game:
        await press(game, f"{PLAYERS} Enter Åse Down Down Space Down 300 Enter")
        assert "hints, 5:00 a turn" in game.text
        await press(game, "Down Enter Down Enter End Enter")
        assert "The expert holds tiles back" in game.text
        await click(game, "Save")
        await press(game, "Escape Escape")
        assert "Pass to Åse" in game.text
    assert load_match(file.path).match.roster.seats == (Seat("Åse", 300, True), Seat("Bo", computer="expert"))


async def test_plus_on_a_seats_same_seconds_goes_up_from_everyones():
    file = dealt(seconds=60)
    async with players_menu(file) as game:
        await press(game, "Enter")
        await click(game, "+", "Save")
    assert file.match.roster.seats[0].seconds == 90


async def test_joining_leaving_and_the_round_limit():
    file = between_rounds()
    async with players_menu(file) as game:
        await click(game, "Someone joins")
        await press(game, "Cy")
        await click(game, "last", "before Anna", "Save")
        assert "Cy has joined." in game.text
        await click(game, "Bo", "Leave the match")
        assert "Bo has left" in game.text
        await click(game, "3")
        await press(game, "Down Down Enter")
    assert (file.match.roster.names, file.match.round_limit) == (("Cy", "Anna"), 5)


@pytest.mark.parametrize(
    ("make", "absent"),
    [
        (dealt, ["Someone joins", "Rounds", "Leave the match"]),
        (lambda: between_rounds(*"ABCD"), ["Someone joins"]),
        (lambda: play_round(dealt(rounds=1)), ["Someone joins", "Finish now", "Leave the match"]),
    ],
)
async def test_what_cannot_be_agreed_now_is_not_offered(make, absent):
    async with players_menu(make()) as game:
        for keys, expected in [("", "Players and rounds"), ("Enter", "Played by")]:
            await press(game, keys)
            assert expected in game.text
            assert not any(text in game.text for text in absent)


async def test_a_refusal_says_why_and_cancel_changes_nothing():
    file = between_rounds()
    async with players_menu(file) as game:
        for player, keys, button, why in [
            ("Anna", "bo Down Down Space", "Save", "Two players are called"),
            ("Anna", "Backspace", "Save", "A name cannot be empty"),
            ("Anna", "Cy Down Down Down 2", "Save", "5 to 600"),
            ("Anna", "", "Leave the match", "At least 2 must play"),
            ("Someone joins", "anna", "Save", "Anna is already playing"),
        ]:
            await click(game, player)
            await press(game, keys)
            await click(game, button)
            assert why in words_on(game)
            await click(game, "Cancel")
    assert file.match.notes == ()


async def test_finishing_asks_first_and_a_held_enter_says_no():
    file = dealt()
    async with playing(file) as game:
        await press(game, f"{PLAYERS} Down Down Enter")
        assert "The round under way is not scored." in words_on(game)
        await game.keys("Enter")
        assert file.match.notes == ()
        await press(game, "Enter y")
        assert "The match ended before a round was scored" in game.text
