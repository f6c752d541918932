"""Small helpers that tests of every layer share."""

import json
import os
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.match import next_deal
from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.engine.referee import parse_position
from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.setup import Seat, Setup
from rummikub_tui.engine.tiles import BOX, tiles_on, without
from rummikub_tui.session.clock import Time
from rummikub_tui.solver import best_move
from rummikub_tui.storage.library.saved_matches import latest
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.matches.match_format import load_match

DATA = Path(__file__).parent / "data"
NOON = datetime(2027, 3, 14, 12).timestamp()
# The first seat can open, or go out at once. The second holds 91 points and no set.
FIRST_RACK = "k1-3 b10-12 r4-8 kbr13"
SECOND_RACK = "y1 y2 y4 y5 y7 y8 y10 y11 k6 k9 b9 b6 r1 k12"
FULLEST_TABLE = " | ".join([*(f"kby{n}" for n in range(1, 14)), "r1-3 | r4-6 | r7-9 | r10-13"] * 2)
QUICK_DEAL = f"{FIRST_RACK} {SECOND_RACK} b1 b2 r11 r12"


def read_data(name):
    return [json.loads(line) for line in (DATA / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]


def position_of(record):
    return parse_position(record["table"], record["rack"], record["opened"])


class FakeTime:
    """Time that passes only when a test says so."""

    def __init__(self):
        self.now = 1000.0
        self.slept = 0.0
        self.source = Time(lambda: self.now, lambda: NOON + self.now + self.slept)


def new_file(*names, deals=(), rounds=2, seats=None, seed=1, **rules):
    seats = seats or [Seat(name) for name in names or ("Anna", "Bo")]
    setup = Setup(tuple(seats), rounds, Rules(**rules))
    return MatchFile.create(setup, Dealer(seed, tuple(map(parse_tiles, deals))))


def new_pad(*names, rounds=2, **rules):
    seats = tuple(map(Seat, names or ("Anna", "Bo", "Cleo", "Dag")))
    return MatchFile.create(Setup(seats, rounds, Rules(**rules), real_tiles=True), Dealer(1))


def latest_match(unfinished=False):
    return load_match(latest(unfinished=unfinished).entry.summary.path)


def strong_move(state):
    """The move of a player who always plays the most tiles."""
    best = best_move(state.position, state.rules, tidy=False)
    return Play(best.after) if best else Draw()


def play_round(file, turns=1000, choose=strong_move):
    """Deal if need be, then play until the round is over or so many turns have passed."""
    if not file.match.in_round:
        file.record(next_deal(file.match, file.dealer))
    while file.match.in_round and turns:
        file.record(choose(file.match.rounds[-1]))
        turns -= 1
    return file


def file_at(table, rack, opened=True, **options):
    """A match in which it is the first seat's turn in this position."""
    position = parse_position(table, rack, opened)
    file = play_round(new_file(deals=["k1"], **options), turns=0)
    rest = without(BOX, tiles_on(position.table) + position.rack)
    state = replace(
        file.match.rounds[0],
        table=position.table,
        racks=(position.rack, rest[:14] or position.rack[:1]),
        pool=rest[14:],
        opened=(opened, False),
    )
    file.match = replace(file.match, rounds=(state,))
    return file


def runs(short, full):
    """The length of a seeded run: short by default, and full with FULL_TESTS=1, as in `.ci/run`."""
    return full if os.environ.get("FULL_TESTS") else short


def some(count, cases):
    """The first few of a test's cases by default, and all of them with FULL_TESTS=1."""
    return runs([*cases][:count], [*cases])
