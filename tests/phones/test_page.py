"""The page in Chromium, by touch, beside the real app."""

import pytest
import pytest_asyncio

from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.setup import Seat
from tests.phones.browser import ON_ITS_SIDE, UPRIGHT, Phone, chromium
from tests.phones.support import serving
from tests.phones.terminal import address_shown, after_pairing, shows, until_screen, with_phones
from tests.support import FIRST_RACK, SECOND_RACK, file_at, new_file, runs

# Anna can go out in two turns, and nobody else can open.
THIRD_RACK, FOURTH_RACK = (
    "k1 k2 k4 k5 k7 k8 k10 k11 b1 b2 b4 b5 r3 r9",
    "b1 b2 b4 b5 b7 b8 y1 y2 y4 y5 r1 r2 k6 k9",
)
DEAL = f"{FIRST_RACK} {SECOND_RACK} {THIRD_RACK} {FOURTH_RACK} y13 r11 r12 r2 y3 y6 y9 y12"
SIZES_OF = "all => all.map(each => each.getBoundingClientRect().toJSON())"

pytestmark = pytest.mark.asyncio(loop_scope="module")  # so that the tests can share one Chromium


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running_chromium():
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def browser(running_chromium):
    yield running_chromium
    for phone in running_chromium.contexts:
        await phone.close()


async def scan(browser, game):
    url = address_shown(game)
    phone = await Phone.scanning(browser, url)
    await after_pairing(game, url)
    return phone


async def play_until_annas_turn(game, bo, *, drops_out):
    """Everyone else draws: Bo on his phone, and Cleo behind her cover."""
    while "Anna to play" not in game.text:
        if "Bo to play" in game.text:
            await bo.expect("Your turn")
            if drops_out:
                await bo.page.context.set_offline(True)
                await bo.expect("cut off")
                await shows(game, "Pass to Bo")
                await game.wait(200)
                await bo.page.context.set_offline(False)
                await shows(game, "Bo to play")
                await bo.page.locator("#notice").wait_for(state="hidden")
                assert "2:00" in game.text
            await bo.press("Draw")
            await bo.expect("You drew")
            await shows(game, "Pass to Cleo")
        elif "Pass to Cleo" in game.text:
            await game.lift()
            await bo.expect("Cleo to play")
            await game.keys("d Enter Enter")
        await game.wait(1)


async def test_a_whole_match_with_two_phones_a_person_and_a_computer(browser):
    seats = [Seat("Anna"), Seat("Bo"), Seat("Cleo"), Seat("Bot", computer=Level.EASY)]
    rounds = runs(1, 2)
    async with with_phones(file := new_file(seats=seats, deals=[DEAL] * rounds, rounds=rounds)) as (game, _):
        anna, bo = await scan(browser, game), await scan(browser, game)
        await game.click("Skip")
        for number in range(1, rounds + 1):
            await play_until_annas_turn(game, bo, drops_out=False)
            await anna.expect("Your turn")
            await anna.lay("b10 b11 b12")
            await bo.tile("table", "b12").wait_for()
            await anna.page.reload()
            await anna.expect("Your turn")
            assert await anna.tiles("table") == ["b10", "b11", "b12"]
            await anna.press("End turn")
            await shows(game, "Bo to play")
            await play_until_annas_turn(game, bo, drops_out=number == 1)
            await anna.expect("Your turn")
            for tiles in ("k1 k2 k3", "r4 r5 r6 r7 r8", "k13 b13 r13"):
                await anna.lay(tiles)
            await anna.press("End turn")
            await shows(game, "Rummikub!")
            await bo.expect("Anna wins the round" if number < rounds else "Anna wins the match")
            for _ in range(2):
                await game.wait(1)
                await game.keys("Enter")
        assert file.match.finished and "Anna wins the match" in game.text

        await game.wait(1)
        await game.click("Rematch")
        await until_screen(game, lambda: f"Round 1/{rounds}" in game.text)
        await bo.page.locator("#rack .tile").nth(13).wait_for()
        assert anna.errors == bo.errors == []
        assert {url.split("/")[2].partition(":")[0] for url in anna.requests + bo.requests} == {"127.0.0.1"}


async def test_tiles_are_dragged_on_the_rack_and_to_sets_and_a_draw_asks_first(browser):
    seats = [Seat("<b>Anna</b>"), Seat("Bo")]
    async with serving(file_at("k4-6", "k3 k7 r9", seats=seats)) as served:
        served.hub.invite(0)
        anna = await Phone.scanning(browser, served.hub.invitation_url)
        await anna.expect("<b>Anna</b>")
        last_slot = anna.page.locator(".slot").last
        await anna.drag(anna.tile("rack", "r9"), last_slot)
        await last_slot.locator("[data-tile=r9]").wait_for()
        await anna.drag(anna.tile("rack", "k7"), anna.tile("table", "k5"))
        await anna.tile("table", "k7").wait_for()
        await anna.pick("k3")
        await anna.press("Put the picked tiles in this set")
        await anna.tile("table", "k3").wait_for()
        await anna.press("Draw")
        await anna.expect("2 tiles will go back to your rack!")
        await anna.press("Yes")
        await anna.expect("Bo to play")
        assert await anna.tiles("table") == ["k4", "k5", "k6"]

        await served.pair(0)
        await anna.expect("Another phone holds this rack now.")
        assert await anna.tiles("rack") == [] and anna.errors == []


async def test_the_fullest_page_fits_a_small_phone_either_way_up(browser):
    table = " | ".join([*(f"kby{number}" for number in [*range(1, 14), *range(1, 9)]), "r1-13"])
    seats = [Seat("W" * 16, hints=True), Seat("M" * 16)]
    async with serving(file_at(table, "r1-13 k9-13 b9-13 y9-13 j j", seats=seats)) as served:
        served.hub.invite(0)
        anna = await Phone.scanning(browser, served.hub.invitation_url)
        await anna.pick("j")
        for viewport in (UPRIGHT, ON_ITS_SIDE):
            await anna.page.set_viewport_size(viewport)
            in_sight = await anna.page.locator("#rack .tile, nav button").evaluate_all(SIZES_OF)
            scrolled = await anna.page.locator("#table .tile, #table button").evaluate_all(SIZES_OF)
            assert (len(in_sight), len(scrolled)) == (30 + 6, 76 + 22)
            assert all(min(box["width"], box["height"]) >= 44 for box in in_sight + scrolled)
            assert all(box["left"] >= 0 and box["right"] <= viewport["width"] for box in in_sight + scrolled)
            assert all(box["bottom"] <= viewport["height"] for box in in_sight)
