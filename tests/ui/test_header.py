import re

import pytest

from rummikub_tui.engine.setup import Seat
from tests.support import new_file
from tests.ui.driver import at_turn, in_turn

LONG_NAMES = ["Bartholomew Johnson Jr.", "Bartholomew Johnson Sr.", "李小龍李小龍李小龍", "Bot 2"]


async def test_one_row_says_who_plays_what_the_others_hold_and_the_time():
    async with at_turn("k3-5", "k1 k2", size=(120, 30)) as game:
        await game.wait(6)
        assert re.fullmatch(
            r" Anna to play +Bo 14 tiles, not opened +Round 1/2 +Pool 87 .* 1:54 ", game.lines[0]
        )
        assert not game.lines[1].strip()


@pytest.mark.parametrize("names", [["Anna", "Bo", "Cleo", "Dag"], LONG_NAMES])
async def test_four_players_fit_the_smallest_window(names):
    async with in_turn(new_file(seats=list(map(Seat, names)))) as game:
        assert re.search(r"to play( +\S.*? 14\b){3}.* Pool 50 +2:00 $", game.lines[0])


async def test_a_match_to_a_score_says_how_far_there_is_to_go():
    async with in_turn(new_file(seats=list(map(Seat, ["Anna", "Bo", "Cleo", "Dag"])), points=200)) as game:
        assert "200 to go" in game.lines[0]
        assert "Round" not in game.lines[0]


@pytest.mark.parametrize(
    "names",
    [
        ["Alexandra", "Bartholomew", "Christopher", "Wilhelmina"],
        ["Grandma", "Grandpa", "Charlotte", "Benjamin"],
    ],
)
async def test_ordinary_names_stay_whole_in_the_smallest_window(names):
    async with in_turn(new_file(seats=list(map(Seat, names)))) as game:
        assert all(re.search(rf"{name} (to play|14)  ", game.lines[0]) for name in names)
