"""Any position as a puzzle: one's own, or a friend's."""

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.puzzles.difficulty import rated_puzzle
from rummikub_tui.puzzles.puzzle import Kind, Puzzle
from rummikub_tui.solver import advise


def puzzle_of(position: Position, rules: Rules) -> Puzzle:
    """Where no tile should go down, the solution is the table as it lies."""
    move = advise(position, rules).move
    kind = Kind.ALL if move and len(move.played) == len(position.rack) else Kind.MOST
    return rated_puzzle(kind, position, move.after if move else position.table, rules)
