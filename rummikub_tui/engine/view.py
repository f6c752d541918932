"""What one player, or a bystander, may know of a round. A view does not hold the secrets at all."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.round import Round, TimeOut
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.sets import same_table
from rummikub_tui.engine.tiles import Table, Tiles


class SeenTurn(NamedTuple):
    """A finished turn as everyone saw it."""

    seat: int
    played: Tiles
    tiles_drawn: int
    timed_out: bool
    put_back: bool  # time ran out on a table that could not stand
    table_before: Table
    table_after: Table
    first_meld: bool = False
    forced: bool = False  # time ran out under "play when you can", and the game made the play
    taken_back: bool = False  # the player took a first try back, and this is their second


@dataclass(frozen=True)
class View:
    """What one seat may know of a round. A bystander's has no `seat` and no `rack`."""

    rules: Rules
    table: Table
    tile_counts: tuple[int, ...]
    opened: tuple[bool, ...]
    pool_size: int
    passes: int
    to_play: int
    recent: tuple[SeenTurn, ...]  # at most one turn for each seat, oldest first
    seat: int | None
    rack: Tiles
    newly_drawn: Tiles
    plays: tuple[tuple[int, Tiles], ...] = ()  # the seat and the tiles laid, for every turn so far

    @property
    def position(self) -> Position:
        return Position(self.table, self.rack, self.seat is not None and self.opened[self.seat])

    @property
    def since_own_turn(self) -> tuple[SeenTurn, ...]:
        """Return the turns since the last one of the player to move, oldest first."""
        return self.recent[1 - len(self.tile_counts) :]

    @property
    def without_rack(self) -> "View":
        """Return the same moment as a bystander sees it."""
        return replace(self, seat=None, rack=(), newly_drawn=())

    @property
    def table_last_seen(self) -> Table:
        """Return the table as the player to move left it."""
        since = self.since_own_turn
        return since[0].table_before if since else self.table


def view_of(state: Round, seat: int | None) -> View:
    """Return the view from a seat, or with None the view that holds no rack."""
    turns = state.turns
    latest = range(max(0, len(turns) - len(state.racks)), len(turns))
    return View(
        rules=state.rules,
        table=state.table,
        tile_counts=tuple(map(len, state.racks)),
        opened=state.opened,
        pool_size=len(state.pool),
        passes=state.passes,
        to_play=state.to_play,
        recent=tuple(_seen(state, index) for index in latest),
        seat=seat,
        rack=() if seat is None else state.racks[seat],
        newly_drawn=next((turns[index].drawn for index in latest if turns[index].seat == seat), ()),
        plays=tuple([(turn.seat, turn.played) for turn in turns]),
    )


def _seen(state: Round, index: int) -> SeenTurn:
    turn = state.turns[index]
    before = state.turns[index - 1].table if index else ()
    left_lying = turn.move.table if isinstance(turn.move, TimeOut) else None
    put_back = left_lying is not None and not same_table(left_lying, turn.table)
    own_earlier = state.turns[index % len(state.racks) : index : len(state.racks)]
    first_meld = bool(turn.played) and not any(earlier.played for earlier in own_earlier)
    timed_out = left_lying is not None
    return SeenTurn(
        turn.seat,
        turn.played,
        len(turn.drawn),
        timed_out,
        put_back,
        before,
        turn.table,
        first_meld,
        forced=isinstance(turn.move, TimeOut) and turn.move.forced,
        taken_back=index in state.taken_back,
    )
