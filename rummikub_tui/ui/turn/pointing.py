"""What pointing does at a board, whether the cursor points or the mouse."""

from collections.abc import Hashable

from rummikub_tui.engine.messages import Message
from rummikub_tui.i18n.language import say, translate
from rummikub_tui.session.turn.editor import NOTHING_PICKED, TurnEditor
from rummikub_tui.session.turn.pieces import Piece, Pieces, tiles_of
from rummikub_tui.session.turn.places import Zone
from rummikub_tui.session.turn.rack import Slot
from rummikub_tui.ui.drawing.arrangement import Arrangement
from rummikub_tui.ui.drawing.following import Change
from rummikub_tui.ui.drawing.table_layout import TableLayout
from rummikub_tui.ui.felt.cursor import Cursor
from rummikub_tui.ui.turn.landing import Landing, Spot, landing_at_end, offered_landing
from rummikub_tui.words.sets import set_name


class Pointing:
    """Picks up and puts down whatever is pointed at, and keeps the notice that answers it."""

    def __init__(self, editor: TurnEditor, cursor: Cursor, layout: TableLayout) -> None:
        self.editor, self.cursor, self.layout = editor, cursor, layout
        self.arrangement: Arrangement | None = None  # as the table was last laid out
        self.notice = ""  # the answer to the last input, gone with the next
        self._rows_before: dict[Pieces, int] = {}  # of the sets that the last move should leave lying

    def tell(self, notice: Message | None) -> None:
        self.notice = translate(notice) if notice else self.notice

    def home(self) -> Hashable:
        """Return the place on the rack that is nearest to where the cursor was."""
        draft = self.editor.draft
        if self.editor.picks.rack_hidden:
            return Spot(Zone.RACK)
        on, slots = self.cursor.on, draft.slots
        was = (
            slots.get(on, Slot(0, 0)) if isinstance(on, Piece) else on if isinstance(on, Slot) else Slot(0, 0)
        )
        onward = [piece for piece in draft.rack if slots[piece] >= was]
        return next(iter(onward or draft.rack[-1:]), Slot(0, 0))

    def leave_buttons(self) -> None:
        """Take the cursor back to the tiles, so that Enter lays the picked ones and presses no button."""
        if not isinstance(self.cursor.on, Piece):
            self.cursor.on = self.home()

    def move_cursor(self, dx: int, dy: int) -> None:
        """Move the cursor, and aim the picked tiles at the place that it comes to."""
        editor, was_on_place = self.editor, isinstance(self.cursor.on, Spot | Slot)
        editor.picks.hold_typed()
        self.cursor.move(dx, dy)
        on = self.cursor.on
        if isinstance(on, Spot):
            self.aim(self._landing_on(on))
        elif isinstance(on, Slot) and not editor.all_on_rack:
            editor.aim(Zone.RACK)
        elif was_on_place:
            editor.aim(None)

    def use(self, thing: Hashable) -> None:
        """Pick the tile that is pointed at, or put the picked tiles at the place that is."""
        if isinstance(thing, Piece):
            self.tell(self.editor.toggle(thing))
        elif self.editor.picks and isinstance(thing, Slot):
            self.put_down(Landing(Zone.RACK, slot=thing))
        elif self.editor.picks and isinstance(thing, Spot):
            self.put_down(self._landing_on(thing))

    def aim(self, landing: Landing | None) -> None:
        if landing:
            self.editor.aim(landing.where, landing.at_left, landing.joins)
        else:
            self.editor.aim(None)

    def put_down(self, landing: Landing | None = None) -> bool:
        """Lay the picked tiles at a landing, or else at the previewed place. Returns whether they went."""
        editor, on = self.editor, self.cursor.on
        if landing:
            self.aim(landing)
        preview, was_on_rack = editor.preview, on in editor.draft.rack
        slot = landing.slot if landing else on if isinstance(on, Slot) else None
        landing = landing or self._landing_on(Spot(Zone.FREE_TABLE))
        lying = zip(editor.draft.sets, self.arrangement.cells if self.arrangement else (), strict=False)
        stay_in = {piece: index for index, pieces in enumerate(editor.draft.sets) for piece in pieces}
        picked = editor.picked
        for piece in picked:
            if not (preview and preview.where == stay_in.get(piece)):
                stay_in.pop(piece, None)
        if not (editor.place(slot) and preview):
            self.tell(preview.refusal if preview else None if editor.picks else NOTHING_PICKED)
            return False
        sources = [[stay_in.get(piece) for piece in pieces] for pieces in editor.draft.sets]
        self.layout.expect(Change(sources, landing.cell))
        self._rows_before = {pieces: cell.row for pieces, cell in lying if pieces[0] not in picked}
        if was_on_rack or not isinstance(on, Piece):
            self.cursor.on = self.home()
        return True

    def tell_of_displaced_set(self, arrangement: Arrangement) -> None:
        """Name the set that the last move has pushed out of its row, so that nobody has to look for it."""
        rows, self._rows_before = self._rows_before, {}
        for pieces, cell in zip(self.editor.draft.sets, arrangement.cells, strict=True):
            if rows.get(pieces, cell.row) != cell.row:
                name = set_name(tiles_of(pieces), arrangement.table)
                if cell.row < rows[pieces]:
                    self.notice = say("The row was full, so {set} moved up.", set=name)
                else:
                    self.notice = say("The row was full, so {set} moved down.", set=name)

    def _landing_on(self, spot: Spot) -> Landing:
        if self.arrangement is None or spot.where is Zone.RACK:
            return Landing(spot.where)
        if spot.where is Zone.FREE_TABLE:
            return offered_landing(self.arrangement, self.editor)
        return landing_at_end(spot.where, spot.at_left, self.arrangement, self.editor)

    def nudge(self, rows: int, columns: int) -> None:
        self.cursor.show()
        if isinstance(piece := self.cursor.on, Piece) and piece in self.editor.draft.rack:
            self.editor.nudge(piece, rows, columns)
