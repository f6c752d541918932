"""What everyone sees between turns: the last move, the news, taking back, and the drawn tile."""

import re
from dataclasses import replace

import pytest

from rummikub_tui.engine.round import Draw
from rummikub_tui.engine.setup import Seat
from rummikub_tui.ui.drawing.palette import COLOURS, seat_paint
from tests.reach import secrets_in
from tests.support import FIRST_RACK, QUICK_DEAL, latest_match, new_file, play_round, some
from tests.ui.driver import in_turn, playing, quick_match, quick_turn
from tests.ui.menus.support import words_on

SIZES = some(1, [(80, 24), (120, 30), (200, 50)])
MELD = "b10-12 Enter e Enter"


def table_rows(game):
    return "\n".join(game.lines[2:12])


def rows_in_colour_of(game, seat):
    colours = COLOURS[seat_paint(seat)]
    backs = ([segment.style.bgcolor.name for segment in strip] for strip in game.strips)
    return sum(row[0] in colours for row in [*backs][1:])


async def test_the_last_move_glides_within_three_seconds_and_can_be_played_again():
    async with quick_turn(motion=True) as game:
        await game.keys(MELD)
        for again in (False, True):
            if again:
                await game.click("Show again")
            assert "b10" not in table_rows(game)
            pictures = set()
            for _ in range(30):
                await game.wait(0.1)
                pictures.add(game.text)
            assert len(pictures) > 5
            assert "b10" in table_rows(game)
            assert not game.scene.moving


async def test_motion_never_delays_the_lifting_of_a_cover():
    async with quick_turn(motion=True) as game:
        await game.keys(MELD)
        await game.wait(0.75)
        assert game.scene.moving
        await game.keys("Space")
        assert "Bo to play" in game.text


@pytest.mark.parametrize("size", SIZES)
async def test_no_tile_moves_when_a_cover_is_lifted(size):
    async with playing(play_round(new_file(seed=3), turns=20), size) as game:
        table = latest_match().match.rounds[0].table
        name = str(table[-1][0])
        place = game.find(name)
        await game.lift()
        assert game.find(name) == place


@pytest.mark.parametrize("size", SIZES)
async def test_each_seat_is_called_on_a_band_of_its_own_colour(size):
    async with quick_match(size=size) as game:
        assert (rows_in_colour_of(game, 0) >= 5, rows_in_colour_of(game, 1)) == (True, 0)
        await game.lift()
        await game.keys(MELD)
        assert (rows_in_colour_of(game, 0), rows_in_colour_of(game, 1) >= 4) == (0, True)


async def test_a_first_meld_is_announced_once_and_a_last_tile_for_as_long_as_it_is_one():
    async with quick_turn() as game:
        await game.keys(MELD)
        assert "Anna has opened!" in game.text
        for keys in ("d Enter Enter", "k1-3r4-7kbr13 Enter e Enter"):
            await game.lift()
            await game.keys(keys)
            assert "has opened!" not in game.text
        assert "Anna has one tile left!" in game.text


@pytest.mark.parametrize(
    ("keys", "seconds", "table", "clock"),
    [
        (MELD, 0, "b10 b11 b12", "1:50"),
        ("k1k2 Enter d Enter Enter", 0, "k1 k2", "1:50"),
        ("k1k2 Enter", 114, "k1 k2", "0:15"),
    ],
    ids=["a move", "a draw", "a time-out"],
)
async def test_taking_back_shows_no_rack_on_the_way(keys, seconds, table, clock):
    async with quick_turn() as game:
        await game.wait(10)
        await game.keys(keys)
        await game.wait(seconds)
        for key, expected in [("u", "Shall Anna take the turn back?"), ("Enter", "Pass to Anna")]:
            await game.keys(key)
            assert expected in game.text
            assert set(game.tiles_in_sight) <= {"b10", "b11", "b12"}
        await game.lift()
        assert (game.table, len(game.draft.position.rack)) == (table, 14)
        assert clock in game.text
        await game.keys("l")
        assert "Anna took a turn back." in game.text


@pytest.mark.parametrize("no", some(2, ["Escape", "Space", "x"]))
async def test_any_other_key_keeps_the_turn_and_space_still_lifts_the_cover(no):
    async with quick_turn() as game:
        await game.keys(f"{MELD} u")
        await game.wait(1)
        await game.keys(no)
        assert "Pass to Bo" in game.text
        await game.lift()
        assert "Bo to play" in game.text


async def test_taking_back_by_mouse():
    async with quick_turn() as game:
        await game.keys(MELD)
        for answer, expected in [(" No ", "Pass to Bo"), ("Yes", "Pass to Anna")]:
            await game.click("Take back")
            await game.click(answer)
            assert expected in game.text


async def test_a_refusal_to_take_back_says_why():
    async with quick_match() as game:
        await game.keys("u")
        assert "There is no turn to take back." in game.text
        await game.lift()
        await game.keys(MELD)
        await game.lift()
        await game.keys("m u")
        assert "the next player has begun" in words_on(game)
        await game.keys("Escape")
        await game.keys("d Enter Enter")
        await game.lift()
        await game.keys("k1-3r4-8kbr13 Enter Enter Enter u")
        assert "A turn that ended the round cannot be taken back." in game.text


async def test_the_drawn_tile_stays_and_its_rack_can_be_arranged_but_not_played():
    async with quick_turn() as game:
        await game.keys("d Enter")
        await game.wait(60)
        assert "You drew blue 1." in game.text
        await game.keys("s b10-12 Enter Escape")
        order = [piece.tile for piece in game.draft.rack]
        assert game.table == ""
        await game.keys("Enter")
        await game.lift()
        await game.keys("d Enter Enter")
        await game.lift()
        assert [piece.tile for piece in game.draft.rack] == order != sorted(order)


