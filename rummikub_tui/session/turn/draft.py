"""The unfinished turn, kept apart from the game. Broken sets are normal here, and all can be undone."""

from functools import lru_cache
from typing import NamedTuple

from rummikub_tui.engine.jokers import freeings
from rummikub_tui.engine.plain_plays import judge_draw
from rummikub_tui.engine.referee import Position, first_meld_worth, judge, judge_locks, tiles_played
from rummikub_tui.engine.refusals import Refusal
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.sets import is_valid, same_table
from rummikub_tui.engine.tiles import JOKER, Table, Tiles, without
from rummikub_tui.engine.tracing import ancestors
from rummikub_tui.session.turn.pieces import (
    Piece,
    Pieces,
    Sets,
    in_set_order,
    pieces_of,
    place_on_tidy_table,
    rack_pieces,
    table_of,
    take,
    tiles_of,
)
from rummikub_tui.session.turn.rack import (
    USUAL_SHAPE,
    RackPlan,
    Slot,
    moved,
    next_sort,
    plan_from,
    ready_set,
    slots_of,
    sorted_plan,
)
from rummikub_tui.storage.matches.turn_file import OWN, RackOrder

# Every frame asks, and the table seldom changes.
_judge = lru_cache(maxsize=4)(judge)
_judge_locks = lru_cache(maxsize=16)(judge_locks)


class _State(NamedTuple):
    sets: Sets
    plan: RackPlan
    nudged: Pieces = ()  # what was moved on the rack to get here


class History(NamedTuple):
    """Every state of a draft, and the index of the one that it is in now."""

    states: tuple[_State, ...]
    at: int


