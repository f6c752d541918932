from tests.support import new_file, new_pad
from tests.ui.driver import playing
from tests.ui.gallery.support import (
    MID_ROUND,
    ROUND_TWO_OVER,
    resumed,
    screen,
)
from tests.ui.menus.support import press


@screen
async def first_cover(size):
    async with playing(new_file("Anna", "Bo", "Åse", seed=5), size) as game:
        await game.wait(1)
        yield game


@screen
async def cover(size):
    async with resumed(MID_ROUND + 1, size) as game:
        await game.wait(1)
        yield game


@screen
async def match_menu(size):
    async with resumed(MID_ROUND, size) as game:
        await game.keys("m")
        yield game


@screen
async def players(size):
    async with resumed(ROUND_TWO_OVER, size) as game:
        await press(game, "m Down Down Down Enter")
        yield game


@screen
async def seat(size):
    async with players(size) as game:
        await press(game, "Enter")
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
async def podium(size):
    async with resumed(None, size) as game:
        for _ in range(2):
            await game.wait(1)
            await game.keys("Enter")
        await game.wait(1)
        yield game


@screen
async def pad_clock(size):
    async with playing(new_pad(), size) as game:
        await game.keys("Enter")
        await game.keys("Space")
        await game.wait(6)
        yield game


@screen
async def pad_racks(size):
    async with pad_clock(size) as game:
        await press(game, "e Enter 5 Enter 7 Space 8 Space j Enter r4")
        yield game


@screen
async def score_page(size):
    async with resumed(None, size) as game:
        await game.keys("l")
        yield game
