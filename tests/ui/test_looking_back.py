"""Looking back at a match: its turns, and the missed chances among them."""

from collections import Counter
from datetime import date

import pytest

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.round import Draw
from rummikub_tui.engine.setup import Seat
from rummikub_tui.engine.tiles import tiles_on
from rummikub_tui.i18n.catalogues import use_language
from rummikub_tui.storage.matches.match_format import load_match
from rummikub_tui.storage.progress.progress_file import ProgressFile
from rummikub_tui.ui.match.look_back import LookBackScene
from rummikub_tui.words.ledger import what_was_agreed
from tests.reach import secrets_in
from tests.support import DATA, QUICK_DEAL, new_file, play_round, runs
from tests.ui.driver import running
from tests.ui.menus.support import words_on
from tests.ui.painted import tiles_painted

READY_SET = DATA / "reviews" / "ready-set.jsonl"
BUTTONS = ("Next miss", "Try it", "Back")


def draws(state):
    return Draw()


def looking_back(file, **options):
    file.close()
    return running(LookBackScene(load_match(file.path)), **options)


def missed_a_win(**options):
    """Anna draws where she could go out, Bo draws, and Anna goes out."""
    file = new_file(deals=[QUICK_DEAL.replace(" b1 b2 ", " k4 b2 ")], **options)
    return play_round(play_round(file, 2, draws))


async def test_by_mouse_a_miss_is_found_shown_bettered_and_tried_and_no_button_moves():
    async with running(LookBackScene(load_match(READY_SET))) as game:
        places = [game.find(button, -1) for button in BUTTONS]
        assert "There were 3 missed chances" in game.text
        await game.click("Next miss")
        assert "Turn 10" in game.text
        await game.click("Next miss")
        assert "Can you find the move?" in words_on(game)
        assert ("The rack holds" in game.text, "Best move" in game.text) == (False, False)
        assert game.scene._turn.rack()[1] == ()  # no tile is marked
        await game.click("Show me")
        assert "The rack holds black, blue and red 6" in game.text
        await game.click("Show me")
        assert "Lay black, blue and red 6." in game.text
        assert "Show me" not in game.text
        await game.click("Best move")
        assert "Best: 4 tiles" in game.text
        assert [game.find(button, -1) for button in BUTTONS] == places
        await game.click("Try it")
        assert "Turn 26 of round 1" in game.text
        await game.keys("Escape")
        await game.click("►")
        assert "Turn 27" in game.text
        await game.click("◄")
        assert "Turn 26" in game.text and "A missed chance" in game.text
        await game.click("?", 2)
        assert "Turn 40" in game.text
    assert len(ProgressFile("Me").progress.due(date(2027, 4, 1))) == 3


async def test_by_keys_the_arrows_go_along_the_turns_or_along_the_buttons():
    async with looking_back(missed_a_win()) as game:
        await game.keys("Right")
        assert "Anna could have gone out with 14 tiles." in game.text
        missed = game.text
        await game.keys("h h")
        assert "Step 1 of 4." in game.text
        assert "k4" not in game.tiles_in_sight  # she drew it only afterwards
        await game.keys("h h h h")
        assert game.text == missed
        await game.keys("Down Enter")
        assert "Turn 1 of round 1" in game.text
        await game.keys("Escape Up Right")
        assert "Bo drew 1 tile." in game.text
        [drawn] = game.scene.replay.moment.drawn
        assert 0 < game.find("*")[0] - game.find(str(drawn))[0] < 6  # it is marked on his rack
        await game.keys("Down Right Right Right Enter")
        assert "No move was better" in game.text


async def test_the_round_plays_by_itself_and_stops_at_a_miss_and_at_its_end():
    async with running(LookBackScene(load_match(READY_SET))) as game:
        await game.click("Watch")
        await game.wait(30)
        assert "Me could have opened with 7 tiles." in game.text
        await game.click("Watch")
        await game.click("Stop")
        await game.wait(5)
        assert "Turn 12" in game.text
        await game.keys("End Left Left Enter")
        await game.wait(10)
        assert "The round is over" in words_on(game)


async def test_enter_asks_for_a_try_at_a_miss_and_goes_through_a_move_that_is_being_shown():
    async with looking_back(missed_a_win()) as game:
        await game.keys("Enter Enter")
        assert "Turn 1 of round 1" in game.text
        await game.keys("Escape h Enter Enter Enter Enter")
        assert "Step 4 of 4." in game.text
        await game.keys("Enter")
        assert "Turn 2" in game.text


async def test_what_a_computer_missed_stays_off_the_screen():
    async with looking_back(missed_a_win(seats=[Seat("Robo", computer=Level.EASY), Seat("Bo")])) as game:
        assert "No missed chance was found" in game.text
        await game.keys("Right h")
        await game.click("Best move")
        assert "Robo drew 1 tile." in game.text
    assert ProgressFile("Robo").progress.repeats == []


async def test_the_table_glides_forward_and_jumps_back():
    async with looking_back(missed_a_win(), motion=True) as game:
        await game.keys("End Left Right")
        assert game.scene.moving
        await game.keys("Left")
        assert not game.scene.moving


async def test_the_racks_of_a_round_under_way_stay_hidden():
    async with looking_back(play_round(new_file(), turns=3, choose=draws)) as game:
        assert "its racks stay hidden" in game.text
        for key in ("Right", "h", "Tab Enter", "Tab Enter", "Tab Enter", "Tab Enter", "End"):
            await game.keys(key)
            assert game.tiles_in_sight == []
            assert secrets_in(game.scene, None, but=[game.app]) == []


async def test_every_agreement_is_told_and_each_round_is_seated_as_it_was():
    saved = load_match(DATA / "format-2" / "match.jsonl")
    async with running(LookBackScene(saved), (120, 36)) as game:
        seen = [words_on(game)]
        for _ in range(sum(len(state.turns) + 1 for state in saved.match.rounds)):
            await game.keys("Right")
            seen.append(words_on(game))
        assert "李" in game.lines[0]
        assert "李" not in seen[0]
        for note in saved.match.notes:
            assert what_was_agreed(note) in "\n".join(seen)


async def test_a_computer_is_named_in_the_language_in_use():
    use_language("nb")
    async with running(LookBackScene(load_match(READY_SET))) as game:
        for _ in range(2):
            await game.keys("Right")
            assert "Bot" not in game.text


def test_a_score_pad_has_nothing_to_look_back_at():
    with pytest.raises(BadInput, match="score pad"):
        LookBackScene(load_match(DATA / "format-2" / "pad.jsonl"))


@pytest.mark.parametrize("language", runs(["nb"], ["en", "nb"]))
async def test_a_long_comment_covers_no_tile(language):
    use_language(language)
    async with running(LookBackScene(load_match(READY_SET))) as game:
        for _ in range(3):
            await game.click(game.region_of("#next_miss").offset)
            rack, _, _ = game.scene._turn.rack()
            assert tiles_painted(game.strips) == Counter(map(str, rack + tiles_on(game.scene._turn.table)))
            assert game.find(game.scene._comment.lines[0])[1] >= game.scene._room.rack.region.bottom
            assert " ".join(game.scene._turn.comment()[0].split()) in words_on(game)
