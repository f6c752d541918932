"""Whole matches, the hand-over and the clock, through the keys and with no real waiting."""

import re

import pytest

from rummikub_tui.engine.ledger import ledger_of
from rummikub_tui.engine.notation import format_table
from rummikub_tui.engine.round import Draw
from rummikub_tui.engine.setup import Seat
from rummikub_tui.i18n.catalogues import use_language
from rummikub_tui.storage.matches.match_file import MatchFile
from tests.support import QUICK_DEAL, SECOND_RACK, latest_match, new_file, play_round, some
from tests.ui.driver import in_turn, playing, quick_match, quick_turn

GO_OUT = "k1-3b10-12r4-8kbr13 Enter Enter"


async def go_on(game):
    await game.wait(1)
    await game.keys("Enter")


async def test_a_match_of_two_rounds():
    async with quick_match() as game:
        assert "Pass to Anna" in game.text
        await game.lift()
        await game.keys("b10-12 Enter e Enter")
        assert "Pass to Bo" in game.text
        assert game.tiles_in_sight == ["b10", "b11", "b12"]
        assert "Anna played blue 10-12." in game.text
        await game.lift()
        await game.keys("d Enter")
        assert "You drew blue 1." in game.text
        await game.keys("Enter")
        await game.lift()
        await game.keys("k1-3r4-8kbr13 Enter Enter Enter")
        assert "Rummikub!" in game.text
        assert {"b10", "r8", "k13"} < set(game.tiles_in_sight)
        await go_on(game)
        assert "+92" in game.text
        assert "y11" in game.tiles_in_sight
        await go_on(game)
        await game.lift()
        assert "Round 2/2" in game.text
        await game.keys(GO_OUT)
        for is_podium in (False, True):
            await go_on(game)
            assert ("Anna wins the match" in game.text) == is_podium
        assert "-183 points" in game.text
    assert ledger_of(latest_match().match).rounds == ((92, -92), (91, -91))


async def test_a_match_of_two_rounds_in_norwegian():
    use_language("nb")
    async with quick_match() as game:
        assert "Annas tur" in game.text
        await game.lift()
        await game.keys("10 Space blå Space 11 Space blå Space 12 Space blå Enter a e Enter")
        assert "Anna har åpnet!" in game.text
        await game.lift()
        assert {"g11", "s12"} < set(game.tiles_in_sight)
        await game.keys("d Enter")
        assert "Du trakk blå 1." in game.text
        await game.keys("Enter")
        await game.lift()
        await game.keys("s1-3 Space rød Space 4-8 Space sbr13 Enter Enter Enter")
        assert "Rummikub!" in game.text
        for _ in ("the scores", "the next round"):
            await go_on(game)
        await game.lift()
        await game.keys(GO_OUT.replace("k", "s"))
        for is_podium in (False, True):
            await go_on(game)
            assert ("Anna vinner spillet" in game.text) == is_podium
    assert ledger_of(latest_match().match).rounds == ((92, -92), (91, -91))
    assert '"table": "b10 b11 b12 | k1 k2 k3' in latest_match().path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("keys", "report", "table", "tiles"),
    [
        ("", "Time ran out for Anna, who drew 1 tile.", "", 15),
        ("b10b11 Enter", "Time ran out for Anna, who drew 1 tile; the table was put back.", "", 15),
        ("b10-12 Enter k1", "for Anna, who played blue 10-12; the move stands.", "b10 b11 b12", 11),
    ],
)
async def test_time_outs(keys, report, table, tiles, monkeypatch):
    async with quick_match() as game:
        bells = []
        monkeypatch.setattr(game.app, "bell", lambda: bells.append("rang"))
        await game.lift()
        await game.keys(keys)
        await game.wait(119.5)
        assert "Hurry! 1 s left" in game.text
        await game.wait(0.5)
        assert report in game.text
        assert set(game.tiles_in_sight) == set(table.split())
        assert bells == ["rang"]
        state = latest_match().match.rounds[-1]
        assert (format_table(state.table), len(state.racks[0])) == (table, tiles)


async def test_a_key_that_comes_too_late_does_not_count():
    async with quick_turn(seconds=5) as game:
        await game.keys("b10-12")
        game.time.now += 5
        await game.keys("Enter")
        assert "Time ran out for Anna, who drew 1 tile." in game.text


