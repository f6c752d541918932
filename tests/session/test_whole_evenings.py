"""Seeded evenings at the terminal, with agreements, taking back, time-outs and quitting mixed in."""

import subprocess
import sys
from collections import Counter
from contextlib import suppress
from functools import reduce
from pathlib import Path

import pytest

from rummikub_tui.engine.agreements import CorrectRound, TakeBack
from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.match import advance, start_match
from rummikub_tui.engine.plain_plays import judge_draw
from rummikub_tui.engine.round import Play
from rummikub_tui.session.match_session import MatchSession
from rummikub_tui.session.phases import ComputerTurn, Cover, Drawn, Playing, RoundOver
from rummikub_tui.storage.files.folders import matches_folder
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.matches.match_format import load_match
from tests.evenings import an_evening, pick, some_agreement, some_rules
from tests.reach import secrets_in
from tests.support import FakeTime, new_file, runs, strong_move

STEPS = 400
NEWER_RULES = {"jokers": "locked", "must_play": True, "points": 50}


def act(session, time, chance):
    phase, match = session.phase, session.file.match
    if isinstance(phase, Cover | RoundOver) and chance.below(3) == 0:
        agreement = some_agreement(match, chance)
        with suppress(BadInput):
            if isinstance(phase, Cover) and chance.below(3) == 0:
                phase.menu.take_back()
            elif not isinstance(agreement, TakeBack | CorrectRound):
                phase.menu.agree(agreement)
    elif isinstance(phase, Cover):
        phase.lift()
    elif isinstance(phase, RoundOver):
        phase.next_round()
    elif isinstance(phase, ComputerTurn) and phase.steps is None and chance.below(9):
        phase.make_move(phase.think())
    elif isinstance(phase, ComputerTurn):
        pick(chance, phase.skip, phase.skip, session.pause)()
    elif chance.below(6) == 0:
        time.now += 9
    elif isinstance(phase, Drawn):
        phase.go_on()
    elif isinstance(move := strong_move(match.rounds[-1]), Play):
        phase.editor.draft.lay(move.table)
        state = match.rounds[-1]
        draw = phase.end_turn if judge_draw(state.position, state.rules) else phase.draw
        pick(chance, phase.end_turn, phase.end_turn, phase.end_turn, draw, session.pause)()
    else:
        phase.draw()
    session.tick()


def seat_that_may_look(session):
    phase, match = session.phase, session.file.match
    people = [index for index, seat in enumerate(match.roster.seats) if not seat.computer]
    if isinstance(phase, Playing):
        return match.rounds[-1].to_play
    if isinstance(phase, Drawn):
        return match.rounds[-1].turns[-1].seat
    return people[0] if isinstance(phase, ComputerTurn) and len(people) == 1 else None


def test_no_phase_can_reach_a_hidden_rack_and_every_resume_finds_the_same_match(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    seen = Counter()
    for seed in range(runs(2, 12)):
        chance, time = Chance("session", seed), FakeTime()
        rules = some_rules(chance) | {"seconds": 10} | (NEWER_RULES if seed == 1 else {})
        session = MatchSession(new_file(*"ABCD"[: 2 + seed % 3], seed=seed, **rules), time.source)
        assert secrets_in(session, None), "the search must be able to find a secret"
        for step in range(1, STEPS):
            act(session, time, chance)
            seen[type(session.phase)] += 1
            assert secrets_in(session.phase, seat_that_may_look(session)) == []
            if step % 100 == 0:
                played = session.file.match
                session.close()
                session = MatchSession(MatchFile.resume(session.file.path), time.source)
                assert session.file.match == played
        seen.update(type(note.agreement) for note in session.file.match.notes)
        session.close()
    assert {Cover, Playing, Drawn, ComputerTurn, RoundOver, TakeBack} <= set(seen)


RECORDER = """
import sys
from rummikub_tui.engine.deal import Dealer
from rummikub_tui.storage.matches.match_file import MatchFile
from tests.evenings import an_evening
setup, events, _ = an_evening(int(sys.argv[1]))
file = MatchFile.create(setup, Dealer(1))
for event in events:
    file.record(event)
    print(flush=True)
input()
"""


@pytest.mark.parametrize(("seed", "share"), [(1, 0.3), (2, 0.8), (3, 0.5)])
def test_a_kill_among_agreements_loses_nothing_that_was_recorded(seed, share):
    setup, events, _ = an_evening(seed)
    recorded = 1 + int(share * len(events))
    command, root = [sys.executable, "-c", RECORDER, str(seed)], Path(__file__).parents[2]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=root) as recorder:
        for _ in range(recorded):
            assert recorder.stdout.readline()
        recorder.kill()
    [path] = matches_folder().glob("*.jsonl")
    saved = load_match(path)
    assert saved.damage is None
    assert len(saved.events) >= recorded
    assert saved.match == reduce(advance, events[: len(saved.events)], start_match(setup))
