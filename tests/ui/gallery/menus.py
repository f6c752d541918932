from rummikub_tui.storage.files.folders import matches_folder
from rummikub_tui.ui.menus.home.home_screen import HomeScreen
from tests.support import DATA
from tests.ui.driver import running
from tests.ui.gallery.support import MID_ROUND, practised, resumed, saved_match, screen
from tests.ui.menus.support import opened, press


def from_home(keys, size):
    saved_match(name="over")
    (matches_folder() / "later.jsonl").write_bytes((DATA / "format-2" / "pad.jsonl").read_bytes())
    return opened(HomeScreen, keys, size)


@screen
async def home(size):
    async with from_home("", size) as game:
        yield game


@screen
async def setup(size):
    async with running(HomeScreen, size) as game:
        await press(game, "#new Anna Enter Bo")
        yield game


@screen
async def house_rules(size):
    async with running(HomeScreen, size) as game:
        await press(game, "#new #more")
        yield game


@screen
async def saved_match_menu(size):
    async with from_home("#matches", size) as game:
        yield game


@screen
async def settings(size):
    async with from_home("#settings", size) as game:
        yield game


@screen
async def standings(size):
    async with from_home("#standings", size) as game:
        yield game


@screen
async def rules(size):
    async with resumed(MID_ROUND, size) as game:
        await game.keys("i")
        yield game


@screen
async def practice_menu(size):
    practised()
    async with from_home("#practice", size) as game:
        yield game


@screen
async def progress(size):
    practised()
    async with from_home("#practice #progress", size) as game:
        yield game


@screen
async def own_position(size):
    async with from_home("#practice #more #own k3-5|kbr9 Enter k6y9j", size) as game:
        yield game
