"""The board: it takes a scene's input for the table and the rack, lays them out and paints them."""

from collections.abc import Callable, Hashable

from textual.geometry import Offset, Region, Size

from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.refusals import Reason, Refusal
from rummikub_tui.engine.sets import same_table
from rummikub_tui.i18n.language import Phrase, say
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.phases import Action
from rummikub_tui.session.turn.editor import TurnEditor
from rummikub_tui.session.turn.hints import Hints
from rummikub_tui.session.turn.picks import RACK_HIDDEN
from rummikub_tui.session.turn.pieces import Piece
from rummikub_tui.session.turn.places import Zone
from rummikub_tui.session.turn.rack import RackShape, Slot
from rummikub_tui.session.turn.table_editor import TableEditor
from rummikub_tui.storage.matches.turn_file import BY_COLOUR, BY_NUMBER, BY_SETS
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.arrangement import Arrangement
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.clock import draw_rack_edge
from rummikub_tui.ui.drawing.motion import Glide
from rummikub_tui.ui.drawing.room import Room
from rummikub_tui.ui.drawing.table_layout import TableLayout
from rummikub_tui.ui.drawing.tiles import Mark
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.turn import painting
from rummikub_tui.ui.turn.footer import draw_footer
from rummikub_tui.ui.turn.hinting import Hinting
from rummikub_tui.ui.turn.landing import table_faces
from rummikub_tui.ui.turn.mouse import Mouse
from rummikub_tui.ui.turn.pointing import Pointing
from rummikub_tui.ui.turn.spelling import Spelling
from rummikub_tui.ui.turn.status import Status, rack_label, while_picking
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.words.notation import vocabulary
from rummikub_tui.words.refusals import refusal_sentence

SMALL_TILES = Phrase("The tiles had to shrink. A larger window brings the large numbers back.")
SORTED = {
    BY_COLOUR: Phrase("Your rack is sorted by colour."),
    BY_NUMBER: Phrase("Your rack is sorted by number."),
    BY_SETS: Phrase("Your rack is sorted into sets, and pairs that lack one tile."),
}
LONGEST_PASTE = 10_000


