"""When a match ends, and what its table can agree on, with no file or screen."""

from dataclasses import replace
from functools import reduce

import pytest

from rummikub_tui.engine.agreements import (
    CorrectRound,
    FinishNow,
    Join,
    Leave,
    Note,
    OneMoreRound,
    RemoveRound,
    Rename,
    SetClock,
    SetMatchClock,
    SetRoundLimit,
    TakeBack,
)
from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.ledger import ledger_of, places_by
from rummikub_tui.engine.match import advance, next_deal, start_match
from rummikub_tui.engine.notation import parse_table, parse_tiles
from rummikub_tui.engine.pad import Leftover, RecordRound
from rummikub_tui.engine.refusals import IllegalMove
from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.setup import Seat, Setup, usual_rounds
from tests.support import QUICK_DEAL

DEAL = Dealer(1, (parse_tiles(QUICK_DEAL),)).deal(0, 2)
GO_OUT = Play(parse_table("k1-3 | b10-12 | r4-8 | kbr13"))  # for 91 points


def left(*totals):
    return RecordRound(tuple(Leftover(total=total) for total in totals))


def played(*events, rounds=3, pad=False, **rules):
    setup = Setup((Seat("Anna"), Seat("Bo")), rounds, Rules(**rules), real_tiles=pad)
    return reduce(advance, events, start_match(setup))


def on_pad(*events, **options):
    return played(*events, pad=True, **options)


def test_a_match_to_a_score_has_99_rounds_unless_told():
    assert (usual_rounds(Rules()), usual_rounds(Rules(points=100))) == (3, 99)


@pytest.mark.parametrize(("points", "to_go"), [(None, None), (90, 0), (91, 0), (92, 1)])
def test_a_match_ends_after_the_round_that_reaches_its_score(points, to_go):
    for match in (played(DEAL, GO_OUT, points=points), on_pad(left(50, 0), left(0, 141), points=points)):
        ledger = ledger_of(match)
        assert (ledger.totals, ledger.points, ledger.points_to_go) == ((91, -91), points, to_go)
        assert ledger.winners == (("Anna",) if to_go == 0 else ())


def test_the_round_limit_also_ends_a_match_to_a_score():
    assert on_pad(left(0, 5), rounds=1, points=100).finished


def test_the_winner_of_a_match_to_a_score_is_found_as_usual():
    match = on_pad(left(5, 0), left(5, 0), left(0, 60), rounds=99, points=50, winner="rounds")
    assert ledger_of(match).winners == ("Bo",)


@pytest.mark.parametrize("rounds", [1, 2, 99])
def test_one_more_round_goes_on_past_the_score(rounds):
    match = on_pad(left(0, 60), OneMoreRound(), rounds=rounds, points=50)
    assert (match.finished, match.round_limit, match.points_to_go) == (False, 2, None)
    match = advance(match, left(30, 0))
    assert match.finished
    assert advance(match, OneMoreRound()).points_to_go is None


def test_one_more_round_short_of_the_score_keeps_the_score():
    assert on_pad(left(0, 20), OneMoreRound(), rounds=1, points=50).points_to_go == 30


def test_a_match_has_at_most_99_rounds():
    match = on_pad(*[left(0, 1)] * 98, OneMoreRound(), left(0, 1), rounds=98)
    assert match.finished and not match.can_be_extended
    with pytest.raises(BadInput, match="at most 99"):
        advance(match, OneMoreRound())


@pytest.mark.parametrize("mend", [RemoveRound(1), CorrectRound(1, left(0, 6).racks)])
def test_mending_the_round_that_reached_the_score_opens_the_match_again(mend):
    assert not on_pad(left(0, 5), left(0, 60), mend, points=50).finished


def test_a_match_that_was_finished_early_stays_finished_when_a_round_is_removed():
    early = (left(0, 1), left(0, 2), FinishNow())
    assert on_pad(*early, RemoveRound(1)).finished
    assert on_pad(*early, RemoveRound(1), RemoveRound(0)).finished
    assert not on_pad(*early, OneMoreRound(), left(0, 3), RemoveRound(2)).finished


def test_a_round_is_removed_and_later_ones_move_up_with_their_notes():
    hello, bye = Rename(0, "Ann"), Rename(1, "Bob")
    match = on_pad(left(0, 1), hello, left(0, 2), bye, left(0, 3), RemoveRound(1))
    assert (ledger_of(match).rounds, match.finished) == (((1, -1), (3, -3)), False)
    assert match.notes == (
        Note(hello, 1, None, "Anna"),
        Note(bye, 1, None, "Bo"),
        Note(RemoveRound(1), 2, None),
    )


def test_a_round_is_corrected_for_those_who_played_it():
    rounds = (left(0, 1), left(0, 2), Join(Seat("Cleo"), 0), left(0, 3, 4))
    match = on_pad(*rounds, CorrectRound(1, (Leftover((0,)), Leftover())), joker_penalty=50)
    assert ledger_of(match).rounds == ((1, -1, 0), (-50, 50, 0), (-3, -4, 7))
    assert match.scored[1].leftovers == (Leftover((0,)), Leftover())


def test_everyone_gets_the_matchs_new_clock():
    match = played(SetClock(1, 300), DEAL, SetMatchClock(0))
    assert [match.setup_now.seconds_for(seat) for seat in (0, 1)] == [0, 0]
    assert (match.rematch_setup.rules.seconds, match.setup.rules.seconds) == (0, 120)


