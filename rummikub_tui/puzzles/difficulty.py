"""A puzzle's rating: points for each thing that makes its solution hard to see.

The weights are a judgement. They have not been calibrated on people.
"""

from itertools import accumulate

from rummikub_tui.engine.referee import Position, tiles_played
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import changed_sets, value_of
from rummikub_tui.engine.tiles import JOKER, Table
from rummikub_tui.players.tricks import lay_pair_with_joker, lay_set, use_up
from rummikub_tui.puzzles.puzzle import LEVELS, Puzzle, PuzzleKind
from rummikub_tui.puzzles.tags import tags_of
from rummikub_tui.solver import advise

# The middle rating of each level's puzzles.
LEVEL_RATINGS = dict(zip(LEVELS, (800, 1200, 1500, 1900), strict=True))

_BASE = 400
_PER_SET_CHANGED = 100
_PER_SET_TO_SEARCH = 20
_PER_TILE_TO_RULE_OUT = 20
_PER_TECHNIQUE = {"extend": 0, "split": 80, "borrow": 110, "shift": 200, "regroup": 220, "joker": 140}

_PER_SET_OF_A_MELD = 200
_FOR_A_JOKER_IN_A_MELD = 150
_FOR_A_MELD_THAT_THE_BEST_SET_SPOILS = 400


def rated_puzzle(
    kind: PuzzleKind,
    position: Position,
    solution: Table,
    rules: Rules = STANDARD_RULES,
    level: int | None = None,
) -> Puzzle:
    """Return the puzzle with its tags and rating. Its level is by default the one nearest to that rating."""
    tags = tags_of(position.table, solution)
    rating = rating_of(kind, position, solution, tags, rules)
    level = level or level_near(rating)
    return Puzzle(position.table, position.rack, level, tags, solution, rating, kind, position.opened, rules)


def level_near(rating: int) -> int:
    return min(LEVELS, key=lambda level: abs(LEVEL_RATINGS[level] - rating))


def rating_of(
    kind: PuzzleKind,
    position: Position,
    solution: Table,
    tags: tuple[str, ...],
    rules: Rules = STANDARD_RULES,
) -> int:
    left = len(position.rack) - len(tiles_played(position.table, solution))
    rating = _BASE + _PER_TILE_TO_RULE_OUT * left
    if kind is PuzzleKind.MELD:
        return rating + _for_a_meld(position, changed_sets(solution, position.table), rules.meld)
    return (
        rating
        + _PER_SET_CHANGED * len(changed_sets(position.table, solution))
        + _PER_SET_TO_SEARCH * len(position.table)
        + sum(_PER_TECHNIQUE.get(tag, 0) for tag in tags)
    )


def _for_a_meld(position: Position, sets: Table, meld: int) -> int:
    """Return the points that a first meld of these sets adds to a rating."""
    values = sorted((value_of([tiles]) for tiles in sets), reverse=True)
    further_sets = sum(worth < meld for worth in accumulate(values))
    # People lay the most valuable set that they see, and then look at what is left.
    at_a_glance = use_up((lay_set, lay_pair_with_joker), Position((), position.rack))
    return (
        _PER_SET_OF_A_MELD * further_sets
        + _FOR_A_JOKER_IN_A_MELD * any(JOKER in tiles for tiles in sets)
        + _FOR_A_MELD_THAT_THE_BEST_SET_SPOILS * (value_of(at_a_glance.table) < meld)
    )


def puzzle_of(position: Position, rules: Rules) -> Puzzle:
    """Return any position as a puzzle. If no tile should go down, the solution is the table as it lies."""
    move = advise(position, rules).move
    kind = PuzzleKind.ALL if move and len(move.played) == len(position.rack) else PuzzleKind.MOST
    return rated_puzzle(kind, position, move.after if move else position.table, rules)
