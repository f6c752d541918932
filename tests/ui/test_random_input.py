"""Thousands of seeded random keys, clicks, drags and resizes: no crash, no lost tile, no shown rack."""

import re
from collections import Counter

import pytest
from textual import events

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.round import Play
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.setup import Seat
from rummikub_tui.engine.tiles import BOX, tiles_on
from rummikub_tui.session.turn.pieces import tiles_of
from rummikub_tui.storage.progress.progress_file import ProgressFile
from rummikub_tui.ui.drawing.room import footer_of
from rummikub_tui.ui.drawing.tile_sizes import SIZES as TILE_SIZES
from rummikub_tui.ui.drawing.tiles import draw_tile
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.match.cover import CoverScene
from rummikub_tui.ui.match.menus.players import PlayersScreen
from rummikub_tui.ui.match.scene import MatchScene
from rummikub_tui.ui.match.score_page import ScoresScreen
from rummikub_tui.ui.match.turn import DrawnScene, TurnScene
from rummikub_tui.ui.match.watching import ComputerScene
from rummikub_tui.ui.menus.home.home_screen import HomeScreen
from rummikub_tui.ui.menus.practice.practice_screen import PracticeScreen
from rummikub_tui.ui.screens.page import PageScreen
from rummikub_tui.ui.screens.settings import SAMPLE, SettingsScreen
from tests.support import new_file, play_round, runs, some, strong_move
from tests.ui.driver import TILE_NAME, playing, running
from tests.ui.gallery.support import MID_ROUND, saved_match
from tests.ui.painted import tiles_painted

KEYS = [*"kbyroj0123456789-,|ncuUxshedlpi?fgmvwaÅ李["]
KEYS += ["enter", "space"] * 6 + ["left", "right", "up", "down", "tab"] * 2
KEYS += ["escape", "backspace", "delete", "shift+tab", "alt+k", "ctrl+left", "home", "end", "pageup"]
KEYS += ["shift+left", "shift+right", "shift+up", "shift+down", "left_shift"]
SIZES = [(80, 24), (80, 24), (97, 31), (120, 30), (79, 24), (200, 50), (3, 2)]
IN_PLAY = TurnScene | DrawnScene | CoverScene | ComputerScene
STEPS = runs(220, 1200)
SPOKEN_TILE = re.compile(r"(black|blue|yellow|red) (\d+)", re.IGNORECASE)
LETTERS = {"black": "k", "blue": "b", "yellow": "y", "red": "r"}
MATCHES = [(1, False, True), (2, True, False), (3, True, True), (4, False, False)]


def pick(chance, items):
    return items[chance.below(len(items))]


def post_key(game, key):
    game.app.post_message(events.Key(key, key if len(key) == 1 else None))


def post_mouse(game, kind, x, y, button=1):
    game.app.post_message(kind(None, x, y, 0, 0, button, False, False, False, screen_x=x, screen_y=y))


def scene_in_sight(game):
    return game.scene if game.scene and game.scene.is_in_front else None


