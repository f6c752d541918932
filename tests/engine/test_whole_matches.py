"""Properties that hold at every step of whole matches, whatever the players try."""

from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.ledger import ledger_of
from rummikub_tui.engine.match import FinishNow, Match, OneMoreRound, advance
from rummikub_tui.engine.refusals import IllegalMove
from rummikub_tui.engine.round import Draw, Play, TimeOut
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.sets import is_valid
from rummikub_tui.engine.setup import Seat, Setup
from rummikub_tui.engine.tiles import BOX, tiles_on
from rummikub_tui.engine.view import view_of
from tests.support import new_file, play_round, strong_move

SETUPS = st.builds(
    Setup,
    seats=st.integers(2, 4).map(lambda count: tuple(map(Seat, "ABCD"[:count]))),
    rounds=st.integers(1, 2),
    rules=st.builds(
        Rules,
        meld=st.sampled_from([0, 30, 50]),
        joker_penalty=st.sampled_from([0, 30]),
        timeout_tiles=st.sampled_from([1, 3]),
        play_on=st.booleans(),
    ),
)


def some_move(state, chance, laziness):
    if chance.below(10) < laziness:
        return Draw()
    move = strong_move(state)
    table = move.table if isinstance(move, Play) else state.table
    spoiled = [
        table[1:],
        (*table, (BOX[chance.below(len(BOX))],)),
        (*table, state.position.rack[:3]),
        state.table,
    ]
    wrong = spoiled[chance.below(len(spoiled))]
    return [move, move, move, Play(wrong), TimeOut(wrong), TimeOut(table)][chance.below(6)]


def with_secrets_changed(state, seat, chance):
    """The same round, but for every tile that this seat may not know."""
    hidden = iter(
        chance.shuffled([*state.pool, *(t for s, rack in enumerate(state.racks) if s != seat for t in rack)])
    )
    racks = tuple(
        rack if s == seat else tuple(next(hidden) for _ in rack) for s, rack in enumerate(state.racks)
    )
    turns = tuple(
        turn if turn.seat == seat else replace(turn, drawn=BOX[: len(turn.drawn)])
        for turn in state.turns[-4:]
    )
    return replace(state, racks=racks, pool=tuple(hidden), deal=None, turns=state.turns[:-4] + turns)


@settings(max_examples=25)
@given(SETUPS, st.integers(), st.sampled_from([0, 3, 10]))
def test_what_always_holds(setup, seed, laziness):
    match, chance, seats = Match(setup), Chance(seed), len(setup.seats)
    while not match.finished:
        if not match.in_round:
            match = advance(match, Dealer(seed).deal(len(match.rounds), seats))
        state = match.rounds[-1]
        before = replace(state, racks=deepcopy(state.racks), table=deepcopy(state.table))
        try:
            match = advance(match, some_move(state, chance, laziness))
        except IllegalMove:
            assert match.rounds[-1] == before
        state = match.rounds[-1]
        assert sorted(tiles_on(state.table) + tiles_on(state.racks) + state.pool) == sorted(BOX)
        assert all(map(is_valid, state.table))
        seat = (None, *range(seats))[chance.below(seats + 1)]
        assert view_of(state, seat) == view_of(with_secrets_changed(state, seat, chance), seat)
    ledger = ledger_of(match)
    assert [sum(scores) for scores in ledger.rounds] == [0] * setup.rounds
    assert ledger.winners


def test_a_round_ends_only_when_all_have_passed_in_a_row():
    state = play_round(new_file("A", "B", "C"), choose=lambda state: Draw()).match.rounds[0]
    assert len(state.turns) == 106 - 3 * 14 + 3
    assert not state.result.went_out


def test_the_round_limit_can_change_only_between_rounds():
    file = play_round(new_file(rounds=3), turns=2)
    for event in (FinishNow(), OneMoreRound(), file.dealer.deal(1, 2)):
        with pytest.raises(IllegalMove):
            file.record(event)
    play_round(file).record(FinishNow())
    assert (file.match.finished, file.match.round_limit) == (True, 1)
    file.record(OneMoreRound())
    assert (file.match.finished, file.match.round_limit) == (False, 2)
    assert play_round(file).match.finished
    with pytest.raises(IllegalMove):
        file.record(Draw())
