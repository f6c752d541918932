"""Saved matches to list, and a way to every menu."""

from contextlib import asynccontextmanager, closing

from textual.events import Key

from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.rules import Rules
from rummikub_tui.session.match_session import MatchSession
from rummikub_tui.ui.match.menus.match_menu import MatchMenuScreen
from rummikub_tui.ui.match.menus.players import PlayersScreen
from rummikub_tui.ui.menus.home.home_screen import HomeScreen
from rummikub_tui.ui.menus.home.setup import SetupScreen
from tests.support import QUICK_DEAL, FakeTime, new_file, play_round
from tests.ui.driver import NAMED_KEYS, SIGN_KEYS, running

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
async def home(keys="", size=(80, 24)):
    async with running(HomeScreen, size) as game:
        await press(game, keys)
        yield game


@asynccontextmanager
async def setup_form(keys="", size=(80, 24)):
    async with running(lambda: SetupScreen((), 3, Rules(), Dealer(1)), size) as game:
        await press(game, keys)
        yield game


async def press(game, script):
    """Keys as the driver reads them. A word such as #new is Enter on that control, in any language."""
    for word in script.split():
        if word.startswith("#"):
            control = game.app.screen.query_one("CollapsibleTitle" if word == "#more" else word)
            assert control in game.app.screen.focus_chain, word
            game.app.screen.set_focus(control)
            word = "Enter"
        if word in NAMED_KEYS or "+" in word:
            game.app.post_message(Key(word.lower(), " " if word == "Space" else None))
        else:
            for char in word:  # the app keeps them in order, so one wait does for all
                game.app.post_message(Key(*SIGN_KEYS.get(char, (char, char))))
        await game.settle()


@asynccontextmanager
async def match_menu(file, keys="", size=(80, 24)):
    session = MatchSession(file, FakeTime().source)
    with closing(session):
        async with running(lambda: MatchMenuScreen(session.phase.menu, None), size) as game:
            await press(game, keys)
            yield game


@asynccontextmanager
async def players_menu(file):
    session = MatchSession(file, FakeTime().source)
    with closing(session):
        async with running(lambda: PlayersScreen(session.phase.menu)) as game:
            yield game


def between_rounds(*names):
    return play_round(new_file(*names, deals=[QUICK_DEAL], rounds=3))
