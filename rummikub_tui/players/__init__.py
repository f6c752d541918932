"""Computer players. Each is a function from what its seat may see to a move."""

from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.view import View
from rummikub_tui.players.casual import easy_move, medium_move
from rummikub_tui.players.hard import hard_move

__all__ = ["choose_move"]

_PLAYERS = dict(zip(Level, [easy_move] * 3 + [medium_move] * 3 + [hard_move] * 2, strict=True))


def choose_move(level: Level, view: View) -> Play | Draw:
    """The move of a computer at this level. The same view always gets the same move."""
    return _PLAYERS[level](view)
