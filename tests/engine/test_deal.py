import pytest

from rummikub_tui.engine.deal import Dealer, draw_for_start
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.notation import format_tiles, parse_tiles
from rummikub_tui.engine.setup import Seat, computer_name
from rummikub_tui.engine.tiles import BOX


def test_jokers_and_ties_for_highest_are_drawn_again():
    starter, draws = draw_for_start(list(parse_tiles("k9 j b9 y3 r2 r5 k13")), 3)
    assert starter == 1
    assert [(seat, str(tile)) for seat, tile in draws] == [
        (0, "k9"),
        (1, "j"),
        (1, "b9"),
        (2, "y3"),
        (0, "r2"),
        (1, "r5"),
    ]


def test_the_start_is_drawn_afresh_every_round():
    assert {Dealer(1).deal(index, 4).starter for index in range(40)} == {0, 1, 2, 3}


def test_a_seed_gives_the_same_deal_everywhere():
    assert format_tiles(Dealer(11).deal(0, 3).tiles[:6]) == "b1 k8 r12 b3 y2 r7"


def test_listed_tiles_come_first_and_the_first_seat_starts():
    deal = Dealer(1, (parse_tiles("r1-13 j j"),)).deal(0, 2)
    assert (deal.tiles[:15], deal.starter, deal.start_draws) == (parse_tiles("r1-13 j j"), 0, ())
    assert sorted(deal.tiles) == sorted(BOX)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("A\u030ase", "Åse"), (" 李 ", "李"), ("x[/]", "x[/]"), ("a\x1b[31mb", "a[31mb"), ("a\nb\u202e", "a b")],
)
def test_names_are_plain_text(typed, kept):
    assert Seat(typed).name == kept


@pytest.mark.parametrize("name", ["", "  ", "\x1b", "\u200b", "x" * 41])
def test_empty_and_endless_names_are_refused(name):
    with pytest.raises(BadInput, match="name"):
        Seat(name)


def test_computers_get_names_of_their_own():
    assert computer_name(Level.EASY, ["easy bot", "Easy Bot 2"]) == "Easy Bot 3"
