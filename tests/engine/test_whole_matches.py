"""Properties that hold at every step of whole matches, whatever the players try."""

from collections import Counter
from dataclasses import replace
from typing import get_args

import pytest

from rummikub_tui.engine.agreements import TakeBack
from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.ledger import ledger_of
from rummikub_tui.engine.levels import LEVELS
from rummikub_tui.engine.match import Event, advance, next_deal, start_match
from rummikub_tui.engine.round import Draw, history
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.sets import is_valid
from rummikub_tui.engine.setup import Seat, Setup, usual_rounds
from rummikub_tui.engine.tiles import BOX, tiles_on
from rummikub_tui.engine.view import view_of
from rummikub_tui.players import choose_move
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.matches.match_format import load_match
from rummikub_tui.words.ledger import note_sentence
from tests.evenings import an_evening, pick, some_rules
from tests.support import new_file, play_round, runs

EVENINGS = runs(12, 60)


def with_secrets_changed(state, seat, chance):
    """The same round, but for every tile that this seat may not know."""
    hidden = iter(
        chance.shuffled([*state.pool, *(t for s, rack in enumerate(state.racks) if s != seat for t in rack)])
    )
    racks = tuple(
        rack if s == seat else tuple(next(hidden) for _ in rack) for s, rack in enumerate(state.racks)
    )
    turns = tuple(
        turn if turn.seat == seat else turn._replace(drawn=BOX[: len(turn.drawn)]) for turn in state.turns
    )
    return replace(state, racks=racks, pool=tuple(hidden), deal=None, turns=turns)


def check_round(state, chance):
    assert sorted(tiles_on(state.table) + tiles_on(state.racks) + state.pool) == sorted(BOX)
    assert all(map(is_valid, state.table))
    seat = pick(chance, None, *range(len(state.racks)))
    assert view_of(state, seat) == view_of(with_secrets_changed(state, seat, chance), seat)


@pytest.fixture(scope="module")
def evenings():
    return [an_evening(seed) for seed in range(EVENINGS)]


def test_every_step_keeps_the_box_whole_and_the_secrets_secret(evenings):
    chance = Chance("views")
    for setup, events, _ in evenings:
        match = start_match(setup)
        for event in events:
            match = advance(match, event)
            assert len(match.roster.seated) in setup.seat_limits
            if match.in_round:
                check_round(match.rounds[-1], chance)
            if isinstance(event, TakeBack):
                assert list(history(match.rounds[-1]))[-1] == replace(match.rounds[-1], taken_back=())


def test_the_evenings_mix_in_every_event(evenings):
    kinds = Counter(type(event) for _, events, _ in evenings for event in events)
    assert set(kinds) == set(get_args(Event))


def test_every_round_sums_to_zero_and_every_note_has_words(evenings):
    for _, _, match in evenings:
        ledger = ledger_of(match)
        assert [sum(scores) for scores in ledger.rounds] == [0] * len(ledger.rounds)
        assert len(ledger.rounds) == ledger.round_limit or max(ledger.totals) >= ledger.points
        assert bool(ledger.winners) == bool(ledger.rounds)
        assert all(note_sentence(note).endswith(".") for note in ledger.notes)
        for scores, players in zip(ledger.rounds, ledger.played_by, strict=True):
            assert not any(score for player, score in enumerate(scores) if player not in players)


def test_a_loaded_match_equals_the_played_one(evenings, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    for seed, (setup, events, match) in enumerate(evenings):
        file = MatchFile.create(setup, Dealer(seed))
        for event in events:
            file.record(event)
        file.close()
        assert load_match(file.path).match == match


@pytest.mark.parametrize("seed", range(runs(4, 96)))
def test_computers_of_every_level_finish_a_match_under_any_rules(seed):
    chance = Chance("mixed rules", seed)
    # Every four seeds seat all eight levels, under all four pairs of the two rules that bind moves.
    levels = (LEVELS * 2)[(2 * seed + seed // 4) % len(LEVELS) :][: 2 + seed % 3]
    house = {
        "jokers": ("free", "locked")[seed % 2],
        "must_play": seed % 4 > 1,
        "points": pick(chance, None, 40),
    }
    rules = Rules(**some_rules(chance) | house)
    seats = tuple(Seat(level, computer=level) for level in levels)
    match = start_match(Setup(seats, usual_rounds(rules) if rules.points else 2, rules))
    while not match.finished:
        match = advance(match, next_deal(match, Dealer(seed)))
        while match.in_round:
            state = match.rounds[-1]
            # Each tile is drawn once and played once at most, and fewer than all pass in between.
            assert len(state.turns) < 2 * len(BOX) * len(seats)
            match = advance(match, choose_move(levels[state.to_play], view_of(state, state.to_play)))
            check_round(match.rounds[-1], chance)
    ledger = ledger_of(match)
    assert ledger.winners and sum(ledger.totals) == 0
    assert max(ledger.totals) >= rules.points if rules.points else len(ledger.rounds) == 2


def test_a_round_ends_only_when_all_have_passed_in_a_row():
    state = play_round(new_file("A", "B", "C"), choose=lambda state: Draw()).match.rounds[0]
    assert len(state.turns) == 106 - 3 * 14 + 3
    assert not state.result.went_out
