"""The drawing follows the terminal, and no screen shows a character that the terminal would break."""

import json

import pytest

from rummikub_tui.storage.settings import load_settings, settings_path
from rummikub_tui.ui.drawing.palette import Drawing
from rummikub_tui.ui.terminal import capabilities
from tests.support import runs
from tests.ui.driver import at_turn
from tests.ui.gallery import SCREENS

# What the fonts of Windows' classic console have, beyond Latin-1.
CONSOLE_SIGNS = set("─│┌┐└┘├┤┬┴┼►◄▲▼☺○●♦•√…–—−‘’“”←↑→↓‹›")


@pytest.mark.parametrize(
    ("variables", "window", "stored", "drawing"),
    [
        ({}, "", {}, Drawing.BLOCKS),
        ({"TERM_PROGRAM": "Apple_Terminal"}, "", {}, Drawing.CELLS),
        ({"TERM_PROGRAM": "iTerm.app"}, "", {}, Drawing.BLOCKS),
        ({"STY": "1.pts"}, "", {}, Drawing.BLOCKS),
        ({"TERM": "linux"}, "", {}, Drawing.PLAIN),
        ({}, "ConsoleWindowClass", {}, Drawing.HALF_BLOCKS),
        ({}, "PseudoConsoleWindow", {}, Drawing.BLOCKS),
        ({"TERM_PROGRAM": "Apple_Terminal"}, "", {"drawing": "blocks"}, Drawing.BLOCKS),
        ({}, "", {"drawing": "cells"}, Drawing.CELLS),
    ],
)
async def test_the_terminal_decides_unless_a_setting_does(
    variables, window, stored, drawing, home, monkeypatch
):
    home.mkdir()
    settings_path().write_text(json.dumps(stored))
    for variable, value in variables.items():
        monkeypatch.setenv(variable, value)
    monkeypatch.setattr(capabilities, "console_window_class", lambda: window)
    async with at_turn("k3-5", "b12 y1", names=False) as game:
        assert (game.app.drawing, game.tiles_in_sight) == (drawing, [])
        assert ("12" in game.text) == (drawing is not Drawing.BLOCKS)


@pytest.mark.parametrize(
    ("stored", "drawing"),
    [
        ({"plain_characters": True}, "plain"),
        ({"plain_characters": False}, "blocks"),
        ({"plain_characters": None}, "automatic"),
        ({"plain_characters": True, "drawing": "automatic"}, "automatic"),
    ],
)
def test_the_choice_of_characters_from_an_earlier_release_holds(stored, drawing, home):
    home.mkdir()
    settings_path().write_text(json.dumps(stored))
    assert load_settings().drawing == drawing


@pytest.mark.parametrize("name", runs(["home", "turn"], SCREENS))
async def test_a_mac_is_sent_no_block_and_no_rare_sign(name, monkeypatch):
    monkeypatch.setenv("TERM_PROGRAM", "Apple_Terminal")
    async with SCREENS[name]((120, 30)) as game:
        strips = game.strips
    shown = {char for strip in strips for char in strip.text if char > "ÿ" and not char.isalpha()}
    assert any(strip.text.strip() for strip in strips)
    assert shown <= CONSOLE_SIGNS
