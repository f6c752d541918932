"""A family's first evening, from the home screen: by mouse alone, and by keys alone, with no help opened."""

import pytest

from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.ledger import ledger_of
from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.storage.settings import load_settings
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.match.look_back import LookBackScene
from rummikub_tui.ui.menus.home import home_screen
from rummikub_tui.ui.menus.home.home_screen import HomeScreen
from tests.support import QUICK_DEAL, latest_match
from tests.ui.driver import running

SETS = ("k1 k2 k3", "b10 b11 b12", "r4 r5 r6 r7 r8", "k13 b13 r13")


class Mouse:
    def __init__(self, game):
        self.game = game

    async def press(self, label):
        await self.game.wait(1)
        await self.game.click(label, -1)

    async def choose_one_round(self):
        for _ in range(2):
            await self.game.click(" - ")

    async def choose_fast_computers(self):
        for label in ("Normal", "Fast"):
            await self.press(label)

    async def lay(self, names):
        for name in names.split():
            await self.game.click(self.game.tile(name, -1))
        await self.game.click("new set")


class Keys:
    """Only Tab, the arrows and Enter, apart from typing a number and the names of tiles."""

    def __init__(self, game):
        self.game = game

    async def go_to(self, label):
        on_felt = isinstance(self.game.app.screen, Scene)
        place = self.game.find(label, -1)
        for key in ["Down"] * 6 + ["Right"] * 5 + ["Left"] * 5 if on_felt else ["Tab"] * 20:
            if self.game.app.focused and self.game.app.focused.region.contains_point(place):
                return
            await self.game.keys(key)
        pytest.fail(f"The keys never reach {label!r}:\n{self.game.text}")

    async def press(self, label):
        await self.go_to(label)
        await self.game.wait(1)
        await self.game.keys("Enter")

    async def choose_one_round(self):
        await self.go_to("3   ")
        await self.game.keys("1")

    async def choose_fast_computers(self):
        await self.press("Normal")
        await self.game.keys("Down Enter")

    async def lay(self, names):
        await self.game.keys(f"{names} Enter")


@pytest.mark.parametrize("player_class", [Mouse, Keys])
async def test_a_match_is_set_up_paused_left_resumed_finished_and_looked_back_on(player_class, monkeypatch):
    monkeypatch.setattr(home_screen, "fresh_dealer", lambda: Dealer(1, (parse_tiles(QUICK_DEAL),)))
    async with running(HomeScreen) as game:
        player = player_class(game)
        await player.press("New match")
        await player.choose_one_round()
        await player.press("Start the match")
        await player.press("Show my rack")
        await player.lay(SETS[0])

        await player.press("Menu")
        assert ("Paused" in game.text, game.tiles_in_sight) == (True, [])
        await player.press("Settings")
        await player.choose_fast_computers()
        assert load_settings().pace == "fast"
        for label in ("Back", "Home", "Resume", "Show my rack"):
            await player.press(label)
        assert game.table == SETS[0]

        for names in SETS[1:]:
            await player.lay(names)
        await player.press("End turn")
        assert "Rummikub!" in game.text
        for label in ("Scores", "Who won?"):
            await player.press(label)
        assert "Player 1 wins the match" in game.text

        await player.press("Look back")
        assert isinstance(game.scene, LookBackScene)
        for label in ("Back", "Home"):
            await player.press(label)
        assert "New match" in game.text
    assert ledger_of(latest_match().match).rounds == ((91, -91),)
