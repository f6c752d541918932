"""What is under a point of the table or the rack, and where picked tiles would land there."""

from dataclasses import dataclass
from itertools import pairwise, product
from typing import NamedTuple

from textual.geometry import Offset, Region

from rummikub_tui.engine.sets import SMALLEST_SET, is_valid
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.editor import TurnEditor
from rummikub_tui.session.turn.pieces import Piece, Sets, tiles_of
from rummikub_tui.session.turn.places import Where, Zone, fits_set, link, new_sets_from
from rummikub_tui.session.turn.rack import Slot
from rummikub_tui.ui.drawing.arrangement import Arrangement, nearest_cell, offered_cell
from rummikub_tui.ui.drawing.rows import SET_GAP, Cell, Row

BESIDE = 8  # columns; larger tiles reach as far as one tile


@dataclass(frozen=True)
class Spot:
    """A target on the canvas at which picked tiles can be placed. A set has one at each end."""

    where: Where
    at_left: bool = False


class Landing(NamedTuple):
    """Where tiles go that are let go at a point."""

    where: Where
    cell: Cell | None = None  # of a new set
    slot: Slot | None = None  # on the rack
    at_left: bool = False  # which end of a set
    joins: int | None = None  # the next set on that side, if the picked tiles link the two


def table_faces(arrangement: Arrangement, sets: Sets) -> dict[Piece, Region]:
    """Return where each piece of the table lies."""
    return {
        piece: arrangement.room.table.faces(Cell(row, column + at * arrangement.tile_width))
        for pieces, (row, column) in zip(sets, arrangement.cells, strict=True)
        for at, piece in enumerate(pieces)
    }


def faces_of(arrangement: Arrangement, draft: Draft) -> dict[Piece, Region]:
    """Return where each piece of the table and the rack lies."""
    on_rack = {piece: arrangement.room.rack.faces(Cell(*draft.slots[piece])) for piece in draft.rack}
    return on_rack | table_faces(arrangement, draft.sets)


def offered_landing(arrangement: Arrangement, editor: TurnEditor) -> Landing:
    """Return the place that is offered for a new set. It has no cell if the table is full."""
    cell = offered_cell(arrangement.rows, _new_set_length(editor), arrangement.tile_width)
    return Landing(Zone.FREE_TABLE, cell)


def box_for_new_set(arrangement: Arrangement, editor: TurnEditor, cell: Cell, least: int) -> Region:
    """Return the free felt that a new set of at least so many tiles would cover from this cell on."""
    area = arrangement.room.table
    box = area.faces(cell, max(least, _new_set_length(editor)))
    holes = _rows_left(arrangement, editor)[cell.row].holes
    free = (Region(area.first.x + hole.start, box.y, len(hole), box.height) for hole in holes)
    return max(map(box.intersection, free), key=lambda part: part.width)


def landing_at_end(index: int, at_left: bool, arrangement: Arrangement, editor: TurnEditor) -> Landing:
    """Return the landing at one end of a set. It joins a neighbour that lies close enough to be meant."""
    spans = arrangement.rows[arrangement.cells[index].row].spans
    widest_gap = len(editor.picked) * arrangement.tile_width + 2 * _reach(arrangement)
    for left, right in pairwise(spans):
        own, other = (right, left) if at_left else (left, right)
        is_near = own.set_index == index and right.column - left.end <= widest_gap
        if is_near and link(editor.draft, index, other.set_index, editor.picked):
            return Landing(index, at_left=at_left, joins=other.set_index)
    return Landing(index, at_left=at_left)


def set_at(at: Offset, arrangement: Arrangement) -> int | None:
    """Return the index of the set under a point, or else of the nearest one whose edge it touches."""
    for lines, columns in product((0, 1), range(SET_GAP + 1)):
        for index, region in enumerate(arrangement.regions):
            if region.grow((lines, columns, lines, columns)).contains(*at):
                return index
    return None


def landing_clicked(at: Offset, arrangement: Arrangement, editor: TurnEditor) -> Landing | None:
    """Return where a click puts the picked tiles. Anywhere in the offered box means that box."""
    offer = offered_landing(arrangement, editor)
    box = offer.cell and box_for_new_set(arrangement, editor, offer.cell, SMALLEST_SET)
    return offer if editor.picked and box and box.contains(*at) else landing_at(at, arrangement, editor)


def landing_at(
    at: Offset, arrangement: Arrangement, editor: TurnEditor, held_at: float = 0.4
) -> Landing | None:
    """Return where the picked tiles go if they are let go at a point, or None outside table and rack.

    `held_at` is how far along their row the pointer holds them, in tiles.
    """
    table, rack = arrangement.room
    if rack.region.grow((1, 0, 1, 0)).contains(*at):  # with its edge and its ledge
        row, column = rack.cell_at(at)
        slot = Slot(row, max(0, column - int(held_at)))
        return Landing(Zone.RACK, slot=None if editor.picks.rack_hidden else slot)
    if not table.region.contains(*at):
        return None
    if beside := _landing_beside(at, arrangement, editor):
        return beside
    width, held = _new_set_length(editor) * table.size.across, round(held_at * table.size.across)
    return Landing(
        Zone.FREE_TABLE, nearest_cell(_rows_left(arrangement, editor), table.cell_at(at), width, held)
    )


def _landing_beside(at: Offset, arrangement: Arrangement, editor: TurnEditor) -> Landing | None:
    """Find the set that a point is on or touches, or a nearby one that the picked tiles fit."""
    picked, found = editor.picked, []
    for index, (region, pieces) in enumerate(zip(arrangement.regions, editor.draft.sets, strict=True)):
        if at.y not in region.line_range or set(pieces) <= set(picked):
            continue
        distance = max(region.x - at.x, at.x - region.right + 1, 0)
        landing = landing_at_end(index, at.x < region.center[0], arrangement, editor)
        is_in_gap = landing.joins is not None and _is_between(at, region, arrangement.regions[landing.joins])
        # Before the first meld, only a whole set can be meant to lie beside one that it fits.
        lies_apart = editor.draft.is_out_of_reach(pieces[0]) and is_valid(tiles_of(picked))
        fits = is_in_gap or (distance <= _reach(arrangement) and fits_set(pieces, picked) and not lies_apart)
        # Beside a valid set that they do not fit, tiles lie apart, so a full table has places to park them.
        if fits or distance <= (0 if is_valid(tiles_of(pieces)) else SET_GAP):
            # A tile that is held against the end of its set has the pointer over the next one.
            is_held_against = fits and distance <= arrangement.tile_width
            found.append(((not is_held_against, distance > 0, not fits, distance), landing))
    return min(found, key=lambda each: each[0])[1] if found else None


def _is_between(at: Offset, one: Region, other: Region) -> bool:
    return min(one.right, other.right) <= at.x < max(one.x, other.x)


def _reach(arrangement: Arrangement) -> int:
    return max(BESIDE, arrangement.tile_width + 1)


def _new_set_length(editor: TurnEditor) -> int:
    """Count the tiles of the first set that the picked ones would make on free felt."""
    return len(new_sets_from(editor.picked)[0]) if editor.picked else SMALLEST_SET


def _rows_left(arrangement: Arrangement, editor: TurnEditor) -> list[Row]:
    """Return the table's rows without the sets that are picked whole, since their places come free."""
    rows, picked = list(arrangement.rows), set(editor.picked)
    for index, (pieces, cell) in enumerate(zip(editor.draft.sets, arrangement.cells, strict=True)):
        if picked.issuperset(pieces):
            rows[cell.row] = rows[cell.row].without(index)
    return rows