async def test_the_cover_after_a_time_out_ignores_enter_and_at_first_everything():
    async with quick_turn(seconds=5) as game:
        await game.wait(5)
        for seconds, keys in [(1, "q"), (1, "Space"), (2, "Enter")]:
            await game.wait(seconds)
            await game.keys(keys)
            assert "Pass to Bo" in game.text
        await game.lift()
        assert "Bo to play" in game.text


async def test_a_held_key_or_a_double_click_does_not_lift_the_cover():
    async with quick_turn() as game:
        await game.keys("d Enter")
        for _ in range(4):
            await game.wait(0.5)
            await game.keys("Enter")
            assert "Hands off" in game.text
        await game.click("Show my rack", -1)
        assert game.tiles_in_sight == []
        await game.wait(1)
        assert "or press Enter" in game.text


async def test_the_second_half_of_a_double_click_presses_nothing():
    async with quick_match() as game:
        await game.wait(1)
        await game.click("Show my rack", -1, times=2)
        assert "Anna to play" in game.text
        assert not game.scene.board.notice


async def test_only_its_banner_lifts_a_cover():
    async with quick_turn() as game:
        await game.keys("b10-12 Enter e Enter")
        for y in [*range(game.find("Anna played")[1] + 1), 22]:
            await game.wait(1)
            await game.click((3, y))
            assert "Pass to Bo" in game.text


