"""Computer players. Each is a function from what its seat may see to a move, and remembers nothing."""

from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.view import View
from rummikub_tui.players.casual import casual_move
from rummikub_tui.players.expert import expert_move
from rummikub_tui.players.hard import hard_move

__all__ = ["choose_move"]


def choose_move(level: Level, view: View) -> Play | Draw:
    """The move of a computer at this level. The same view always gets the same move."""
    if level == Level.EXPERT:
        return expert_move(view)
    return hard_move(view) if level == Level.HARD else casual_move(level, view)
