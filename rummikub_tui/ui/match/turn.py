"""A player's turn in a match, and the look at the new tile that follows a draw."""

from abc import abstractmethod
from collections.abc import Hashable
from itertools import takewhile
from typing import TypeVar

from rich.cells import cell_len
from textual.geometry import Offset, Region, Size

from rummikub_tui.engine.refusals import IllegalMove
from rummikub_tui.i18n.language import Phrase, say
from rummikub_tui.session.phases import Drawn, Playing
from rummikub_tui.session.turn.pieces import pieces_of
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import Room
from rummikub_tui.ui.drawing.tile_sizes import HUGE, LARGE
from rummikub_tui.ui.drawing.tiles import draw_tile
from rummikub_tui.ui.felt.commands import Action, Actions, Command
from rummikub_tui.ui.felt.shown_table import newly_laid
from rummikub_tui.ui.match.players import largest_rack
from rummikub_tui.ui.match.scene import MatchContext, MatchScene
from rummikub_tui.ui.turn.board import Board
from rummikub_tui.ui.turn.commands import DRAW, DRAW_KEY, END_TURN, END_TURN_KEY, HIDE_RACK, HINT, UNDO
from rummikub_tui.ui.turn.footer import Footer
from rummikub_tui.ui.turn.status import Status, at_rest, before_drawing, before_ending
from rummikub_tui.words.drafts import question_before_drawing
from rummikub_tui.words.sets import MOST_NAMED
from rummikub_tui.words.turns import turn_report

P = TypeVar("P", bound=Playing | Drawn)

CARD_WIDTH = 20
TOO_LATE = Command(keys.END + keys.DRAW + keys.HINT)  # keys of the turn, which habit brings once more
PASS = Phrase("Pass")


class _RackScene(MatchScene[P]):
    """A scene in which a player's rack is out."""

    board: Board

    def actions(self) -> Actions:
        editor = self.board.editor
        own: Actions = {UNDO: self._undo, HIDE_RACK: lambda: editor.hide_rack(not editor.picks.rack_hidden)}
        return self.board.actions() | own | self.turn_actions() | self.usual_actions()

    @abstractmethod
    def turn_actions(self) -> Actions: ...

    @abstractmethod
    def can_take_back(self) -> bool: ...

    def tick(self) -> Hashable:
        return super().tick(), self.board.tick()

    def lay_out(self, window: Size) -> None:
        rack_room = largest_rack(self.phase.view, self.phase.overview.roster)
        self.room: Room = self.board.lay_out(window, rack_room, makes_room=True)

    def _undo(self) -> None:
        editor = self.board.editor
        if self.can_take_back() and not (editor.draft.can_undo or editor.draft.can_redo or editor.picks):
            self.board.remark(say("There is nothing to undo. The menu can take back the last turn."))
        else:
            self.board.undo()


