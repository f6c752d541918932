"""How the computer players fare: `python -m tests.benchmarks.players [TABLE ...]`.

In place of a table's name, give one pairing, such as "expert:bold hoarder:3" for one expert and two hoarders.
"""

import argparse
import time
from itertools import pairwise
from math import ceil
from statistics import mean, quantiles, stdev
from typing import NamedTuple

from rummikub_tui import computer
from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.levels import LEVELS
from rummikub_tui.engine.round import Draw
from rummikub_tui.engine.rules import Rules
from rummikub_tui.players.hoarder_signs import LARGEST_FAIR_RACK
from rummikub_tui.players.simulation import simulate
from rummikub_tui.solver import best_move
from tests.benchmarks.strategies import HOARDERS, STRATEGIES

TABLES = {
    "ladder": [(higher, lower, 2) for lower, higher in pairwise(LEVELS)],
    "honest": [
        *(("expert", rival, 2) for rival in ("joker keeper", "as hinted", "most tiles", "medium", "hard")),
        *(("expert", "joker keeper", seats) for seats in (3, 4)),
    ],
    "hoarders": [
        (name, level, seats) for seats in (2, 3, 4) for level in ("hard", "expert") for name in HOARDERS
    ],
    "must-play": [("expert", "hard", 2), ("only draws", "hard", 2), ("least allowed", "hard", 2)],
}
COLUMNS = (
    "Player | Against | Seats | Rounds won, % | Points a round | Largest move, 95th percentile | "
    "Rounds with a hoard, % | Slowest move, ms"
)


class Outcome(NamedTuple):
    """How one round went for the player who is measured."""

    won: bool
    points: int
    largest_move: int
    # Whether they drew though they could play, with a full rack or before their first meld.
    hoarded: bool
    slowest_seconds: float


def player_named(name):
    return STRATEGIES.get(name) or computer(name)


def play(player, rival, seat, seats, deal, rules):
    hoarded, slowest = False, 0

    def watched(view):
        nonlocal hoarded, slowest
        start = time.process_time()
        move = player(view)
        slowest = max(slowest, time.process_time() - start)
        should_play = len(view.rack) >= LARGEST_FAIR_RACK or not view.position.opened
        if move == Draw() and should_play and not hoarded:
            hoarded = best_move(view.position, rules, tidy=False) is not None
        return move

    *_, end = simulate([watched if other == seat else rival for other in range(seats)], deal, rules)
    largest = max((len(turn.played) for turn in end.turns if turn.seat == seat), default=0)
    return Outcome(end.result.winners == (seat,), end.result.scores[seat], largest, hoarded, slowest)


def with_error(samples, scale=1):
    return f"{scale * mean(samples):.1f} ± {scale * stdev(samples) / len(samples) ** 0.5:.1f}"


def tournament(player, rival, seats, rounds, seed, rules):
    """Play every deal from every seat, and return the figures as cells of a table."""
    deals = [Dealer(seed).deal(index, seats) for index in range(ceil(rounds / seats))]
    by_deal = [[play(player, rival, seat, seats, deal, rules) for seat in range(seats)] for deal in deals]
    outcomes = [outcome for of_deal in by_deal for outcome in of_deal]
    # Rounds of one deal are not independent, so for the error a sample is a deal.
    return [
        with_error([mean(outcome.won for outcome in of_deal) for of_deal in by_deal], 100),
        with_error([mean(outcome.points for outcome in of_deal) for of_deal in by_deal]),
        f"{quantiles([outcome.largest_move for outcome in outcomes], n=20)[-1]:.0f}",
        f"{100 * mean(outcome.hoarded for outcome in outcomes):.1f}",
        f"{1000 * max(outcome.slowest_seconds for outcome in outcomes):.0f}",
    ]


def pairings(table):
    if table in TABLES:
        return TABLES[table]
    name, rival, seats = table.split(":")
    return [(name, rival, int(seats))]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES), help=", ".join(TABLES))
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1, help="the players were tuned on the seeds 2 to 5")
    parser.add_argument("--must-play", action="store_true", help="play when you can, in every table")
    parser.add_argument("--jokers", choices=("free", "locked"), default="free")
    options = parser.parse_args()
    print(f"| {COLUMNS} |\n{'|---' * len(COLUMNS.split('|'))}|")
    for table in options.tables:
        rules = Rules(must_play=options.must_play or table == "must-play", jokers=options.jokers)
        for name, rival, seats in pairings(table):
            players = player_named(name), player_named(rival)
            cells = [
                name,
                rival,
                str(seats),
                *tournament(*players, seats, options.rounds, options.seed, rules),
            ]
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
