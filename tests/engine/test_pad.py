import pytest

from rummikub_tui.engine.agreements import CorrectRound, Join
from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.ledger import ledger_of
from rummikub_tui.engine.match import advance, start_match
from rummikub_tui.engine.pad import RecordRound, read_leftover, score_leftovers
from rummikub_tui.engine.refusals import IllegalMove
from rummikub_tui.engine.setup import Seat, Setup


def racks(*typed):
    return tuple(read_leftover(text, len(typed)) for text in typed)


def pad(names):
    return start_match(Setup(tuple(map(Seat, names)), real_tiles=True))


@pytest.mark.parametrize(
    ("typed", "scores"),
    [
        (("", "4", "21", "15"), (40, -4, -21, -15)),
        (("0", "1 3", "k10 r11", "7+8"), (40, -4, -21, -15)),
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
        ("-5", '"-5"'),
        ("1000", '"1000"'),
        ("2.5", '"2.5"'),
        ("7 14", '"14"'),
        ("7 0", '"0"'),
        ("j j j", "only 2 of j"),
        ("k7 k7 k7", "only 2 of k7"),
        ("5 " * 9, "only 8 tiles"),
        ("9" * 5000, "999"),
        ("q7", "q"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_input_is_named(typed, named):
    with pytest.raises(BadInput) as caught:
        read_leftover(typed, 4)
    assert named in str(caught.value)


@pytest.mark.parametrize("typed", ["", "45", "7 8 j", "k7", "j", "r1-3"])
def test_a_rack_reads_back_as_it_is_written(typed):
    rack = read_leftover(typed, 2)
    assert read_leftover(rack.typed, 2).value(30) == rack.value(30)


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