class Draft:
    """The table and the rack as the player has changed them, with every step kept for undo."""

    def __init__(
        self, position: Position, rules: Rules, order: RackOrder | None = None, *, rack_only: bool = False
    ) -> None:
        """Begin a turn. With `rack_only` it is another's turn, and only the rack can be arranged."""
        self.position, self.rules, self.rack_only = position, rules, rack_only
        self.shape = USUAL_SHAPE  # of the rack, as the screen shows it
        plan = plan_from(order or RackOrder(), rack_pieces(position.rack))
        self.history = History((_State(pieces_of(position.table), plan),), 0)

    @property
    def sets(self) -> Sets:
        return self._now.sets

    @property
    def table(self) -> Table:
        return table_of(self.sets)

    @property
    def played(self) -> Pieces:
        return tuple(piece for pieces in self.sets for piece in pieces if piece.from_rack)

    @property
    def slots(self) -> dict[Piece, Slot]:
        """The slot of each piece, in reading order. A played piece keeps its own, to come back to."""
        return slots_of(self._now.plan, self.shape)

    @property
    def rack(self) -> Pieces:
        played = set(self.played)
        return tuple(piece for piece in self.slots if piece not in played)

    @property
    def sort(self) -> str:
        return self._now.plan.sort

    @property
    def order(self) -> RackOrder:
        """The rack's order, for saving. Played tiles come last, so that a twin keeps its own place."""
        if self.sort != OWN:
            return RackOrder(self.sort)
        pieces, slots = self.rack + self.played, self.slots
        return RackOrder(OWN, tiles_of(pieces), tuple(slots[piece] for piece in pieces))

    @property
    def broken(self) -> Table:
        return tuple(tiles for tiles in self.table if not is_valid(tiles))

    @property
    def changed(self) -> bool:
        return not same_table(self.position.table, self.table)

    @property
    def refusal(self) -> Refusal | None:
        return _judge(self.position, self.table, self.rules)

    @property
    def draw_refusal(self) -> Refusal | None:
        return judge_draw(self.position, self.rules)

    @property
    def meld_worth(self) -> int:
        return first_meld_worth(self.position.table, self.table, self.rules)

    @property
    def can_undo(self) -> bool:
        return self.history.at > 0

    @property
    def can_redo(self) -> bool:
        return self.history.at < len(self.history.states) - 1

    def is_out_of_reach(self, piece: Piece) -> bool:
        """Whether a piece may not be moved. That holds for the table's until the first meld."""
        may_touch_table = not self.rack_only and (self.position.opened or self.rules.play_on)
        return not (piece.from_rack or may_touch_table)

    def broken_lock(self, table: Table) -> Refusal | None:
        """Return why locked jokers forbid this table, if they do. It may hold unfinished sets."""
        return _judge_locks(self.position.table, table, self.rules)

    @property
    def has_freed_joker(self) -> bool:
        """Whether a locked set has been freed in this turn, and still lies whole with its joker."""
        if not self.rules.jokers_locked:
            return False
        played = tiles_of(self.played)
        return any(
            not freeings((tiles,), played)[0].locked and any(not without(tiles, now) for now in self.table)
            for tiles in self.position.table
            if JOKER in tiles
        )

    def is_new(self, pieces: Pieces) -> bool:
        """Whether the set was made or changed this turn."""
        return tiles_of(pieces) not in self.position.table or any(piece.from_rack for piece in pieces)

    def lay_together(self, one: Pieces, other: Pieces) -> bool:
        """Whether pieces of these two sets were in one set when the turn began, or at any step since."""
        states, at = self.history
        earlier = (set(pieces) for state in states[:at] for pieces in state.sets)
        return any(pieces.issuperset((one[0], other[0])) for pieces in earlier)

    def set_with(self, piece: Piece) -> Pieces:
        """Return the set in which a piece lies on the table or stands ready on the rack, or else nothing."""
        on_table = next((pieces for pieces in self.sets if piece in pieces), None)
        return on_table or ready_set(piece, {self.shape.position(self.slots[p]): p for p in self.rack})

    def last_dealt(self, tiles: Tiles) -> Pieces:
        """Return the rack's pieces of these tiles. Of two copies, the one that came last is meant."""
        return take(tiles, sorted(self.slots, reverse=True))

    def put(self, sets: Sets) -> None:
        """Make these the sets of the table, as one step."""
        self._record(_State(sets, self._now.plan))

    def undo(self) -> None:
        self.history = self.history._replace(at=self.history.at - self.can_undo)

    def redo(self) -> None:
        self.history = self.history._replace(at=self.history.at + self.can_redo)

    def reset(self) -> None:
        """Put the table back as the turn began, as a step that can be undone."""
        self.put(self.history.states[0].sets)

    def can_lay(self, table: Table) -> bool:
        """Whether the table holds the tiles that it began with, and besides them only the rack's."""
        start = self.position
        return not (tiles_played(table, start.table) or without(tiles_played(start.table, table), start.rack))

    def lay(self, table: Table) -> None:
        """Make the table lie like this, leaving each piece in its set where that can be done."""
        start = self.history.states[0].sets
        free = [piece for pieces in start for piece in pieces]
        # Those on the table first, and then the last dealt: `order` saves a played twin last.
        rack = [*self.played, *sorted(self.rack, key=lambda piece: -piece.id)]
        free += take(tiles_played(self.position.table, table), rack)
        origin = ancestors(self.position.table, table)
        stayed = [take(tiles, list(start[origin[i]]) if i in origin else []) for i, tiles in enumerate(table)]
        free = [piece for piece in free if not any(piece in pieces for pieces in stayed)]
        supplies = [
            [*pieces, *take(without(tiles, tiles_of(pieces)), free)]
            for tiles, pieces in zip(table, stayed, strict=True)
        ]
        self.put(tuple(map(in_set_order, map(take, table, supplies))))

    def sort_table(self) -> None:
        self.put(tuple(sorted(self.sets, key=lambda pieces: place_on_tidy_table(tiles_of(pieces)))))

    def sort_rack(self) -> None:
        self._record(_State(self.sets, sorted_plan(next_sort(self.sort), self.rack, self.played)))

    def move_on_rack(self, pieces: Pieces, to: Slot, sets: Sets | None = None) -> None:
        """Move pieces to a slot of the rack. Moving the same ones again counts as the same step.

        If they come from the table, `sets` is the table without them.
        """
        sets = self.sets if sets is None else sets
        played = {piece for others in sets for piece in others}
        plan = moved(self._now.plan, self.shape, pieces, to, absent=played)
        if sets != self.sets:
            self._record(_State(sets, plan))
        elif slots_of(plan, self.shape) != self.slots:
            if self._now.nudged == pieces:
                self.undo()
            self._record(_State(sets, plan, pieces))

    @property
    def _now(self) -> _State:
        return self.history.states[self.history.at]

    def _record(self, state: _State) -> None:
        if (state.sets, state.plan) != (self.sets, self._now.plan):
            states, at = self.history
            self.history = History((*states[: at + 1], state), at + 1)
