"""Simulated solvers of three strengths, who practise as the game would have them."""

from rummikub_tui.engine.sets import changed_sets
from rummikub_tui.players.tricks import add_tile, borrow_for_set, lay_set, split_with_twin, use_up
from rummikub_tui.puzzles.progress import Progress
from tests.puzzles.support import attempt


def sees_at_a_glance(puzzle):
    return not use_up((lay_set, add_tile, split_with_twin, borrow_for_set), puzzle.position).rack


def holds_in_mind(sets):
    return lambda puzzle: len(changed_sets(puzzle.table, puzzle.solution)) <= sets


SOLVERS = {"at a glance": sees_at_a_glance, "three sets": holds_in_mind(3), "six sets": holds_in_mind(6)}


def ratings_of(solves, puzzles, serve):
    """The rating after each puzzle. `serve` gives one for a rating and a number."""
    progress = Progress()
    for number in range(puzzles):
        puzzle = serve(progress.rating, number)
        progress.add_attempt(attempt(puzzle, solved=solves(puzzle)))
    return progress.ratings
