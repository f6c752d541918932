"""Thousands of seeded random keys, clicks, drags and resizes: no crash, no lost tile, no shown rack."""

from collections import Counter

import pytest
from rummikub_tui.ui.scenes.bench import BenchScene
from rummikub_tui.ui.scenes.cover import CoverScene
from rummikub_tui.ui.scenes.home import HomeScene
from rummikub_tui.ui.scenes.practice_menu import PracticeMenuScene
from rummikub_tui.ui.scenes.turn import TurnScene
from rummikub_tui.ui.scenes.watching import ComputerScene, DrawnScene
from textual import events

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.round import Play
from rummikub_tui.engine.setup import Seat
from rummikub_tui.engine.tiles import BOX, tiles_on
from rummikub_tui.session.turn.pieces import tiles_of
from tests.support import new_file, play_round, strong_move
from tests.ui.driver import TILE_NAME, playing, running
from tests.ui.gallery import MID_ROUND, saved_match

KEYS = [*"kbyroj0123456789-,|ncuUxshedlpi?fgmvÅ李["]
KEYS += ["enter", "space"] * 6 + ["left", "right", "up", "down", "tab"] * 2
KEYS += [
    "escape",
    "backspace",
    "delete",
    "shift+tab",
    "alt+k",
    "ctrl+left",
    "home",
    "end",
    "pageup",
    "pagedown",
]
SIZES = [(80, 24), (80, 24), (97, 31), (120, 36), (79, 24), (160, 50), (3, 2)]
STEPS = 1200


def pick(chance, items):
    return items[chance.below(len(items))]


def post_key(game, key):
    game.app.post_message(events.Key(key, key if len(key) == 1 else None))


def post_mouse(game, kind, x, y):
    game.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, screen_x=x, screen_y=y))


async def do_something(game, chance):
    def somewhere():
        if game.scene.targets and chance.below(5):
            return pick(chance, game.scene.targets).region.offset
        return chance.below(game.app.size.width), chance.below(game.app.size.height)

    kind = chance.below(100)
    if kind < 6 and isinstance(game.scene, TurnScene):
        # Chance alone would hardly ever finish a turn, let alone a round.
        move = strong_move(game.scene.sitting.file.match.rounds[-1])
        game.scene.bench.drop_picks()
        game.scene.bench.draft.lay(
            move.table if isinstance(move, Play) else game.scene.sitting.file.match.rounds[-1].table
        )
        game.stage._repaint()
        for key in ("e" if isinstance(move, Play) and kind > 1 else "d", "enter"):
            post_key(game, key)
    elif kind < 45:
        post_key(game, pick(chance, KEYS))
    elif kind < 58:
        for key in pick(chance, game.tiles_in_sight or ["j"]):
            post_key(game, key)
    elif kind < 85:
        start = somewhere()
        end = start if chance.below(2) else somewhere()
        for event, at in ((events.MouseDown, start), (events.MouseMove, end), (events.MouseUp, end)):
            post_mouse(game, event, *at)
            if not chance.below(20):
                post_key(game, pick(chance, KEYS))
    elif kind < 87:
        game.app.post_message(events.Paste(pick(chance, ["k1-13 b1-13", "\x1b[2J#", "jj\n12k", "李" * 900])))
    elif kind < 88 or (kind < 95 and "needs 80x24" in game.text):
        await game.pilot.resize_terminal(*pick(chance, SIZES))
    else:
        await game.wait(pick(chance, [1, 1, 1, 4, 11]))
    await game.settle()


def check(game):
    scene = game.scene
    assert game.widths == {game.app.size.width}
    if isinstance(scene, BenchScene):
        draft = scene.bench.draft
        held = tiles_on(draft.table) + tiles_of(draft.rack)
        assert sorted(held) == sorted(tiles_on(draft.position.table) + draft.position.rack)
    if not isinstance(scene, TurnScene | CoverScene | DrawnScene | ComputerScene):
        return
    state = scene.sitting.file.match.rounds[-1]
    assert sorted(tiles_on(state.table) + tiles_on(state.racks) + state.pool) == sorted(BOX)
    allowed = tiles_on(state.table)
    if isinstance(scene, TurnScene):
        allowed += state.racks[state.to_play]
    elif isinstance(scene, DrawnScene):
        allowed += state.racks[state.turns[-1].seat] + state.turns[-1].drawn
    elif not state.turns:
        allowed += tuple(tile for _, tile in state.deal.start_draws)
    # Only tile faces are counted, since the status line repeats whatever was typed.
    faces = [text for y in range(game.app.size.height) for text, style, _ in game.stage.render_line(y)]
    shown = Counter(face.strip(" ✓+*?") for face in faces if TILE_NAME.fullmatch(face.strip(" ✓+*?")))
    if isinstance(scene, TurnScene) and scene.dragged_to:
        shown = Counter(set(shown))  # a dragged tile also shows at the pointer
    assert shown <= Counter(map(str, allowed))


async def storm(game, seed, monkeypatch):
    chance, seen = Chance("storm", seed), set()
    monkeypatch.setattr(game.stage, "quit", lambda: None)
    # Background work ends some steps later, so that input also meets scenes that are still waiting.
    waiting, start = [], game.stage.in_background
    monkeypatch.setattr(game.stage, "in_background", lambda *job: waiting.append(job))
    for _ in range(STEPS):
        if waiting and not chance.below(3):
            start(*waiting.pop(0))
            await game.settle()
        await do_something(game, chance)
        seen.add(type(game.scene))
        check(game)
    return seen


@pytest.mark.parametrize("seed", [1, 2, 3])
async def test_a_match(seed, monkeypatch):
    seats = [Seat("Åse", hints=True), Seat("李", seconds=0), Seat("Bot", computer="medium")]
    file = new_file(seats=seats, rounds=9, seed=seed, seconds=30, meld=0, play_on=seed == 2, timeout_tiles=3)
    async with playing(play_round(file, turns=8 * seed)) as game:
        seen = await storm(game, seed, monkeypatch)
    assert {TurnScene, CoverScene, DrawnScene, ComputerScene} <= seen


@pytest.mark.parametrize("first", [HomeScene, PracticeMenuScene])
async def test_everything_else(first, monkeypatch):
    saved_match(MID_ROUND), saved_match(name="over")
    async with running(first()) as game:
        assert len(await storm(game, 1, monkeypatch)) >= 5
