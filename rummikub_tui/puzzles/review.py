"""The turns of a round at which a player could have done better."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.round import Round, history
from rummikub_tui.engine.tiles import Tile, without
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
    chances: list[list[Miss]] = []
    latest: dict[int, tuple[list[Miss], set[Tile]]] = {}
    for miss, tiles in _misses(state):
        chance, earlier_tiles = latest.get(miss.seat, ([], set()))
        # A tile that is overlooked turn after turn is one chance, which is listed where it was biggest.
        if not (tiles & earlier_tiles and _follows(miss, chance[-1], seats=len(state.racks))):
            chance = []
            chances.append(chance)
        chance.append(miss)
        latest[miss.seat] = chance, tiles
    return tuple(sorted((min(chance, key=_rank) for chance in chances), key=_rank))


def _misses(state: Round) -> Iterator[tuple[Miss, set[Tile]]]:
    """Each turn that fell short of the best move, with the tiles that stayed behind."""
    for index, (turn, earlier) in enumerate(zip(state.turns, history(state), strict=False)):
        position, played = earlier.position, len(turn.played)
        best = best_move(position, state.rules, tidy=False)
        if best and (possible := len(best.played)) > played:
            miss = Miss(turn.seat, index, position, _kind(position, played, possible), played, possible)
            yield miss, set(without(best.played, turn.played))


def _follows(miss: Miss, earlier: Miss, seats: int) -> bool:
    return miss.kind == earlier.kind and miss.turn == earlier.turn + seats


def _rank(miss: Miss) -> tuple[bool, int, int]:
    return miss.kind != "go out", miss.played - miss.possible, miss.turn


def _kind(position: Position, played: int, possible: int) -> Kind:
    if possible == len(position.rack):
        return "go out"
    return "more" if position.opened or played else "open"
