"""The expert with each figure of its style moved down and up: `python -m tests.benchmarks.tuning`.

The deals are not those of `tests.benchmarks.players`, so its figures are not flattered by the tuning.
"""

import argparse
from functools import cache, partial

from rummikub_tui.players.expert import TUNED, expert_move
from tests.benchmarks.players import player_named, tournament

SEED = 2
# For each figure: other values, and the rival and the number of seats for which it matters.
TRIALS = {
    "opens_at_pool": ((2, 106), "hard", 2),
    "stake": ((0, 1000), "most tiles", 4),
    "prize": ((0, 500), "most tiles", 4),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    rounds = parser.parse_args().rounds
    print("| Figure | Value | Against | Seats | Rounds won, % | Points a round |")
    print("|---|---|---|---|---|---|")
    for figure, (others, name, seats) in TRIALS.items():
        # Most turns are the same whatever the value, so the rival need think about them only once.
        rival = cache(player_named(name))
        for value in sorted((*others, getattr(TUNED, figure))):
            expert = partial(expert_move, style=TUNED._replace(**{figure: value}))
            figures = tournament(expert, rival, seats, rounds, SEED)
            print(f"| {figure} | {value} | {name} | {seats} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