async def test_the_drawn_tile_is_covered_when_the_clock_runs_out_at_no_cost():
    async with quick_turn(seconds=10) as game:
        await game.keys("d Enter")
        await game.wait(11)
        await game.keys("Space")
        assert "Pass to Bo" in game.text
        assert "Anna 15" in game.text
        assert game.tiles_in_sight == []


async def test_a_computer_moves_its_tiles_at_the_pace_of_the_settings():
    deal = "y1 y2 y4 y5 y7 y8 y10 y11 k6 k9 b9 b6 r1 k12 b10-12 kbr13 k1 k2 k4 k5 r3 r6 r9 y3"
    lasted = {}
    for pace in ("slow", "fast"):
        file = new_file(seats=[Seat("Anna"), Seat("Bot", computer="easy")], deals=[deal])
        async with playing(file, motion=True) as game:
            game.app.change_settings(replace(game.app.settings, pace=pace))
            await game.lift()
            await game.keys("d Enter")
            moving = []
            while "Bot is playing" in game.text and len(moving) < 100:
                moving.append(game.scene.moving)
                await game.wait(0.1)
            assert any(moving)
            lasted[pace] = len(moving)
    assert lasted["slow"] > 3 * lasted["fast"]


async def test_no_scene_holds_a_rack_that_it_may_not_show():
    async with quick_match() as game:
        for keys, seat in [
            ("", None),
            ("Space", 0),
            ("d Enter", 0),
            ("Enter", None),
            ("Space", 1),
        ]:
            await game.wait(1)
            await game.keys(keys)
            assert secrets_in(game.scene, seat, but=[game.app]) == []


async def test_a_hidden_rack_stays_hidden_after_a_draw():
    async with quick_turn() as game:
        await game.keys("w d Enter")
        assert ("You drew a tile" in game.text, game.tiles_in_sight) == (True, [])
        await game.keys("w")
        assert "You drew blue 1." in game.text


@pytest.mark.parametrize(("level", "explained"), [("expert", True), ("easy", False)])
async def test_an_expert_that_keeps_drawing_is_explained(level, explained):
    file = new_file(seats=[Seat("Anna"), Seat("Bot", computer=level)], deals=[QUICK_DEAL])
    async with in_turn(play_round(file, turns=2, choose=lambda _: Draw())) as game:
        await game.keys("d Enter")
        await game.keys_until("Bot draws a tile", "Enter", most=2)
        assert ("An expert saves its tiles" in game.text) == explained


@pytest.mark.parametrize("key", some(1, "edh"))
async def test_after_a_draw_a_key_of_the_turn_does_not_block_enter(key):
    async with quick_turn() as game:
        await game.keys(f"d Enter {key}")
        assert "You have drawn a tile." in game.text
        await game.keys("Enter")
        assert "Pass to Bo" in game.text


async def test_long_names_are_announced_whole_where_there_is_room():
    async with quick_turn("Christopher Montgomery Jr.", "Christopher Montgomery Sr.") as game:
        await game.keys(MELD)
        assert "Christopher Montgomery Jr. has opened!" in game.text


async def test_a_name_that_ends_in_a_digit_does_not_run_into_its_tile_count():
    async with quick_match("Anna", "Player 2") as game:
        assert re.search(r"Player 2: \d+", game.text)


def bold_lines(game):
    rows = ("".join(segment.text for segment in strip if segment.style.bold) for strip in game.strips[1:])
    return [" ".join(row.split()) for row in rows if "." in row]


async def test_the_loud_line_is_what_just_happened_and_the_readers_own_move_is_left_out():
    async with quick_turn("Anna", "Bo", "Cleo", seconds=5) as game:
        await game.keys(MELD)
        assert bold_lines(game) == ["Anna played blue 10-12. Anna has opened!"]
        await game.lift()
        await game.wait(8)
        assert bold_lines(game) == ["Time ran out for Bo, who drew 1 tile."]
        assert "Anna played blue 10-12." in game.text
        await game.lift()
        await game.keys("d Enter Enter")
        assert bold_lines(game) == ["Cleo drew 1 tile."]
        assert ("for Bo" in game.text, "Anna played" in game.text) == (True, False)


async def test_one_person_alone_is_told_of_their_own_time_out():
    async with quick_turn(seats=[Seat("Anna"), Seat("Bot", computer="easy")], seconds=5) as game:
        for _ in range(3):
            await game.wait(5)
        assert "Pass to Anna" in game.text
        assert bold_lines(game) == ["Time ran out for Anna, who drew 1 tile."]


async def test_show_again_plays_every_move_since_the_readers_own():
    deal = f"{FIRST_RACK} y1-11 k9 b9 r9"
    async with playing(new_file("Anna", "Bo", "Cleo", deals=[deal]), motion=True) as game:
        for keys in (MELD, "y9-11 Enter e Enter"):
            await game.lift()
            await game.keys(keys)
        await game.wait(3)
        still = game.text
        await game.click("Show again")
        seen = []
        for _ in range(70):
            moment = (bold_lines(game)[0].split()[0], "b12" in table_rows(game), "y11" in table_rows(game))
            seen += [moment] * (moment not in seen)
            await game.wait(0.1)
        assert seen == [
            ("Anna", False, False),
            ("Anna", True, False),
            ("Bo", True, False),
            ("Bo", True, True),
        ]
        assert game.text == still
