"""Painting a board's table and rack, and noting what can be pointed at."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product, starmap

from rich.cells import cell_len
from textual.geometry import Offset, Region

from rummikub_tui.engine.sets import SMALLEST_SET
from rummikub_tui.engine.tiles import JOKER, Tile
from rummikub_tui.i18n.language import say
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.editor import TurnEditor
from rummikub_tui.session.turn.pieces import Piece, Pieces, tiles_of
from rummikub_tui.session.turn.places import Placement, Zone, fits_set
from rummikub_tui.session.turn.rack import Slot
from rummikub_tui.session.turn.table_editor import TableEditor
from rummikub_tui.ui.drawing.arrangement import Arrangement
from rummikub_tui.ui.drawing.canvas import Canvas, Target
from rummikub_tui.ui.drawing.motion import Glide, Motion, motion_between, slide_between, slide_to
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import TileArea
from rummikub_tui.ui.drawing.rows import SET_GAP, Cell
from rummikub_tui.ui.drawing.sets import Looks, draw_empty_rack, draw_sets
from rummikub_tui.ui.drawing.tiles import PLAIN, Look, Mark, draw_cursor, draw_tile, draw_tiles
from rummikub_tui.ui.turn.landing import Landing, Spot, box_for_new_set, faces_of, offered_landing
from rummikub_tui.ui.turn.mouse import Drag

# They point at the set that the picked tiles would join.
FROM_RIGHT, FROM_LEFT = "◄", "►"
NARROWEST_BOX = 3

Marks = Mapping[Piece, Mark]


def draw_board(
    canvas: Canvas,
    arrangement: Arrangement,
    editor: TurnEditor,
    marks: Marks,
    drag: Drag | None,
    glide: Glide,
) -> None:
    """Paint the rack, the table, the places for picked tiles, and whatever is gliding or being dragged."""
    landing, may_lay = drag.landing if drag else None, not editor.draft.rack_only
    draw_rack(canvas, arrangement.room.rack, editor, marks, landing)
    if not glide:
        draw_sets(canvas, arrangement, _table_looks(editor, marks))
    if drag:
        _draw_places_left(canvas, arrangement, editor)
    if may_lay:
        _note_tiles(canvas, arrangement, editor.draft)
    if may_lay and editor.picked:
        _draw_new_set(canvas, arrangement, editor, drag)
    if drag:
        draw_tiles(canvas, *drag.corner, tiles_of(editor.picked), drag.size, Look(picked=True))
    if may_lay and (picked := editor.picked):
        for index, region in enumerate(arrangement.regions):
            _draw_ends(canvas, region, index, editor.draft, picked, editor.preview)
    glide.paint(canvas)


def hint_motion(before: Arrangement, after: Arrangement, editor: TurnEditor, marks: Marks) -> Motion:
    """Move the tiles of a hint's step one by one, so that the eye can follow."""
    draft = editor.draft

    def on_rack(tile: Tile) -> Offset | None:
        slot = next((draft.slots[piece] for piece in draft.played if piece.tile == tile), None)
        return after.room.rack.faces(Cell(*slot)).offset if slot else None

    return motion_between(before, after, _table_looks(editor, marks), on_rack)


def sliding_motion(
    lay_at: Mapping[Piece, Offset], after: Arrangement, editor: TurnEditor, marks: Marks
) -> Motion:
    """Slide the table's pieces from where they lay before the player's move."""
    starts = [[lay_at.get(piece) for piece in pieces] for pieces in editor.draft.sets]
    return slide_to(after, starts, _table_looks(editor, marks))


def opening_motion(before: Arrangement, after: Arrangement, editor: TurnEditor, marks: Marks) -> Motion:
    """Slide the sets from where the scene before showed them."""
    return slide_between(before, after, _table_looks(editor, marks))


def draw_rack(
    canvas: Canvas, rack: TileArea, editor: TurnEditor, marks: Marks, landing: Landing | None = None
) -> None:
    """Paint the rack with its tiles, and make a target of each slot."""
    draw_empty_rack(canvas, rack.region)
    draft, preview = editor.draft, editor.preview
    coming_back = preview is not None and preview.where is Zone.RACK and not preview.refusal
    if editor.picks.rack_hidden:
        canvas.target(Spot(Zone.RACK), rack.region)
        if isinstance(editor, TableEditor):
            _draw_backs(canvas, rack, len(draft.rack))
            return
        sentence = say("Your rack is hidden.")
        canvas.centre(
            _middle(rack.region), f"{sentence} {FROM_RIGHT}" if coming_back else sentence, bold=True
        )
        return
    slots, looks, has_picks = draft.slots, _looks(editor, marks), bool(editor.picked)
    lying = {slots[piece]: piece for piece in draft.rack}
    homes = {slots[piece] for piece in preview.returned} - set(lying) if preview else set()
    lit = {landing.slot} if landing and landing.slot else homes
    kept = set(slots.values())
    under_cursor = None
    for slot in starmap(Slot, product(range(rack.rows), range(rack.columns))):
        face, piece = rack.faces(Cell(*slot)), lying.get(slot)
        # Empty places are stops only with tiles to put there, so that the arrows go from tile to tile.
        stop = bool(piece or (has_picks and slot not in kept) or (not lying and slot == (0, 0)))
        if canvas.target(piece or slot, face, stop=stop):
            under_cursor = face
        if piece:
            draw_tile(canvas, face.x, face.y, piece.tile, rack.size, looks.get(piece, PLAIN))
        if slot in lit and coming_back:
            side = Region(face.right - 1, face.y, 1, face.height)
            _draw_arrow(canvas, side if piece else face, FROM_RIGHT, Paint.SKY)
    if under_cursor:
        draw_cursor(canvas, under_cursor)


