"""The score pad, through its keys and its form."""

import re

import pytest

from rummikub_tui.engine.ledger import ledger_of
from rummikub_tui.storage.matches.match_file import MatchFile
from tests.support import latest_match, new_pad, runs, some
from tests.ui.driver import playing
from tests.ui.menus.support import words_on

SHEETS_EXAMPLE = "e Enter 4 Enter 21 Enter 15 Enter"


def rounds():
    return ledger_of(latest_match().match).rounds


def line_with(game, text):
    return next(line for line in game.lines if text in line)


async def test_the_rule_sheets_example_gives_40():
    async with playing(new_pad()) as game:
        await game.keys(SHEETS_EXAMPLE.removesuffix("Enter"))
        assert re.search(r"\+40 +went out", line_with(game, "Anna"))
        assert rounds() == ()
        await game.keys("Enter")
        assert "Anna takes round 1" in game.text
        assert rounds() == ((40, -4, -21, -15),)
        await game.wait(1)
        await game.keys("Enter")
        await game.wait(200)
        assert re.search("Who starts.*Round 2/2", game.text)
        await game.click("Cleo")
        assert re.search("Cleo to play.*Round 2/2.*2:00", game.text)


async def test_totals_numbers_and_tiles_in_a_round_where_nobody_went_out():
    async with playing(new_pad(rounds=1, joker_penalty=10)) as game:
        await game.keys("e 15 Enter 3 Space 5 Enter k12 Space j Enter r9b10 Enter")
        assert "Nobody went out. Bo takes round 1" in game.text
        await game.lift()
        assert "Bo wins the match" in game.text
    assert rounds() == ((-7, 32, -14, -11),)


async def test_bad_input_is_named_beside_its_field_and_nothing_is_lost():
    async with playing(new_pad()) as game:
        await game.keys("e Enter 7 Space 14 Enter 21 Enter 15 Enter")
        assert "No tile has the number" in line_with(game, "7 14")
        await game.keys("Escape e")
        assert "21" in line_with(game, "Cleo")
        assert rounds() == ()
        await game.keys("Enter End Backspace Enter Enter Enter")
    assert rounds() == ((44, -8, -21, -15),)


async def test_a_spelling_with_two_readings_is_refused():
    async with playing(new_pad()) as game:
        await game.keys("e Enter bk10 Enter 21 Enter 15 Enter")
        assert '"bk10" can be read in two ways' in words_on(game)
    assert rounds() == ()


async def test_two_empty_fields_are_refused():
    async with playing(new_pad()) as game:
        await game.keys("e Enter Enter 21 Enter 15 Enter")
        assert "Only one player can go out." in game.text
        await game.keys("9 Enter Enter Enter Enter")
    assert rounds() == ((-9, 45, -21, -15),)


async def test_any_earlier_round_can_be_corrected_without_losing_what_is_typed_for_this_one():
    async with playing(new_pad()) as game:
        await game.keys(SHEETS_EXAMPLE)
        await game.lift()
        await game.keys("e 33")
        await game.click("just played")
        await game.click("Correct round 1")
        await game.keys("Enter 6 Enter Enter Enter")
        assert rounds() == ((42, -6, -21, -15),)
        await game.keys("Enter")
        assert "Anna +42" in game.text
        await game.keys("l")
        assert "Round 1 was corrected." in game.text
        await game.keys("l e")
        assert "33" in line_with(game, "Anna")


async def test_a_round_entered_by_mistake_is_removed():
    async with playing(new_pad()) as game:
        await game.keys(SHEETS_EXAMPLE)
        for button in ("Correct", "Remove", "Yes"):
            await game.click(button, -1)
        assert re.search("Who starts.*Round 1/2", game.text)
        await game.keys("l")
        assert "Round 1 was removed." in game.text and ": Round 1" not in game.text
    assert rounds() == ()


async def test_the_clock_is_passed_on_by_space_or_a_click_and_comes_back_as_it_stood():
    async with playing(new_pad(seconds=60)) as game:
        await game.keys("Enter")
        await game.wait(10)
        await game.keys("Space")
        await game.wait(5)
        assert re.search("Bo to play.*0:55", game.text)
        await game.click((40, 12))
        assert "Cleo to play" in game.text
        await game.keys("u u u")
        assert re.search("Anna to play.*0:50", game.text)
        await game.click("Dag")
        await game.keys("Space")
        assert re.search("Anna to play.*1:00", game.text)
        await game.keys("Up Left Enter")
        assert "Cleo to play" in game.text


async def test_the_clock_warns_rings_once_pauses_and_gives_30_seconds_more(monkeypatch):
    async with playing(new_pad(seconds=60)) as game:
        await game.keys("Enter")
        bells = []
        monkeypatch.setattr(game.app, "bell", lambda: bells.append("rang"))
        await game.wait(55)
        assert ("0:05" in game.text, "Time is up" in game.text) == (True, False)
        await game.keys("p")
        await game.wait(20)
        assert "Paused" in game.text
        await game.keys("Enter")
        assert ("0:05" in game.text, bells) == (True, [])
        await game.wait(20)
        assert re.search("Anna to play.*Time is up", game.text, re.DOTALL)
        assert bells == ["rang"]
        await game.click("+30 s")
        assert "0:30" in game.text
        await game.wait(30)
        assert bells == ["rang"] * 2


async def test_a_pad_resumes_paused_where_it_stood():
    async with playing(new_pad()) as game:
        await game.keys("Enter Space")
        await game.click("+30 s")
        await game.wait(7)
        await game.keys("q")
    async with playing(MatchFile.resume(latest_match(unfinished=True).path)) as game:
        await game.wait(5)
        assert re.search("Bo to play.*2:23.*clock is stopped", game.text, re.DOTALL)
        await game.keys("Enter")
        await game.wait(3)
        assert re.search("Bo to play.*2:20", game.text)


@pytest.mark.parametrize("size", some(1, [(80, 24), (200, 50)]))
@pytest.mark.parametrize("seconds", runs([600], [0, 600]))
async def test_six_long_names_of_any_kind_fit(size, seconds):
    names = ["x[/]", "李" * 40, *(f"{'W' * 36} {end}" for end in ("Jr.", "Sr.", "III", "IV"))]
    async with playing(new_pad(*names, rounds=1, seconds=seconds), size) as game:
        for keys in (
            "",
            "Enter",
            "Space",
            "Space",
            "e Enter 1 Enter 2 Enter 3 Enter 4 Enter 5",
            "Enter",
            "Enter",
            "l",
        ):
            await game.wait(1)
            await game.keys(keys)
            assert "x[/]" in game.text
            assert game.widths == {size[0]}
    assert rounds() == ((15, -1, -2, -3, -4, -5),)
