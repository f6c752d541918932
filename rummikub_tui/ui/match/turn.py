"""A player's turn in a match, and the look at the new tile that follows a draw."""

from collections.abc import Sequence
from itertools import takewhile
from typing import ClassVar, TypeVar

from rich.cells import cell_len
from textual import events
from textual.binding import BindingType
from textual.geometry import Region, Size

from rummikub_tui.engine.refusals import IllegalMove
from rummikub_tui.i18n.language import Phrase, say, say_in
from rummikub_tui.session.phases import Action, Drawn, Playing
from rummikub_tui.session.turn.pieces import pieces_of
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import Room
from rummikub_tui.ui.drawing.tile_sizes import HUGE, LARGE
from rummikub_tui.ui.drawing.tiles import draw_tile
from rummikub_tui.ui.felt.shown_table import newly_laid
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.match.players import largest_rack
from rummikub_tui.ui.match.scene import MatchContext, MatchScene
from rummikub_tui.ui.turn.board import Board
from rummikub_tui.ui.turn.board_scene import DRAW_KEY, END_TURN_KEY, BoardScene
from rummikub_tui.ui.turn.status import Status, at_rest, before_drawing, before_ending
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.words.drafts import question_before_drawing
from rummikub_tui.words.sets import MOST_NAMED
from rummikub_tui.words.turns import turn_report

P = TypeVar("P", bound=Playing | Drawn)

CARD_WIDTH = 20


class _RackScene(BoardScene, MatchScene[P]):
    """A scene in which a player's rack is out."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind(keys.HIDE_RACK, "hide_rack", Phrase("hide or show your rack"))
    ]

    def right_buttons(self) -> Sequence[Button]:
        label = say_in("take a tile", "Draw") if self.can_draw() else say("Pass")
        return [Button(label, action="screen.draw", id="draw")]

    def more_buttons(self) -> Sequence[Button]:
        hide = Button(say("Hide rack"), action="screen.hide_rack", key=keys.HIDE_RACK)
        return [*super().more_buttons(), *([hide] if self.check_action("hide_rack", ()) else [])]

    def action_hide_rack(self) -> None:
        self.board.editor.hide_rack(not self.board.editor.picks.rack_hidden)

    def can_draw(self) -> bool:
        return True

    def can_take_back(self) -> bool:
        return True

    def lay_out(self, window: Size) -> None:
        rack_room = largest_rack(self.phase.view, self.phase.overview.roster)
        self.room: Room = self.board.lay_out(window, rack_room, makes_room=True)

    def action_undo(self) -> None:
        editor = self.board.editor
        if self.can_take_back() and not (editor.draft.can_undo or editor.draft.can_redo or editor.picks):
            self.board.remark(say("There is nothing to undo. The menu can take back the last turn."))
        else:
            self.board.undo()


class TurnScene(_RackScene[Playing]):
    """The board, with the two ways to end a turn."""

    BINDINGS: ClassVar[list[BindingType]] = [END_TURN_KEY, DRAW_KEY]

    def __init__(self, context: MatchContext, phase: Playing) -> None:
        super().__init__(context, phase)
        view, self._editor = phase.view, phase.editor
        drawn = self._editor.draft.last_dealt(view.newly_drawn)
        fresh = newly_laid(view.table_last_seen, pieces_of(view.table)) | set(drawn)
        self.board = Board(self, self._editor, context.layout, phase.hints, fresh, self._enter)
        self.has_hints = phase.hints is not None

    def can_draw(self) -> bool:
        return bool(self.phase.view.pool_size)

    def can_take_back(self) -> bool:
        return self.phase.can_take_back

    def update_widgets(self) -> None:
        super().update_widgets()
        draft = self._editor.draft
        self.end_button.light(bool(draft.played) and draft.refusal is None, dim=not draft.played)

    def paint(self, canvas: Canvas) -> None:
        draft = self._editor.draft
        self.paint_header(canvas)
        self.board.paint(canvas, self._status(), self.phase.clock, "" if draft.changed else self.news())

    def _status(self) -> Status:
        status = self.board.status(self.status_at_rest())
        return status._replace(also=self.context.save_warning() or status.also)

    def status_at_rest(self) -> Status:
        """Return what the status line says while nothing is picked."""
        return at_rest(self._editor, self.game.by_mouse, self.phase.view.pool_size)

    def news(self) -> str:
        """Tell of the computers' last moves, which may have been skipped and get no cover."""
        seats, recent = self.phase.overview.setup.seats, self.phase.view.recent
        turns = [*takewhile(lambda turn: seats[turn.seat].computer, reversed(recent))][::-1]
        reported = [turn for turn in turns if turn.played] or turns[-1:]
        most_named = MOST_NAMED if len(reported) == 1 else 1
        return " ".join(turn_report(self.names[turn.seat], turn, most_named) for turn in reported)

    def _enter(self) -> bool:
        can_go_out = self._editor.can_go_out
        if can_go_out:
            self.action_end_turn()
        return can_go_out

    def action_end_turn(self) -> None:
        self._attempt(self.phase.end_turn)

    def action_end_turn_after_enter(self) -> None:
        self.board.await_enter(before_ending(self._editor), self.action_end_turn)

    def action_draw_after_enter(self) -> None:
        draft = self._editor.draft
        if refusal := draft.draw_refusal:
            self.board.refuse(refusal)
            self.board.await_enter(Status(self.board.notice, warning=True), self._draw)
        else:
            self.board.await_enter(before_drawing(draft, self.phase.view.pool_size), self._draw)

    def action_draw(self) -> None:
        if question := question_before_drawing(self._editor.draft, self.phase.view.pool_size):
            self.confirm(question, self._draw)
        else:
            self._draw()

    def _draw(self) -> None:
        self._attempt(self.phase.draw)

    def _attempt(self, move: Action) -> None:
        """Make a move. If a rule refuses it, tell the player why and let the turn go on."""
        try:
            move()
        except IllegalMove as error:
            self.board.refuse(error.refusal)


