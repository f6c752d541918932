"""The hard player."""

from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.view import View
from rummikub_tui.solver import best_move


def hard_move(view: View) -> Play | Draw:
    best = best_move(view.position, view.rules)
    return Play(best.after) if best else Draw()
