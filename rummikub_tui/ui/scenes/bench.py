"""The keyboard's bench with the mouse added: clicking and dragging. Turns and practice build on it."""

from textual.geometry import Offset

from rummikub_tui.session.turn.pieces import Piece
from rummikub_tui.session.turn.places import Area, Where
from rummikub_tui.ui.scenes.drawing.board import Spot
from rummikub_tui.ui.scenes.drawing.canvas import Canvas
from rummikub_tui.ui.scenes.drawing.controls import Press
from rummikub_tui.ui.scenes.drawing.tiles import FLAT, Look, draw_tile
from rummikub_tui.ui.scenes.keyboard_bench import KeyboardBench

TILES_SHOWN_IN_DRAG = 5


class BenchScene(KeyboardBench):
    _grabbed: Piece | None = None  # under the pressed button; it is a click until the pointer leaves it
    _was_picked = False
    dragged_to: Offset | None = None

    def render(self, width: int, height: int) -> Canvas:
        canvas = super().render(width, height)
        if at := self.dragged_to:
            for index, piece in enumerate(self.board.picked[:TILES_SHOWN_IN_DRAG]):
                draw_tile(
                    canvas, at.x + 1 + index * FLAT.width, at.y + 1, piece.tile, FLAT, Look(picked=True)
                )
        return canvas

    def key(self, key: str) -> None:
        self._grabbed = self.dragged_to = None
        super().key(key)

    def mouse_down(self, at: Offset) -> None:
        self.was_armed = self.bench.calm()
        thing = self.thing_at(at)
        self._grabbed, self.dragged_to = thing if isinstance(thing, Piece) else None, None
        if not isinstance(self.cursor, Piece) and thing != self.cursor:
            self.cursor = None
        if isinstance(thing, Spot):
            self.use_spot(thing.where, at)
        elif isinstance(thing, Press):
            self.press(thing)

    def mouse_move(self, at: Offset) -> bool:
        grabbed = self._grabbed
        if grabbed is None or (self.dragged_to is None and self.thing_at(at) == grabbed):
            return False
        if self.dragged_to is None:
            self._was_picked = grabbed in self.board.picked
        self.bench.pick_up((grabbed,))
        if self.bench.draft.is_locked(grabbed):
            self._grabbed = None
        else:
            self.dragged_to = at
            self.bench.aim(self._place_at(at))
        return True

    def mouse_up(self, at: Offset) -> None:
        self.mouse_move(at)
        grabbed, dragged, self._grabbed, self.dragged_to = self._grabbed, self.dragged_to, None, None
        if grabbed is None:
            return
        self.cursor = grabbed
        where = self._place_at(at)
        if not dragged:
            self.bench.toggle(grabbed)
        elif where is Area.RACK:
            self.bench.place_on_rack(before=self._slot_after_drop(grabbed, at))
        elif where is not None:
            self.do_place(at)
        if dragged and not self._was_picked and grabbed in self.bench.picks.read().pieces:
            self.bench.toggle(grabbed)  # the drop was refused, so the tile falls back

    def _place_at(self, at: Offset) -> Where | None:
        thing = self.thing_at(at)
        if isinstance(thing, Piece):
            return next(
                (index for index, pieces in enumerate(self.bench.draft.sets) if thing in pieces), Area.RACK
            )
        return thing.where if isinstance(thing, Spot) else None

    def _slot_after_drop(self, grabbed: Piece, at: Offset) -> Piece | None:
        """A tile dropped on another takes its place, and pushes it towards where it came from."""
        slots, under = self.bench.draft.slots, self.thing_at(at)
        if isinstance(under, Piece):
            index = slots.index(under)
            index += grabbed in slots[:index]
            return slots[index] if index < len(slots) else None
        to_the_right = (t.thing for t in self.targets if at.y in t.region.line_range and t.region.x > at.x)
        return next((thing for thing in to_the_right if isinstance(thing, Piece)), None)
