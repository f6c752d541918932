"""The turns of a round at which a player did not see a better move."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from rummikub_tui.engine.referee import Position, tiles_played
from rummikub_tui.engine.round import Round, history
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.tiles import Table, Tiles, rack_value, without
from rummikub_tui.engine.view import view_of
from rummikub_tui.puzzles.difficulty import rated_puzzle
from rummikub_tui.puzzles.puzzle import Kind, Puzzle
from rummikub_tui.solver import Idea, JokerAdvice, Step, advise, idea_of, round_is_ending, steps_to


class Could(StrEnum):
    """What the player could have done. The values stand in JSON."""

    OPEN = "open"
    GO_OUT = "go out"
    MORE = "more"


_PUZZLE_KINDS = {Could.OPEN: Kind.MELD, Could.GO_OUT: Kind.ALL, Could.MORE: Kind.MOST}


@dataclass(frozen=True)
class Miss:
    seat: int
    turn: int  # an index into Round.turns
    position: Position
    rules: Rules
    made: Table  # the table as the player left it
    better: Table
    joker: JokerAdvice
    since: int | None = None  # the earlier turn from which the same chance had stood

    @cached_property
    def played(self) -> Tiles:
        return tiles_played(self.position.table, self.made)

    @cached_property
    def possible(self) -> Tiles:
        return tiles_played(self.position.table, self.better)

    @property
    def overlooked(self) -> Tiles:
        return without(self.possible, self.played)

    @property
    def could(self) -> Could:
        if len(self.possible) == len(self.position.rack):
            return Could.GO_OUT
        return Could.MORE if self.position.opened or self.played else Could.OPEN

    @cached_property
    def idea(self) -> Idea:
        return idea_of(self.position.table, self.better, self.overlooked)

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return steps_to(self.position.table, self.better, self.idea.tile)

    @property
    def puzzle(self) -> Puzzle:
        position = replace(self.position, rack=tuple(sorted(self.position.rack)))
        return rated_puzzle(_PUZZLE_KINDS[self.could], position, self.better, self.rules)


def misses_in(state: Round) -> list[Miss]:
    """Every seat's misses: chances to go out first, then by the tiles missed, then by turn."""
    states = list(history(state))
    chances: list[list[Miss]] = []
    latest: dict[int, list[Miss]] = {}
    for miss in _every_miss(states):
        # A tile that is overlooked turn after turn is one chance, which is listed where it was biggest.
        if miss.seat not in latest or not _carries_on(latest[miss.seat][-1], miss, len(state.racks)):
            chances.append([])
            latest[miss.seat] = chances[-1]
        latest[miss.seat].append(miss)
    return sorted((_listed(states, chance) for chance in chances), key=_rank)


def _listed(states: list[Round], chance: list[Miss]) -> Miss:
    biggest = min(chance, key=_rank)
    # Only these few are worth the search for the move that disturbs the table least.
    tidied = _miss_at(states, biggest.turn, tidy=True) or biggest
    return tidied if biggest is chance[0] else replace(tidied, since=chance[0].turn)


def _every_miss(states: list[Round]) -> Iterator[Miss]:
    return filter(None, (_miss_at(states, turn, tidy=False) for turn in range(len(states) - 1)))


def _miss_at(states: list[Round], turn: int, *, tidy: bool) -> Miss | None:
    state = states[turn]
    ending = round_is_ending(view_of(state, state.to_play))
    advice = advise(state.position, state.rules, ending=ending, tidy=tidy)
    if advice.move is None:
        return None
    made = states[turn + 1].table
    miss = Miss(state.to_play, turn, state.position, state.rules, made, advice.move.after, advice.joker)
    return miss if len(miss.possible) > len(miss.played) and not _was_a_choice(miss) else None


def _was_a_choice(miss: Miss) -> bool:
    """To play fewer tiles is no oversight if they are worth as much."""
    joker_value = miss.rules.joker_penalty if miss.joker is JokerAdvice.ROUND_ENDING else 0
    as_much = rack_value(miss.played, joker_value) >= rack_value(miss.possible, joker_value)
    return as_much and miss.could is Could.MORE


def _carries_on(earlier: Miss, miss: Miss, seats: int) -> bool:
    same_tile = not set(miss.overlooked).isdisjoint(earlier.overlooked)
    return same_tile and miss.could is earlier.could and miss.turn == earlier.turn + seats


def _rank(miss: Miss) -> tuple[bool, int, int]:
    return miss.could is not Could.GO_OUT, len(miss.played) - len(miss.possible), miss.turn
