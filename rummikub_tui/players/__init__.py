"""Computer players. Each is a function from what its seat may see to a move."""

from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.rules import require_one_of
from rummikub_tui.engine.setup import COMPUTER_LEVELS
from rummikub_tui.engine.view import View
from rummikub_tui.players.casual import easy_move, medium_move
from rummikub_tui.players.hard import hard_move

__all__ = ["choose_move"]

_PLAYERS = {"easy": easy_move, "medium": medium_move, "hard": hard_move}


def choose_move(level: str, view: View) -> Play | Draw:
    """The move of a computer at this level. The same view always gets the same move."""
    require_one_of("A computer's level", level, COMPUTER_LEVELS)
    return _PLAYERS[level](view)