class TurnScene(_RackScene[Playing]):
    """The board, with the two ways to end a turn."""

    def __init__(self, context: MatchContext, phase: Playing) -> None:
        super().__init__(context, phase)
        view, self._editor = phase.view, phase.editor
        drawn = self._editor.draft.last_dealt(view.newly_drawn)
        fresh = newly_laid(view.table_last_seen, pieces_of(view.table)) | set(drawn)
        self.board = self.part = Board(self, self._editor, context.layout, phase.hints, fresh, self._enter)

    def turn_actions(self) -> Actions:
        return {
            END_TURN: self._end_turn,
            END_TURN_KEY: lambda: self.board.await_enter(before_ending(self._editor), self._end_turn),
            DRAW: self._draw_by_button,
            DRAW_KEY: self._draw_by_key,
        }

    def can_take_back(self) -> bool:
        return self.phase.can_take_back

    def paint(self, canvas: Canvas) -> None:
        draft = self._editor.draft
        draw = DRAW.button("" if self.phase.view.pool_size else PASS())
        end = END_TURN.button(lit=bool(draft.played) and draft.refusal is None, dim=not draft.played)
        self.paint_header(canvas)
        footer = Footer(self._status(), [draw], end, has_hint=self.phase.hints is not None)
        self.board.paint(canvas, footer, self.phase.clock, "" if draft.changed else self._computers_moves())

    def _status(self) -> Status:
        editor = self._editor
        status = at_rest(editor, self.host.by_mouse, self.phase.view.pool_size)
        status = self.board.status(status)
        return status._replace(also=self.context.save_warning() or status.also)

    def _computers_moves(self) -> str:
        """They may have been skipped, and one person alone gets no cover that tells of them."""
        seats, recent = self.phase.overview.setup.seats, self.phase.view.recent
        turns = [*takewhile(lambda turn: seats[turn.seat].computer, reversed(recent))][::-1]
        reported = [turn for turn in turns if turn.played] or turns[-1:]
        most_named = MOST_NAMED if len(reported) == 1 else 1
        return " ".join(turn_report(self.names[turn.seat], turn, most_named) for turn in reported)

    def _enter(self) -> bool:
        can_go_out = self._editor.can_go_out
        if can_go_out:
            self._end_turn()
        return can_go_out

    def _end_turn(self) -> None:
        self._attempt(self.phase.end_turn)

    def _draw_by_key(self) -> None:
        draft = self._editor.draft
        if refusal := draft.draw_refusal:
            self.board.refuse(refusal)
            self.board.await_enter(Status(self.board.notice, warning=True), self._draw)
        else:
            self.board.await_enter(before_drawing(draft, self.phase.view.pool_size), self._draw)

    def _draw_by_button(self) -> None:
        if question := question_before_drawing(self._editor.draft, self.phase.view.pool_size):
            self.confirm(question, self._draw)
        else:
            self._draw()

    def _draw(self) -> None:
        self._attempt(self.phase.draw)

    def _attempt(self, move: Action) -> None:
        """Whatever rule refuses a move, the player is told why and the turn goes on."""
        try:
            move()
        except IllegalMove as error:
            self.board.refuse(error.refusal)


class DrawnScene(_RackScene[Drawn]):
    """The turn is over, but the rack can still be arranged."""

    def __init__(self, context: MatchContext, phase: Drawn) -> None:
        super().__init__(context, phase)
        drawn = frozenset(phase.editor.draft.last_dealt(phase.view.newly_drawn))
        self.board = self.part = Board(self, phase.editor, context.layout, None, drawn, self._enter)
        # Until the player turns to the rack, and may want to see the whole table.
        self._shows_card = True

    def turn_actions(self) -> Actions:
        return {END_TURN: self.phase.go_on} | dict.fromkeys((DRAW, HINT, TOO_LATE), self._too_late)

    def can_take_back(self) -> bool:
        return True

    def key(self, key: str) -> None:
        untouched, self._shows_card = self._shows_card, False
        # Space picks a tile only once the player has begun to arrange.
        super().key(keys.ENTER[0] if untouched and key in keys.SPACE else key)

    def mouse_down(self, at: Offset) -> None:
        self._shows_card = False
        super().mouse_down(at)

    def paint(self, canvas: Canvas) -> None:
        view, is_hidden = self.phase.view, self.phase.editor.picks.rack_hidden
        seat = view.recent[-1].seat
        self.paint_header(canvas, self.title(lambda name: say("{name} drew a tile", name=name), seat))
        drew = say("You drew a tile.") if is_hidden else say("You drew {tiles}.", tiles=view.newly_drawn)
        status = self.board.status(Status(drew, self.context.save_warning() or self._how_to_go_on()))
        has_hint = self.phase.overview.setup.seats[seat].hints
        footer = Footer(status, [DRAW.button(dim=True)], END_TURN.button(lit=True), has_hint)
        # With no warning from the clock, as running out costs nothing.
        self.board.paint(canvas, footer)
        if self._shows_card and not is_hidden:
            self._paint_card(canvas, self.room.table.region)

    def _paint_card(self, canvas: Canvas, table: Region) -> None:
        """It stands on the rack, where the eyes are: in the middle, unless a corner hides fewer tiles."""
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

    def _too_late(self) -> None:
        self.board.remark(" ".join([say("You have drawn a tile."), self._how_to_go_on()]))

    def _how_to_go_on(self) -> str:
        if self.host.by_mouse:
            return say("Arrange your rack if you like, then end your turn.")
        return say("Press Enter when you are ready.")

    def _enter(self) -> bool:
        self.phase.go_on()
        return True
