"""How still the table lies: `python -m tests.benchmarks.table [ROUNDS]`.

Four computers play seeded rounds, and each move is laid out step by step, as a person would make it.
The limits for a set that changes row in a turn are 1% at 120x30 and 8% at 80x24.
"""

import sys
from collections import Counter, defaultdict
from functools import partial
from itertools import pairwise, starmap

from textual.geometry import Size

from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.levels import Level
from rummikub_tui.players import choose_move
from rummikub_tui.players.simulation import simulate
from rummikub_tui.solver import steps_to
from rummikub_tui.ui.drawing.table_layout import TableLayout

WINDOWS = (Size(120, 30), Size(80, 24))
PLAYERS = [partial(choose_move, level) for level in (Level.TWO, Level.MEDIUM, Level.SIX, Level.HARD)]
ROUNDS = 300


def turns_of_round(seed):
    """Each turn's first table, the largest rack, the player's rack, and the table after every step."""
    turns = []
    for before, after in pairwise(simulate(PLAYERS, Dealer(seed).deal(0, len(PLAYERS)))):
        steps = steps_to(before.table, after.table) if after.table != before.table else ()
        racks = [len(rack) for rack in before.racks]
        turns.append((before.table, max(racks), racks[before.to_play], [step.table for step in steps]))
    return turns


def changes(before, after):
    """Name what has happened to the sets that are the same on both tables."""
    untouched = [
        (old, new)
        for tiles in set(before.table) & set(after.table)
        if before.table.count(tiles) == after.table.count(tiles)
        for old, new in zip(cells_of(before, tiles), cells_of(after, tiles), strict=True)
    ]
    found = {"tiles change size"} if before.room.table.size != after.room.table.size else set()
    if any(old.row != new.row for old, new in untouched):
        found.add("a set changes row")
    if found:
        return found | {"either"}
    return {"a set only slides"} if any(old != new for old, new in untouched) else set()


def cells_of(arrangement, tiles):
    return sorted(
        cell for own, cell in zip(arrangement.table, arrangement.cells, strict=True) if own == tiles
    )


def measure(rounds, window):
    """Return how often each change came, as shares of the turns that play tiles, by when it came."""
    counts, playing = defaultdict(Counter), 0
    for turns in rounds:
        layout, seen = TableLayout(), []
        for table, largest, own, steps in turns:
            covered = layout.arrange(table, window, largest, between_turns=True)
            if seen:
                counts["between turns"].update(changes(seen[-1], covered))
                counts["from cover to cover"].update(changes(seen[0], covered))
            seen = [
                covered,
                *(layout.arrange(now, window, largest, rack_tiles=own) for now in (table, *steps)),
            ]
            counts["in a turn"].update(set().union(*starmap(changes, pairwise(seen))))
            playing += bool(steps)
    return {when: Counter({name: n / playing for name, n in each.items()}) for when, each in counts.items()}


def main():
    rounds = [turns_of_round(seed) for seed in range(int(sys.argv[1]) if sys.argv[1:] else ROUNDS)]
    print(f"{sum(bool(steps) for turns in rounds for *_, steps in turns)} turns play tiles")
    for window in WINDOWS:
        for when, shares in measure(rounds, window).items():
            figures = ", ".join(f"{name} {share:.1%}" for name, share in sorted(shares.items()))
            print(f"{window.width}x{window.height}, {when}: {figures}")


if __name__ == "__main__":
    main()
