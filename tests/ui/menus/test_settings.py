import pytest

from rummikub_tui.i18n.catalogues import language_in_use
from rummikub_tui.storage.settings import Settings, load_settings, settings_path
from rummikub_tui.ui.menus.home.home_screen import HomeScreen
from rummikub_tui.ui.screens.settings import SettingsScreen
from tests.support import some
from tests.ui.driver import running
from tests.ui.menus.support import press, words_on

NEXT_VALUE = "Enter Down Enter Down"
NONSENSE = [b'{"tiles": 1, "bell": 0, "language": "xx"}', b"\xff", b"", b"[]", b"[" * 9999]


async def test_every_setting_takes_effect_and_is_remembered():
    async with running(HomeScreen, names=False) as game:
        await press(game, "#settings")
        row = game.app.screen.query_one("#sample").region.y
        ivory = game.strips[row]
        await press(game, NEXT_VALUE)
        assert game.strips[row] != ivory
        assert "k7" not in game.text
        await press(game, "Enter Up Enter Down")
        assert "k7" in game.text
        await press(game, "Enter End Enter Down")
        assert game.text.isascii()
        await press(game, f"{NEXT_VALUE} {NEXT_VALUE} {NEXT_VALUE} Enter End Enter Escape")
        assert (game.app.motion, language_in_use()) == (False, "nb")
        assert "English" in game.text
        assert game.text.replace("Ø", "").replace("ø", "").replace("å", "").replace("æ", "").isascii()
    assert load_settings() == Settings("solid", "plain", True, False, "fast", False, "nb")


async def test_a_setting_that_cannot_be_saved_holds_and_says_so():
    settings_path().mkdir(parents=True)
    async with running(SettingsScreen) as game:
        await press(game, "Enter Down Enter")
        assert "cannot be saved" in words_on(game)
        assert game.app.settings.tiles == "solid"


@pytest.mark.parametrize("stored", some(2, NONSENSE), ids=lambda data: str(len(data)))
async def test_a_file_that_makes_no_sense_gives_the_defaults(stored, home):
    home.mkdir()
    settings_path().write_bytes(stored)
    async with running(SettingsScreen) as game:
        assert "Tiles Ivory" in words_on(game)
        assert "Bell On" in words_on(game)
        assert "Language Automatic" in words_on(game)
        assert "settings.json" in game.text
