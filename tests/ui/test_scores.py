"""The end of a round, the score page and the podium."""

import re

import pytest
from openpyxl import load_workbook

from rummikub_tui.engine.agreements import FinishNow, Join, Leave, Rename, SetHints
from rummikub_tui.engine.pad import Leftover, RecordRound
from rummikub_tui.engine.round import Draw
from rummikub_tui.engine.setup import Seat
from tests.support import QUICK_DEAL, new_file, new_pad, play_round, some
from tests.ui.driver import playing

SIZES = some(1, [(80, 24), (120, 30), (200, 50)])


def draws(state):
    return Draw()


def won_by_anna(rounds_played=1, **options):
    file = new_file(deals=[QUICK_DEAL] * 3, **options)
    for _ in range(rounds_played):
        play_round(file)
    return file


def written(file, *rounds):
    for totals in rounds:
        file.record(RecordRound(tuple(Leftover(total=total) for total in totals)))
    return file


async def test_the_winning_move_is_played_before_any_rack_shows():
    async with playing(won_by_anna(), motion=True) as game:
        assert "Rummikub!" in game.text
        assert (game.scene.moving, game.tiles_in_sight) == (True, [])
        await game.wait(3)
        assert len(game.tiles_in_sight) == 14
        assert "y11" not in game.tiles_in_sight


async def test_the_scores_say_each_thing_once_and_their_key_opens_the_same_page():
    async with playing(won_by_anna()) as game:
        await game.keys("l")
        page = game.lines[:-2]
        await game.keys("Escape")
        await game.lift()
        assert game.lines[:-2] == page
        assert [game.text.count(text) for text in ("Anna takes round 1", "+91", "-91", "y11")] == [1] * 4


async def test_the_scores_lead_to_looking_back_and_it_comes_back():
    async with playing(won_by_anna()) as game:
        await game.lift()
        await game.click("Look back")
        assert "Next round" not in game.text
        await game.keys("Escape")
        assert "Next round" in game.text


async def test_once_a_round_is_dealt_the_page_says_who_leads_and_shows_no_tile():
    async with playing(play_round(won_by_anna(2, rounds=3), turns=0)) as game:
        await game.keys("l")
        assert re.search(r"Anna leads.*Total +★ \+182 +-182", game.text, re.DOTALL)
        assert game.tiles_in_sight == []


async def test_only_the_podium_names_the_winner_of_the_match():
    async with playing(won_by_anna(2)) as game:
        for keys in ("l", "Escape", "Enter"):
            await game.wait(1)
            await game.keys(keys)
            assert not re.search("wins|leads|★", game.text)
        await game.lift()
        assert "Anna wins the match" in game.text


@pytest.mark.parametrize("size", SIZES)
async def test_the_scores_show_every_tile_that_was_left(size):
    file = play_round(new_file("A", "B", "C", "D"), choose=draws)
    left = sorted(str(tile) for rack in file.match.rounds[0].racks for tile in rack if tile.number)
    async with playing(file, size) as game:
        await game.lift()
        assert sorted(game.tiles_in_sight) == left
        assert re.search(r"Round 1( +[-+]\d+){4}", game.text)


async def test_in_a_match_to_a_score_the_scores_and_the_cover_say_how_far_there_is_to_go():
    async with playing(won_by_anna(points=100, rounds=99)) as game:
        for expected in ("Next round", "Pass to Anna"):
            await game.lift()
            assert expected in game.text
            assert "First to 100: 9 points to go." in game.text
            assert "99" not in game.text


async def test_where_most_rounds_wins_nobody_is_told_that_the_first_to_the_score_does():
    async with playing(won_by_anna(points=100, rounds=99, winner="rounds")) as game:
        await game.lift()
        assert "The match ends at 100 points, with 9 to go." in game.text
        await game.lift()
        assert "First to" not in game.text
        assert "Ends at 100" in game.lines[0]


async def test_a_pad_to_a_score_says_how_far_there_is_to_go():
    async with playing(written(new_pad("Anna", "Bo", rounds=99, points=50), (0, 20))) as game:
        await game.lift()
        await game.keys("Enter")
        assert re.search("Anna to play.*First to 50 +Anna is nearest +30 to go", game.text)
        await game.keys("e Enter 30 Enter")
        await game.lift()
        assert "Anna wins the match" in game.text


async def test_a_match_that_is_given_up_has_no_winner_and_shows_no_rack():
    file = play_round(new_file(), turns=2, choose=draws)
    file.record(FinishNow())
    async with playing(file) as game:
        assert "The match ended before a round was scored" in game.text
        for key in "vel":
            await game.keys(key)
            assert game.tiles_in_sight == []


async def test_the_podium_goes_by_what_wins_the_match_and_its_confetti_ends():
    file = written(new_pad("Anna", "Bo", rounds=3, winner="rounds"), (0, 1), (0, 1), (50, 0))
    async with playing(file, motion=True) as game:
        assert "Anna wins the match" in game.text
        assert game.find("-48 points")[1] < game.find("+48 points")[1]
        assert [game.text.count(text) for text in ("-48", "+48", "Place")] == [1, 1, 0]
        assert game.scene.moving
        await game.wait(5)
        assert not game.scene.moving
        await game.keys("l")
        assert re.search("Rounds won +2 +1", game.text)


@pytest.mark.parametrize(("second_round", "is_tied"), [((5, 0), True), ((4, 0), False)])
async def test_the_ledger_shows_the_rounds_won_when_they_would_break_a_tie(second_round, is_tied):
    async with playing(written(new_pad("Anna", "Bo", rounds=3), (0, 5), second_round)) as game:
        await game.keys("l")
        assert bool(re.search("Rounds won +1 +1", game.text)) == is_tied


async def test_the_ledger_marks_a_round_sat_out_and_says_where_its_export_went(home):
    file = play_round(new_file("Anna", "Bo", "Cleo"))
    file.record(Leave(1))
    file.record(Join(Seat("Dag")))
    async with playing(play_round(file), (200, 50)) as game:
        await game.keys("l")
        assert re.search(r"Round 1( +[-+]\d+){3} +away", game.text)
        assert re.search(r"Round 2 +[-+]\d+ +away", game.text)
        assert "After round 1: Bo left." in game.text
        await game.click("Export")
        [path] = home.parent.rglob("*.xlsx")
        assert path.name in game.text
    assert next(load_workbook(path).active.values) == ("Round", "Anna", "Bo", "Cleo", "Dag")


@pytest.mark.parametrize("size", SIZES)
async def test_every_round_and_agreement_of_the_longest_ledger_can_be_seen(size, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    file = new_pad("P0", "P1", rounds=99)
    for number in range(98):
        if number < 10:
            file.record(Join(Seat(f"P{number + 2}")))
            file.record(Leave(number))
        file.record(SetHints(0, number % 2 == 0) if number % 3 else Rename(0, f"N{number}"))
        written(file, (0, 999))
    async with playing(file, size) as game:
        pages = [game.text]
        while pages[-2:] != [game.text] * 2:
            await game.keys("PageUp")
            pages.append(game.text)
    for pattern, count in [(r"Round (\d+)  ", 98), (r"called N(\d+)", 33)]:
        assert len(set(re.findall(pattern, "\n".join(pages)))) == count