class DrawnScene(_RackScene[Drawn]):
    """Shows the drawn tile. The turn is over, but the rack can still be arranged."""

    # Habit brings the keys of the turn once more.
    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.END + keys.DRAW + keys.HINT, "too_late")]

    def __init__(self, context: MatchContext, phase: Drawn) -> None:
        super().__init__(context, phase)
        drawn = frozenset(phase.editor.draft.last_dealt(phase.view.newly_drawn))
        self.board = Board(self, phase.editor, context.layout, None, drawn, self._enter)
        # Until the player turns to the rack, and may want to see the whole table.
        self._shows_card = True
        self.has_hints = phase.overview.setup.seats[phase.view.recent[-1].seat].hints

    def update_widgets(self) -> None:
        super().update_widgets()
        self.query_one("#draw", Button).light(False, dim=True)
        self.end_button.light(True)

    def action_end_turn(self) -> None:
        self.phase.go_on()

    def action_draw(self) -> None:
        self.action_too_late()

    def action_hint(self) -> None:
        self.action_too_late()

    def on_key(self, event: events.Key) -> None:
        untouched, self._shows_card = self._shows_card, False
        if untouched and event.key in keys.SPACE:  # it picks a tile only once the player has begun to arrange
            event.stop().prevent_default()
            self.phase.go_on()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._shows_card = False

    def paint(self, canvas: Canvas) -> None:
        view, is_hidden = self.phase.view, self.phase.editor.picks.rack_hidden
        seat = view.recent[-1].seat
        self.paint_header(canvas, self.title_about(lambda name: say("{name} drew a tile", name=name), seat))
        drew = say("You drew a tile.") if is_hidden else say("You drew {tiles}.", tiles=view.newly_drawn)
        status = self.board.status(Status(drew, self.context.save_warning() or self._how_to_go_on()))
        # With no warning from the clock, as running out costs nothing.
        self.board.paint(canvas, status)
        if self._shows_card and not is_hidden:
            self._paint_card(canvas, self.room.table.region)

    def _paint_card(self, canvas: Canvas, table: Region) -> None:
        """Paint the new tile large above the rack: in the middle, unless a corner hides fewer tiles."""
        size = HUGE if table.height >= 2 * HUGE.down else LARGE
        height = size.height + 2
        spare = canvas.width - CARD_WIDTH
        places = [Region(x, table.bottom - height, CARD_WIDTH, height) for x in (spare // 2, spare - 1, 1)]
        sets = self.board.set_regions
        card = min(places, key=lambda place: sum(place.intersection(region).area for region in sets))
        canvas.fill(card, Paint.BAR)
        label = say("You drew")
        canvas.put(card.x + (CARD_WIDTH - cell_len(label)) // 2, card.y, label, Paint.GOLD, bold=True)
        tile = self.phase.view.newly_drawn[0]
        draw_tile(canvas, card.x + (CARD_WIDTH - size.width) // 2, card.y + 1, tile, size)

    def action_too_late(self) -> None:
        self.board.remark(" ".join([say("You have drawn a tile."), self._how_to_go_on()]))

    def _how_to_go_on(self) -> str:
        if self.game.by_mouse:
            return say("Arrange your rack if you like, then end your turn.")
        return say("Press Enter when you are ready.")

    def _enter(self) -> bool:
        self.phase.go_on()
        return True
