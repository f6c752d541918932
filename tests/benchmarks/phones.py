"""Four phones on loopback, beside the same match without them. The game is a real process (Linux).

Run with `python -m tests.benchmarks.phones`. It needs Chromium. A tap is to show on both screens within
100 ms, key to frame is to stay within 1.25 times, and memory is to grow by 25 MB at most.
"""

import asyncio
import compileall
import itertools
import os
import re
import sys
import tempfile
import time
from pathlib import Path

import aiohttp

import rummikub_tui
from rummikub_tui.phones.server import PAGE
from tests.benchmarks.app import (
    END_OF_FRAME,
    LATE_TABLE,
    TRUE_COLOUR,
    idle_share,
    key_to_frame,
    megabytes,
    slow,
    summary,
)
from tests.phones.browser import Phone, chromium
from tests.phones.support import Client
from tests.terminal import Terminal

# No real match reaches this table at once, so it is set by hand.
A_MATCH_OF_FOUR = """
import sys
from dataclasses import replace
from rummikub_tui.engine.notation import parse_table, parse_tiles
from rummikub_tui.engine.tiles import BOX, tiles_on, without
from rummikub_tui.session.clock import Time
from rummikub_tui.ui.app import RummikubApp
from rummikub_tui.ui.match.flow import match_scene
from rummikub_tui.ui.match.phone_link import PhoneLink
from rummikub_tui.ui.terminal.running import run
from tests.support import new_file, play_round
table, rack = parse_table(sys.argv[1]), parse_tiles("r4-13 j j")
file = play_round(new_file("Anna", "Bo", "Cleo", "Dag", deals=["k1"], seconds=600), turns=0)
rest = without(BOX, tiles_on(table) + rack)
racks = (rack, rest[:6], rest[6:12], rest[12:18])
state = replace(file.match.rounds[0], table=table, racks=racks, pool=rest[18:], opened=(True,) * 4)
file.match = replace(file.match, rounds=(state,))
phones = PhoneLink("127.0.0.1", pairs_at_once=len(sys.argv) > 2)
run(RummikubApp(lambda: match_scene(file, Time(), phones)))
"""
# Each changes the screen. They reach only the table, so they do the same with the rack on a phone.
KEYS = [*"k4n\ruUub10\ru"]
ROUNDS_OF_KEYS, TAPS, RECONNECTS = 25, 200, 500
# Notes the time from the finger's lifting to the frame after the page has changed.
STOPWATCH = """() => {
    const now = () => performance.timeOrigin + performance.now();
    addEventListener("pointerup", () => { window.tappedAt = now() }, true);
    window.nextChange = () => { window.changed = new Promise((done) => {
        const watch = new MutationObserver(() => {
            watch.disconnect();
            requestAnimationFrame(() => done([tappedAt, now()]));
        });
        watch.observe(document.getElementById("table"), { childList: true });
    }) };
}"""


def started(*flags):
    return Terminal(
        sys.executable, "-c", A_MATCH_OF_FOUR, LATE_TABLE, *flags, size=(120, 30), env=TRUE_COLOUR
    )


def next_address(game, name):
    game.wait_until(lambda text: name in text and "Skip" in text, f"{name} was never invited")
    return re.search(r"http://\S+", game.text)[0]


def time_of_next_frame(game):
    game.output = b""
    while not game.output.endswith(END_OF_FRAME):
        assert game.read(5), "the tap changed nothing"
    return 1000 * time.time()


async def tap_to_both_screens(game, anna):
    """Lay a tile and undo it, over and over. Both change the table on the page and on the terminal."""
    await anna.page.evaluate(STOPWATCH)
    waits = []
    for number in range(TAPS):
        if number % 2 == 0:
            await anna.pick("r4")
        await asyncio.to_thread(game.rest, 0.15)
        await anna.page.evaluate("nextChange()")
        frame = asyncio.create_task(asyncio.to_thread(time_of_next_frame, game))
        await anna.press("Undo" if number % 2 else "New set")
        tapped, on_page = await anna.page.evaluate("changed")
        waits.append(max(on_page, await frame) - tapped)
    return summary(waits)


def keys_in_turn(with_phones, without):
    """The two games get each key in turn, so that a busy moment on the machine meets both."""
    waits = {with_phones: [], without: []}
    for key, game in itertools.product(KEYS * ROUNDS_OF_KEYS, waits):
        waits[game].append(key_to_frame(game, key))
    ours, theirs = waits.values()
    return f"{summary(ours)} ({slow(ours) / slow(theirs):.2f}x); without phones {summary(theirs)}"


async def main():
    compileall.compile_dir(Path(rummikub_tui.__file__).parent, quiet=1)  # as an install does
    print(f"The page: {sum(len(file.read_bytes()) for file in PAGE.iterdir()) / 1000:.0f} kB")
    with started("phones") as game, started() as plain:
        plain.lift()
        async with chromium() as browser, aiohttp.ClientSession() as http:
            anna = await Phone.scanning(browser, next_address(game, "Anna"))
            others = []
            for name in ("Bo", "Cleo", "Dag"):
                others.append(await Client(http, await asyncio.to_thread(next_address, game, name)).connect())
            await asyncio.to_thread(game.expect, "Anna to play")
            print(f"Key to frame: {await asyncio.to_thread(keys_in_turn, game, plain)}")
            print(f"A tap on both screens: {await tap_to_both_screens(game, anna)}")
            print(f"Waiting: {await asyncio.to_thread(idle_share, game):.1%} of a core")
            before = megabytes(game)
            print(f"Memory: {before - megabytes(plain):.1f} MB more than without phones")
            for _ in range(RECONNECTS):
                await others[0].leave()
                await others[0].connect()
                game.read(0)
            print(f"After {RECONNECTS} reconnections: {megabytes(game) - before:.1f} MB more")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["RUMMIKUB_HOME"] = home
        asyncio.run(main())
