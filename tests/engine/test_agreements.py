from dataclasses import replace

import pytest

from rummikub_tui.engine.agreements import (
    FinishNow,
    Join,
    Leave,
    OneMoreRound,
    Rename,
    SetClock,
    SetComputer,
    SetHints,
    SetRoundLimit,
    TakeBack,
)
from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.ledger import ledger_of
from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.match import advance
from rummikub_tui.engine.refusals import IllegalMove
from rummikub_tui.engine.round import Draw, taking_back
from rummikub_tui.engine.setup import Seat
from rummikub_tui.words.ledger import ledger_summary, note_sentence
from tests.support import QUICK_DEAL, new_file, play_round


def notes_of(file):
    return [note_sentence(note) for note in ledger_of(file.match).notes]


def refusal(file, agreement):
    with pytest.raises(BadInput) as caught:
        file.record(agreement)
    return str(caught.value)


def test_a_tile_that_is_taken_back_can_go_anywhere_in_the_pool():
    file = play_round(new_file(), turns=0)
    before = file.match.rounds[0]
    file.record(Draw())
    places = set()
    for seed in range(800):
        event = taking_back(file.match.rounds[0], 1, Chance(seed))
        state, [place] = advance(file.match, event).rounds[0], event.places
        assert (state.racks, state.to_play, state.turns) == (before.racks, before.to_play, ())
        assert (state.pool[place], *state.pool[:place], *state.pool[place + 1 :]) == before.pool
        places.add(place)
    assert places == set(range(len(before.pool)))


def test_a_first_meld_that_is_taken_back_is_not_made():
    file = play_round(new_file(deals=["k10-12 b1 b3 b5 b7 b9 r1 r3 r5 r7 r9 y2"]), turns=0)
    before = file.match.rounds[0]
    assert play_round(file, turns=1).match.rounds[0].opened == (True, False)
    file.record(TakeBack(1, ()))
    assert file.match.rounds[0] == replace(before, taken_back=(0,))
    assert notes_of(file) == ["In round 1: Anna took a turn back."]


def test_the_turn_that_ended_the_round_stays():
    file = play_round(new_file(deals=[QUICK_DEAL]), turns=0)
    assert "no turn to take back" in refusal(file, TakeBack(1, ()))
    assert "ended the round" in refusal(play_round(file), TakeBack(1, ()))


def test_seats_change_in_mid_round():
    file = play_round(new_file(), turns=2)
    for change in (Rename(0, " Anne "), SetHints(0, True), SetClock(1, 300), SetComputer(1, Level.EASY)):
        file.record(change)
        file.record(change)
    assert file.match.roster.seats == (Seat("Anne", hints=True), Seat("Bo", 300, computer=Level.EASY))
    assert notes_of(file)[:3] == [
        "In round 1: Anna is now called Anne.",
        "In round 1: Anne gets hints.",
        "In round 1: Bo has 5:00 for a turn.",
    ]
    assert len(notes_of(file)) == 4
    assert "Two players are called" in refusal(file, Rename(0, "BO"))
    assert "join only between" in refusal(file, Join(Seat("Cy")))
    assert "leave only between" in refusal(file, Leave(0))
    assert "change only between" in refusal(file, SetRoundLimit(5))


def test_a_newcomer_starts_at_nothing_and_whoever_left_can_win():
    file = play_round(new_file(deals=[QUICK_DEAL, QUICK_DEAL], rounds=2))
    assert "At least 2" in refusal(file, Leave(0))
    assert "already playing" in refusal(file, Join(Seat("anna")))
    file.record(Join(Seat("Cy")))
    file.record(Leave(0))
    ledger = ledger_of(play_round(file).match)
    assert (ledger.players, ledger.rounds) == (("Anna", "Bo", "Cy"), ((91, -91, 0), (0, 91, -91)))
    assert (ledger.played_by, ledger.rounds_won, ledger.winners) == (((0, 1), (1, 2)), (1, 1, 0), ("Anna",))
    assert notes_of(file) == ["After round 1: Cy joined.", "After round 1: Anna left."]


def test_someone_who_comes_back_has_their_total_and_can_sit_anywhere():
    file = play_round(new_file("A", "B", "C", "D"))
    totals = ledger_of(file.match).totals
    assert "At most 4" in refusal(file, Join(Seat("E")))
    file.record(Leave(0))
    file.record(Join(Seat("A"), place=2))
    assert (file.match.roster.names, ledger_of(file.match).totals) == (("B", "C", "A", "D"), totals)


def test_the_round_limit_changes_between_rounds():
    file = play_round(play_round(new_file(rounds=3)))
    assert "already played" in refusal(file, SetRoundLimit(1))
    assert "from 1 to 99" in refusal(file, SetRoundLimit(100))
    assert "not over yet" in refusal(file, OneMoreRound())
    file.record(SetRoundLimit(2))
    assert file.match.finished
    file.record(OneMoreRound())
    assert (file.match.finished, file.match.round_limit) == (False, 3)


def test_a_round_that_is_given_up_is_not_scored_and_never_dealt_again():
    file = play_round(play_round(new_file(rounds=3)), turns=2)
    scores, given_up = ledger_of(file.match).rounds, file.match.rounds[1].deal
    file.record(FinishNow())
    assert (file.match.finished, ledger_of(file.match).rounds) == (True, scores)
    assert notes_of(file) == ["The players agreed to finish in round 2, which was not scored."]
    with pytest.raises(IllegalMove):
        file.record(Draw())
    file.record(OneMoreRound())
    [_, second] = play_round(file).match.rounds
    assert (file.match.finished, second.deal != given_up) == (True, True)


def test_nobody_wins_a_match_without_a_scored_round():
    file = play_round(new_file(), turns=2)
    file.record(FinishNow())
    ledger = ledger_of(file.match)
    assert (ledger.finished, ledger.winners) == (True, ())
    assert ledger_summary(ledger) == "The match ended before a round was scored"