async def do_something(game, chance, file):
    scene = scene_in_sight(game)

    def somewhere():
        if scene and chance.below(5):
            regions = [*(target.region for target in scene.cursor.targets), *game.buttons.values()]
            return pick(chance, regions or [scene.region]).offset
        return chance.below(game.app.size.width), chance.below(game.app.size.height)

    kind = chance.below(100)
    if kind < 6 and file and isinstance(scene, TurnScene):
        # Chance alone would hardly ever finish a turn, let alone a round.
        state = file.match.rounds[-1]
        move = strong_move(state)
        scene.board.editor.drop_picks()
        game.draft.lay(move.table if isinstance(move, Play) else state.table)
        await game.wait(1)
        for key in ("e" if isinstance(move, Play) and kind > 1 else "d", "enter"):
            post_key(game, key)
    elif kind < 10 and isinstance(scene, DrawnScene):
        post_key(game, "escape")
        post_key(game, "enter")
    elif kind in (6, 7) and isinstance(scene, TurnScene):
        post_key(game, "escape")
        post_key(game, "w")
    elif kind < 25 and isinstance(scene, CoverScene):
        await game.wait(1)
        post_key(game, "space")
    elif kind < 30 and scene and not file:
        post_key(game, "escape")
    elif kind < 20 and not scene:
        post_key(game, "escape" if file else pick(chance, ["enter", "tab", "down"]))
    elif kind < 50 and file and not scene:
        post_key(game, "escape")
    elif kind < 45:
        post_key(game, pick(chance, KEYS))
    elif kind < 58:
        for key in pick(chance, sorted(tiles_painted(game.strips)) or ["j"]):
            post_key(game, key)
    elif kind < 82:
        start, button = somewhere(), pick(chance, [1] * 9 + [3])
        end = start if chance.below(2) else somewhere()
        steps = [(events.MouseDown, start), (events.MouseMove, end), (events.MouseUp, end)]
        for event, at in steps * pick(chance, [1, 1, 1, 2]):
            post_mouse(game, event, *at, button)
            if not chance.below(20):
                post_key(game, pick(chance, KEYS))
    elif kind < 84:
        game.app.post_message(events.Paste(pick(chance, ["k1-13 b1-13", "\x1b[2J#", "jj\n12k", "李" * 900])))
    elif kind < 85 or (kind < 95 and game.app.size.width < 80):
        await game.resize(*pick(chance, SIZES))
    else:
        await game.wait(pick(chance, [0.1, 0.3, 1, 1, 1, 4, 11]))
    await game.settle()


def tiles_named(game):
    """In writing, by their names or in words."""
    spoken = (LETTERS[colour.lower()] + number for colour, number in SPOKEN_TILE.findall(game.text))
    return {*game.tiles_in_sight, *spoken}


def tiles_allowed(game, file):
    """What the people at the table may see just now."""
    scene, state = scene_in_sight(game), file.match.rounds[-1]
    table = tiles_on(state.table)
    if isinstance(scene, TurnScene):
        is_hidden = scene.board.editor.picks.rack_hidden
        return tiles_on(game.draft.table) if is_hidden else table + state.racks[state.to_play]
    if isinstance(scene, DrawnScene) and not scene.board.editor.picks.rack_hidden:
        return table + state.racks[state.turns[-1].seat] + state.turns[-1].drawn  # the last is shown twice
    if isinstance(scene, ComputerScene) and scene.phase.own_rack:
        [person] = [at for at, seat in enumerate(file.match.roster.seats) if not seat.computer]
        return table + state.racks[person]
    if isinstance(scene, CoverScene) and not state.turns:
        return tuple(tile for _, tile in state.deal.start_draws)
    if isinstance(game.app.screen, SettingsScreen):
        return SAMPLE
    return table if isinstance(scene, CoverScene | ComputerScene | DrawnScene) else ()


def check(game, file):
    """Returns whether there were tiles to check."""
    scene = scene_in_sight(game)
    if scene:
        assert game.widths == {game.app.size.width}
    if hasattr(scene, "board"):
        draft = game.draft
        held = tiles_on(draft.table) + tiles_of(draft.rack)
        assert sorted(held) == sorted(tiles_on(draft.position.table) + draft.position.rack)
    # Pages show examples, and what was left in earlier rounds. They are handed no view of this one.
    if (
        not (file and file.match.in_round)
        or not isinstance(scene, IN_PLAY | None)
        or isinstance(game.app.screen, PageScreen | ScoresScreen)
    ):
        return False
    state = file.match.rounds[-1]
    assert sorted(tiles_on(state.table) + tiles_on(state.racks) + state.pool) == sorted(BOX)
    # While tiles are handled, the footer repeats whatever was typed.
    is_handled = isinstance(scene, TurnScene | DrawnScene)
    shown = tiles_painted(game.strips[: footer_of(game.app.size).y if is_handled else None])
    allowed = Counter(map(str, tiles_allowed(game, file)))
    is_dragging = is_handled and scene.board._mouse.drag
    if is_dragging:
        shown = Counter(set(shown))  # a dragged tile also shows at the pointer
    if scene and (is_dragging or scene.moving or game.is_asking or isinstance(scene, DrawnScene)):
        # What lies on top may cut a small 12 down to 1 or 2.
        allowed += Counter(name[0] + digit for name in allowed if len(name) == 3 for digit in name[1:])
    assert not shown - allowed, f"a rack is shown:\n{game.text}"
    if not is_handled:
        secret = set(map(str, tiles_on(state.racks))) - set(allowed) - typed_in_fields(game)
        assert not tiles_named(game) & secret, f"a rack is shown:\n{game.text}"
    return bool(shown)


