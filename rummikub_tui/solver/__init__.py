"""The best move in a position, and the steps that lead to it."""

from rummikub_tui.solver.best import Goal, Solution, best_move
from rummikub_tui.solver.steps import Step, steps_to

__all__ = ["Goal", "Solution", "Step", "best_move", "steps_to"]
