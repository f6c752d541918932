"""How long puzzles take to make, and what they are like: `python -m tests.benchmarks.puzzles`."""

import argparse
import time
from statistics import mean, quantiles

from rummikub_tui.engine.tiles import JOKER, tiles_on
from rummikub_tui.players.tricks import add_tile, borrow_for_set, split_with_twin, use_up
from rummikub_tui.puzzles.maker import make_puzzle
from rummikub_tui.puzzles.offers import levels_for
from rummikub_tui.puzzles.puzzle import LEVELS, PuzzleKind
from rummikub_tui.puzzles.rated import puzzle_near, series_at_level
from rummikub_tui.puzzles.tags import TAGS

RATINGS = (300, 800, 1300, 1800, 2400)
SIMPLE_TRICKS = (add_tile, split_with_twin, borrow_for_set)
# What might give away the answer to "Can you go out?", from a puzzle and the seconds that it took to make.
CLUES = {
    "sets on the table": lambda puzzle, _: len(puzzle.table),
    "tiles on the table": lambda puzzle, _: len(tiles_on(puzzle.table)),
    "jokers": lambda puzzle, _: tiles_on(puzzle.table).count(JOKER),
    "tiles on the rack": lambda puzzle, _: len(puzzle.rack),
    "colours on the rack": lambda puzzle, _: len({tile.colour for tile in puzzle.rack}),
    "numbers on the rack": lambda puzzle, _: len({tile.number for tile in puzzle.rack}),
    "rating": lambda puzzle, _: puzzle.rating,
    "tags": lambda puzzle, _: len(puzzle.tags),
    "time to make": lambda _, seconds: seconds,
    "tiles left by simple tricks": lambda puzzle, _: len(use_up(SIMPLE_TRICKS, puzzle.position).rack),
}


def made(level, count, tag=None):
    """Return the puzzles of the first seeds, and the seconds that each took."""
    puzzles, times = [], []
    for seed in range(count):
        start = time.process_time()
        puzzles.append(make_puzzle(level, seed, tag))
        times.append(time.process_time() - start)
    return puzzles, times


def drill_seconds(level, count, tag):
    if level not in levels_for(tag):
        return "not offered"
    _, times = made(level, count, tag)
    return f"{mean(times):.2f} ({max(times):.1f})"


def rated_seconds(kind, rating, count):
    times = []
    for seed in range(count):
        start = time.process_time()
        puzzle_near(rating, seed, kind)
        times.append(time.process_time() - start)
    return f"{quantiles(times, n=20)[-1]:.2f}"


def decide_puzzles(level, count):
    """Return puzzles that ask "Can you go out?", each with the seconds that it took to make."""
    series, timed = series_at_level(level, 1, PuzzleKind.DECIDE), []
    for _ in range(count):
        start = time.process_time()
        timed.append((next(series), time.process_time() - start))
    return timed


def told_apart(clue, timed):
    """Return how often the clue is larger for a near miss than for a solvable rack. 50% tells nothing."""
    near = [clue(*each) for each in timed if each[0].is_near_miss]
    solvable = [clue(*each) for each in timed if not each[0].is_near_miss]
    return mean((one > other) + (one == other) / 2 for one in near for other in solvable)


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def header(*titles):
    row(*titles)
    print("|---" * len(titles) + "|")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="puzzles of each level")
    parser.add_argument("--drills", type=int, default=20, help="puzzles of each level and tag")
    options = parser.parse_args()
    header("Level", "Mean, s", "95% within, s", "Slowest, s", *TAGS)
    for level in LEVELS:
        puzzles, times = made(level, options.count)
        seconds = (mean(times), quantiles(times, n=20)[-1], max(times))
        shares = (mean(tag in puzzle.tags for puzzle in puzzles) for tag in TAGS)
        row(level, *(f"{value:.2f}" for value in seconds), *(f"{share:.0%}" for share in shares))
    print()
    header("95% within, s", *(f"Rating {rating}" for rating in RATINGS))
    for kind in PuzzleKind:
        row(kind, *(rated_seconds(kind, rating, options.count // 2) for rating in RATINGS))
    print()
    levels = [decide_puzzles(level, options.count) for level in LEVELS]
    header("Can you go out?", *(f"Level {level}" for level in LEVELS))
    row("can go out", *(f"{mean(not puzzle.is_near_miss for puzzle, _ in timed):.0%}" for timed in levels))
    row("95% within, s", *(f"{quantiles([each[1] for each in timed], n=20)[-1]:.2f}" for timed in levels))
    for name, clue in CLUES.items():
        row(f"larger in a near miss: {name}", *(f"{told_apart(clue, timed):.0%}" for timed in levels))
    print()
    header("Drill: mean (slowest), s", *(f"Level {level}" for level in LEVELS))
    for tag in TAGS:
        row(tag, *(drill_seconds(level, options.drills, tag) for level in LEVELS))


if __name__ == "__main__":
    main()
