"""Puzzles are made from medium's games, so these must stay as release 1 played them, tile for tile."""

import datetime
from hashlib import sha256

import pytest

from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.rules import Rules
from rummikub_tui.players.casual import medium_move
from rummikub_tui.players.simulation import simulate
from rummikub_tui.puzzles.maker import daily_puzzle


def fingerprint(value):
    return sha256(repr(value).encode()).hexdigest()[:12]


def mediums_games(seats, rules):
    deals = [Dealer(7).deal(index, seats) for index in range(6)]
    return [[state.table for state in simulate([medium_move] * seats, deal, rules)] for deal in deals]


def a_week_of_daily_puzzles():
    puzzles = [daily_puzzle(datetime.date(2028, 2, day)) for day in range(1, 8)]
    return [(puzzle.table, puzzle.rack) for puzzle in puzzles]


@pytest.mark.parametrize(
    ("seats", "rules", "released"),
    [
        (2, Rules(), "c5e966384312"),
        (3, Rules(meld=50, play_on=True), "e78e87bf94d2"),
        (4, Rules(), "f6c44fb239d9"),
    ],
)
def test_medium_plays_as_it_did(seats, rules, released):
    assert fingerprint(mediums_games(seats, rules)) == released


def test_the_daily_puzzles_are_as_they_were():
    assert fingerprint(a_week_of_daily_puzzles()) == "e861365f8fc4"
