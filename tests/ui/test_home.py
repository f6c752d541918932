"""The home screen, the set-up form, replay and review."""

import os

from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.setup import Seat, Setup
from rummikub_tui.engine.tiles import tiles_on
from rummikub_tui.storage.loading import load_match
from rummikub_tui.ui.scenes.home import HomeScene
from rummikub_tui.ui.scenes.replay import ReplayScene
from tests.support import latest_match
from tests.ui.driver import running
from tests.ui.gallery import MID_ROUND, saved_match


async def test_the_form_sets_everything_and_remembers_it():
    async with running(HomeScene()) as game:
        await game.keys("n Quinn Enter quinn Enter Enter 2 Enter 45 Enter Enter")
        assert 'Two players are called "Quinn"' in game.text
        await game.click("quinn")
        await game.keys("Åse Tab Tab Space Tab Tab 300")
        for label in ("Nobody", "Person", "House rules", "most points", "‹ No›", "‹1›"):
            await game.click(label, -1 if label == "Person" else 0)
        await game.click("▐30")
        await game.keys("25 Down Right Enter")
        await game.click("Start the match")
        assert "The highest tile starts" in game.text
    seats = (Seat("Quinn"), Seat("Åse", 300, hints=True), Seat("Easy Bot", computer="easy"))
    setup = Setup(seats, 2, Rules(45, 25, 35, 3, True, "rounds"))
    first = latest_match()
    assert first.match.setup == setup

    async with running(HomeScene()) as game:
        await game.keys("n")
        assert "most rounds won" in game.text
        await game.click("Start the match")
        await game.keys("i")
        rules = " ".join(game.text.split())
        for words in (
            "25 or more",
            "may play on",
            "0:45 (Åse 5:00)",
            "(3 if",
            "35 for a joker",
            "most rounds won",
        ):
            assert words in rules
    assert (latest_match().match.setup, latest_match().path != first.path) == (setup, True)


async def test_the_list_resumes_replays_and_deletes():
    unfinished, finished = saved_match(MID_ROUND), saved_match(name="over")
    os.utime(unfinished, (0, 0))
    async with running(HomeScene()) as game:
        assert game.find("round 2 of 4")[1] < game.find("finished")[1]
        await game.click("Replay", 1)
        assert "Replay, turn 0" in game.text
        await game.keys("Escape")
        await game.pilot.click(offset=game.find("Delete", 1), times=2)
        assert finished.exists()
        await game.keys("Enter")
        assert finished.exists()
        await game.wait(1)
        await game.click("Sure?")
        assert not finished.exists()
        await game.keys("r")
        assert "Pass to Bo" in game.text


async def test_the_list_names_a_file_that_cannot_be_opened():
    saved_match().write_text("not JSON")
    async with running(HomeScene()) as game:
        assert "match.jsonl" in game.text
        assert "not a saved match" in game.text


async def test_replay_goes_both_ways_and_hides_the_racks_of_a_round_in_play():
    saved = load_match(saved_match(MID_ROUND))
    async with running(ReplayScene(saved)) as game:
        dealt = game.text
        assert "Rack of Bo" in dealt
        await game.keys("Right")
        assert "Bo played 9 tiles." in game.text
        await game.keys("Left")
        assert game.text == dealt
        await game.keys("End o v")
        assert "cannot be reviewed yet" in game.text
        for state in range(3):
            await game.keys("Left")
            public = tiles_on(saved.match.rounds[1].turns[-2 - state].table)
            assert set(game.tiles_in_sight) == {str(tile) for tile in public} - {"j"}


async def test_a_missed_turn_can_be_tried_with_one_key():
    async with running(ReplayScene(load_match(saved_match()))) as game:
        await game.keys("End v")
        assert "Could have played 9 tiles; played none." in game.text
        await game.keys("1")
        assert "can go down" in game.text
        await game.keys("h h")
        for _ in range(12):
            await game.keys("h")
        assert "Done" in game.text
        await game.keys("Enter")
        assert "Review of round 4" in game.text


async def test_the_arrows_of_a_choice_go_both_ways():
    async with running(HomeScene()) as game:
        await game.keys("n")
        await game.click("‹")
        assert game.scene.rows[0].player.value == "nobody"
        await game.click("‹")
        assert game.scene.rows[0].player.value == "expert"
        await game.click("›")
        await game.keys("Space")
        assert game.scene.rows[0].player.value == "person"
