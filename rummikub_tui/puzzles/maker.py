"""The puzzles of the four levels, and the daily one. The same seed or date gives the same puzzle."""

import datetime
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, count

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.tiles import Table, Tiles, tiles_on, without
from rummikub_tui.players.tricks import add_tile, borrow_for_set, lay_set, split_with_twin, use_once, use_up
from rummikub_tui.puzzles.difficulty import rated_puzzle
from rummikub_tui.puzzles.offers import require_offered
from rummikub_tui.puzzles.positions import PuzzleShape, play_all_positions
from rummikub_tui.puzzles.puzzle import Puzzle, PuzzleKind
from rummikub_tui.solver import Solution, best_move, can_all_be_laid


def proven_solution(position: Position) -> Solution | None:
    """Return a way out that provably changes the fewest sets, or None if there is none or it is dull."""
    # The cheapest questions come first, because most positions fail one.
    if use_once(lay_set, position) or not use_up((add_tile,), position).rack:
        return None
    if not _can_play(position.table, position.rack) or _is_padded(position):
        return None
    solution = best_move(position)
    return solution if solution and solution.proven_fewest else None


def goes_down_at_a_glance(position: Position) -> bool:
    return not use_up((add_tile, split_with_twin, borrow_for_set), position).rack


def _is_padded(position: Position) -> bool:
    """Return whether one or two tiles go down at a glance, and the others have no need of them."""
    table, rack = position.table, position.rack
    return any(
        goes_down_at_a_glance(Position(table, part)) and _can_play(table, without(rack, part))
        for size in range(1, min(3, len(rack)))
        for part in combinations(rack, size)
    )


def _can_play(table: Table, rack: Tiles) -> bool:
    return can_all_be_laid(tiles_on(table) + rack)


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
    """Return a play-all puzzle of this level, whose solution uses the technique if one is given."""
    require_offered(level, tag)
    chance = Chance("puzzle", level, seed, tag or "")
    with_joker = tag == "joker" or gets_jokers(chance)
    positions = play_all_positions(SHAPES[level], chance, with_joker, with_long_run=tag == "split")
    while True:
        position = next(positions)
        solution = proven_solution(position)
        if solution and solution.changed_sets in _CHANGED_SETS[level]:
            puzzle = rated_puzzle(PuzzleKind.ALL, position, solution.after, level=level)
            if tag is None or tag in puzzle.tags:
                return puzzle


def gets_jokers(chance: Chance) -> bool:
    """Decide whether a table may hold jokers. With no such limit, nearly every puzzle would turn on one."""
    return chance.below(_PUZZLES_PER_JOKER_TABLE) == 0


def puzzle_series(level: int, seed: int, tag: str | None = None) -> Iterator[Puzzle]:
    """Return an endless series of different puzzles. Bad arguments are refused at once."""
    require_offered(level, tag)
    return without_repeats(make_puzzle(level, f"{seed}/{index}", tag) for index in count())


def daily_level(day: datetime.date) -> int:
    return _DAILY_LEVELS[day.weekday()]


@lru_cache(maxsize=1)
def daily_puzzle(day: datetime.date) -> Puzzle:
    """Return the puzzle that everyone gets on this date. It is harder as the week goes on."""
    return make_puzzle(daily_level(day), f"daily/{day.toordinal()}")


def without_repeats(puzzles: Iterator[Puzzle]) -> Iterator[Puzzle]:
    seen = set()
    for puzzle in puzzles:
        key = tuple(sorted(puzzle.table)), puzzle.rack
        if key not in seen:
            seen.add(key)
            yield puzzle
