"""The unfinished turn. It is not the game: broken sets are normal here, and everything can be undone."""

from collections.abc import Sequence
from functools import lru_cache

from rummikub_tui.engine.referee import Position, first_meld_worth, judge, tiles_played
from rummikub_tui.engine.refusals import Refusal
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.sets import by_number, is_valid, same_table
from rummikub_tui.engine.tiles import Table, without
from rummikub_tui.session.turn.pieces import (
    Piece,
    Pieces,
    Sets,
    ancestors,
    in_order,
    pieces_of,
    rack_pieces,
    table_of,
    take,
    tiles_of,
)
from rummikub_tui.storage.turn_file import RackOrder

# Every frame asks, and the table seldom changes.
_judge = lru_cache(maxsize=4)(judge)


def ordered_rack(pieces: Sequence[Piece], order: RackOrder) -> Pieces:
    """In a player's own order, tiles that it does not know go last."""
    if order.sort == "own":
        rest = list(pieces)
        return take(order.tiles, rest) + tuple(rest)
    return tuple(sorted(pieces, key=lambda piece: by_number(piece.tile) if order.sort == "number" else piece))


class Draft:
    def __init__(self, position: Position, rules: Rules, order: RackOrder | None = None) -> None:
        self.position = position
        self.rules = rules
        order = order or RackOrder()
        # Played pieces keep their slot, so that one that comes back lands where it was.
        self.slots = ordered_rack(rack_pieces(position.rack), order)
        self.sort = order.sort
        self._history = [pieces_of(position.table)]
        self._at = 0

    @property
    def sets(self) -> Sets:
        return self._history[self._at]

    @property
    def table(self) -> Table:
        return table_of(self.sets)

    @property
    def played(self) -> Pieces:
        return tuple(piece for pieces in self.sets for piece in pieces if piece.from_rack)

    @property
    def rack(self) -> Pieces:
        played = set(self.played)
        return tuple(piece for piece in self.slots if piece not in played)

    @property
    def order(self) -> RackOrder:
        return RackOrder(self.sort, tiles_of(self.slots) if self.sort == "own" else ())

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
    def meld_worth(self) -> int:
        return first_meld_worth(self.position.table, self.table, self.rules)

    def is_locked(self, piece: Piece) -> bool:
        return not (piece.from_rack or self.position.opened or self.rules.play_on)

    def put(self, sets: Sets) -> None:
        if sets != self.sets:
            self._history[self._at + 1 :] = [sets]
            self._at += 1

    def undo(self) -> bool:
        return self._step(-1)

    def redo(self) -> bool:
        return self._step(1)

    def reset(self) -> None:
        self.put(self._history[0])

    def can_lay(self, table: Table) -> bool:
        """Whether the table holds the tiles that it began with, and besides them only the rack's."""
        start = self.position
        return not (tiles_played(table, start.table) or without(tiles_played(start.table, table), start.rack))

    def lay(self, table: Table) -> None:
        """Make the table lie like this, leaving each piece in its set where that can be done."""
        free = [piece for pieces in self._history[0] for piece in pieces]
        rack = list(self.slots)
        free += take(tiles_played(self.position.table, table), rack)
        origin = ancestors(self.position.table, table)
        stayed = [
            take(tiles, list(self._history[0][origin[i]]) if i in origin else [])
            for i, tiles in enumerate(table)
        ]
        free = [piece for piece in free if not any(piece in pieces for pieces in stayed)]
        self.put(
            tuple(
                in_order(pieces + take(without(tiles, tiles_of(pieces)), free))
                for tiles, pieces in zip(table, stayed, strict=True)
            )
        )

    def sort_rack(self) -> None:
        self.sort = "number" if self.sort == "colour" else "colour"
        self.slots = ordered_rack(self.slots, RackOrder(self.sort))

    def move_on_rack(self, pieces: Pieces, before: Piece | None) -> None:
        """Put the pieces in front of another, or with None at the end."""
        at = len(self.slots) if before is None else self.slots.index(before)
        head, tail = (
            [piece for piece in part if piece not in pieces] for part in (self.slots[:at], self.slots[at:])
        )
        slots = (*head, *pieces, *tail)
        if slots != self.slots:
            self.slots, self.sort = slots, "own"

    def _step(self, by: int) -> bool:
        possible = self._at + by in range(len(self._history))
        self._at += by * possible
        return possible
