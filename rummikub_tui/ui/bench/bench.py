"""The bench: it takes a scene's input for the table and the rack, lays them out and paints them."""

from collections.abc import Hashable
from functools import partial

from textual.geometry import Offset, Size

from rummikub_tui.engine.tiles import Tile
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.turn.hints import Hints
from rummikub_tui.session.turn.notices import Notice, Told
from rummikub_tui.session.turn.pieces import Piece
from rummikub_tui.session.turn.places import Zone
from rummikub_tui.session.turn.rack import Shape, Slot
from rummikub_tui.session.turn.workbench import Workbench
from rummikub_tui.ui.bench import commands, painting
from rummikub_tui.ui.bench.footer import Footer, bench_buttons, draw_footer
from rummikub_tui.ui.bench.hands import Hands
from rummikub_tui.ui.bench.hinting import Hinting
from rummikub_tui.ui.bench.mouse import Mouse
from rummikub_tui.ui.bench.spelling import Spelling
from rummikub_tui.ui.drawing.buttons import Button
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.clock import draw_edge
from rummikub_tui.ui.drawing.grid import Cell
from rummikub_tui.ui.drawing.motion import motion_between
from rummikub_tui.ui.drawing.room import HEADER_ROWS, Room
from rummikub_tui.ui.drawing.sets import draw_sets
from rummikub_tui.ui.drawing.table_layout import TableLayout
from rummikub_tui.ui.drawing.tiles import Look, Mark
from rummikub_tui.ui.felt.commands import DOWN, LEFT, RIGHT, UP, Action, Actions, Command
from rummikub_tui.ui.felt.glide import Glide
from rummikub_tui.ui.felt.part import ScenePart
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.words import bench as words
from rummikub_tui.words.notation import vocabulary
from rummikub_tui.words.turn import Status, rack_label, while_picking

LONGEST_PASTE = 10_000


