"""Saved matches to list, and a way to every menu."""

from contextlib import asynccontextmanager, closing

from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.rules import Rules
from rummikub_tui.session.match_session import MatchSession
from rummikub_tui.ui.match.menus.match_menu import MatchMenuScreen
from rummikub_tui.ui.match.menus.players import PlayersScreen
from rummikub_tui.ui.menus.home.home_screen import HomeScreen
from rummikub_tui.ui.menus.home.setup import SetupScreen
from tests.support import QUICK_DEAL, FakeTime, new_file, play_round
from tests.ui.driver import running

MARKUP = "x[/]"
LONG = "Wilhelmina Alexandra von Hohenzollern Jr"


def saved(*names, played=1, rounds=1, **options):
    """The first seat wins every round in one turn."""
    file = new_file(*names, deals=[QUICK_DEAL] * rounds, rounds=rounds, **options)
    for _ in range(played):
        play_round(file)
    file.save()
    file.close()
    return file.path


def words_on(game):
    return " ".join(game.text.replace("│", " ").split())


@asynccontextmanager
async def opened(screen, keys="", size=(80, 24)):
    """The app on a screen, after some keys as `press` reads them."""
    async with running(screen, size) as game:
        await press(game, keys)
        yield game


def home(keys="", size=(80, 24)):
    return opened(HomeScreen, keys, size)


def setup_form(keys="", size=(80, 24)):
    return opened(lambda: SetupScreen((), 3, Rules(), Dealer(1)), keys, size)


async def press(game, script):
    """Keys as the driver reads them. A word such as #new is Enter on that control, in any language."""
    for word in script.split():
        if word.startswith("#"):
            control = game.app.screen.query_one("CollapsibleTitle" if word == "#more" else word)
            assert control in game.app.screen.focus_chain, word
            game.app.screen.set_focus(control)
            word = "Enter"
        await game.keys(word)


@asynccontextmanager
async def _menu_of(file, make_screen):
    with closing(MatchSession(file, FakeTime().source)) as session:
        async with running(lambda: make_screen(session.phase.menu)) as game:
            yield game


def match_menu(file):
    return _menu_of(file, lambda menu: MatchMenuScreen(menu, None))


def players_menu(file):
    return _menu_of(file, PlayersScreen)


def between_rounds(*names):
    return play_round(new_file(*names, deals=[QUICK_DEAL], rounds=3))
