"""Snapshots of the main screens. After a change that is meant, run pytest with UPDATE_SNAPSHOTS=1."""

import os
import re
import zlib
from pathlib import Path

import pytest

from rummikub_tui.engine.tiles import JOKER
from rummikub_tui.ui.scenes.drawing.canvas import Canvas
from rummikub_tui.ui.scenes.drawing.palette import Depth
from rummikub_tui.ui.scenes.drawing.tiles import SIZES, Look, Mark, draw_tile
from tests.pictures import colours_of
from tests.ui.gallery import SCREENS

SNAPSHOTS = Path(__file__).parent / "snapshots"
TERMINALS = {
    "256": {"COLORTERM": "", "TERM": "xterm-256color"},
    "16": {"COLORTERM": "", "TERM": "xterm"},
    "none": {"NO_COLOR": "1"},
    "true": {},
}


def segments_of(game):
    return [segment for y in range(game.app.size.height) for segment in game.stage.render_line(y)]


@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=["80x24", "120x36"])
@pytest.mark.parametrize("name", SCREENS)
async def test_snapshot(name, size):
    async with SCREENS[name](size) as game:
        colours = zlib.crc32(
            " ".join(f"{len(text)} {style}" for text, style, _ in segments_of(game)).encode()
        )
        picture = f"{game.text}\n\ncolours: {colours:08x}\n"
        assert game.widths == {size[0]}
    path = SNAPSHOTS / f"{name}-{size[0]}x{size[1]}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(picture, encoding="utf-8")
    assert picture == path.read_text(encoding="utf-8")


def contrast(*colours):
    """The ratio that the Web Content Accessibility Guidelines define."""

    def luminance(colour):
        shares = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in shares)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("terminal", TERMINALS)
@pytest.mark.parametrize("name", ["turn", "hurry", "puzzle", "setup"])
async def test_every_terminal_gets_the_same_characters_and_readable_ones(name, terminal, monkeypatch):
    for variable, value in TERMINALS[terminal].items():
        monkeypatch.setenv(variable, value)
    async with SCREENS[name]((80, 24)) as game:
        assert (SNAPSHOTS / f"{name}-80x24.txt").read_text(encoding="utf-8").startswith(game.text)
        for text, style, _ in segments_of(game):
            if any(char.isalnum() for char in text):
                assert contrast(*colours_of(style)) >= 3, (text, style)


@pytest.mark.parametrize("size", SIZES)
def test_every_mark_on_a_tile_is_a_character(size):
    def characters(look):
        canvas = Canvas(*size)
        draw_tile(canvas, 0, 0, JOKER, size, look)
        return "".join(canvas.strip(y, Depth.NONE).text for y in range(size.height))

    looks = [
        *(Look(mark) for mark in Mark),
        Look(picked=True),
        Look(cursor=True),
        Look(picked=True, cursor=True),
    ]
    looks += [look._replace(stands_for=12) for look in looks]
    assert len(set(map(characters, looks))) == len(looks)


@pytest.mark.parametrize("name", [name for name in SCREENS if name != "help"])
async def test_help_lists_every_key_of_its_scene_in_full(name):
    async with SCREENS[name]((80, 24)) as game:
        commands = game.scene.commands
        await game.keys("?")
        for command in commands:
            assert re.search(
                rf"{re.escape(command.key_name)} +{re.escape(command.help)}( |$)", game.text, re.M
            )
