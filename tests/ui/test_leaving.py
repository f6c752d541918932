"""One way out: however the game or a match is left, all is saved, and what is said of that is true."""

import json
from dataclasses import replace

import pytest

from rummikub_tui.engine.round import Draw
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.settings import load_settings
from rummikub_tui.ui.felt.scene import Scene
from tests.support import QUICK_DEAL, latest_match, new_file, play_round, runs
from tests.ui.driver import in_turn, playing
from tests.ui.gallery import SCREENS
from tests.ui.menus.support import words_on

WAYS_OUT = ("ctrl+c", "q", "ctrl+q")
EVERY_WAY = [(name, way) for name in SCREENS for way in WAYS_OUT]
# The short run takes every fifth screen, with the ways out in turn.
SOME_WAYS = [(name, WAYS_OUT[index % len(WAYS_OUT)]) for index, name in enumerate([*SCREENS][::5])]


def printed(game):
    return "\n".join(filter(None, game.app.exit_messages.values()))


def dealt(**options):
    return new_file(deals=[QUICK_DEAL] * 2, **options)


@pytest.mark.parametrize(("name", "way"), runs(SOME_WAYS, EVERY_WAY))
async def test_every_way_out_of_every_screen_closes_every_scene(name, way, monkeypatch):
    async with SCREENS[name]((80, 24)) as game:
        scenes = [screen for screen in game.app.screen_stack if isinstance(screen, Scene)]
        closed, is_match = [], any(hasattr(scene, "context") for scene in scenes)
        is_finished = is_match and scenes[0].phase.overview.ledger.finished
        for scene in scenes:
            monkeypatch.setattr(
                scene, "close", lambda it=scene, close=scene.close: (closed.append(it), close())
            )
        game.app.screen.set_focus(None)  # in a field, q is a letter
        await game.keys(way)
        assert game.app.return_code == 0
        assert closed == scenes[::-1]
        assert "could" not in printed(game)
        if is_match and not is_finished:
            assert "The match is saved" in printed(game)


async def test_going_home_closes_the_match_and_it_resumes_where_it_stood():
    async with in_turn(dealt()) as game:
        await game.keys("k1k2 Enter")
        await game.wait(30)
        await game.keys("m")
        await game.click("Home")
        assert "New match" in game.text
        MatchFile.resume(latest_match().path).close()  # nothing holds the file
        await game.click("Resume")
        assert ("Pass to Anna" in game.text, game.tiles_in_sight) == (True, [])
        await game.lift()
        assert (game.table, "1:30" in game.text) == ("k1 k2", True)
        await game.keys("q")
        assert printed(game).count("saved") == 1


@pytest.mark.parametrize("mended", [False, True])
@pytest.mark.parametrize("buttons", runs([["Rematch"]], [["Rematch"], ["Home"]]))
async def test_a_match_that_was_left_unsaved_is_tried_again_at_the_end(buttons, mended, home):
    home.write_text("a file is in the way")
    async with playing(play_round(dealt(rounds=1))) as game:
        for button in ("Scores", "Who won?", *buttons):
            await game.wait(1)
            await game.click(button, -1)
        assert "Not saved" in game.text
        if mended:
            home.unlink()
        await game.keys("ctrl+c")
        assert ("spare copy" in printed(game), game.app.has_lost) == (not mended, False)
    if mended:
        ends = [path.read_text(encoding="utf-8").splitlines()[-1] for path in home.rglob("*.jsonl")]
        assert "play" in {json.loads(line).get("event") for line in ends}


async def test_resume_finds_the_turns_that_could_not_be_saved(home):
    home.write_text("a file is in the way")
    async with playing(play_round(dealt(), turns=3, choose=lambda _: Draw())) as game:
        await game.keys("m")
        await game.click("Home")
        home.unlink()
        await game.click("Resume")
        assert "Pass to Bo" in game.text
        await game.keys("q")
        assert "could" not in printed(game)
    assert len(latest_match().match.rounds[0].turns) == 3


async def test_settings_that_could_not_be_remembered_are_tried_again_at_the_end(home):
    home.write_text("a file is in the way")
    async with playing(dealt()) as game:
        with pytest.raises(OSError):
            game.app.change_settings(replace(game.app.settings, pace="fast"))
        home.unlink()
        await game.keys("q")
    assert load_settings().pace == "fast"


@pytest.mark.parametrize("lifted", [False, True])
async def test_a_match_that_goes_on_elsewhere_steps_aside_and_says_so_once(lifted):
    file = dealt()
    async with playing(file) as game:
        if lifted:
            await game.lift()
        for _ in range(3):
            with file.path.open("ab") as stream:
                stream.write(b'{"event": "draw"}\n')
            await game.wait(2)
            assert words_on(game).count("continued somewhere else") == 1
            assert ("New match" in game.text, game.tiles_in_sight) == (True, [])
        assert list(file.path.parent.glob("*.jsonl")) == [file.path]
        await game.click("Resume")
        assert "Pass to Bo" in game.text
    assert [turn.move for turn in latest_match().match.rounds[0].turns] == [Draw()] * 3
