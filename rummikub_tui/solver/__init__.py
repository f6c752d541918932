"""The best move in a position, the move to advise, and how to explain either."""

from rummikub_tui.solver.advice import Advice, JokerAdvice, advise, round_is_ending
from rummikub_tui.solver.best import Goal, Solution, best_move
from rummikub_tui.solver.explain.actions import Idea, Step
from rummikub_tui.solver.explain.ideas import idea_of
from rummikub_tui.solver.explain.reasons import Obstacle, obstacle_to_other_kind
from rummikub_tui.solver.explain.steps import steps_to
from rummikub_tui.solver.questions import can_all_be_laid, may_all_be_laid, short_move

__all__ = [
    "Advice",
    "Goal",
    "Idea",
    "JokerAdvice",
    "Obstacle",
    "Solution",
    "Step",
    "advise",
    "best_move",
    "can_all_be_laid",
    "idea_of",
    "may_all_be_laid",
    "obstacle_to_other_kind",
    "round_is_ending",
    "short_move",
    "steps_to",
]
