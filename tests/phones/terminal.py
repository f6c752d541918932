"""The real app with phones, on a fake clock."""

import asyncio
import re
from contextlib import asynccontextmanager
from unittest.mock import patch

import aiohttp

from rummikub_tui.ui.match import pairing
from rummikub_tui.ui.match.flow import match_scene
from rummikub_tui.ui.match.phone_link import PhoneLink
from tests.phones.support import LOOPBACK, PATIENCE, Client
from tests.support import FakeTime
from tests.ui.driver import running

ADDRESS = re.compile(r"http://[\d.]+:\d+/\w+")


@asynccontextmanager
async def with_phones(file, size=(80, 24), at=LOOPBACK.host):
    """The app, opened on pairing unless `at` is None, and an HTTP session for the phones."""
    time, phones = FakeTime(), PhoneLink(at, pairs_at_once=bool(at))
    with patch.object(pairing, "WELCOME_SECONDS", 0.01):
        async with (
            aiohttp.ClientSession() as http,
            running(lambda: match_scene(file, time.source, phones), size, time) as game,
        ):
            yield game, http


def address_shown(game):
    found = ADDRESS.search(game.text)
    return found[0] if found else ""


async def until_screen(game, condition):
    """Wait for what a phone or a timer brings about."""
    try:
        async with asyncio.timeout(PATIENCE):
            await game.settle()
            while not condition():
                await asyncio.sleep(0.02)
                await game.settle()
    except TimeoutError:
        raise AssertionError(f"It never came:\n{game.text}") from None


async def shows(game, text):
    await until_screen(game, lambda: text in game.text)


async def after_pairing(game, url):
    await until_screen(game, lambda: url not in game.text and "phone is in" not in game.text)


async def pair(game, http):
    url = address_shown(game)
    client = await Client(http, url).connect()
    await after_pairing(game, url)
    return client
