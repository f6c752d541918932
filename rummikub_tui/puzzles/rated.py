"""Puzzles of any kind near a rating, from gentler than level 1 to harder than level 4."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.melds import meld_worth
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import STANDARD_RULES
from rummikub_tui.engine.tiles import JOKER
from rummikub_tui.players.tricks import use_up
from rummikub_tui.puzzles.difficulty import level_near, rated_puzzle
from rummikub_tui.puzzles.grading import AT_A_GLANCE, proven_solution
from rummikub_tui.puzzles.maker import PUZZLES_PER_JOKER_TABLE, SHAPES
from rummikub_tui.puzzles.positions import Shape, growing_racks, play_all_positions, real_turns
from rummikub_tui.puzzles.puzzle import Kind, Puzzle
from rummikub_tui.solver import best_move

NEAR = 75
_GENTLE_BELOW, _HARDEST_FROM = 700, 2150
_GENTLE = Shape(table_sets=range(2, 5), rack_tiles=range(2, 4), rack_spread=13)
_HARDEST = Shape(table_sets=range(17, 23), rack_tiles=range(3, 5), rack_spread=13)

# One answer for each position looked at: a puzzle, or None if it makes none.
Finds = Iterator[Puzzle | None]


def puzzle_near(rating: int, seed: int | str, kind: Kind = Kind.ALL) -> Puzzle:
    """The first puzzle found that is near the rating, or the nearest when the search has gone on too long."""
    finder, patience = _SEARCHES[kind]
    finds = finder(rating, Chance("rated", kind, rating, seed))
    nearest: Puzzle | None = None
    while not nearest or (patience > 0 and abs(nearest.rating - rating) > NEAR):
        found = next(finds)
        patience -= _WORK_OF_A_FIND[kind] if found else 1
        if found and (not nearest or abs(found.rating - rating) < abs(nearest.rating - rating)):
            nearest = found
    return nearest


def _shape_for(rating: int) -> Shape:
    if rating < _GENTLE_BELOW:
        return _GENTLE
    return _HARDEST if rating >= _HARDEST_FROM else SHAPES[level_near(rating)]


def _with_joker(chance: Chance) -> bool:
    return chance.below(PUZZLES_PER_JOKER_TABLE) == 0


def _play_all(rating: int, chance: Chance) -> Finds:
    shape = _shape_for(rating)
    positions = play_all_positions(shape, chance, shape is not _GENTLE and _with_joker(chance))
    if shape is _GENTLE:
        # What is too dull for a level is just right for a beginner.
        positions = filter(_goes_down_at_a_glance, positions)
    for position in positions:
        solution = best_move(position) if shape is _GENTLE else proven_solution(position)
        yield rated_puzzle(Kind.ALL, position, solution.after) if solution else None


def _goes_down_at_a_glance(position: Position) -> bool:
    return not use_up(AT_A_GLANCE, position).rack


def _first_melds(rating: int, chance: Chance) -> Finds:
    """As in play, the rack is the first that holds a meld at all."""
    meld = STANDARD_RULES.meld
    for racks in growing_racks(chance):
        position = next((one for one in racks if meld_worth(one.rack, meld) >= meld), None)
        solution = position and (best_move(_without_jokers(position)) or best_move(position))
        yield rated_puzzle(Kind.MELD, position, solution.after) if position and solution else None


def _without_jokers(position: Position) -> Position:
    return replace(position, rack=tuple(tile for tile in position.rack if tile != JOKER))


def _most_tiles(rating: int, chance: Chance) -> Finds:
    for position in real_turns(_shape_for(rating).table_sets, chance, _with_joker(chance)):
        most = best_move(position, tidy=False)
        solution = best_move(position) if most and 1 < len(most.played) < len(position.rack) else None
        yield rated_puzzle(Kind.MOST, position, solution.after) if solution else None


# The work is bounded by counting, so that a seed gives the same puzzle on any machine.
_SEARCHES: dict[Kind, tuple[Callable[[int, Chance], Finds], int]] = {
    Kind.ALL: (_play_all, 400),
    Kind.MELD: (_first_melds, 60),
    Kind.MOST: (_most_tiles, 30),
}
_WORK_OF_A_FIND = {Kind.ALL: 40, Kind.MELD: 1, Kind.MOST: 4}
