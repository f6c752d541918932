"""The turns of a round at which a player could have done better."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.round import Round, history
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.tiles import Tiles, without
from rummikub_tui.solver import best_move

Kind = Literal["open", "go out", "more"]


@dataclass(frozen=True)
class Miss:
    seat: int
    turn: int  # an index into Round.turns
    position: Position
    kind: Kind
    played: int
    possible: int


def missed_chances(state: Round) -> tuple[Miss, ...]:
    """Every seat's misses: chances to go out first, then by the tiles missed, then by turn."""
    return tuple(
        sorted(_misses(state), key=lambda miss: (miss.kind != "go out", miss.played - miss.possible))
    )


def _misses(state: Round) -> Iterator[Miss]:
    # For each seat, the kind of chance that it missed at its last turn and the tiles concerned.
    standing: dict[int, tuple[Kind, Tiles]] = {}
    for index, (turn, earlier) in enumerate(zip(state.turns, history(state), strict=False)):
        position = earlier.position
        last_kind, last_missed = standing.pop(turn.seat, (None, ()))
        best = _playable(position, state.rules)
        if len(best) == len(turn.played):
            continue
        kind = _kind(position, len(turn.played), len(best))
        if kind == last_kind:
            # A chance is old news if it needs no tile but those missed before and those played now.
            others = without(position.rack, last_missed + turn.played)
            known = _playable(replace(position, rack=without(position.rack, others)), state.rules)
            if len(known) == len(best):
                standing[turn.seat] = kind, without(known, turn.played)
                continue
        standing[turn.seat] = kind, without(best, turn.played)
        yield Miss(turn.seat, index, position, kind, len(turn.played), len(best))


def _playable(position: Position, rules: Rules) -> Tiles:
    best = best_move(position, rules, tidy=False)
    return best.played if best else ()


def _kind(position: Position, played: int, possible: int) -> Kind:
    if possible == len(position.rack):
        return "go out"
    return "more" if position.opened or played else "open"
