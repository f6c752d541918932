"""The rack as a place to plan: each piece has a row and a column, by sorting or by the player's own hand."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, count, takewhile
from typing import NamedTuple

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.sets import LONGEST_RUN, by_number, is_valid, tiles_missing
from rummikub_tui.engine.tiles import JOKER
from rummikub_tui.session.turn.pieces import Piece, Pieces, in_set_order, take, tiles_of
from rummikub_tui.solver import best_move
from rummikub_tui.storage.matches.turn_file import BY_COLOUR, BY_NUMBER, BY_SETS, OWN, RackOrder


class Slot(NamedTuple):
    """A place on the rack."""

    row: int
    column: int


@dataclass(frozen=True)
class RackShape:
    rows: int
    columns: int

    def holds(self, slot: Slot) -> bool:
        return 0 <= slot.row < self.rows and 0 <= slot.column < self.columns

    def position(self, slot: Slot) -> int:
        return slot.row * self.columns + slot.column

    def slot(self, index: int) -> Slot:
        return Slot(*divmod(index, self.columns))


class RackPlan(NamedTuple):
    """Where the pieces of a rack are to lie, whatever the window. `slots_of` fits that to a shape."""

    sort: str
    placed: tuple[tuple[Slot, Piece], ...]
    loose: Pieces = ()  # drawn since the plan was made


USUAL_SHAPE = RackShape(8, 14)


def in_one_row(sort: str, clusters: Iterable[Pieces], loose: Pieces = ()) -> RackPlan:
    """Make a plan in which the clusters stand in one row, with a gap between each two."""
    row = [piece for cluster in clusters if cluster for piece in (*cluster, None)]
    return RackPlan(sort, tuple((Slot(0, at), piece) for at, piece in enumerate(row) if piece), loose)


@lru_cache(maxsize=16)
def slots_of(plan: RackPlan, shape: RackShape) -> dict[Piece, Slot]:
    """Return the slot of every piece, in reading order. A plan that is too large is wrapped to fit."""
    tiles = len(plan.placed) + len(plan.loose)
    shape = replace(shape, rows=max(shape.rows, -(-tiles // shape.columns)))
    if all(shape.holds(slot) for slot, _ in plan.placed):
        cells = {shape.position(slot): piece for slot, piece in plan.placed}
    else:
        cells = _flowed(_clusters(plan), shape)
    size = shape.rows * shape.columns
    last = max(cells, default=-2)
    # New tiles stand apart, after the rest.
    start = last + (1 if (last + 1) % shape.columns == 0 else 2)
    free = [at for at in (*range(start, size), *reversed(range(min(start, size)))) if at not in cells]
    cells |= dict(zip(free, plan.loose, strict=False))
    return {piece: shape.slot(at) for at, piece in sorted(cells.items())}


def slot_at_end(slots: Iterable[Slot], shape: RackShape) -> Slot:
    after = max(map(shape.position, slots), default=-1) + 1
    return shape.slot(min(after, shape.rows * shape.columns - 1))


def ready_set(piece: Piece, standing: dict[int, Piece]) -> Pieces:
    """Return the longest valid set that a piece makes with those beside it, or nothing if there is none.

    `standing` holds the rack's pieces by position. A twin, which sorting puts in the way, is passed over.
    """
    at = next(at for at, other in standing.items() if other == piece)

    def beside(step: int) -> list[Piece]:
        found = [piece]
        for position in takewhile(standing.__contains__, count(at + step, step)):
            if standing[position].tile == JOKER or standing[position].tile != found[-1].tile:
                found.append(standing[position])
        return found[1:LONGEST_RUN]

    left, right = beside(-1), beside(1)
    stretches = (
        (*reversed(left[:before]), piece, *right[:after])
        for before in range(len(left) + 1)
        for after in range(len(right) + 1)
    )
    return max((pieces for pieces in stretches if is_valid(tiles_of(pieces))), key=len, default=())


def moved(plan: RackPlan, shape: RackShape, pieces: Pieces, to: Slot, absent: Collection[Piece]) -> RackPlan:
    """Return the plan with the pieces in a row from a slot on. Others make way. `absent` ones are gaps."""
    slots = slots_of(plan, shape)
    shape = replace(shape, rows=max(shape.rows, *(slot.row + 1 for slot in slots.values())))
    cells: list[Piece | None] = [None] * (shape.rows * shape.columns)
    for piece, slot in slots.items():
        if piece not in pieces and piece not in absent:
            cells[shape.position(slot)] = piece
    at = shape.position(to)
    for number, piece in enumerate(pieces):
        gap = _gap_to_close(cells, shape, at, shape.position(slots[piece]) if number == 0 else None)
        at += number > 0 and gap > at
        del cells[gap]
        cells.insert(at, piece)
    away = [piece for piece in slots if piece in absent]
    loose = tuple(piece for piece in away if cells[shape.position(slots[piece])])
    placed = [(shape.slot(at), piece) for at, piece in enumerate(cells) if piece]
    placed += [(slots[piece], piece) for piece in away if piece not in loose]
    return RackPlan(OWN, tuple(sorted(placed)), loose)


def _gap_to_close(cells: list[Piece | None], shape: RackShape, at: int, came_from: int | None) -> int:
    """Choose the empty position that neighbours are pushed into, to make way for a piece.

    They stay in their row if they can, and move towards where the piece came from, or else to the right.
    """
    gaps = [index for index, piece in enumerate(cells) if piece is None]
    nearest = (
        max((gap for gap in gaps if gap <= at), default=None),
        min((gap for gap in gaps if gap >= at), default=None),
    )
    row = shape.slot(at).row
    return min(
        (gap for gap in nearest if gap is not None),
        key=lambda gap: (shape.slot(gap).row != row, gap != came_from, gap < at),
    )


def _clusters(plan: RackPlan) -> list[Pieces]:
    """Split a plan into the groups of pieces that stand side by side."""
    clusters: list[Pieces] = []
    taken = {slot for slot, _ in plan.placed}
    for slot, piece in sorted(plan.placed):
        if Slot(slot.row, slot.column - 1) in taken:
            clusters[-1] += (piece,)
        else:
            clusters.append((piece,))
    return clusters


def _flowed(clusters: list[Pieces], shape: RackShape) -> dict[int, Piece]:
    """Wrap the clusters like words on a page, and return the pieces by position.

    If there is too little room, clusters are broken across rows, and then the gaps between them go.
    """
    for gap, unbroken in ((1, True), (1, False), (0, False)):
        cells: dict[int, Piece] = {}
        at = 0
        for cluster in clusters:
            left_in_row = -at % shape.columns
            at += left_in_row if unbroken and left_in_row < len(cluster) <= shape.columns else 0
            cells |= dict(enumerate(cluster, start=at))
            at += len(cluster)
            at += gap if at % shape.columns else 0
        if max(cells) < shape.rows * shape.columns:
            break
    return cells


# Sorting


def next_sort(sort: str) -> str:
    return {BY_COLOUR: BY_NUMBER, BY_NUMBER: BY_SETS}.get(sort, BY_COLOUR)


def sorted_plan(sort: str, rack: Pieces, played: Pieces = ()) -> RackPlan:
    if sort == BY_SETS:
        return in_one_row(sort, _sets_first(rack), loose=played)
    return in_one_row(sort, [tuple(sorted(rack + played, key=_number_first if sort == BY_NUMBER else None))])


def plan_from(order: RackOrder, rack: Pieces) -> RackPlan:
    """Make the plan for a rack from its saved order."""
    if order.sort != OWN:
        return sorted_plan(order.sort, rack)
    rest = list(rack)
    if not order.places:
        return in_one_row(OWN, [take(order.tiles, rest) + tuple(rest)])
    placed: dict[Slot, Piece] = {}
    for tile, place in zip(order.tiles, order.places, strict=True):
        if place not in placed and (found := take([tile], rest)):
            placed[Slot(*place)] = found[0]
    return RackPlan(OWN, tuple(sorted(placed.items())), tuple(rest))


def _number_first(piece: Piece) -> tuple[bool, int, int]:
    return by_number(piece.tile)


def _sets_first(rack: Pieces) -> list[Pieces]:
    """Cluster a rack as ready sets, pairs that lack one tile, and the rest. Jokers go with the rest."""
    rest = sorted((piece for piece in rack if piece.tile != JOKER), key=_number_first)
    move = best_move(Position((), tiles_of(rest)), tidy=False)
    clusters = [in_set_order(take(tiles, rest)) for tiles in (move.after if move else ())]
    pairs = [pair for pair in combinations(rest, 2) if tiles_missing(tiles_of(pair)) == 1]
    # Two numbers with a hole between them wait for one tile, and the other pairs for either of two.
    for low, high in sorted(pairs, key=lambda pair: pair[1].tile.number - pair[0].tile.number > 1):
        if low in rest and high in rest:
            rest = [piece for piece in rest if piece not in (low, high)]
            clusters.append((low, high))
    return [*clusters, (*rest, *(piece for piece in rack if piece.tile == JOKER))]