def typed_in_fields(game):
    return {
        name for field in game.app.screen.query("TextField") for name in TILE_NAME.findall(field.value)
    } | {name for seat in game.scene.names for name in TILE_NAME.findall(seat)}


async def storm(game, seed, monkeypatch, file=None, steps=STEPS):
    chance, seen = Chance("storm", seed), Counter()
    monkeypatch.setattr(game.app, "exit", lambda *_, **__: None)
    if file:  # stay in the match, and with tiles that `tiles_painted` can read
        monkeypatch.setattr(MatchScene, "_back_from_menu", lambda *_: None)
        monkeypatch.setattr(PlayersScreen, "_finish", lambda _: None)
        monkeypatch.setattr(game.app, "change_settings", lambda _: None)
    # Background work ends some steps later, so that input also meets scenes that are still waiting.
    waiting, start = [], Scene.in_background
    monkeypatch.setattr(Scene, "in_background", lambda *job: waiting.append(job))
    for _ in range(steps):
        if waiting and not chance.below(3):
            start(*waiting.pop(0))
            await game.settle()
        await do_something(game, chance, file)
        scene = scene_in_sight(game)
        seen[type(scene or game.app.screen)] += 1
        if check(game, file) and scene:
            seen["moving"] += scene.moving
            seen["hidden"] += isinstance(scene, TurnScene) and scene.board.editor.picks.rack_hidden
        if file and (file.match.finished or not game.scene):
            break
    return seen


@pytest.mark.parametrize(("seed", "motion", "names"), runs(MATCHES[1:2], MATCHES))
async def test_a_match(seed, motion, names, monkeypatch):
    seats = [Seat("Åse", hints=True), Seat("李", seconds=0), Seat("Bot", computer="medium")]
    file = new_file(seats=seats, rounds=9, seed=seed, seconds=30, meld=0, play_on=seed == 2, timeout_tiles=3)
    async with playing(play_round(file, turns=8 * seed), motion=motion, names=names) as game:
        seen = await storm(game, seed, monkeypatch, file)
    assert seen[TurnScene] > STEPS / 12, seen
    assert all(seen[what] for what in (CoverScene, DrawnScene, ComputerScene, "hidden"))
    assert bool(seen["moving"]) == motion


@pytest.mark.parametrize("names", [False, True])
async def test_the_check_notices_one_tile_of_a_rack_at_any_size(names, monkeypatch):
    file, paint = new_file(), CoverScene.paint
    async with playing(file, names=names) as game:
        assert check(game, file)
        secret = min(set(file.match.rounds[0].racks[1]) - set(tiles_allowed(game, file)))
        for size in TILE_SIZES:

            def leak(scene, canvas, size=size):
                paint(scene, canvas)
                draw_tile(canvas, 0, 1, secret, size)

            monkeypatch.setattr(CoverScene, "paint", leak)
            await game.keys("Left")
            with pytest.raises(AssertionError, match="a rack is shown"):
                check(game, file)


FIRST_SCREENS = {"home": HomeScreen, "practice": lambda: PracticeScreen(ProgressFile(), Rules())}


@pytest.mark.parametrize("first", some(1, FIRST_SCREENS))
async def test_everything_else(first, monkeypatch):
    saved_match(MID_ROUND)
    async with running(FIRST_SCREENS[first], motion=True) as game:
        assert len(await storm(game, 1, monkeypatch, steps=STEPS // 4)) >= 3
