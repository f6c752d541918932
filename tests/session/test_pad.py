"""The score pad under seeded use, with every agreement mixed in."""

from collections import Counter
from contextlib import suppress

import pytest

from rummikub_tui.engine.agreements import (
    CorrectRound,
    FinishNow,
    Join,
    Leave,
    RemoveRound,
    Rename,
    SetClock,
    SetMatchClock,
)
from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.ledger import ledger_of
from rummikub_tui.engine.pad import Leftover
from rummikub_tui.engine.setup import Seat
from rummikub_tui.session.pad import PadSession
from rummikub_tui.session.phases import PadStart, PadTurn
from rummikub_tui.storage.matches.match_file import MatchFile
from tests.evenings import pick, some_agreement, some_racks
from tests.support import FakeTime, new_pad, runs


def act(pad, chance):
    phase, match = pad.phase, pad.file.match
    if chance.below(3) == 0:
        phase.menu.agree(some_agreement(match, chance))
    elif match.scored and chance.below(40) == 0:
        phase.pad_rounds.remove(chance.below(len(match.scored)))
    elif isinstance(phase, PadStart):
        phase.start_with(chance.below(len(match.roster.seated)))
    elif not isinstance(phase, PadTurn):
        phase.next_round()
    elif chance.below(4) == 0:
        phase.pad_rounds.write(chance.below(len(phase.pad_rounds.names)), some_racks(match, chance))
    elif chance.below(2):
        phase.pass_to(chance.below(len(match.roster.seated)))
    else:
        pick(chance, phase.menu.take_back, phase.give_time, phase.go_on)()


def place_of(pad):
    phase = pad.phase
    return pad.file.match, isinstance(phase, PadTurn) and (phase.seat, phase.clock.left)


def test_every_round_sums_to_zero_and_a_resumed_pad_stands_where_it_stood(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    chance, time = Chance("pad"), FakeTime()
    pad = PadSession(new_pad(rounds=5), time.source)
    for step in range(runs(300, 600)):
        with suppress(BadInput):
            act(pad, chance)
        assert not any(map(sum, ledger_of(pad.file.match).rounds))
        if step % 10 == 0:
            stood = place_of(pad)
            pad.close()
            pad = PadSession(MatchFile.resume(pad.file.path), time.source)
            assert place_of(pad) == stood
    agreed = Counter(type(note.agreement) for note in pad.file.match.notes)
    pad.close()
    assert {CorrectRound, FinishNow, Join, Leave, RemoveRound, Rename, SetClock} <= set(agreed)


def test_the_clock_stays_with_its_player_when_seats_change():
    pad = PadSession(new_pad(), FakeTime().source)
    pad.phase.start_with(2)
    pad.phase.menu.agree(Leave(0))
    assert pad.phase.overview.roster.names[pad.phase.seat] == "Cleo"
    pad.phase.pad_rounds.write(0, (Leftover(), Leftover(total=4), Leftover(total=5)))
    assert pad.phase.overview.ledger.rounds == ((0, 9, -4, -5),)
    pad.close()


def test_removing_a_round_keeps_what_is_typed_for_the_next_and_opens_a_finished_pad_again():
    pad = PadSession(new_pad("Anna", "Bo", rounds=2), FakeTime().source)
    pad.phase.pad_rounds.write(0, (Leftover(), Leftover(total=4)))
    pad.phase.next_round()
    pad.phase.pad_rounds.typed.update({0: ("", "4"), 1: ("7", "")})
    pad.phase.pad_rounds.remove(0)
    assert (pad.phase.overview.round_number, pad.phase.pad_rounds.text_of(0)) == (1, ("7", ""))
    for index in range(2):
        pad.phase.pad_rounds.write(index, (Leftover(total=7 + index), Leftover()))
    assert pad.phase.overview.ledger.finished
    pad.phase.pad_rounds.remove(0)
    assert (pad.phase.overview.ledger.rounds, pad.phase.overview.ledger.finished) == (((-8, 8),), False)
    pad.close()


@pytest.mark.parametrize("resumed", [False, True])
@pytest.mark.parametrize(
    "agreed", [[Rename(0, "Ann")], [SetMatchClock(0), SetMatchClock(120)], [Join(Seat("Eli"), 2)], [Leave(3)]]
)
def test_an_agreement_or_going_home_keeps_the_clock_the_take_back_and_what_is_typed(agreed, resumed):
    time = FakeTime()
    pad = PadSession(new_pad(), time.source)
    for move in (lambda: pad.phase.start_with(0), lambda: pad.phase.pass_to(1)):
        move()
        pad.phase.clock.start()
        time.now += 7
        pad.tick()
    pad.phase.pad_rounds.typed[0] = ("", "k7 8", "21", "")
    for agreement in agreed:
        pad.phase.menu.agree(agreement)
    if resumed:
        pad.close()
        pad = PadSession(MatchFile.resume(pad.file.path), time.source)
    typed = dict(zip(pad.phase.overview.roster.names, pad.phase.pad_rounds.text_of(0), strict=True))
    assert (typed["Bo"], typed["Cleo"], pad.phase.seat, pad.phase.clock.left) == ("k7 8", "21", 1, 113)
    pad.phase.menu.take_back()
    assert (pad.phase.seat, pad.phase.clock.left) == (0, 113)
    pad.close()
