"""A rack that has left the screen comes back only through its owner's cover."""

import pytest

from rummikub_tui.engine.setup import Seat
from tests.support import QUICK_DEAL, new_file, some
from tests.ui.driver import in_turn, quick_turn

ALONE = [Seat("Anna"), Seat("Bot", computer="easy")]
# What takes the rack off the screen, and what brings it back: keys, or the size of the window.
WAYS = {
    "menu": ("m", "Enter"),
    "help": ("?", "Escape"),
    "rules": ("i", "Escape"),
    "scores": ("l", "Escape"),
    "hiding": ("w", "w"),
    "small window": ((60, 20), (80, 24)),
}


async def leave_for(game, seconds, way):
    away, back = WAYS[way]
    await (game.keys(away) if isinstance(away, str) else game.resize(*away))
    assert "r13" not in game.tiles_in_sight
    await game.wait(seconds)
    await (game.keys(back) if isinstance(back, str) else game.resize(*back))


@pytest.mark.parametrize("way", WAYS)
async def test_a_rack_comes_straight_back_only_after_a_moment(way):
    async with quick_turn() as game:
        await game.keys("b10-12 Enter")
        await leave_for(game, 2, way)
        assert "r13" in game.tiles_in_sight
        await leave_for(game, 5, way)
        assert ("Pass to Anna" in game.text, game.tiles_in_sight) == (True, [])
        await game.lift()
        assert ("r13" in game.tiles_in_sight, game.table) == (True, "b10 b11 b12")


@pytest.mark.parametrize("way", ["menu", "hiding"])
async def test_one_person_alone_needs_no_cover(way):
    async with quick_turn(seats=ALONE) as game:
        await leave_for(game, 30, way)
        assert "r13" in game.tiles_in_sight


async def test_a_sleep_under_the_menu_counts_though_the_steady_clock_stood_still():
    async with quick_turn() as game:
        await game.keys("m")
        game.time.slept += 3600
        await game.keys("Enter")
        assert ("Pass to Anna" in game.text, game.tiles_in_sight) == (True, [])


async def test_a_hidden_rack_stays_hidden_through_the_computers_turn():
    async with quick_turn(seats=ALONE) as game:
        await game.keys("w d Enter")
        assert ("Bot is playing" in game.text, game.tiles_in_sight) == (True, [])
        await game.wait(5)
        assert ("Anna to play" in game.text, game.tiles_in_sight) == (True, [])
        await game.keys("w")
        assert "r13" in game.tiles_in_sight


@pytest.mark.parametrize("way", ["menu", "hiding"])
async def test_after_a_draw_the_cover_calls_the_player_who_drew(way):
    async with quick_turn() as game:
        await game.keys("d Enter")
        await leave_for(game, 5, way)
        assert ("Pass to Anna" in game.text, game.tiles_in_sight) == (True, [])
        await game.lift()
        assert "You drew blue 1." in game.text
        await game.keys("Enter")
        assert "Pass to Bo" in game.text


@pytest.mark.parametrize("size", some(1, [(80, 24), (120, 30), (200, 50)]))
async def test_a_second_click_on_a_button_of_the_turn_shows_no_rack_but_the_banner_does(size):
    async with in_turn(new_file(deals=[QUICK_DEAL]), size) as game:
        places = [game.find(label, -1) for label in ("Sort", "End turn")]
        await game.keys("b10-12 Enter e Enter")
        for place in places:
            await game.wait(1)
            await game.click(place)
            assert "Pass to Bo" in game.text
        await game.wait(1)
        await game.click((2, game.find("Show my rack")[1]))
        assert "Bo to play" in game.text
