"""A rack that has left the screen comes back only through its owner's cover."""

import pytest

from rummikub_tui.engine.setup import Seat
from tests.support import QUICK_DEAL, new_file
from tests.ui.driver import playing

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


def quick_match(**options):
    return playing(new_file(deals=[QUICK_DEAL], **options))


async def leave_for(game, seconds, way):
    away, back = WAYS[way]
    await (game.keys(away) if isinstance(away, str) else game.resize(*away))
    assert "r13" not in game.tiles_in_sight
    await game.wait(seconds)
    await (game.keys(back) if isinstance(back, str) else game.resize(*back))


@pytest.mark.parametrize("way", WAYS)
async def test_a_rack_comes_straight_back_only_after_a_moment(way):
    async with quick_match() as game:
        await game.lift()
        await game.keys("b10-12 Enter")
        await leave_for(game, 2, way)
        assert "r13" in game.tiles_in_sight
        await leave_for(game, 5, way)
        assert ("Pass to Anna" in game.text, game.tiles_in_sight) == (True, [])
        await game.lift()
        assert ("r13" in game.tiles_in_sight, game.table) == (True, "b10 b11 b12")


@pytest.mark.parametrize("way", ["menu", "hiding"])
async def test_one_person_alone_needs_no_cover(way):
    async with quick_match(seats=ALONE) as game:
        await game.lift()
        await leave_for(game, 30, way)
        assert "r13" in game.tiles_in_sight


async def test_a_sleep_under_the_menu_counts_though_the_steady_clock_stood_still():
    async with quick_match() as game:
        await game.lift()
        await game.keys("m")
        game.time.slept += 3600
        await game.keys("Enter")
        assert ("Pass to Anna" in game.text, game.tiles_in_sight) == (True, [])


async def test_a_hidden_rack_stays_hidden_through_the_computers_turn():
    async with quick_match(seats=ALONE) as game:
        await game.lift()
        await game.keys("w d Enter")
        if "Bot is playing" not in game.text:
            await game.keys("Enter")
        assert ("Bot is playing" in game.text, game.tiles_in_sight) == (True, [])
        await game.wait(5)
        assert ("Anna to play" in game.text, game.tiles_in_sight) == (True, [])
        await game.keys("w")
        assert "r13" in game.tiles_in_sight
