"""Puzzles of any kind near a rating, from gentler than level 1 to harder than level 4."""

from collections.abc import Callable, Iterator
from itertools import count

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.melds import meld_worth
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import STANDARD_RULES
from rummikub_tui.puzzles.decide import decide_puzzle, has_near_miss
from rummikub_tui.puzzles.difficulty import LEVEL_RATINGS, level_near, rated_puzzle
from rummikub_tui.puzzles.maker import (
    SHAPES,
    gets_jokers,
    goes_down_at_a_glance,
    proven_solution,
    puzzle_series,
    without_repeats,
)
from rummikub_tui.puzzles.positions import PuzzleShape, growing_racks, play_all_positions, real_turns
from rummikub_tui.puzzles.puzzle import Puzzle, PuzzleKind
from rummikub_tui.solver import Solution, advise, best_move

NEAR = 75
_GENTLEST, _HIGHEST = 550, 2150  # to look beyond these would take long and find little
_GENTLE_BELOW, _HARDEST_FROM = 700, 2150
_GENTLE = PuzzleShape(table_sets=range(2, 5), rack_tiles=range(2, 4), rack_spread=13)
_HARDEST = PuzzleShape(table_sets=range(17, 20), rack_tiles=range(3, 5), rack_spread=13)

# Each position looked at, with its solution if it makes a puzzle.
Finds = Iterator[tuple[Position, Solution | None]]
_TIDYING_COSTS = 15


def puzzle_near(rating: int, seed: int | str, kind: PuzzleKind = PuzzleKind.ALL) -> Puzzle:
    """Return the first puzzle found near the rating, or the nearest one if the search goes on too long."""
    finder, patience = _SEARCHES[kind]
    rating = max(_GENTLEST, min(rating, _HIGHEST))
    chance = Chance("rated", kind, rating, seed)
    finds = finder(rating, chance)
    nearest: Puzzle | None = None
    while not nearest or (patience > 0 and abs(nearest.rating - rating) > NEAR):
        position, solution = next(finds)
        # Work is counted and not timed, so that a seed gives the same puzzle on any machine.
        patience -= (len(position.table) + len(position.rack)) * (_TIDYING_COSTS if solution else 1)
        if solution:
            found = rated_puzzle(kind, position, solution.after)
            nearest = min(nearest or found, found, key=lambda puzzle: abs(puzzle.rating - rating))
    return decide_puzzle(nearest, chance) if kind is PuzzleKind.DECIDE else nearest


def series_at_level(level: int, seed: int, kind: PuzzleKind, tag: str | None = None) -> Iterator[Puzzle]:
    """Return an endless series of different puzzles of one kind, at or about this level."""
    if kind is PuzzleKind.ALL:
        return puzzle_series(level, seed, tag)
    if kind is PuzzleKind.DECIDE:
        chance = Chance("decide", level, seed)
        solvable = puzzle_series(level, seed)
        return (decide_puzzle(puzzle, chance) for puzzle in solvable if has_near_miss(puzzle.position))
    return without_repeats(puzzle_near(LEVEL_RATINGS[level], f"{seed}/{index}", kind) for index in count())


def _shape_for(rating: int) -> PuzzleShape:
    if rating < _GENTLE_BELOW:
        return _GENTLE
    return _HARDEST if rating >= _HARDEST_FROM else SHAPES[level_near(rating)]


def _play_all(rating: int, chance: Chance) -> Finds:
    """Yield small racks, with a solution where the whole rack can go down."""
    shape = _shape_for(rating)
    positions = play_all_positions(shape, chance, shape is not _GENTLE and gets_jokers(chance))
    for position in positions:
        if shape is not _GENTLE:
            yield position, proven_solution(position)
        else:
            # What is too dull for a level is just right for a beginner.
            yield (position, best_move(position) if goes_down_at_a_glance(position) else None)


def _play_all_with_near_miss(rating: int, chance: Chance) -> Finds:
    """Yield small racks, with a solution where the whole rack can go down and a similar one cannot."""
    # The gentlest puzzles go down at a glance, which would leave nothing to decide.
    for position, solution in _play_all(max(rating, _GENTLE_BELOW), chance):
        yield position, solution if solution and has_near_miss(position) else None


def _first_melds(rating: int, chance: Chance) -> Finds:
    """Yield racks that have just come to hold a first meld, as they do in play."""
    meld = STANDARD_RULES.meld
    for racks in growing_racks(chance):
        if position := next((one for one in racks if meld_worth(one.rack, meld) >= meld), None):
            yield position, advise(position).move


def _most_tiles(rating: int, chance: Chance) -> Finds:
    """Yield real turns, with a solution where several tiles can go down but not all."""
    for position in real_turns(_shape_for(rating).table_sets, chance, gets_jokers(chance)):
        most = best_move(position, tidy=False)
        some_but_not_all = most and 1 < len(most.played) < len(position.rack)
        yield position, best_move(position) if some_but_not_all else None


# For each kind, where positions come from and how much work a search may take.
_SEARCHES: dict[PuzzleKind, tuple[Callable[[int, Chance], Finds], int]] = {
    PuzzleKind.ALL: (_play_all, 5_500),
    PuzzleKind.MELD: (_first_melds, 30_000),
    PuzzleKind.MOST: (_most_tiles, 3_200),
    PuzzleKind.DECIDE: (_play_all_with_near_miss, 3_200),
}
