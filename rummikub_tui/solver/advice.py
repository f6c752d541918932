"""The move to advise: the most tiles, but a joker only when it is worth spending.

On the rack a joker helps its owner to go out, and on the table it helps everyone.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.tiles import JOKER, without
from rummikub_tui.engine.view import View
from rummikub_tui.solver.best import Solution, best_move


class JokerAdvice(Enum):
    """What to do with the rack's jokers. It is NONE if the rack has none that could be played."""

    NONE = auto()
    KEEP = auto()
    TO_GO_OUT = auto()
    TO_OPEN = auto()
    ROUND_ENDING = auto()


@dataclass(frozen=True)
class Advice:
    """A move, and what it does about the rack's jokers."""

    # None to draw.
    move: Solution | None
    joker: JokerAdvice


def round_is_ending(view: View) -> bool:
    """Whether the player to move may not get another turn: the pool is empty, or a rival has one tile."""
    rivals = (count for seat, count in enumerate(view.tile_counts) if seat != view.to_play)
    return view.pool_size == 0 or 1 in rivals


def advise(
    position: Position, rules: Rules = STANDARD_RULES, *, ending: bool = False, tidy: bool = True
) -> Advice:
    """Return the move that plays the most tiles, and what it does about the rack's jokers.

    A joker is spent only to go out, to open, or when the round is `ending`.
    """
    jokers = position.rack.count(JOKER)

    def best_keeping(kept: int, tidy: bool = tidy) -> Solution | None:
        return best_move(replace(position, rack=without(position.rack, [JOKER] * kept)), rules, tidy=tidy)

    if not jokers:
        return Advice(best_keeping(0), JokerAdvice.NONE)
    most = best_keeping(0, tidy=False)
    if most is None:
        return Advice(None, JokerAdvice.NONE)
    if len(most.played) == len(position.rack):
        return Advice(best_keeping(0) if tidy else most, JokerAdvice.TO_GO_OUT)

    if not ending:
        thrifty = best_keeping(jokers)
        if thrifty or position.opened:
            return Advice(thrifty, JokerAdvice.KEEP)
        return Advice((jokers > 1 and best_keeping(1)) or best_keeping(0), JokerAdvice.TO_OPEN)
    move = best_keeping(0) if tidy else most
    return Advice(move, JokerAdvice.ROUND_ENDING if move and JOKER in move.played else JokerAdvice.NONE)
