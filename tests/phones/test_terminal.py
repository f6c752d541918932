"""The terminal's side: pairing, and a turn whose rack is on a phone."""

import asyncio
import subprocess
import sys

import pytest

from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.setup import Seat
from rummikub_tui.phones.addresses import Address
from rummikub_tui.ui.match import pairing
from rummikub_tui.ui.menus.home.setup import SetupScreen
from tests.phones.support import Client, until
from tests.phones.terminal import address_shown, pair, shows, with_phones
from tests.support import QUICK_DEAL, file_at, new_file
from tests.ui.driver import at_turn, running


async def test_people_are_paired_in_turn_and_one_who_skips_gets_the_cover():
    seats = [Seat("Anna"), Seat("[b]Bo"), Seat("Bot", computer=Level.EASY)]
    async with with_phones(new_file(seats=seats, deals=[QUICK_DEAL])) as (game, http):
        assert all(
            words in " ".join(game.text.split()) for words in ("Anna", "Wi-Fi", "guest", "firewall", "▄")
        )
        anna = await pair(game, http)
        await shows(game, "[b]Bo")
        await game.click("Skip")
        await shows(game, "Anna is playing on a phone")
        assert not game.tiles_in_sight
        await until(lambda: anna.state["your_turn"])
        await anna.tap("draw")
        await shows(game, "Pass to [b]Bo")
        await game.lift()
        assert len(game.tiles_in_sight) == 14


async def test_phone_and_mouse_work_on_one_draft_and_the_rack_never_shows():
    async with with_phones(file_at("k4-7 | b1-3", "k8 r9 y13")) as (game, http):
        anna = await pair(game, http)
        await game.click("Skip")
        await until(lambda: anna.state["your_turn"])
        await anna.pick("r9")
        await game.keys("w Escape s Escape h Escape")
        await game.click((10, 20))
        await game.keys("y13")
        assert "Your rack is hidden" in game.text
        await game.keys("Escape")
        assert set(game.tiles_in_sight) == {"k4", "k5", "k6", "k7", "b1", "b2", "b3"}
        await anna.tap("undo")
        await anna.tap("to_set", set=anna.piece("k4"), dragged=anna.piece("k8"))
        await shows(game, "k8")
        await game.drag(game.tile("k4"), game.spot_after("b1"))
        await until(lambda: anna.table.startswith("k5 k6 k7 k8 |"))
        await game.click("Undo")
        await game.click("End turn")
        await until(lambda: anna.rack == "y13 r9" and not anna.state["your_turn"])


async def test_a_second_click_on_draw_does_not_draw_for_the_next_phone():
    async with with_phones(file := new_file(deals=[QUICK_DEAL])) as (game, http):
        await pair(game, http)
        await pair(game, http)
        await game.wait(2)
        await game.click("Draw")
        await game.click("Draw")
        assert "Bo to play" in game.text and len(file.match.rounds[0].turns) == 1


async def test_phones_can_be_chosen_in_mid_turn_and_the_port_closes_with_the_match(monkeypatch):
    monkeypatch.setattr(pairing, "home_addresses", lambda: {Address("127.0.0.1"): "lo"})
    async with with_phones(
        new_file(seats=[Seat("Anna"), Seat("Bot", computer=Level.EASY)], deals=[QUICK_DEAL]), at=None
    ) as (game, http):
        await game.lift()
        await game.keys("k1-3 Enter m")
        await game.click("Phones")
        anna = await pair(game, http)
        await shows(game, "Anna to play")
        assert sorted(set(game.tiles_in_sight)) == ["k1", "k2", "k3"]
        await game.keys("m")
        await until(lambda: anna.state["status"] == "The turn is paused.")
        await game.click("Home")
        await until(lambda: anna.put_out)
        await until(anna.reading.done)
        with pytest.raises(OSError):
            await anna.connect()


async def test_the_form_opens_pairing_where_the_address_can_be_chosen(monkeypatch):
    monkeypatch.setattr(
        pairing, "home_addresses", lambda: {Address("127.0.0.1"): "wlan0", Address("127.0.0.2"): "eth0"}
    )
    if sys.platform == "darwin":
        pytest.skip("macOS has only one loopback address")
    async with running(lambda: SetupScreen((), 3, Rules(), Dealer(1))) as game:
        await game.click("Phones")
        await game.click("Start the match")
        assert address_shown(game).startswith("http://127.0.0.1:")
        await game.click("wlan0")
        await game.click("eth0")
        host, port = address_shown(game).split("/")[2].split(":")
        assert host == "127.0.0.2"
        await game.keys("Escape")
        await shows(game, "Pass to")
        await asyncio.sleep(0.05)
        with pytest.raises(OSError):  # nobody came, so nothing listens
            await asyncio.open_connection(host, int(port))


async def test_without_a_network_the_game_says_so_and_goes_on(monkeypatch):
    monkeypatch.setattr(pairing, "home_addresses", dict)
    async with at_turn("k1-3", "k4 k5") as game:
        await game.keys("m")
        await game.click("Phones")
        assert "no home network" in game.text
        await game.keys("Enter")
        assert "Anna to play" in game.text


async def test_a_code_that_wrong_tries_have_withdrawn_is_replaced_on_screen():
    async with with_phones(new_file()) as (game, http):
        first = address_shown(game)
        for _ in range(10):
            await Client(http, first + "X").connect()
        await asyncio.sleep(2 * pairing.LOOK_SECONDS)
        await game.settle()
        assert address_shown(game) != first
        assert (await pair(game, http)).rack


@pytest.mark.parametrize(("size", "has_code"), [((80, 24), False), ((120, 30), True)])
async def test_with_gaps_between_rows_the_code_is_whole_cells_or_left_out(monkeypatch, size, has_code):
    monkeypatch.setenv("TERM_PROGRAM", "Apple_Terminal")
    async with with_phones(new_file(), size) as (game, _):
        assert address_shown(game) and "▄" not in game.text
        assert ("Scan the code" in game.text) == has_code


def test_the_libraries_for_phones_are_loaded_only_when_used():
    script = "import sys, rummikub_tui.cli.arguments, rummikub_tui.ui.match.flow; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "textual" in loaded and not {"aiohttp", "segno", "ifaddr"} & set(loaded)
