import pytest

from rummikub_tui.engine.agreements import CorrectRound, Join
from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.ledger import ledger_of
from rummikub_tui.engine.match import advance, start_match
from rummikub_tui.engine.pad import (
    Leftover,
    RecordRound,
    counts_needed,
    read_leftover,
    require_racks_in_box,
    score_leftovers,
)
from rummikub_tui.engine.refusals import IllegalMove
from rummikub_tui.engine.setup import Seat, Setup


def racks(*typed):
    return tuple(map(read_leftover, typed))


def pad(names):
    return start_match(Setup(tuple(map(Seat, names)), real_tiles=True))


@pytest.mark.parametrize(
    ("typed", "scores"),
    [
        (("", "4", "21", "15"), (40, -4, -21, -15)),
        (("0", "1 3", "k10 r11", "7+8"), (40, -4, -21, -15)),
        (("", "-4", "− 21", "–15"), (40, -4, -21, -15)),
        (("", "9+4+30", "20 + j"), (93, -43, -50)),
        (("7 8 J", " "), (-45, 45)),
        (("15", "8", "22", "19"), (-7, 32, -14, -11)),
        (("k8", "3 5", "13"), (5, 0, -5)),
        (("8", "3 5", "13"), (3, 2, -5)),
        (("3 5", "k8", "", "j", "j", "j j j"), (-8, -8, 166, -30, -30, -90)),
    ],
)
def test_scores(typed, scores):
    assert score_leftovers(racks(*typed), 30).scores == scores


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("k7 #9 red", '"#9"'),
        ("7 1 joker", '"joker"'),
        ("y4*", '"y4*"'),
        ("1000", '"1000"'),
        ("2.5", '"2.5"'),
        ("7 14", '"14"'),
        ("7 0", '"0"'),
        ("j j j", "only 2 jokers"),
        ("k7 k7 k7", "only 2 of k7"),
        ("5 " * 9, "only 8 tiles"),
        ("9" * 5000, "999"),
        ("q7", "q"),
        ("twelve", "in figures"),
        ("600+600", '"1200"'),
        ("9+" + "9" * 5000, "999"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_input_is_named(typed, named):
    with pytest.raises(BadInput) as caught:
        require_racks_in_box([typed], 4)
    assert named in str(caught.value)


@pytest.mark.parametrize("typed", ["", "45", "7 8 j", "k7", "j", "r1-3", "9+4+30", "20+j", "0+5+j"])
def test_a_rack_reads_back_as_it_is_written(typed):
    rack = read_leftover(typed)
    assert read_leftover(rack.typed).value(30) == rack.value(30)


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        (["j j", "j j"], "only 2 jokers"),
        (["k1 j", "20+j", "7 j"], "only 2 jokers"),
        (["k7 k7", "k7 r1"], "only 2 of k7"),
        (["5 5 5 5 5", "kbyr5"], "only 8 tiles"),
    ],
)
def test_the_racks_together_fit_in_the_box_and_five_players_have_two_boxes(typed, named):
    with pytest.raises(BadInput, match=named):
        require_racks_in_box(typed, 4)
    require_racks_in_box(typed, 5)


def test_a_saved_round_with_more_jokers_than_the_box_still_counts():
    match = advance(pad("ABC"), RecordRound(racks("", "j j", "j j")))
    assert ledger_of(match).rounds == ((120, -60, -60),)


@pytest.mark.parametrize(
    ("typed", "seats"),
    [
        (("9", "4 5", "6 7"), [0]),
        (("9", "20", "9"), [0, 2]),
        (("k9", "4 5", "13"), []),
        (("8", "9", "9"), []),
        (("", "9", "9"), []),
    ],
)
def test_a_count_of_tiles_is_needed_only_where_it_decides(typed, seats):
    assert counts_needed(racks(*typed), 30) == seats


@pytest.mark.parametrize(("tiles", "winners"), [(1, (0,)), (2, (0, 1)), (3, (1,))])
def test_the_count_that_is_given_decides(tiles, winners):
    assert score_leftovers((Leftover(total=9, tiles=tiles), *racks("4 5", "6 7")), 30).winners == winners


def test_only_one_goes_out():
    with pytest.raises(BadInput, match="Only one"):
        advance(pad("ABC"), RecordRound(racks("", "", "5")))


def test_a_round_is_corrected_for_those_who_played_it():
    match = advance(pad("AB"), RecordRound(racks("", "12")))
    match = advance(advance(match, Join(Seat("C"))), RecordRound(racks("3", "4", "")))
    assert ledger_of(advance(match, CorrectRound(0, racks("21", "")))).rounds == ((-21, 21, 0), (-3, -4, 7))
    with pytest.raises(BadInput, match="each of its 2 players"):
        advance(match, CorrectRound(0, racks("21", "", "4")))


def test_a_pad_seats_six_and_is_never_dealt():
    with pytest.raises(BadInput, match="2 to 6 players"):
        pad("ABCDEFG")
    with pytest.raises(IllegalMove):
        advance(pad("ABCD"), Dealer(1).deal(0, 4))
