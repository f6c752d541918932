"""Snapshots of the main screens, with tiles as players see them.

After a change that is meant, run pytest with UPDATE_SNAPSHOTS=1.
"""

import os
import re
from functools import cache
from itertools import pairwise, product
from pathlib import Path
from string import ascii_letters, digits

import pytest
from rich.cells import cell_len

from rummikub_tui.i18n.catalogues import use_language
from rummikub_tui.storage.settings import Settings, save_settings
from rummikub_tui.ui.keys import help_line
from tests.support import runs, some
from tests.ui.bindings import assert_keys_and_buttons_are_sound
from tests.ui.driver import Driver, at_turn
from tests.ui.gallery import SCREENS
from tests.ui.painted import colours_of, contrast

SNAPSHOTS = Path(__file__).parent / "snapshots"
WINDOWS = {"en": [(120, 30), (80, 24)], "nb": [(80, 24)]}
WITH_HELP = ["cover", "turn", "drawn", "scores", "podium", "pad_clock", "look_back", "lesson", "puzzle"]
EVERY_PICTURE = [*product(SCREENS, WINDOWS)]
SOME_PICTURES = [*product(SCREENS, ["en"]), *product(WITH_HELP, ["nb"])]
IS_UPDATING = bool(os.environ.get("UPDATE_SNAPSHOTS"))
TERMINALS = {
    "true": {},
    "256": {"COLORTERM": "", "TERM": "xterm-256color"},
    "16": {"COLORTERM": "", "TERM": "xterm"},
    "none": {"NO_COLOR": "1"},
}


def snapshot(game):
    """The text, then the same screen with a letter for each cell's style, then what the letters mean."""
    letters = {}

    @cache
    def letter_for(is_blank, style):
        front, back = colours_of(style)
        flags = [name for name in ("bold", "underline") if getattr(style, name)]
        described = back if is_blank and not style.underline else " ".join([front, "on", back, *flags])
        return letters.setdefault(described, (".:" + ascii_letters + digits)[len(letters)])

    styles = [
        "".join(
            letter_for(char.isspace(), style) * cell_len(char) for text, style, _ in strip for char in text
        )
        for strip in game.strips
    ]
    legend = [f"{letter} {described}" for described, letter in letters.items()]
    return "\n".join([game.text, "", *styles, "", *legend, ""])


def assert_as_kept(game, name):
    width, height = game.app.size
    assert game.widths == {width}
    path, picture = SNAPSHOTS / f"{name}-{width}x{height}.txt", snapshot(game)
    if IS_UPDATING:
        path.write_text(picture, encoding="utf-8")
    assert picture == path.read_text(encoding="utf-8")


async def assert_help_lists_every_key_in_full(game):
    lines = [
        help_line(active.binding) for active in game.scene.active_bindings.values() if active.binding.show
    ]
    await game.keys("?")
    for does in {does for _, does in lines}:
        names = "|".join(re.escape(name) for name, other in lines if other == does)
        assert re.search(rf"({names}) +{re.escape(does)}( |$)", game.text, re.M)


@pytest.mark.parametrize(
    ("name", "language"), EVERY_PICTURE if IS_UPDATING else runs(SOME_PICTURES, EVERY_PICTURE)
)
async def test_snapshot_keys_and_help(name, language, monkeypatch):
    monkeypatch.setattr(Driver, "names_on", False)
    use_language(language)
    async with SCREENS[name](WINDOWS[language][0]) as game:
        assert_keys_and_buttons_are_sound(game.app.screen)
        for window in WINDOWS[language]:
            await game.resize(*window)
            assert_as_kept(game, f"{name}-{language}")
        if name in WITH_HELP:
            await assert_help_lists_every_key_in_full(game)


@pytest.mark.parametrize("name", some(1, ["turn", "hurry", "puzzle", "cover"]))
async def test_every_terminal_gets_the_same_words_and_readable_ones(name, monkeypatch, tmp_path):
    words = set()
    for terminal, variables in TERMINALS.items():
        for variable, value in (variables | {"RUMMIKUB_HOME": str(tmp_path / terminal)}).items():
            monkeypatch.setenv(variable, value)
        async with SCREENS[name]((80, 24)) as game:
            words.add(tuple(re.findall(r"\w+", game.text)))
            for text, style, _ in (segment for strip in game.strips for segment in strip):
                if any(char.isalnum() for char in text):
                    assert contrast(*colours_of(style)) >= 3, (terminal, text, style)
    assert len(words) == 1


@pytest.mark.parametrize(
    ("settings", "terminal", "has_names"),
    [
        (Settings(), "true", False),
        (Settings(tile_names=True), "true", True),
        (Settings(drawing="plain"), "true", False),
        (Settings(), "none", True),
    ],
)
async def test_names_are_on_when_asked_for_and_where_colours_cannot_be_shown(
    settings, terminal, has_names, monkeypatch
):
    save_settings(Settings(), settings)
    for variable, value in TERMINALS[terminal].items():
        monkeypatch.setenv(variable, value)
    async with at_turn("k3-5", "b12 y1", names=False) as game:
        assert sorted(game.tiles_in_sight) == (["b12", "k3", "k4", "k5", "y1"] if has_names else [])


@pytest.mark.parametrize("name", ["turn", "puzzle"])
async def test_no_two_buttons_touch_in_a_window_of_any_shape(name):
    use_language("nb")
    async with SCREENS[name]((80, 24)) as game:
        for window in [(80, 24), (80, 50), (110, 50)]:
            await game.resize(*window)
            buttons = sorted(game.buttons.values())
            assert len(buttons) >= 5
            assert all(one.right < other.x for one, other in pairwise(buttons)), game.text
