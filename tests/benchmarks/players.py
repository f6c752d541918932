"""How the computer players fare against each other: `python -m tests.benchmarks.players`."""

import argparse
import time
from functools import partial
from statistics import mean, stdev

from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.players import choose_move
from rummikub_tui.players.simulation import simulate
from rummikub_tui.solver import best_move

PAIRINGS = (("medium", "easy"), ("hard", "medium"), ("hard", "most tiles"))


def most_tiles(view):
    best = best_move(view.position, view.rules)
    return Play(best.after) if best else Draw()


def timed(name, times):
    player = most_tiles if name == "most tiles" else partial(choose_move, name)

    def move(view):
        start = time.process_time()
        chosen = player(view)
        times.append(time.process_time() - start)
        return chosen

    return move


def from_every_seat(player, rival, deal, seats):
    """The player's share of wins and mean score when the same deal is played from each seat in turn."""
    wins, scores = [], []
    for seat in range(seats):
        *_, end = simulate([player if other == seat else rival for other in range(seats)], deal)
        wins.append(end.result.winners == (seat,))
        scores.append(end.result.scores[seat])
    return mean(wins), mean(scores)


def with_error(samples, scale=1):
    # Rounds of one deal are not independent, so a sample is a deal.
    return f"{scale * mean(samples):.1f} ± {scale * stdev(samples) / len(samples) ** 0.5:.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    seats = options.seats
    deals = [Dealer(options.seed).deal(index, seats) for index in range(options.rounds // seats)]
    print("| Player | Against | Rounds won, % | Points a round | Mean move, ms | Slowest move, ms |")
    print("|---|---|---|---|---|---|")
    for name, rival in PAIRINGS:
        times = []
        players = timed(name, times), timed(rival, [])
        wins, scores = zip(*(from_every_seat(*players, deal, seats) for deal in deals), strict=True)
        print(
            f"| {name} | {rival} | {with_error(wins, 100)} | {with_error(scores)} "
            f"| {1000 * mean(times):.1f} | {1000 * max(times):.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
