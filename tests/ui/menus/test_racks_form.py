"""Ties, sums, the box and mistaken rounds on the score pad's form."""

from rummikub_tui.engine.ledger import ledger_of
from rummikub_tui.engine.pad import RecordRound, read_leftover
from tests.support import latest_match, new_pad
from tests.ui.driver import playing
from tests.ui.menus.support import press, words_on


def pad(*rounds):
    file = new_pad("Anna", "Bo", "Cleo")
    for racks in rounds:
        file.record(RecordRound(tuple(map(read_leftover, racks))))
    return playing(file)


def scores():
    return ledger_of(latest_match().match).rounds


async def test_a_count_of_tiles_is_asked_for_where_it_decides_and_is_saved():
    async with pad() as game:
        await press(game, "e 9 Enter 4 Space 5 Enter 6 Space 7 Enter Enter")
        assert "How many tiles does Anna have?" in words_on(game)
        await press(game, "1 Enter")
    assert scores() == ((4, 0, -4),)


async def test_a_count_that_cannot_make_the_total_is_refused():
    async with pad() as game:
        await press(game, "e 45 Enter 45 Enter 50 Enter 1 Enter")
        assert "That rack cannot have" in game.text
        await press(game, "Backspace 3 Enter 99 Enter")
        assert "That rack cannot have" in game.text
        await press(game, "Backspace Backspace 4 Enter")
    assert scores() == ((5, 0, -5),)


async def test_a_correction_keeps_the_counts_that_are_known_and_asks_for_a_new_one():
    async with pad(("k7", "3 4", "20")) as game:
        await game.wait(1)
        await press(game, "e Enter Enter 21 Enter")
        assert scores() == ((14, 0, -14),)
        await game.wait(1)
        await press(game, "e Enter Enter 7 Enter")
        assert "How many tiles does Cleo have?" in words_on(game)
        await press(game, "3 Enter")
    assert latest_match().match.scored[0].result.winners == (0,)


async def test_the_racks_together_hold_no_more_than_the_box_and_a_sum_is_read():
    async with pad() as game:
        await press(game, "e Enter jj Enter j Space j Enter")
        assert "There are only 2 jokers." in game.text
        assert game.app.focused.value == "j j"
        game.app.focused.value = "9+4+30"
        await press(game, "Enter")
    assert scores() == ((103, -60, -43),)


async def test_a_mistaken_round_is_removed_after_a_question():
    async with pad(("", "1", "2"), ("", "10", "20")) as game:
        await game.wait(1)
        await press(game, "e")
        for label in ("Remove the round", "No", "Remove the round"):
            await game.click(label)
        assert "Remove round 2?" in game.text
        await game.click("Yes")
    assert scores() == ((3, -1, -2),)
