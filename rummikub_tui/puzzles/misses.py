"""The turns of a round at which a player did not see a better move, and the simplest such move."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import pairwise

from rummikub_tui.engine.jokers import with_jokers_in_place
from rummikub_tui.engine.plain_plays import plain_plays
from rummikub_tui.engine.referee import Position, judge, rack_left, tiles_played
from rummikub_tui.engine.round import Draw, Play, Round, history
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.sets import changed_sets
from rummikub_tui.engine.tiles import JOKER, Table, Tiles, plain_tiles, rack_value, tiles_on, without
from rummikub_tui.engine.view import View, view_of
from rummikub_tui.players.hard import hard_move, natural_move
from rummikub_tui.players.tricks import (
    add_tile,
    lay_set,
    rearranging_tricks,
    use_once,
)
from rummikub_tui.puzzles.difficulty import rated_puzzle
from rummikub_tui.puzzles.puzzle import Puzzle, PuzzleKind
from rummikub_tui.solver import Goal, Idea, Step, best_move, idea_of, steps_to

# For ranking, going out counts as this many more tiles.
_WORTH_OF_GOING_OUT = 14
# A person can be expected to find a move of so many steps, of which so many rearrange the table.
_FINDABLE_STEPS, _FINDABLE_REARRANGING = 4, 2


class MissKind(StrEnum):
    """What the player could have done. The values stand in JSON."""

    OPEN = "open"
    GO_OUT = "go out"
    MORE = "more"


_PUZZLE_KINDS = {
    MissKind.OPEN: PuzzleKind.MELD,
    MissKind.GO_OUT: PuzzleKind.ALL,
    MissKind.MORE: PuzzleKind.MOST,
}


@dataclass(frozen=True)
class Miss:
    """A turn at which there was a better move."""

    seat: int
    turn: int  # an index into Round.turns
    position: Position
    rules: Rules
    made: Table  # the table as the player left it
    better: Table  # after the simplest better move, or after one that goes out if any does
    is_best: bool = True  # whether no move plays more than the better one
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
    def kind(self) -> MissKind:
        if len(self.possible) == len(self.position.rack):
            return MissKind.GO_OUT
        return MissKind.MORE if self.position.opened or self.played else MissKind.OPEN

    @cached_property
    def best(self) -> Table:
        """The table after the move that plays the most tiles."""
        best = best_of_turn(self.position, self.made, self.rules)
        return best if len(tiles_on(best)) > len(tiles_on(self.better)) else self.better

    @property
    def start(self) -> Table:
        """The table that the explanation starts from: the player's own, if the better move adds to it."""
        return self.position.table if without(self.played, self.possible) else self.made

    @cached_property
    def idea(self) -> Idea:
        unplayed = set(self.overlooked).difference(self.played) or self.overlooked
        return idea_of(self.start, self.better, unplayed, self.rules)

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return steps_to(self.start, self.better, self.idea.tile, self.rules)

    @property
    def rank(self) -> tuple[float, int]:
        """A sort key that puts first the miss that gains the most tiles for the least rearranging."""
        gain = len(self.possible) - len(self.played) + _WORTH_OF_GOING_OUT * (self.kind is MissKind.GO_OUT)
        effort = 1 + sum(len(step.actions) for step in self.steps if step.rearranges)
        return -gain / effort**2, self.turn

    @property
    def is_findable(self) -> bool:
        """Whether a person could be expected to find the whole of the better move."""
        steps = steps_to(self.position.table, self.better, rules=self.rules)
        rearranging = sum(step.rearranges for step in steps)
        return len(steps) <= _FINDABLE_STEPS and rearranging <= _FINDABLE_REARRANGING

    @property
    def puzzle(self) -> Puzzle:
        position = replace(self.position, rack=tuple(sorted(self.position.rack)))
        return rated_puzzle(_PUZZLE_KINDS[self.kind], position, self.better, self.rules)


def misses_in(state: Round, turns: Collection[int] | None = None) -> list[Miss]:
    """Return the misses among these turns of a round, or among all of its turns, in the order of play.

    A turn is judged by what the player could see, and never by how the round ended.
    """
    states = list(history(state))
    found = [_miss_at(states, turn) for turn in (range(len(state.turns)) if turns is None else turns)]
    listed: list[Miss] = []
    for seat in range(len(state.racks)):
        own = [miss for miss in found if miss and miss.seat == seat]
        if _held_back_as_hard_would([miss for miss in own if miss.kind is not MissKind.GO_OUT], states):
            own = [miss for miss in own if miss.kind is MissKind.GO_OUT]
        listed += (miss for streak in _streaks(own, len(state.racks)) for miss in _each_chance_once(streak))
    return sorted(listed, key=lambda miss: miss.turn)


def best_of_turn(position: Position, made: Table, rules: Rules, goal: Goal = "tiles") -> Table:
    """Return the table after the best move. A joker that the player kept stays, unless it could go out."""
    move = best_move(_without_kept_jokers(position, made, rules), rules, goal=goal)
    return with_jokers_in_place(position.table, move.after) if move else position.table


