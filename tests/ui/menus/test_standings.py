from openpyxl import load_workbook

from rummikub_tui.storage.files.folders import exports_folder
from tests.ui.menus.support import MARKUP, home, saved, words_on


async def test_each_person_has_a_short_row_and_the_rest_behind_their_name():
    saved(MARKUP, "Bo")
    saved(MARKUP, "bo", seed=2)
    async with home("#standings") as game:
        assert f"{MARKUP} 2 of 2 2 of 2 +182 bo" in words_on(game)
        assert "Best round" not in game.text
        await game.keys("Enter")
        assert "Best round +91" in words_on(game)
        assert "bo 2-0 2-0" in words_on(game)
        await game.click("Back")
        await game.click("bo")
        assert f"{MARKUP} 0-2 0-2" in words_on(game)
        await game.keys("Escape Escape")
        assert "New match" in game.text


async def test_export_says_where_the_file_went():
    saved()
    async with home("#standings") as game:
        await game.click("Export")
        (file,) = exports_folder().iterdir()
        assert file.name in "".join(words_on(game).split())
    assert load_workbook(file).active["A2"].value == "Anna"
