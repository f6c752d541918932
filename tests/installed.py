"""Open the main screens of an installed game on a real terminal: `python -m tests.installed COMMAND`."""

import asyncio
import re
import sys
import tempfile

import aiohttp

from rummikub_tui.phones.server import PAGE
from tests.phones.support import Client, until
from tests.terminal import Terminal


def open_the_main_screens(command, home):
    for arguments, text in (((), "New match"), (("play",), "Rounds")):
        with Terminal(command, *arguments, env={"RUMMIKUB_HOME": home}) as game:
            game.expect(text)
            game.rest(0.5)
            game.send("\x03")
            assert game.exit_status() == 0, game.text
    with Terminal(command, "play", "Anna", "Bo", env={"RUMMIKUB_HOME": home}) as game:
        game.lift()
        game.send("d\r")
        game.send("\r")
        game.expect("Pass to")
        game.send("q")
        assert game.exit_status() == 0, game.text


def fetch_the_phones_page(command, home):
    arguments = ("play", "Anna", "Bo", "--phones-at", "127.0.0.1")
    with Terminal(command, *arguments, env={"RUMMIKUB_HOME": home}) as game:
        game.expect("Skip")
        url = re.search(r"http://\S+", game.text)[0]
        asyncio.run(pair_and_quit(game, url))
        assert game.exit_status() == 0, game.text


async def pair_and_quit(game, url):
    async with aiohttp.ClientSession(raise_for_status=True) as http:
        phone = await Client(http, url).connect()
        assert len(phone.rack_tiles) == 14
        for file in PAGE.iterdir():
            async with http.get(f"{phone.origin}/{file.name}") as response:
                assert await response.read() == file.read_bytes()
        game.send("q")
        await until(lambda: not game.read(0) and phone.put_out)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        open_the_main_screens(sys.argv[1], folder)
        fetch_the_phones_page(sys.argv[1], folder)
    print("The installed game opened its home screen and set-up form, played a turn and served a phone.")
