"""Computer players. Each is a function from what its seat may see to a move, and remembers nothing."""

from rummikub_tui.engine.jokers import with_jokers_in_place
from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.plain_plays import plain_plays
from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.view import View
from rummikub_tui.players.casual import casual_move
from rummikub_tui.players.expert import expert_move
from rummikub_tui.players.hard import hard_move

__all__ = ["choose_move"]


def choose_move(level: Level, view: View) -> Play | Draw:
    """Return the move of a computer at this level. The same view always gets the same move."""
    move = _own_choice(level, view)
    if isinstance(move, Draw) and view.rules.must_play:
        # The rule also forces a first meld that this level has overlooked.
        move = next(map(Play, plain_plays(view.position, view.rules)), move)
    return Play(with_jokers_in_place(view.table, move.table)) if isinstance(move, Play) else move


def _own_choice(level: Level, view: View) -> Play | Draw:
    if level == Level.EXPERT:
        return expert_move(view)
    if level == Level.HARD:
        return hard_move(view)
    return casual_move(level, view)