def _draw_places_left(canvas: Canvas, arrangement: Arrangement, editor: TurnEditor) -> None:
    """Clear the places from which the dragged tiles were lifted."""
    faces, rack = faces_of(arrangement, editor.draft), editor.draft.rack
    for piece in editor.picked:
        canvas.fill(faces[piece], Paint.WOOD if piece in rack else Paint.FELT)


def _draw_backs(canvas: Canvas, rack: TileArea, count: int) -> None:
    """Paint the backs of so many tiles. They stand close together, or the gaps would tell of the plan."""
    for index in range(count):
        x, y, _, height = rack.faces(Cell(*divmod(index, rack.columns)))
        canvas.fill(Region(x, y, rack.size.width, max(1, height - 1)), Paint.IVORY_SIDE)


def _looks(editor: TurnEditor, marks: Marks) -> dict[Piece, Look]:
    """Return the looks of the few pieces that do not look plain."""
    picked = editor.picked
    return {piece: Look(marks.get(piece, Mark.NONE), piece in picked) for piece in (*marks, *picked)}


def _table_looks(editor: TurnEditor, marks: Marks) -> Looks:
    looks = _looks(editor, marks)
    return tuple([tuple([looks.get(piece, PLAIN) for piece in pieces]) for pieces in editor.draft.sets])


def _note_tiles(canvas: Canvas, arrangement: Arrangement, draft: Draft) -> None:
    """Make a target of the felt and of each tile on it, and draw the cursor if it is on one."""
    canvas.target(Spot(Zone.FREE_TABLE), arrangement.room.table.region, stop=False)
    for pieces, region in zip(draft.sets, arrangement.regions, strict=True):
        canvas.targets += (targets := _tile_targets(pieces, region))
        if canvas.cursor in pieces:
            draw_cursor(canvas, targets[pieces.index(canvas.cursor)].region)


@lru_cache(maxsize=128)  # most sets lie as they did in the frame before
def _tile_targets(pieces: Pieces, region: Region) -> tuple[Target, ...]:
    x, y, width, height = region
    across = width // len(pieces)
    return tuple(Target(piece, Region(x + at * across, y, across, height)) for at, piece in enumerate(pieces))


def _draw_ends(
    canvas: Canvas, region: Region, index: int, draft: Draft, picked: Pieces, preview: Placement | None
) -> None:
    """Draw an arrow at a set that the picked tiles fit, and light it where they are about to go."""
    pieces = draft.sets[index]
    x, y, width, height = region
    left, right = Region(x - 1, y, 1, height), Region(x + width, y, SET_GAP, height)
    canvas.target(Spot(index), right)
    # Only a joker can lie at either end.
    canvas.target(Spot(index, at_left=True), left, stop=any(piece.tile == JOKER for piece in picked))
    if isinstance(on := canvas.cursor, Spot) and on.where == index:
        at_left, paint = on.at_left, Paint.CURSOR
    elif preview and preview.joined is not None and index in (preview.where, preview.joined):
        at_left, paint = preview.made[0][0] not in pieces, Paint.SKY
    elif preview and preview.where == index:
        at_left, paint = bool(preview.made) and preview.made[0][0] in picked, Paint.SKY
    else:
        if not draft.is_out_of_reach(pieces[0]) and fits_set(pieces, picked):
            canvas.put(right.x, _middle(right), FROM_RIGHT, Paint.SKY, bold=True)
        return
    if at_left:
        _draw_arrow(canvas, left, FROM_LEFT, paint)
    else:
        _draw_arrow(canvas, right._replace(width=1), FROM_RIGHT, paint)


def _draw_arrow(canvas: Canvas, region: Region, arrow: str, paint: Paint) -> None:
    """Draw an arrow on a patch of colour as high as a tile."""
    bottom = region.bottom - 1
    if region.height > 1 and canvas.theme.blocks:
        canvas.put(region.x, bottom, "▄" * region.width, canvas.colour_at(region.x, bottom), paint)
    canvas.fill(region._replace(height=max(1, region.height - 1)), paint)
    canvas.put(region.x + region.width // 2, _middle(region), arrow, Paint.DARK, paint, bold=True)


def _draw_new_set(canvas: Canvas, arrangement: Arrangement, editor: TurnEditor, drag: Drag | None) -> None:
    """Draw the box in which a new set would land. In a drag it follows the pointer over free felt."""
    landing = drag.landing if drag else offered_landing(arrangement, editor)
    if not (landing and landing.cell):
        return
    preview = editor.preview
    is_previewed = preview is not None and preview.where is Zone.FREE_TABLE
    region = box_for_new_set(arrangement, editor, landing.cell, 1 if drag else SMALLEST_SET)
    if region.width < NARROWEST_BOX:
        return
    has_cursor = canvas.target(Spot(Zone.FREE_TABLE), region)
    paint = Paint.CURSOR if has_cursor else Paint.SKY if is_previewed else Paint.FAINT
    if region.height > 2:
        inner = region.width - 2
        sides = ["┆" + " " * inner + "┆"] * (region.height - 2)
        for y, text in enumerate(["╭" + "┄" * inner + "╮", *sides, "╰" + "┄" * inner + "╯"], start=region.y):
            canvas.put(region.x, y, text, paint)
    # Translators: on the felt, where picked tiles would lie. At most 10 characters.
    label = say("new set")
    label = f"[{label}]" if has_cursor else f" {label} "
    label = label if cell_len(label) <= region.width else " ▼ "
    x = region.x + (region.width - cell_len(label)) // 2
    if paint is Paint.FAINT:
        canvas.put(x, _middle(region), label, paint)
    else:
        canvas.put(x, _middle(region), label, Paint.DARK, paint, bold=True)


def _middle(region: Region) -> int:
    return region.y + (region.height - 1) // 2
