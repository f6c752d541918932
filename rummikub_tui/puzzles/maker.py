"""The puzzles of the four levels, and the daily one. A seed or a date always gives the same puzzle."""

import datetime
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from rummikub_tui.engine.chance import Chance
from rummikub_tui.puzzles.difficulty import rated_puzzle
from rummikub_tui.puzzles.grading import proven_solution
from rummikub_tui.puzzles.offers import require_offered
from rummikub_tui.puzzles.positions import PuzzleShape, play_all_positions
from rummikub_tui.puzzles.puzzle import Kind, Puzzle

SHAPES = {
    1: PuzzleShape(table_sets=range(3, 6), rack_tiles=range(2, 4), rack_spread=5),
    2: PuzzleShape(table_sets=range(6, 10), rack_tiles=range(2, 5), rack_spread=5),
    3: PuzzleShape(table_sets=range(9, 14), rack_tiles=range(2, 5), rack_spread=7),
    4: PuzzleShape(table_sets=range(14, 19), rack_tiles=range(2, 4), rack_spread=13),
}
_CHANGED_SETS = {1: range(1, 3), 2: range(3, 4), 3: range(4, 6), 4: range(6, 9)}
_PUZZLES_PER_JOKER_TABLE = 3
_DAILY_LEVELS = (2, 2, 3, 3, 3, 4, 4)  # Monday first


def make_puzzle(level: int, seed: int | str, tag: str | None = None) -> Puzzle:
    require_offered(level, tag)
    chance = Chance("puzzle", level, seed, tag or "")
    with_joker = tag == "joker" or gets_jokers(chance)
    positions = play_all_positions(SHAPES[level], chance, with_joker, with_long_run=tag == "split")
    while True:
        position = next(positions)
        solution = proven_solution(position)
        if solution and solution.changed_sets in _CHANGED_SETS[level]:
            puzzle = rated_puzzle(Kind.ALL, position, solution.after, level=level)
            if tag is None or tag in puzzle.tags:
                return puzzle


def gets_jokers(chance: Chance) -> bool:
    """A joker lets so many more racks go down that, unrationed, nearly every puzzle would turn on one."""
    return chance.below(_PUZZLES_PER_JOKER_TABLE) == 0


def puzzle_series(level: int, seed: int, tag: str | None = None) -> Iterator[Puzzle]:
    """Puzzles without end or repeat. Bad arguments are refused at once, not at the first puzzle."""
    require_offered(level, tag)
    return without_repeats(make_puzzle(level, f"{seed}/{index}", tag) for index in count())


def daily_level(day: datetime.date) -> int:
    return _DAILY_LEVELS[day.weekday()]


@lru_cache(maxsize=1)
def daily_puzzle(day: datetime.date) -> Puzzle:
    """The same puzzle for everyone on this date, harder as the week goes on."""
    return make_puzzle(daily_level(day), f"daily/{day.toordinal()}")


def without_repeats(puzzles: Iterator[Puzzle]) -> Iterator[Puzzle]:
    seen = set()
    for puzzle in puzzles:
        key = tuple(sorted(puzzle.table)), puzzle.rack
        if key not in seen:
            seen.add(key)
            yield puzzle
