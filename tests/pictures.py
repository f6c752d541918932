"""The README's pictures, of the real game in a real terminal: `python -m tests.pictures docs/pictures`.

It needs Xvfb, xterm, xdotool, xwd, ImageMagick, zbarimg, Chromium and the DejaVu fonts.
"""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from rummikub_tui.engine.notation import format_table, format_tiles
from tests.phones.browser import Phone, chromium
from tests.terminal import GAME
from tests.ui.gallery.support import MID_ROUND, PUZZLE, saved_match

# At this size the font's blocks fill their cells.
XTERM = (
    "xterm",
    "-u8",
    "-fa",
    "DejaVu Sans Mono",
    "-fs",
    "12",
    "-geometry",
    "120x30+0+0",
    "-b",
    "0",
    "-bw",
    "0",
)
# What to type, and the seconds to film afterwards.
TURN = [
    ("", 1.5),
    *(("b6-8", 1.2), ("\r", 1.0)),
    *(("r4-7", 1.2), ("\r", 1.0)),
    *(("k7", 1.0), ("\r", 1.0)),
    *(("e", 0.7), ("\r", 4.5)),
]
KEY_SECONDS, FRAME_SECONDS = 0.18, 0.05
TRIES = 4
PEOPLE = 3  # in the kept match


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


@contextmanager
def running(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def window_of(*arguments):
    with running("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24") as server:
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        with running(*XTERM, "-e", "env", "COLORTERM=truecolor", *GAME, *arguments, "--language", "en"):
            window = (
                run("xdotool", "search", "--sync", "--onlyvisible", "--class", "xterm").split()[0].decode()
            )
            run("xdotool", "windowfocus", window)
            time.sleep(4)
            yield window


def photograph(window):
    """Two alike in a row, if they can be had, so that the terminal is not caught halfway through a frame."""
    last = None
    for _ in range(TRIES):
        if (picture := run("xwd", "-silent", "-id", window)) == last:
            break
        last = picture
    return picture


def film(window, script):
    """Each different frame, with the time at which it came."""
    frames = []

    def watch(seconds):
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            picture = photograph(window)
            if not frames or picture != frames[-1][1]:
                frames.append((time.monotonic(), picture))
            time.sleep(FRAME_SECONDS)

    for keys, seconds in script:
        for key in keys:
            run("xdotool", "type", "--", key)
            watch(KEY_SECONDS)
        watch(seconds)
    return frames


def write(path, frames, scratch):
    ends = [*(shown for shown, _ in frames[1:]), frames[-1][0] + 2.5]
    inputs = []
    for number, ((shown, picture), end) in enumerate(zip(frames, ends, strict=True)):
        (frame := scratch / f"{number}.xwd").write_bytes(picture)
        inputs += ["-delay", str(round(100 * (end - shown))), frame]
    run("convert", *inputs, "+dither", "-colors", "128", "-layers", "OptimizeTransparency", "-strip", path)


async def photograph_with_phone(window, path, scratch):
    """Scan the codes from the screen, lay a tile from the phone, and put the two screens side by side."""
    terminal, page = scratch / "terminal.xwd", scratch / "page.png"
    async with chromium() as browser:
        phones = []
        for _ in range(PEOPLE):
            terminal.write_bytes(photograph(window))
            url = run("zbarimg", "--quiet", "--raw", terminal).decode().strip()
            phones.append(await Phone.scanning(browser, url, {"width": 360, "height": 600}))
            await asyncio.sleep(3)
        [phone] = [each for each in phones if await each.page.title() == "Your turn"]
        await phone.drag(phone.tile("rack", "r5"), phone.tile("table", "r6"))
        await phone.pick("r4")
        await asyncio.sleep(2)
        await phone.page.screenshot(path=page)
        terminal.write_bytes(photograph(window))
    run(
        "convert", terminal, page, "-background", "none", "-gravity", "center", "+smush", "16", "-strip", path
    )


def main(folder):
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"RUMMIKUB_HOME": home, "LANG": "C.UTF-8"}
        with window_of("resume", saved_match(MID_ROUND)) as window:
            film(window, [(" ", 1)])  # past the cover, so that the picture opens on a rack
            write(Path(folder, "turn.gif"), film(window, TURN), Path(home))
        with window_of(
            "practice", "--table", format_table(PUZZLE.table), "--rack", format_tiles(PUZZLE.rack)
        ) as window:
            write(Path(folder, "puzzle.png"), film(window, [("h", 1), ("h", 1), ("h", 1)])[-1:], Path(home))
        os.environ["RUMMIKUB_HOME"] = str(Path(home, "afresh"))
        with window_of("resume", saved_match(MID_ROUND), "--phones-at", "127.0.0.1") as window:
            asyncio.run(photograph_with_phone(window, Path(folder, "phones.png"), Path(home)))


if __name__ == "__main__":
    main(*sys.argv[1:])