async def test_a_drawn_tile_is_marked_on_the_next_turn():
    async with quick_match() as game:
        for _ in range(2):
            await game.lift()
            await game.keys("d Enter Space")
        await game.lift()
        x, y = game.find("b1")
        assert {(column - x) // 4 for column, _ in game.find_all("*")} <= {0, 1}
        assert any(abs(row - y) <= 3 for _, row in game.find_all("*"))


@pytest.mark.parametrize(
    ("away", "back"), some(2, [("p", "Space"), ("l", "l"), ("?", "Escape"), ("i", "Enter")])
)
async def test_the_clock_runs_only_while_the_rack_shows(away, back):
    async with quick_turn() as game:
        await game.keys("b10-12 Enter")
        await game.wait(10)
        await game.keys(away)
        assert not {"b10", "r13"} & set(game.tiles_in_sight)
        await game.wait(200)
        await game.keys(back)
        await game.lift()
        await game.wait(1)
        assert "1:49" in game.text
        assert game.table == "b10 b11 b12"


async def test_a_sleeping_laptop_pauses_the_turn():
    async with quick_turn() as game:
        game.time.slept += 3600
        await game.wait(0.1)
        assert "Pass to Anna" in game.text
        await game.lift()
        assert "2:00" in game.text


async def test_a_seat_may_have_no_clock():
    async with quick_turn(seats=[Seat("Anna", seconds=0), Seat("Bo")], seconds=5) as game:
        await game.wait(20)
        assert "Anna to play" in game.text
        assert not re.search(r"\d:\d\d", game.text)


async def test_quitting_buys_no_time():
    async with quick_turn() as game:
        await game.keys("s k1k2 Enter")
        await game.wait(30)
        await game.keys("q")
    async with playing(MatchFile.resume(latest_match().path)) as game:
        assert game.tiles_in_sight == []
        await game.lift()
        assert "1:30" in game.text
        assert (game.table, game.draft.sort) == ("k1 k2", "number")


async def test_a_round_that_nobody_can_finish():
    file = play_round(new_file(rounds=1), turns=79, choose=lambda state: Draw())
    async with playing(file) as game:
        assert "The pool is empty!" in game.text
        await game.lift()
        await game.click("Pass")
        assert "Everyone passed" in game.text
        await go_on(game)
        assert "with the lowest rack" in game.text
        assert len(game.tiles_in_sight) == 104


async def test_finishing_early_one_more_round_and_a_rematch():
    async with quick_turn(rounds=3) as game:
        await game.keys(f"{GO_OUT} m")
        for button in ("Players and rounds", "Finish now", "Yes"):
            await game.click(button)
        assert "Anna wins the match" in game.text
        await game.click("One more round")
        await game.lift()
        await game.keys(f"{GO_OUT} l")
        assert "agreed to finish early" in game.text
        assert "agreed to play one more round" in game.text
        await game.keys("Escape i")
        assert "At most 2 rounds" in game.text
        await game.keys("i")
        for _ in ("the scores", "the podium"):
            await go_on(game)
        await game.click("Rematch")
        assert "Round 1/3" in game.text


async def test_one_person_against_a_computer_sees_its_steps_and_no_cover():
    deal = "y1 y2 y4 y5 y7 y8 y10 y11 k6 k9 b9 b6 r1 k12 b10-12 kbr13 k1 k2 k4 k5 r3 r6 r9 y3"
    async with in_turn(new_file(seats=[Seat("Anna"), Seat("Bot", computer="easy")], deals=[deal])) as game:
        await game.keys("d Enter")
        await game.wait(1)
        assert re.search("Bot, step 1 of 1: Lay .*10-13", game.text)
        assert not {"k4", "r9"} & set(game.tiles_in_sight)
        await game.keys("k12")
        assert ("Anna to play" in game.text, "k12_" in game.text) == (True, True)
        await game.keys("Escape")
        assert "Bot played" in game.text


async def test_two_people_see_no_rack_while_a_computer_plays():
    seats = [Seat("Anna"), Seat("Bot", computer="hard"), Seat("Cleo")]
    async with quick_turn(seats=seats) as game:
        await game.keys("d Enter Space")
        assert "Bot is playing" in game.text
        assert game.tiles_in_sight == []
        await game.wait(5)
        assert "Pass to Cleo" in game.text


ODD_NAMES = ["[/]a\x1b[31m", "x[/]", "[b]a\x1b[31m", "👩‍👧e\u0301", "李" * 40]


@pytest.mark.parametrize("name", some(1, ODD_NAMES))
async def test_any_name_is_plain_text(name):
    async with quick_match(name, "B" * 40, "C" * 40, "D" * 40, rounds=1) as game:
        shown = Seat(name).name[:5]
        assert f"Pass to {shown}" in game.text
        await game.lift()
        for keys in ("l", "l", GO_OUT, "Enter", "Enter", "v", "End"):
            await game.wait(1)
            await game.keys(keys)
            assert shown[:2] in game.text
            assert "\x1b" not in game.text
            assert game.widths == {80}


@pytest.mark.parametrize("size", some(1, [(80, 24), (100, 26), (120, 30), (200, 50)]))
async def test_the_corner_ends_a_turn_and_passes_on_but_lifts_no_cover(size):
    async with playing(new_file(deals=[QUICK_DEAL]), size) as game:
        corner = (size[0] - 4, size[1] - 1)
        await game.lift()
        await game.keys("b10-12 Enter")
        await game.click(corner, times=2)
        assert "Pass to Bo" in game.text
        await game.lift()
        await game.keys("d Enter")
        for _ in range(2):
            await game.wait(1)
            await game.click(corner)
            assert "Pass to Anna" in game.text


async def test_a_round_that_ends_by_time_out_says_so():
    async with quick_turn(seconds=5) as game:
        await game.keys(GO_OUT.removesuffix("Enter"))
        await game.wait(5)
        assert "Time ran out, but the move stands. Anna went out." in game.text


async def test_a_computer_waits_while_the_menu_is_up():
    async with quick_turn(seats=[Seat("Anna"), Seat("Bot", computer="easy")]) as game:
        await game.keys("d Enter p")
        await game.wait(20)
        assert "Paused" in game.text
        await game.keys("Escape")
        await game.wait(5)
        assert "Anna to play" in game.text


async def test_a_failed_save_is_made_up_while_the_cover_shows(home):
    home.write_text("a file is in the way")
    async with quick_match() as game:
        assert "Not saved" in game.text
        home.unlink()
        await game.wait(1)
        assert "Not saved" not in game.text
        assert latest_match().match.in_round


async def test_the_turn_names_every_computer_that_played():
    seats = [Seat("Anna"), Seat("One", computer="easy"), Seat("Two", computer="easy")]
    one = "b10-13 k1 k2 k4 k5 r3 r6 r9 y3 y6 b2"
    two = "r11-13 k1 k2 k4 k5 r3 r6 r9 y3 y6 b2 b4"
    async with in_turn(new_file(seats=seats, deals=[f"{SECOND_RACK} {one} {two}"])) as game:
        await game.keys("d Enter")
        await game.wait(4)
        await game.wait(4)
        assert "Anna to play" in game.text
        assert "One played blue 10-13. Two played red 11-13." in game.text
        assert "…" not in game.text


async def test_an_old_time_out_is_not_taken_for_news_of_this_turn():
    async with quick_turn(seconds=5) as game:
        await game.keys("k1k2 Enter")
        await game.wait(8)
        await game.lift()
        game.time.slept += 3600
        await game.wait(0.1)
        assert "Pass to Bo" in game.text
        assert "Time ran out" not in game.text
        await game.lift()
        await game.wait(5)
        assert [line.strip() for line in game.lines if "Time ran out" in line] == [
            "Time ran out for Bo, who drew 1 tile.",
        ]
