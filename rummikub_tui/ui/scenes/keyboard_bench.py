"""A table and a rack under the player's hands: how they are painted, and what each key does."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from functools import partial

from textual.geometry import Offset, Region

from rummikub_tui.session.turn.hint_plan import Plan
from rummikub_tui.session.turn.hints import Hints, Marked
from rummikub_tui.session.turn.pieces import Piece
from rummikub_tui.session.turn.places import Area, Where
from rummikub_tui.session.turn.spelling import goes_on_spelling
from rummikub_tui.session.turn.status import Status
from rummikub_tui.session.turn.workbench import Final, Workbench
from rummikub_tui.ui import keys
from rummikub_tui.ui.scene import Scene
from rummikub_tui.ui.scenes.drawing.board import Board, Drawn, Spot, draw_board
from rummikub_tui.ui.scenes.drawing.canvas import Canvas
from rummikub_tui.ui.scenes.drawing.controls import Button, Press, draw_buttons
from rummikub_tui.ui.scenes.drawing.header import footer_rows
from rummikub_tui.ui.scenes.drawing.status_bar import draw_status
from rummikub_tui.ui.scenes.drawing.table_layout import TableLayout
from rummikub_tui.ui.scenes.drawing.tiles import Mark
from rummikub_tui.words.hints import hint_text

MORE, DRAW = Press("more"), Press("draw")
PICKING_AIDS = (keys.NEW_SET, keys.NEXT_PLACE, keys.OTHER_COPY, keys.CLEAR)


class KeyboardBench(Scene):
    shows_tiles = True

    def take_up(self, bench: Workbench, hints: Hints | None, layout: TableLayout) -> None:
        self.bench, self.hints, self.layout = bench, hints, layout
        self.fresh: frozenset[Piece] = frozenset()  # what has changed since this player last looked
        self.was_armed: Final | None = None
        self.cursor = None
        self._more_buttons = False
        self._hints_asked = 0

    @property
    def asks_to_confirm(self) -> bool:
        return self.bench.armed is not None

    @abstractmethod
    def finish(self, action: Final) -> None:
        """End the turn, or draw."""

    # Painting

    def paint_board(self, canvas: Canvas, body: Region) -> Drawn:
        draft = self.bench.draft
        marked = self.hints.marked if self.hints else Marked()
        marks = dict.fromkeys(self.fresh, Mark.FRESH)
        marks |= dict.fromkeys(marked.played, Mark.HINTED)
        marks |= dict.fromkeys(draft.played, Mark.PLAYED)
        hinted = frozenset(index for index, pieces in enumerate(draft.sets) if pieces[0] in marked.involved)
        picked = self.bench.picks.read().pieces
        self.board = Board(draft.sets, draft.slots, marks, picked, self.bench.preview, hinted, live=True)
        self._drawn = draw_board(canvas, body, self.board, self.layout)
        return self._drawn

    def paint_footer(
        self, canvas: Canvas, status: Status, main: Sequence[Button], more: Sequence[Button]
    ) -> None:
        more = [*(command.button() for command in PICKING_AIDS), *more]
        button = next((button for button in (*main, *more) if button.press == self.cursor), None)
        if (button or self.cursor == MORE) and not self.bench.armed and not self.bench.notice:
            status = Status(
                f"Enter presses {button.label if button else 'More'}.", status.now if status.warning else ""
            )
        draw_status(canvas, status, self.bench.picks.text)
        if sum(button.width for button in more) + len("[More]") > canvas.width:
            more = [button._replace(key="") for button in more]
        if footer_rows(canvas) > 3:
            draw_buttons(canvas, canvas.height - 2, main)
            draw_buttons(canvas, canvas.height - 1, more)
        else:
            draw_buttons(
                canvas, canvas.height - 1, [*(more if self._more_buttons else main), Button("More", MORE)]
            )

    def editing_buttons(self) -> list[Button]:
        editing = (keys.UNDO, keys.REDO, keys.RESET, keys.SORT, keys.HINT)
        place = Button(keys.PLACE.label, Press("place"), lit=self.board.preview is not None)
        return [place, *(command.button() for command in editing)]

    def home_cursor(self, stops: list[Hashable]) -> Hashable:
        draft = self.bench.draft
        at = draft.slots.index(self.cursor) if self.cursor in draft.slots else 0
        onward = (*draft.slots[at:], *reversed(draft.slots[:at]))
        return next((piece for piece in onward if piece in draft.rack), Spot(Area.RACK))

    # Keys

    def command_for(self, key: str) -> keys.Command | None:
        return keys.TYPE if goes_on_spelling(self.bench.picks.text, key) else super().command_for(key)

    def key(self, key: str) -> None:
        self.was_armed = self.bench.calm()
        only_calls_off = key in ("escape", "backspace") or (key == "space" and self.cursor != DRAW)
        if not (self.was_armed and only_calls_off):
            super().key(key)

    def paste(self, text: str) -> None:
        self.bench.calm()
        lines = (line.partition("#")[0] for line in text[:10_000].splitlines())
        self.do_type("".join(char if char.isprintable() else " " for char in "|".join(lines)))

    def do_type(self, text: str) -> None:
        self.bench.type(text)
        if not isinstance(self.cursor, Piece):
            self.cursor = None

    def do_move(self, key: str) -> None:
        was_on_spot = isinstance(self.cursor, Spot)
        self.bench.picks.hold_typed()
        super().do_move(key)
        # Passing over the end of the rack must not turn Enter into a reordering. Space there still is one.
        all_on_rack = set(self.bench.picks.read().pieces) <= set(self.bench.draft.rack)
        if isinstance(self.cursor, Spot) and not (self.cursor.where is Area.RACK and all_on_rack):
            self.bench.aim(self.cursor.where)
        elif was_on_spot:
            self.bench.aim(None)

    def do_pick(self) -> None:
        if self.bench.picks.text:
            self.bench.type(" ")
        elif isinstance(self.cursor, Piece):
            self.bench.toggle(self.cursor)
        elif isinstance(self.cursor, Spot):
            self.use_spot(self.cursor.where)
        else:
            self.do_choose()

    def use_spot(self, where: Where, at: Offset | None = None) -> None:
        """A spot places what is picked. With empty hands it picks up its whole set."""
        if self.bench.picks:
            self.bench.aim(where)
            on_spot = any(
                t.stop and t.thing == Spot(where) and at and t.region.contains(*at) for t in self.targets
            )
            self.do_place(None if on_spot else at)
        elif isinstance(where, int):
            self.bench.pick_up(self.bench.draft.sets[where])
            self.cursor = self.bench.draft.sets[where][-1]

    def do_enter(self) -> None:
        if self.was_armed:
            self.finish(self.was_armed)
        elif isinstance(self.cursor, Press):
            self.do_choose()
        elif self.bench.can_go_out and not self.bench.picks:
            self.finish(Final.END_TURN)
        else:
            self.do_place()

    def do_place(self, at: Offset | None = None) -> None:
        """A new set goes where the preview showed it, or where the mouse put it."""
        preview, drawn, on_rack = self.bench.preview, self._drawn, self.cursor in self.bench.draft.rack
        if not (self.bench.place() and preview):
            return
        cell = drawn.arrangement.cell_at(drawn.table_area, *at) if at else drawn.free_cell
        if preview.where is Area.FREE_TABLE and cell:
            self.layout.wish(len(preview.sets) - len(preview.made), cell)
        if on_rack or not isinstance(self.cursor, Piece):
            self.cursor = self.home_cursor([])

    def do_next_place(self) -> None:
        self.bench.aim_at_next()

    def do_previous_place(self) -> None:
        self.bench.aim_at_next(-1)

    def do_new_set(self) -> None:
        self.bench.aim(Area.FREE_TABLE)
        if not self.bench.picks:
            self.bench.notice = "Pick the tiles for the new set."

    def do_other_copy(self) -> None:
        self.bench.take_other_copy()

    def do_delete(self) -> None:
        self.bench.delete_last()

    def do_clear(self) -> None:
        self.bench.drop_picks()

    def do_undo(self) -> None:
        self.bench.undo()

    def do_redo(self) -> None:
        self.bench.redo()

    def do_reset(self) -> None:
        self.bench.reset()

    def do_sort(self) -> None:
        self.bench.sort_rack()

    def do_more(self) -> None:
        self._more_buttons = not self._more_buttons

    def do_ask_end_turn(self) -> None:
        self.bench.arm(Final.END_TURN)

    def do_ask_draw(self) -> None:
        self.bench.arm(Final.DRAW)

    def do_end_turn(self) -> None:
        self.finish(Final.END_TURN)

    def do_draw(self) -> None:
        """The button asks again only if something would be undone."""
        if self.bench.draft.changed and self.was_armed is not Final.DRAW:
            self.bench.armed = Final.DRAW
        else:
            self.finish(Final.DRAW)

    def do_hint(self) -> None:
        hints = self.hints
        if hints is None:
            self.bench.notice = "Hints are off for you. They are chosen for each seat at set-up."
        elif (think := hints.thinking()) is None:
            self.bench.notice = hint_text(hints.give())
        else:
            self.bench.notice = "Thinking…"
            self._hints_asked += 1
            if self._hints_asked == 1:
                self.host.in_background(think, partial(self._hint_ready, hints))

    def _hint_ready(self, hints: Hints, plan: Plan) -> None:
        if hints is self.hints:
            self.bench.calm()
            for _ in range(self._hints_asked):
                self.bench.notice = hint_text(hints.give(plan))
            self._hints_asked = 0
