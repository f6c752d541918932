"""A scene with a board: the keys, the mouse and the buttons that every turn and exercise has."""

from collections.abc import Hashable, Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Size

from rummikub_tui.i18n.language import Phrase, say
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.room import footer_of
from rummikub_tui.ui.felt.scene import LEFT_BUTTON, RIGHT_BUTTON, Scene
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.terminal.key_events import key_name
from rummikub_tui.ui.turn.board import Board
from rummikub_tui.ui.turn.more_buttons import MoreButtons
from rummikub_tui.ui.widgets.bars import ButtonBar
from rummikub_tui.ui.widgets.controls import Button

NEED_THE_TABLE = ("aim_at_next", "new_set", "reset")  # actions that end when a tile is drawn

# These keys lie among those that name tiles, and so wait for Enter. Their buttons act at once.
# Translators: {key} is a letter, which is followed by the Enter key.
THEN_ENTER = Phrase("{key} Enter")
END_TURN_KEY = bind(keys.END, "end_turn_after_enter", Phrase("end your turn"), THEN_ENTER)
DRAW_KEY = bind(keys.DRAW, "draw_after_enter", Phrase("draw a tile, or pass"), THEN_ENTER)


class BoardScene(Scene):
    """A scene that hands its keys, mouse and buttons to a board.

    A subclass makes `board`, adds its own buttons, and has `action_menu` and `action_end_turn`.
    """

    DEFAULT_CSS = """
    BoardScene {
        /* A button is as wide whatever it says, so that the row lies still. */
        #draw { min-width: 8; margin-right: 2; }
        #end-turn { min-width: 10; }
    }
    """
    # Translators: phrases in small letters say what a key does, in the help. At most 26 characters.
    BINDINGS: ClassVar[list[BindingType]] = [
        bind(keys.SPACE, "pick", Phrase("pick, unpick or press")),
        bind(keys.ENTER, "place", Phrase("lay the picked tiles")),
        bind(keys.NEXT, "aim_at_next(1)", Phrase("preview the next place")),
        bind(keys.PREVIOUS, "aim_at_next(-1)"),
        bind(keys.NEW_SET, "new_set", Phrase("preview a new set")),
        bind(keys.OTHER_COPY, "other_copy", Phrase("take the other copy")),
        bind(keys.DELETE, "delete", Phrase("delete a letter or a pick")),
        bind(keys.BACK, "drop_picks", Phrase("put picked tiles down")),
        bind(keys.MOVE_LEFT, "nudge(0, -1)", Phrase("move a tile on the rack"), Phrase("Shift+Arrow")),
        bind(keys.MOVE_RIGHT, "nudge(0, 1)"),
        bind(keys.MOVE_UP, "nudge(-1, 0)"),
        bind(keys.MOVE_DOWN, "nudge(1, 0)"),
        bind(keys.REDO, "redo", Phrase("redo")),  # before undo, which would take the capital too
        bind(keys.UNDO, "undo", Phrase("undo")),
        bind(keys.RESET, "reset", Phrase("put the whole turn back")),
        bind(keys.SORT, "sort", Phrase("sort your rack")),
        bind(keys.TIDY, "tidy_table", Phrase("put the table in order")),
        bind(keys.HINT, "hint", Phrase("hint; again for more")),
    ]
    AUTO_FOCUS = ""  # a button has the focus only while the cursor is on it

    shows_tiles = takes_tile_names = True
    board: Board
    has_hints = False
    _bound: dict[str, str]  # the action of each letter
    _more: MoreButtons | None = None

    # The buttons

    def left_buttons(self) -> Sequence[Button]:
        """Return the buttons that follow Menu."""
        return ()

    def right_buttons(self) -> Sequence[Button]:
        """Return the buttons that come before End turn."""
        return ()

    def more_buttons(self) -> Sequence[Button]:
        """Return the buttons that More brings up, apart from Help."""
        # Translators: these share one row with Hide rack and Help. Keep them short.
        buttons = [Button(say("Redo"), action="screen.redo", key=keys.REDO)]
        if not self.board.editor.draft.rack_only:
            buttons.append(Button(say("Put all back"), action="screen.reset", key=keys.RESET))
        return [*buttons, Button(say("Tidy table"), action="screen.tidy_table", key=keys.TIDY)]

    def compose(self) -> ComposeResult:
        # Translators: Undo, Sort, Hint, Menu, More, Draw and End turn share one row. Keep them short.
        self.undo_button = Button(say("Undo"), action="screen.undo", id="undo")
        self.hint_button = Button(say("Hint"), action="screen.hint", id="hint")
        self.hint_button.visible = self.has_hints  # it keeps its place, so the row is the same for everyone
        self.end_button = Button(say("End turn"), action="screen.end_turn", id="end-turn")
        left = [Button(say("Menu"), action="screen.menu", id="menu"), *self.left_buttons()]
        right = [*self.right_buttons(), self.end_button]
        more = Button(say("More"), action="screen.more", id="more")
        # More goes where there is most room.
        left, right = ([*left, more], right) if len(left) <= len(right) else (left, [more, *right])
        middle = [self.undo_button, Button(say("Sort"), action="screen.sort", id="sort"), self.hint_button]
        yield ButtonBar(left=left, middle=middle, right=right)

    def update_widgets(self) -> None:
        editor = self.board.editor
        self.undo_button.light(False, dim=not (editor.draft.can_undo or editor.picks))
        self.hint_button.light(False, dim=editor.draft.rack_only)
        self.set_focus(self.cursor.on if isinstance(self.cursor.on, Button) else None)

    def action_more(self) -> None:
        """Show the second row of buttons, or take it away again."""
        if self._more:
            self._close_more()
        else:
            help_button = Button(say("Help"), action="screen.help", key=keys.HELP)
            self._more = MoreButtons(*self.more_buttons(), help_button, y=footer_of(self.size).y)
            self.mount(self._more)

    def _close_more(self) -> None:
        if self._more:
            if self.cursor.on in self._more.children:
                self.cursor.on = None
            self._more.remove()
            self._more = None

    def on_resize(self) -> None:
        self._close_more()

    def on_screen_suspend(self) -> None:
        self._close_more()

    # The picture

    def tick(self) -> Hashable:
        return super().tick(), self.board.tick()

    @property
    def moving(self) -> bool:
        return self.board.moving

    def frame(self, window: Size) -> Canvas:
        """Return the picture. A cursor whose tile has gone is first taken to the rack."""
        canvas, cursor = super().frame(window), self.cursor
        stops = [target.thing for target in canvas.targets if target.stop]
        if stops and cursor.on not in stops and not isinstance(cursor.on, Button):
            cursor.on = self.board.home_cursor() or stops[0]
            return super().frame(window) if cursor.visible else canvas
        return canvas

    # Keys. A letter goes to the board before any binding, since it may be part of a tile's name.

    def fill(self) -> None:
        """Note the action of each letter once, since working that out would slow every key down."""
        self._bound = {
            key: each.binding.action for key, each in self.active_bindings.items() if len(key) == 1
        }

    def on_key(self, event: events.Key) -> None:
        if self.board.takes_key(key_name(event), self._bound.get(event.key)):
            event.stop()
        if not isinstance(self.cursor.on, Button):
            self._close_more()

    def on_paste(self, event: events.Paste) -> None:
        self.board.paste(event.text)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return not (action in NEED_THE_TABLE and self.board.editor.draft.rack_only)

    def action_arrow(self, dx: int, dy: int) -> None:
        self.cursor.buttons = self.focus_chain
        self.board.move_cursor(dx, dy)

    def action_pick(self) -> None:
        self.board.pick()

    def action_place(self) -> None:
        self.board.place()

    def action_aim_at_next(self, step: int) -> None:
        self.board.tell(self.board.editor.aim_at_next(step))

    def action_new_set(self) -> None:
        self.board.new_set()

    def action_other_copy(self) -> None:
        self.board.tell(self.board.editor.take_other_copy())

    def action_delete(self) -> None:
        self.board.editor.delete_last()

    def action_drop_picks(self) -> None:
        self.board.editor.drop_picks()

    def action_nudge(self, rows: int, columns: int) -> None:
        self.board.nudge(rows, columns)

    def action_undo(self) -> None:
        self.board.undo()

    def action_redo(self) -> None:
        self.board.tell(self.board.editor.redo())

    def action_reset(self) -> None:
        self.board.tell(self.board.editor.reset())

    def action_sort(self) -> None:
        self.board.sort()

    def action_tidy_table(self) -> None:
        self.board.tidy_table()

    def action_hint(self) -> None:
        self.board.hint()

    # The mouse

    def on_mouse_down(self, event: events.MouseDown) -> None:
        at, presses = event.screen_offset, self.game.presses_in_a_row
        widget, _ = self.get_widget_at(*at)
        self.cursor.hide()
        if event.button != LEFT_BUTTON:
            self.suppress_click()
            if event.button == RIGHT_BUTTON:
                self.board.right_click()
        elif not isinstance(widget, Button):
            self._close_more()
            self.board.click(at) if presses == 1 else self.board.click_again(at)
        elif presses == 2:
            self.suppress_click()  # a double click presses a button once, and clicking on and on counts again
        else:
            self.board.button_clicked(asks_hint=widget is self.hint_button)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.board.mouse_move(event.screen_offset):
            self.repaint()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self.board.mouse_up(event.screen_offset)