def _without_kept_jokers(position: Position, made: Table, rules: Rules) -> Position:
    """Take the jokers that the player kept off the rack, unless the whole rack could have gone down."""
    left = rack_left(position, made)
    if JOKER not in left or _most_tiles(position, rules) == len(position.rack):
        return position
    return replace(position, rack=without(position.rack, [JOKER] * left.count(JOKER)))


def _saved_a_tile(position: Position, made: Table, rules: Rules) -> bool:
    """Return whether the player played, and kept a tile that plainly fits.

    That tile spares them a draw in a later turn, so playing less than they could was a good choice.
    """
    played = tiles_played(position.table, made)
    return bool(played) and any(plain_plays(Position(made, without(position.rack, played)), rules))


def _most_tiles(position: Position, rules: Rules) -> int:
    move = best_move(position, rules, tidy=False)
    return len(move.played) if move else 0


def _miss_at(states: list[Round], turn: int) -> Miss | None:
    state, made = states[turn], states[turn + 1].table
    position, rules, played = state.position, state.rules, tiles_played(state.table, made)
    most = _most_tiles(_without_kept_jokers(position, made, rules), rules)
    goes_out = most == len(position.rack)
    if most <= len(played) or (not goes_out and _saved_a_tile(position, made, rules)):
        return None
    for table in (_ways_out if goes_out else _simplest_first)(position, made, rules):
        tiles = tiles_played(state.table, table)
        table = with_jokers_in_place(state.table, table)
        # To play fewer tiles is a choice, if they are worth as much.
        is_better = len(tiles) > len(played) and (
            rack_value(tiles, rules.joker_penalty) > rack_value(played, rules.joker_penalty)
        )
        if (len(tiles) == most if goes_out else is_better) and judge(position, table, rules) is None:
            return Miss(state.to_play, turn, position, rules, made, table, is_best=len(tiles) >= most)
    return None


def _ways_out(position: Position, made: Table, rules: Rules) -> Iterator[Table]:
    """Yield tables that may go out, first the one that goes on from the player's own move."""
    if position.opened and made != position.table:
        left = rack_left(position, made)
        if move := best_move(Position(made, left), rules):
            yield move.after
    yield best_of_turn(position, made, rules)


def _simplest_first(position: Position, made: Table, rules: Rules) -> Iterator[Table]:
    """Yield tables that may be better than the one that was made. The referee has yet to see them."""
    played = tiles_played(position.table, made)
    left = plain_tiles(without(position.rack, played))
    if position.opened or played:
        untouchable = () if position.opened or rules.play_on else position.table
        onward = Position(changed_sets(made, untouchable) if untouchable else made, left)
        for trick in (lay_set, add_tile, *rearranging_tricks(rules)):
            if after := use_once(trick, onward, rules):
                yield untouchable + after.table
    else:
        meld: Position | None = Position((), left)
        while meld and (meld := use_once(lay_set, meld)):
            yield position.table + meld.table
    best = best_of_turn(position, made, rules)
    if not (position.opened or played):
        yield rated_puzzle(PuzzleKind.MELD, position, best, rules).least_solution
    yield best
    yield best_of_turn(position, made, rules, "value")


def _streaks(misses: list[Miss], seats: int) -> list[list[Miss]]:
    """Group one player's misses where they came turn after turn."""
    streaks: list[list[Miss]] = []
    for miss in misses:
        if not streaks or streaks[-1][-1].turn + seats != miss.turn:
            streaks.append([])
        streaks[-1].append(miss)
    return streaks


def _each_chance_once(streak: list[Miss]) -> Iterator[Miss]:
    """Yield one miss for a tile that was overlooked turn after turn, and one for each chance to go out."""
    chances: list[list[Miss]] = []
    for miss in streak:
        for chance in chances:
            is_alike = chance[-1].kind is miss.kind is not MissKind.GO_OUT
            if is_alike and set(chance[-1].overlooked) & set(miss.overlooked):
                chance.append(miss)
                break
        else:
            chances.append([miss])
    for chance in chances:
        listed = min(chance, key=lambda miss: miss.rank)
        yield listed if listed is chance[0] else replace(listed, since=chance[0].turn)


def _held_back_as_hard_would(misses: list[Miss], states: list[Round]) -> bool:
    """Return whether the player held tiles back in just the turns in which the hard computer would.

    That is how it answers a rival who hoards, so it is good play.
    """

    def tiles(player: Callable[[View], Play | Draw], state: Round) -> int:
        move = player(view_of(state, state.to_play))
        return len(tiles_played(state.table, move.table)) if isinstance(move, Play) else 0

    def played_where_hard_held_back(state: Round, after: Round) -> bool:
        played = len(tiles_played(state.table, after.table))
        return played > 0 and tiles(hard_move, state) < min(played, tiles(natural_move, state))

    if not misses or any(tiles(hard_move, states[miss.turn]) > len(miss.played) for miss in misses):
        return False
    own_turns = (turn for turn in pairwise(states) if turn[0].to_play == misses[0].seat)
    return not any(played_where_hard_held_back(*turn) for turn in own_turns)
