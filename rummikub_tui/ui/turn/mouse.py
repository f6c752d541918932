"""Clicking and dragging at a board."""

from collections.abc import Hashable
from typing import NamedTuple

from textual.geometry import Offset

from rummikub_tui.engine.sets import is_valid
from rummikub_tui.session.turn.picks import PickInput
from rummikub_tui.session.turn.pieces import Piece, Pieces, table_of
from rummikub_tui.session.turn.places import Zone
from rummikub_tui.ui.drawing.tile_sizes import TileSize
from rummikub_tui.ui.turn.landing import Landing, faces_of, landing_at, landing_clicked, set_at
from rummikub_tui.ui.turn.pointing import Pointing


class Drag(NamedTuple):
    """The picked tiles as they hang from the pointer, in a row."""

    corner: Offset  # of the first tile
    size: TileSize  # the one that the grabbed tile had where it lay
    landing: Landing | None


class Mouse:
    """Turns presses and moves into clicks and drags. A press is a click until the pointer leaves its tile."""

    def __init__(self, pointing: Pointing) -> None:
        self._pointing, self._editor, self._cursor = pointing, pointing.editor, pointing.cursor
        self.drag: Drag | None = None
        self.dropped: Pieces = ()  # by the last input, so they are where they belong and need not slide
        self._grabbed: Pieces = ()
        self._pressed_at = Offset()
        self._pressed: Hashable = None  # what the last single click was on
        self._presses = 0  # in quick succession
        self._picks_before = PickInput()

    def let_go(self) -> None:
        self._grabbed, self.drag, self.dropped = (), None, ()

    def press(self, at: Offset) -> None:
        """Grab the tile or set at a point, or put the picked tiles down there."""
        editor, thing, arrangement = self._editor, self._cursor.thing_at(at), self._pointing.arrangement
        self._pressed, self._pressed_at, self._presses = thing, at, 1
        if isinstance(thing, Piece):
            self._grabbed = (thing,)
        elif arrangement is None or (landing := landing_clicked(at, arrangement, editor)) is None:
            return
        elif editor.picks:
            self._pointing.put_down(landing)
        elif landing.where is Zone.RACK:
            editor.hide_rack(False)
        elif (index := set_at(at, arrangement)) is not None:
            self._grabbed = editor.draft.sets[index]

    def press_again(self, at: Offset) -> None:
        """Handle a double click, which picks a whole set or lays a lone rack tile where it fits."""
        editor, thing = self._editor, self._cursor.thing_at(at)
        self._presses += 1
        if not isinstance(thing, Piece) or thing != self._pressed:
            return
        self._pointing.tell(editor.pick_set(thing))
        if whole_set := editor.draft.set_with(thing):
            self._grabbed = whole_set
        elif (preview := editor.preview) and preview.made and all(map(is_valid, table_of(preview.made))):
            self._pointing.put_down()

    def move(self, at: Offset) -> bool:
        """Drag what is grabbed, and return whether there is something new to paint."""
        editor = self._editor
        if not self._grabbed or (self.drag is None and not self._has_left(at)):
            return False
        if self.drag is None:
            self._picks_before = editor.picks.input
        if refusal := editor.pick_up(self._grabbed):
            self._pointing.tell(refusal)
            self.let_go()
        else:
            self.drag = self._drag_to(at)
            self._pointing.aim(self.drag.landing)
        return True

    def release(self, at: Offset) -> None:
        """Drop what is dragged. If nothing was dragged, pick or unpick the tile that was pressed."""
        self.move(at)
        grabbed, drag, picked = self._grabbed, self.drag, self._editor.picked
        self.let_go()
        if drag and drag.landing and self._pointing.put_down(drag.landing):
            self.dropped = picked
        elif drag:
            self._editor.picks.input = self._picks_before  # the drop was refused, so the tiles fall back
            self._editor.aim(None)
        elif grabbed == (self._pressed,) and self._presses == 1:
            self._cursor.on = grabbed[0]
            self._pointing.tell(self._editor.toggle(grabbed[0]))

    def _has_left(self, at: Offset) -> bool:
        if isinstance(self._pressed, Piece):
            return self._cursor.thing_at(at) != self._pressed
        return at != self._pressed_at

    def _drag_to(self, at: Offset) -> Drag:
        """Hang the picked tiles from the pointer, which holds the grabbed one where it was pressed."""
        editor, arrangement = self._editor, self._pointing.arrangement
        assert arrangement, "something was grabbed"
        held = self._pressed if isinstance(self._pressed, Piece) else self._grabbed[0]
        size = (arrangement.room.rack if held in editor.draft.rack else arrangement.room.table).size
        grip = self._pressed_at - faces_of(arrangement, editor.draft)[held].offset
        grip += Offset(editor.picked.index(held) * size.across, 0)
        return Drag(at - grip, size, landing_at(at, arrangement, editor, grip.x / size.across))