class Board:
    """A `TurnEditor` on the screen. `Spelling`, `Pointing`, `Mouse` and `Hinting` are its parts."""

    def __init__(
        self,
        scene: Scene,
        editor: TurnEditor,
        layout: TableLayout,
        hints: Hints | None = None,
        fresh: frozenset[Piece] = frozenset(),
        on_enter: Callable[[], bool] = lambda: False,
    ) -> None:
        """Make a board. The `fresh` pieces are marked, as the player has not seen them before.

        `on_enter` gets Enter when nothing is picked, and returns whether it had a use for it.
        """
        self.editor, self._scene, self._fresh, self._on_enter = editor, scene, fresh, on_enter
        editor.picks.vocabulary = vocabulary()
        self._pointing = Pointing(editor, scene.cursor, layout)
        self._mouse, self._spelling = Mouse(self._pointing), Spelling(editor)
        self._hinting = Hinting(hints, self._pointing, self._after_hint_step)
        self._glide, self._hint_moved = Glide(), False
        self._sets_laid_out = editor.draft.sets
        self._awaiting_enter: tuple[Status, Action] | None = None
        self._must_play: frozenset[Piece] = frozenset()  # marked after a refused draw
        self.spoken_of: frozenset[Piece] = frozenset()  # marked for a lesson
        self._tells_of_small_tiles = False

    # What its scene asks of it

    @property
    def notice(self) -> str:
        return self._pointing.notice

    @property
    def set_regions(self) -> tuple[Region, ...]:
        return self._pointing.arrangement.regions if self._pointing.arrangement else ()

    def remark(self, text: str) -> None:
        """Show a sentence in the status line until the next input."""
        self._pointing.notice = text

    def tell(self, answer: Message | None) -> None:
        """Show the editor's answer until the next input, if it gave one."""
        self._pointing.tell(answer)

    def refuse(self, refusal: Refusal) -> None:
        self.remark(refusal_sentence(refusal))
        if refusal.reason is Reason.MUST_PLAY:
            self._must_play = frozenset(p for p in self.editor.draft.slots if p.tile in refusal.tiles)
            # The usual sentence names tiles, which may be hidden or already laid.
            if self.editor.picks.rack_hidden or self.editor.draft.played:
                self.remark(say("You must play when you can."))

    def await_enter(self, prompt: Status, action: Action) -> None:
        """Run the action if the very next key is Enter. Any other key calls it off and does its usual job."""
        self._awaiting_enter = prompt, action

    def undo(self) -> None:
        """Undo one step. By mouse it first puts down what is picked, since the mouse has no Escape."""
        if self._scene.game.by_mouse and self.editor.picks:
            self.editor.drop_picks()
        else:
            self._pointing.tell(self.editor.undo())

    def status(self, at_rest: Status) -> Status:
        """Return what the board has to say, or else the scene's own words."""
        editor, cursor = self.editor, self._scene.cursor
        if self._awaiting_enter:
            return self._awaiting_enter[0]
        status = at_rest
        if editor.picks:
            status = while_picking(editor, self._scene.game.by_mouse, dragging=bool(self._mouse.drag))
        if self._hinting.is_showing:
            return Status(self.notice, warning=True)
        if self.notice:
            is_news = editor.draft.changed and not editor.picks and self.notice != status.now
            return Status(self.notice, status.now if is_news else "", warning=True)
        if cursor.visible and isinstance(cursor.on, Slot) and editor.picks and editor.all_on_rack:
            return status._replace(also=say("Space moves the picked tiles here."))
        return status

    def home_cursor(self) -> Hashable:
        return self._pointing.home()

    @property
    def moving(self) -> bool:
        return bool(self._glide)

    def tick(self) -> Hashable:
        """Return what changes the picture with no key or click: motion, and a phone at work in the draft."""
        return self._glide.tick(self._scene.game.time.steady()), self.editor.draft.history

    def lay_out(
        self, window: Size, rack_room: int = 0, body: Region | None = None, *, makes_room: bool = False
    ) -> Room:
        """Lay out table and rack, and set tiles sliding to their new places.

        `rack_room` is the largest rack at the table, so that the table lies alike for everyone.
        With `makes_room`, a turn that has not begun first makes room, in case no cover has done so.
        """
        draft, game, pointing = self.editor.draft, self._scene.game, self._pointing
        tiles, before, is_first = len(draft.position.rack), pointing.layout.current, not pointing.arrangement
        after = pointing.arrangement = pointing.layout.arrange(
            draft.table,
            window,
            max(rack_room, tiles),
            rack_tiles=tiles,
            body=body,
            between_turns=makes_room and is_first and not draft.changed,
        )
        if not isinstance(self.editor, TableEditor):  # or the phone gives the rack its shape
            draft.shape = RackShape(after.room.rack.rows, after.room.rack.columns)
        if before is not after:
            pointing.tell_of_displaced_set(after)
        if before and before is not after and game.motion:
            self._start_motion(before, after, is_first)
        self._hint_moved, self._sets_laid_out = False, draft.sets
        if after.lost_numerals and game.felt_theme.blocks and SMALL_TILES not in game.said_once:
            game.said_once.add(SMALL_TILES)
            self._tells_of_small_tiles = True
        return after.room

    def paint(self, canvas: Canvas, status: Status, clock: Clock | None = None, note: str = "") -> None:
        """Paint the table, the rack and the status. The `note` stands on the rack's edge."""
        editor, arrangement = self.editor, self._pointing.arrangement
        assert arrangement, "lay_out comes first"
        draw_rack_edge(canvas, arrangement.room.edge, rack_label(editor.draft, note), clock)
        painting.draw_board(canvas, arrangement, editor, self._marks(), self._mouse.drag, self._glide)
        if self._tells_of_small_tiles and not self._hinting.is_showing:
            status = status._replace(also=SMALL_TILES())
        if isinstance(button := self._scene.cursor.on, Button) and not (self._awaiting_enter or self.notice):
            presses = say("Enter presses {button}.", button=str(button.label))
            status = Status(presses, status.now if status.warning else "")
        draw_footer(canvas, status, editor.picks.text)

    def _start_motion(self, before: Arrangement, after: Arrangement, is_first: bool) -> None:
        editor, marks = self.editor, self._marks()
        if self._hint_moved:
            motion = painting.hint_motion(before, after, editor, marks)
        elif not is_first:
            faces = table_faces(before, self._sets_laid_out)
            lay_at = {piece: face.offset for piece, face in faces.items() if piece not in self._mouse.dropped}
            motion = painting.sliding_motion(lay_at, after, editor, marks)
        elif same_table(before.table, after.table):
            motion = painting.opening_motion(before, after, editor, marks)
        else:
            return
        self._glide.start(motion, self._scene.game.time.steady())

    def _marks(self) -> dict[Piece, Mark]:
        """Return the pieces to tint. Once the player has laid tiles, only those count as fresh."""
        hint, played = self._hinting.marked, self.editor.draft.played
        hinted = hint.played | hint.involved | self.spoken_of | (frozenset() if played else self._must_play)
        return dict.fromkeys(played or self._fresh, Mark.FRESH) | dict.fromkeys(hinted, Mark.HINTED)

    # Input, which the scene offers to it first

    def takes_key(self, key: str, action: str | None) -> bool:
        """Return whether the board used a key itself, so that the action that it is bound to must not run."""
        awaiting = self._awaiting_enter
        self._begin_input(asks_hint=action == "hint")
        if awaiting and key in keys.ENTER + keys.SPACE + keys.BACK + keys.DELETE:
            self._spelling.interrupt()
            if key in keys.ENTER:
                awaiting[1]()
            return True
        if self._spelling.takes(key, is_command=action is not None, now=self._scene.game.time.steady()):
            self._pointing.leave_buttons()
            return True
        return False

    def click(self, at: Offset) -> None:
        self.button_clicked(asks_hint=False)
        self._mouse.press(at)

    def button_clicked(self, *, asks_hint: bool) -> None:
        """End what was waiting on the last input, as any click does."""
        self._begin_input(asks_hint=asks_hint)
        self._spelling.interrupt()

    def click_again(self, at: Offset) -> None:
        self._mouse.press_again(at)

    def mouse_move(self, at: Offset) -> bool:
        return self._mouse.move(at)

    def mouse_up(self, at: Offset) -> None:
        self._mouse.release(at)

    def right_click(self) -> None:
        self._begin_input()
        self._spelling.interrupt()
        self.editor.drop_picks()

    def paste(self, text: str) -> None:
        self._begin_input()
        self._spelling.interrupt()
        lines = (line.partition("#")[0] for line in text[:LONGEST_PASTE].splitlines())
        self.editor.type("".join(char if char.isprintable() else " " for char in "|".join(lines)))
        self._pointing.leave_buttons()

    def _begin_input(self, *, asks_hint: bool = False) -> None:
        """End the notice, the drag and whatever else lasts only until the next input."""
        self.remark("")
        self._awaiting_enter, self._tells_of_small_tiles = None, False
        self._mouse.let_go()
        self._glide.stop()
        if not asks_hint:
            self._hinting.call_off()

    # What the keys and buttons do

    def move_cursor(self, dx: int, dy: int) -> None:
        self._pointing.move_cursor(dx, dy)

    def nudge(self, rows: int, columns: int) -> None:
        self._pointing.nudge(rows, columns)

    def hint(self) -> None:
        self._hinting.ask(self._scene)

    def pick(self) -> None:
        if self.editor.picks.text:
            self.editor.type(" ")
        else:
            self._pointing.use(self._scene.cursor.on)

    def place(self) -> None:
        if self.editor.picks or not self._on_enter():
            self._pointing.put_down()

    def new_set(self) -> None:
        self.editor.aim(Zone.FREE_TABLE)
        if not self.editor.picks:
            self.remark(say("Pick the tiles for the new set."))

    def sort(self) -> None:
        if self.editor.picks.rack_hidden:
            self._pointing.tell(RACK_HIDDEN)
        else:
            self.editor.draft.sort_rack()
            self.remark(SORTED[self.editor.draft.sort]())

    def tidy_table(self) -> None:
        self.editor.sort_table()
        self._pointing.layout.tidy()
        self.remark(say("The sets on the table are sorted."))

    def _after_hint_step(self) -> None:
        self._hint_moved = True
