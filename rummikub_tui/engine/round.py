"""One round: its state, the three moves, and the function that leads from state to state."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from rummikub_tui.engine.agreements import TakeBack
from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.deal import RACK_SIZE, Deal
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.melds import with_jokers_raised
from rummikub_tui.engine.plain_plays import judge_draw, smallest_plain_play
from rummikub_tui.engine.referee import Position, judge, tiles_played
from rummikub_tui.engine.refusals import IllegalMove, Reason, Refusal
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.scoring import Result, score_round
from rummikub_tui.engine.sets import as_laid, same_table
from rummikub_tui.engine.tiles import BOX, Table, Tiles, tiles_on, without


@dataclass(frozen=True)
class Play:
    """End the turn with this table."""

    table: Table


@dataclass(frozen=True)
class Draw:
    """Draw a tile, or pass if the pool is empty."""


@dataclass(frozen=True)
class TimeOut:
    """Time ran out with the table lying like this, legal or not. `timing_out` makes the right one."""

    table: Table
    forced: bool = False  # the game laid this table, under "play when you can"


Move = Play | Draw | TimeOut


class Turn(NamedTuple):
    """A finished turn. Only its player may know `drawn`, or the table of a failed time-out in `move`."""

    seat: int
    move: Move
    table: Table
    played: Tiles = ()
    drawn: Tiles = ()


@dataclass(frozen=True)
class Round:
    """The whole state of a round, secrets included."""

    rules: Rules
    deal: Deal
    racks: tuple[Tiles, ...]
    pool: Tiles
    opened: tuple[bool, ...]
    to_play: int
    table: Table = ()
    passes: int = 0
    turns: tuple[Turn, ...] = ()
    result: Result | None = None
    taken_back: tuple[int, ...] = ()  # the index of each turn that was taken back

    @property
    def position(self) -> Position:
        return Position(self.table, self.racks[self.to_play], self.opened[self.to_play])


def start_round(deal: Deal, seats: int, rules: Rules) -> Round:
    if sorted(deal.tiles) != sorted(BOX):
        raise BadInput("A deal must hold the {tiles} tiles of the box.", tiles=len(BOX))
    if any(seat not in range(seats) for seat in (deal.starter, *(seat for seat, _ in deal.start_draws))):
        raise BadInput("The deal names a seat that nobody sits in.")
    racks = tuple(deal.tiles[seat * RACK_SIZE : (seat + 1) * RACK_SIZE] for seat in range(seats))
    return Round(rules, deal, racks, deal.tiles[seats * RACK_SIZE :], (False,) * seats, deal.starter)


def make_move(state: Round, move: Move) -> Round:
    """Return the state after the move, or raise IllegalMove."""
    if state.result:
        raise IllegalMove(Refusal(Reason.OUT_OF_TURN))
    return _after(state, _turn_from(state, move))


def take_back(state: Round, turns: int, places: tuple[int, ...]) -> Round:
    """Return the round without its last turns.

    The deal gets the pool's new order too, so that the round still follows from it.
    """
    drawn, pool = _tiles_drawn(state, turns), list(state.pool)
    in_pool = len(places) == len(drawn) and all(0 <= at <= len(pool) + i for i, at in enumerate(places))
    if not (in_pool and 1 <= turns <= min(len(state.turns), len(state.racks))):
        raise BadInput("There is no turn to take back.")
    for tile, place in zip(drawn, places, strict=True):
        pool.insert(place, tile)
    deal = replace(state.deal, tiles=(*state.deal.tiles[: len(BOX) - len(pool)], *pool))
    earlier = reduce(_after, state.turns[:-turns], start_round(deal, len(state.racks), state.rules))
    return replace(earlier, taken_back=tuple(sorted({*state.taken_back, len(earlier.turns)})))


def taking_back(state: Round, turns: int, chance: Chance) -> TakeBack:
    """Return the event that takes back so many turns, and hides what they drew at random places."""
    pool_sizes = range(len(state.pool), len(state.pool) + len(_tiles_drawn(state, turns)))
    return TakeBack(turns, tuple(chance.below(size + 1) for size in pool_sizes))


def timing_out(state: Round, table: Table) -> TimeOut:
    """Return the move that is made when time runs out with the table lying like this.

    Under "play when you can", a player with no legal move on the table gets their smallest plain play.
    The event holds that play, so a saved match replays the same whichever play a later release would pick.
    """
    position, rules = state.position, state.rules
    if rules.must_play and judge(position, table, rules) and (play := smallest_plain_play(position, rules)):
        return TimeOut(play, forced=True)
    return TimeOut(table)


def history(state: Round) -> Iterator[Round]:
    """Yield every state that the round has been in, from the deal to now."""
    return accumulate(state.turns, _after, initial=start_round(state.deal, len(state.racks), state.rules))


def _tiles_drawn(state: Round, turns: int) -> Tiles:
    return tiles_on(turn.drawn for turn in state.turns[-turns:])


def _after(state: Round, turn: Turn) -> Round:
    racks, opened = list(state.racks), list(state.opened)
    racks[turn.seat] = without(racks[turn.seat], turn.played) + turn.drawn
    opened[turn.seat] |= bool(turn.played)
    passes = 0 if turn.played or turn.drawn else state.passes + 1
    is_over = not racks[turn.seat] or passes == len(racks)
    return replace(
        state,
        racks=tuple(racks),
        pool=state.pool[len(turn.drawn) :],
        opened=tuple(opened),
        to_play=(turn.seat + 1) % len(racks),
        table=turn.table,
        passes=passes,
        turns=(*state.turns, turn),
        result=score_round(racks, state.rules.joker_penalty) if is_over else None,
    )


def _turn_from(state: Round, move: Move) -> Turn:
    position, to_draw = state.position, 1
    if isinstance(move, Draw):
        if refusal := judge_draw(position, state.rules):
            raise IllegalMove(refusal)
    else:
        move = replace(move, table=as_laid(move.table))  # as it will be once saved and loaded
        refusal = judge(position, move.table, state.rules)
        if refusal is None:
            needed = 0 if position.opened else state.rules.meld
            table = with_jokers_raised(state.table, move.table, needed)
            return Turn(state.to_play, move, table, played=tiles_played(state.table, table))
        if isinstance(move, Play) or move.forced:
            raise IllegalMove(refusal)
        if not same_table(state.table, move.table):
            to_draw = state.rules.timeout_tiles
    return Turn(state.to_play, move, state.table, drawn=state.pool[:to_draw])
