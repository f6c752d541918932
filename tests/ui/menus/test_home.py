import shutil
import threading

import pytest

from rummikub_tui.engine.round import Draw, TimeOut
from rummikub_tui.engine.setup import Seat
from rummikub_tui.i18n.catalogues import language_in_use, use_language
from rummikub_tui.storage.library import summary as summary_cache
from rummikub_tui.storage.library.saved_matches import latest
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.settings import load_settings
from rummikub_tui.ui.app import RummikubApp
from rummikub_tui.ui.match.look_back import LookBackScene
from tests.support import FakeTime, latest_match, new_file, new_pad, play_round
from tests.ui.driver import Driver
from tests.ui.menus.support import home, press, saved, words_on


async def test_unfinished_matches_come_first_and_are_resumed():
    saved("Old", "Bo", rounds=2)
    saved("New", "Bo")
    async with home() as game:
        assert game.find("round 2 of 2")[1] < game.find("finished")[1]
        await game.click("Resume")
        assert "Old" in game.text
        assert "New match" not in game.text


async def test_resume_and_standings_are_offered_only_with_something_in_them():
    async with home() as game:
        assert not {"Resume", "Standings"} & set(game.text.split())
        saved(rounds=2)
        await press(game, "#rules Escape")
        assert ("Resume" in game.text, "Standings" in game.text) == (True, False)
        saved(seed=2)
        await press(game, "#rules Escape")
        assert "Standings" in game.text


async def test_no_path_shows_for_a_sound_match():
    path = saved()
    async with home("#matches") as game:
        assert "Rematch" in game.text
        assert path.suffix not in game.text
        assert path.parent.name not in game.text


async def test_a_match_is_looked_back_on_played_again_and_deleted_by_mouse():
    path = saved("Anna", "Bo")
    async with home() as game:
        for label in ("finished", "Look back"):
            await game.click(label)
        assert isinstance(game.scene, LookBackScene)
        await game.keys("Escape")
        for label in ("Delete", "No", "Delete"):
            await game.click(label)
        assert path.exists()
        await game.click("Yes")
        assert not path.exists()
        assert "finished" not in game.text
    path = saved("Åse", "Bo")
    async with home("Down Enter Enter") as game:
        assert "Pass to" in game.text
    assert (latest_match().match.setup.names, latest_match().path != path) == (("Åse", "Bo"), True)


async def test_neither_a_held_enter_nor_a_double_click_deletes():
    path = saved()
    async with home("#matches #delete Enter") as game:
        assert "Rematch" in game.text
        await game.click("Delete", times=2)
        assert "for good" in game.text
    assert path.exists()


async def test_a_file_that_cannot_be_opened_is_named_and_can_be_deleted():
    path = saved().with_name("[red].jsonl")
    path.write_text("not JSON")
    async with home() as game:
        assert "not a saved match" in game.text
        await game.click("[red].jsonl")
        assert path.parent.name in "".join(words_on(game).split())
        await press(game, "v #delete y")
    assert not path.exists()


async def test_copies_that_differ_are_two_entries_and_each_can_be_resumed():
    file = play_round(new_file(), turns=2, choose=lambda _: Draw())
    file.close()
    other = shutil.copy(file.path, file.path.with_name("other.jsonl"))
    for path, move, turns in ((file.path, Draw(), 3), (other, TimeOut(()), 1)):
        copy = play_round(MatchFile.resume(path), turns, lambda _, move=move: move)
        copy.close()
    async with home() as game:
        assert "3 turns" in game.text
        await game.click("5 turns")
        await game.click("Resume")
        assert "Pass to" in game.text
        await game.keys("q")
    assert (latest().entry.summary.path, other.exists()) == (file.path, True)


async def test_no_key_waits_for_the_matches_and_resume_follows_them(monkeypatch):
    saved("Anna", "Bo", rounds=2)
    may_read, summarise = threading.Event(), summary_cache.summarise
    monkeypatch.setattr(summary_cache, "summarise", lambda match: may_read.wait(20) and summarise(match))
    async with RummikubApp(time=FakeTime().source).run_test() as pilot:
        game = Driver(pilot, FakeTime())
        await pilot.press("right")
        await pilot.pause()
        assert pilot.app.focused.label == "Practice"
        may_read.set()
        await game.settle()
        await game.keys("Left Enter")
        assert game.scene


@pytest.mark.parametrize(("keys", "name"), [("enter", "Åse"), ("right right enter", "Cleo")])
async def test_a_form_opens_on_the_last_players_before_any_match_is_read(monkeypatch, keys, name):
    pad = new_pad("Cleo", "Dag")
    pad.save()
    pad.close()
    saved("Åse", "Bo")
    may_read, readers, summarise = threading.Event(), set(), summary_cache.summarise

    def held_up(match):
        readers.add(threading.current_thread())
        may_read.wait(20)
        return summarise(match)

    monkeypatch.setattr(summary_cache, "summarise", held_up)
    async with RummikubApp(time=FakeTime().source).run_test() as pilot:
        await pilot.press(*keys.split())
        await pilot.pause()
        may_read.set()
        game = Driver(pilot, FakeTime())
        await game.settle()
        assert {name, "Rounds"} <= set(game.text.split())
    assert threading.current_thread() not in readers


async def test_the_arrows_reach_the_oldest_of_many_matches_and_lead_out_of_the_list():
    for number in range(25):
        saved(f"Anna{number}", "Bo", seed=number)
    async with home("Down") as game:
        assert game.app.focused.option_count < 25
        await press(game, "Down " * 24)
        assert "Anna0" in game.text
        await game.keys("Down")
        assert game.app.focused.label == "Standings"


async def test_the_language_changes_at_once_and_is_remembered():
    saved()
    async with home() as game:
        await game.click("Norsk")
        assert (language_in_use(), load_settings().language) == ("nb", "nb")
        assert "English" in game.text
        assert "Anna" in game.text
        await game.click("English")
        assert (language_in_use(), load_settings().language) == ("en", "en")


async def test_in_norwegian_j_says_yes_and_a_computer_has_a_norwegian_name():
    use_language("nb")
    path = saved(seats=[Seat("Anna"), Seat("Medium Bot", computer="medium")])
    async with home("#matches") as game:
        assert "Maskinen (middels)" in game.text
        await press(game, "#delete j")
    assert not path.exists()
