"""Any position as a puzzle: one's own, a friend's, or a turn from a match."""

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.puzzles.difficulty import rated_puzzle
from rummikub_tui.puzzles.puzzle import Kind, Puzzle
from rummikub_tui.solver import best_move


def puzzle_of(position: Position, rules: Rules) -> Puzzle:
    """Where no tile should go down, the solution is the table as it lies."""
    move = best_move(position, rules)
    kind = Kind.ALL if move and len(move.played) == len(position.rack) else Kind.MOST
    return rated_puzzle(kind, position, move.after if move else position.table, rules)