class Bench(ScenePart):
    def __init__(
        self,
        scene: Scene,
        work: Workbench,
        layout: TableLayout,
        hints: Hints | None = None,
        fresh: frozenset[Piece] = frozenset(),
        on_enter: Action | None = None,
    ) -> None:
        """`fresh` is what the player has not seen before. `on_enter` is for Enter with nothing picked."""
        self.work, self._scene, self._fresh, self._on_enter = work, scene, fresh, on_enter
        work.picks.vocabulary = vocabulary()
        self._hands = Hands(work, scene.cursor, layout)
        self._mouse, self._spelling = Mouse(self._hands), Spelling(work)
        self._hinting = Hinting(hints, self._hands, self._glide_next)
        self._glide, self._glides_next = Glide(), False
        self._shows_more = False

    # What its scene asks of it

    def actions(self) -> Actions:
        work, hands, cursor = self.work, self._hands, self._scene.cursor
        actions: Actions = {
            commands.TYPE: hands.leave_buttons,
            LEFT: partial(hands.move_cursor, cursor.sideways, -1),
            RIGHT: partial(hands.move_cursor, cursor.sideways, 1),
            UP: partial(hands.move_cursor, cursor.vertically, -1),
            DOWN: partial(hands.move_cursor, cursor.vertically, 1),
            commands.PICK: self._space,
            commands.ENTER: self._enter,
            commands.PLACE: hands.put_down,
            commands.NEXT_PLACE: lambda: hands.tell(work.aim_at_next()),
            commands.PREVIOUS_PLACE: lambda: hands.tell(work.aim_at_next(-1)),
            commands.NEW_SET: self._new_set,
            commands.OTHER_COPY: lambda: hands.tell(work.take_other_copy()),
            commands.DELETE: work.delete_last,
            commands.CLEAR: work.drop_picks,
            commands.NUDGE_LEFT: partial(hands.nudge, 0, -1),
            commands.NUDGE_RIGHT: partial(hands.nudge, 0, 1),
            commands.NUDGE_UP: partial(hands.nudge, -1, 0),
            commands.NUDGE_DOWN: partial(hands.nudge, 1, 0),
            commands.UNDO: lambda: hands.tell(work.undo()),
            commands.REDO: lambda: hands.tell(work.redo()),
            commands.RESET: lambda: hands.tell(work.reset()),
            commands.SORT: self._sort,
            commands.HINT: lambda: self._hinting.ask(self._scene.host),
            commands.MORE: self._show_more,
        }
        if work.draft.rack_only:
            for_the_table = (commands.NEXT_PLACE, commands.NEW_SET, commands.RESET, commands.HINT)
            return {command: action for command, action in actions.items() if command not in for_the_table}
        return actions

    @property
    def notice(self) -> str:
        return self._hands.notice

    def remark(self, text: str) -> None:
        """Until the next input."""
        self._hands.notice = text

    def status(self, at_rest: Status) -> Status:
        """What the bench has to say, or else the scene's own words."""
        status = while_picking(self.work) if self.work.picks else at_rest
        if self.notice:
            return Status(self.notice, status.also if self.notice in status.now else status.now, warning=True)
        if self._mouse.landing and not status.warning:
            return Status(words.LET_GO())
        if isinstance(self._scene.cursor.on, Slot) and self.work.picks and self.work.all_on_rack:
            return status._replace(also=words.SPACE_MOVES_HERE())
        return status

    def home_cursor(self) -> Hashable:
        return self._hands.home()

    @property
    def moving(self) -> bool:
        return bool(self._glide)

    def tick(self) -> Hashable:
        return self._glide.tick(self._scene.host.time.steady())

    def lay_out(self, window: Size, rack_room: int = 0, top: int = HEADER_ROWS) -> Room:
        """`rack_room` is the largest rack at the table, so that the table lies alike for everyone."""
        draft, before = self.work.draft, self._hands.arrangement
        tiles = len(draft.position.rack)
        after = self._hands.arrangement = self._hands.layout.arrange(
            draft.table, window, max(rack_room, tiles), rack_tiles=tiles, top=top
        )
        draft.shape = Shape(after.room.rack.rows, after.room.rack.columns)
        if before is not after:
            self._glide.stop()
        if before and self._glides_next:
            looks = painting.looks_on(draft.sets, self._looks())
            motion = motion_between(before, after, looks, partial(self._place_on_rack, after.room))
            self._glide.start(motion, self._scene.host.time.steady())
        self._glides_next = False
        return after.room

    def paint(self, canvas: Canvas, footer: Footer, clock: Clock | None = None) -> None:
        work, arrangement, looks = self.work, self._hands.arrangement, self._looks()
        assert arrangement, "lay_out comes first"
        sets, involved = work.draft.sets, self._hinting.marked.involved
        draw_edge(canvas, arrangement.room.edge, rack_label(work.draft), clock)
        painting.draw_rack(canvas, arrangement.room.rack, work, looks, self._mouse.landing)
        if not self._glide:
            hinted = frozenset(index for index, pieces in enumerate(sets) if pieces[0] in involved)
            draw_sets(canvas, arrangement, painting.looks_on(sets, looks), hinted)
        if not work.draft.rack_only:
            painting.draw_handles(canvas, arrangement, work, self._mouse.landing)
        self._glide.paint(canvas)
        middle = self._buttons(footer)
        on = next((b for b in (footer.left, footer.right, *middle) if b and b.thing is canvas.cursor), None)
        if on and not self._scene.question and not self.notice:
            warning = footer.status.now if footer.status.warning else ""
            footer = footer._replace(status=Status(words.presses(on.label), warning))
        draw_footer(canvas, footer, middle, work.picks.text)
        if self._mouse.dragged_to:
            painting.draw_dragged(canvas, self._mouse.dragged_to, work.picked)

    # Input, which the scene offers to it first

    def takes_key(self, key: str, command: Command | None) -> bool:
        self._begin_input(asks_hint=command is commands.HINT)
        if self._spelling.takes(key, is_command=command is not None, now=self._scene.host.time.steady()):
            self._hands.leave_buttons()
            return True
        return False

    def takes_click(self, at: Offset) -> bool:
        self._begin_input(asks_hint=self._scene.cursor.thing_at(at) is commands.HINT)
        self._spelling.interrupt()
        return self._mouse.press(at)

    def takes_double_click(self, at: Offset) -> bool:
        return self._mouse.press_again(at)

    def mouse_move(self, at: Offset) -> bool:
        return self._mouse.move(at)

    def mouse_up(self, at: Offset) -> None:
        self._mouse.release(at)

    def right_click(self) -> None:
        self._begin_input()
        self._spelling.interrupt()
        self.work.drop_picks()

    def paste(self, text: str) -> None:
        self._begin_input()
        self._spelling.interrupt()
        lines = (line.partition("#")[0] for line in text[:LONGEST_PASTE].splitlines())
        self.work.type("".join(char if char.isprintable() else " " for char in "|".join(lines)))
        self._hands.leave_buttons()

    def _begin_input(self, *, asks_hint: bool = False) -> None:
        self.remark("")
        self._mouse.let_go()
        self._glide.stop()
        if not asks_hint:
            self._hinting.call_off()

    # Commands that take more than a line

    def _space(self) -> None:
        on = self._scene.cursor.on
        if self.work.picks.text:
            self.work.type(" ")
        elif isinstance(on, Command):
            self._scene.press(on)
        else:
            self._hands.use(on)

    def _enter(self) -> None:
        if isinstance(on := self._scene.cursor.on, Command):
            self._scene.press(on)
        elif self._on_enter and not self.work.picks:
            self._on_enter()
        else:
            self._hands.put_down()

    def _new_set(self) -> None:
        self.work.aim(Zone.FREE_TABLE)
        if not self.work.picks:
            self.remark(words.PICK_FOR_NEW_SET())

    def _sort(self) -> None:
        if self.work.picks.rack_hidden:
            self._hands.tell(Told(Notice.RACK_HIDDEN))
        else:
            self.work.draft.sort_rack()
            self.remark(words.sorted_by(self.work.draft.sort))

    def _show_more(self) -> None:
        self._shows_more = not self._shows_more

    def _glide_next(self) -> None:
        self._glides_next = self._scene.host.motion

    # Parts of a frame

    def _looks(self) -> dict[Piece, Look]:
        """Of the few pieces that do not look plain."""
        marks = dict.fromkeys(self._fresh, Mark.FRESH)
        marks |= dict.fromkeys(self._hinting.marked.played, Mark.HINTED)
        marks |= dict.fromkeys(self.work.draft.played, Mark.PLAYED)
        picked = self.work.picked
        return {piece: Look(marks.get(piece, Mark.NONE), piece in picked) for piece in (*marks, *picked)}

    def _buttons(self, footer: Footer) -> list[Button]:
        usual = bench_buttons(self.work, has_hints=self._hinting.hints is not None)
        if self.work.picks or not footer.more:
            return usual
        return (
            [commands.MORE.button(), *footer.more] if self._shows_more else [*usual, commands.MORE.button()]
        )

    def _place_on_rack(self, room: Room, tile: Tile) -> Offset | None:
        draft = self.work.draft
        slot = next((draft.slots[piece] for piece in draft.played if piece.tile == tile), None)
        return room.rack.faces(Cell(*slot)).offset if slot else None