def test_a_rematch_has_the_last_seats_and_the_first_round_limit():
    match = played(Join(Seat("Cleo")), SetRoundLimit(5))
    assert (match.setup_now.rounds, match.rematch_setup.rounds) == (5, 3)
    assert match.rematch_setup.names == ("Anna", "Bo", "Cleo")
    assert played(FinishNow()).setup_now.rounds == 1


def test_the_ledger_has_every_player_and_round():
    match = on_pad(left(0, 5), Join(Seat("Cleo")), Leave(0), left(3, 0), rounds=4)
    ledger = ledger_of(match)
    assert (ledger.rounds_won, ledger.played_by) == ((1, 0, 1), ((0, 1), (1, 2)))
    assert (ledger.round_limit, ledger.notes, ledger.leaders) == (4, match.notes, (0,))
    assert places_by(Rules(), (5, -8, 5, 3), (1, 0, 1, 0)) == (1, 4, 1, 3)


def test_a_round_that_is_given_up_is_not_scored_and_its_deal_never_comes_again():
    match = played(DEAL, GO_OUT, DEAL, Draw(), FinishNow())
    assert (match.finished, match.in_round, len(match.rounds), match.totals) == (True, False, 2, (91, -91))
    assert advance(match, SetRoundLimit(1)) == match
    match = advance(match, OneMoreRound())
    assert (len(match.rounds), next_deal(match, Dealer(7))) == (1, Dealer(7).deal(2, 2))


def test_a_turn_is_taken_back_in_the_round_under_way():
    before = played(DEAL, GO_OUT, DEAL, GO_OUT, DEAL)
    match = advance(advance(before, Draw()), TakeBack(1, (0,)))
    rounds = (*before.rounds[:-1], replace(before.rounds[-1], taken_back=(0,)))
    assert (match.rounds, match.notes[0].name) == (rounds, "Anna")


def test_notes_say_who_and_when():
    match = played(DEAL, GO_OUT, Join(Seat("Cleo")), Leave(0), DEAL, Draw(), Draw(), TakeBack(1, (0,)))
    assert match.notes[1:] == (Note(Leave(0), 1, None, "Anna"), Note(TakeBack(1, (0,)), 1, 1, "Cleo"))
    assert (match.notes_in(0), match.notes_in(1)) == ((), match.notes[2:])
    assert [len(state.turns) for state in match.rounds] == [1, 1]


def test_the_notes_of_a_round_that_was_given_up_do_not_belong_to_the_next():
    match = played(DEAL, Rename(0, "Ann"), FinishNow(), OneMoreRound(), DEAL, Rename(1, "Bob"))
    assert match.notes_in(0) == match.notes[-1:]
    match = played(DEAL, Rename(0, "Ann"), GO_OUT, SetRoundLimit(5))
    assert match.notes_in(0) == match.notes[:1]


def test_an_earlier_round_keeps_its_seats_under_the_names_of_now():
    match = played(DEAL, GO_OUT, Join(Seat("Cleo"), 0), Rename(0, "Ann"))
    assert [match.roster_in(index).names for index in (0, 1)] == [("Ann", "Bo"), ("Cleo", "Ann", "Bo")]


@pytest.mark.parametrize(
    ("pad", "events"),
    [
        (False, [Draw()]),
        (False, [DEAL, DEAL]),
        (False, [DEAL, GO_OUT, Draw()]),
        (False, [FinishNow(), DEAL]),
        (False, [left(0, 1)]),
        (True, [DEAL]),
        (True, [FinishNow(), left(0, 1)]),
    ],
)
def test_an_event_out_of_turn_is_refused(pad, events):
    with pytest.raises(IllegalMove) as caught:
        played(*events, pad=pad)
    assert caught.value.refusal.reason == "out_of_turn"


@pytest.mark.parametrize(
    ("pad", "events", "words"),
    [
        (False, [DEAL, GO_OUT, TakeBack(1, ())], "ended the round"),
        (False, [DEAL, Join(Seat("C"))], "join only between"),
        (False, [DEAL, Leave(0)], "leave only between"),
        (False, [DEAL, SetRoundLimit(5)], "change only between"),
        (False, [FinishNow(), Join(Seat("C"))], "already over"),
        (False, [FinishNow(), Leave(0)], "already over"),
        (False, [FinishNow(), FinishNow()], "already over"),
        (False, [Join(Seat(name)) for name in "CDE"], "At most 4"),
        (False, [OneMoreRound()], "not over yet"),
        (False, [SetRoundLimit(100)], "1 to 99"),
        (False, [SetMatchClock(3)], "5 to 600"),
        (False, [DEAL, GO_OUT, RemoveRound(0)], "can be removed"),
        (False, [DEAL, GO_OUT, CorrectRound(0, left(0, 1).racks)], "can be corrected"),
        (True, [left(0, 1), RemoveRound(1)], "can be removed"),
        (True, [left(0, 1), RemoveRound(-1)], "can be removed"),
        (True, [left(0, 1), CorrectRound(1, left(0, 1).racks)], "can be corrected"),
        (True, [left(0, 1), left(0, 1), SetRoundLimit(1)], "fewer rounds than the 2"),
        (True, [left(0, 1, 2)], "each of its 2 players"),
        (True, [Join(Seat("C", computer="easy"))], "real tiles"),
    ],
)
def test_an_agreement_that_cannot_be_is_refused(pad, events, words):
    with pytest.raises(BadInput, match=words):
        played(*events, pad=pad)
