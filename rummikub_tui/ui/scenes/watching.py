"""Two scenes that are only watched, and that any key cuts short: a drawn tile and a computer's turn."""

from collections.abc import Hashable

from textual.geometry import Offset, Region

from rummikub_tui.engine.view import View
from rummikub_tui.session.phases import ComputerTurn, Drawn, Playing
from rummikub_tui.session.turn.draft import ordered_rack
from rummikub_tui.session.turn.pieces import newcomers, pieces_of, rack_pieces, take
from rummikub_tui.session.turn.status import Status
from rummikub_tui.ui import keys
from rummikub_tui.ui.scenes.drawing.board import Board, draw_board
from rummikub_tui.ui.scenes.drawing.canvas import Canvas
from rummikub_tui.ui.scenes.drawing.controls import Press, draw_buttons
from rummikub_tui.ui.scenes.drawing.header import body_of, draw_edge
from rummikub_tui.ui.scenes.drawing.palette import Paint
from rummikub_tui.ui.scenes.drawing.status_bar import draw_status
from rummikub_tui.ui.scenes.drawing.tiles import LARGE, Mark, draw_tile
from rummikub_tui.ui.scenes.match_scene import MatchContext, MatchScene
from rummikub_tui.words.steps import step_text

SKIP = keys.Command(("space",), "skip", "Go on", "go on at once", "Any key")
OTHER_ACTIONS = (keys.QUIT, keys.HELP, keys.PAUSE, keys.LEDGER)
CARD_ROWS = LARGE.height + 2


class WatchingScene(MatchScene):
    commands = (SKIP, *OTHER_ACTIONS)

    def key(self, key: str) -> None:
        if not self.sitting.guard.deaf:
            self.press(Press((self.command_for(key) or SKIP).action))
            # One person alone may already be typing the first tile of their own turn.
            if isinstance(self.sitting.phase, Playing) and key.isalpha() and key in keys.TYPE.keys:
                self.sitting.phase.bench.type(key)

    def mouse_down(self, at: Offset) -> None:
        thing = self.thing_at(at)
        if not self.sitting.guard.deaf:
            self.press(thing if isinstance(thing, Press) else Press(SKIP.action))

    def home_cursor(self, stops: list[Hashable]) -> Hashable:
        return Press(SKIP.action)

    def do_pause(self) -> None:
        self.sitting._pause()

    def do_skip(self) -> None:
        self.sitting._go_on() if isinstance(self.sitting.phase, Drawn) else self.sitting._skip()

    def paint_board(self, canvas: Canvas, view: View, board: Board, status: Status) -> int:
        """The board, with the view's rack under it if it has one. Returns the row between the two."""
        if view.seat is not None:
            slots = ordered_rack(rack_pieces(view.rack), self.sitting.desk.bench_for(view).draft.order)
            marks = dict.fromkeys(take(view.newly_drawn, sorted(slots, reverse=True)), Mark.FRESH)
            board = Board(board.sets, slots, board.marks | marks)
        drawn = draw_board(canvas, body_of(canvas), board, self.context.layout)
        if view.seat is not None:
            draw_edge(canvas, drawn.edge, "Your rack")
        draw_status(canvas, status)
        buttons = [command.button() for command in (*OTHER_ACTIONS, SKIP)]
        draw_buttons(canvas, canvas.height - 1, buttons)
        return drawn.edge


class DrawnScene(WatchingScene):
    def __init__(self, context: MatchContext, phase: Drawn) -> None:
        super().__init__(context)
        self.view = phase.view

    def paint(self, canvas: Canvas) -> None:
        view, tile = self.view, self.view.newly_drawn[0]
        self.paint_header(canvas, (self.names[view.recent[-1].seat], " drew a tile"), view)
        status = Status(f"You drew {tile}. Your turn is over.", self.save_warning or "Any key goes on.")
        edge = self.paint_board(canvas, view, Board(pieces_of(view.table)), status)
        # It stands on the rack: the eyes are there, and that part of the table fills last.
        card = Region(canvas.width // 2 - 7, edge - CARD_ROWS + 1, 15, CARD_ROWS)
        canvas.fill(card, Paint.BAR)
        canvas.centre(card.y, "You drew", Paint.GOLD, bold=True)
        draw_tile(canvas, card.x + (card.width - LARGE.width) // 2, card.y + 1, tile, LARGE)


class ComputerScene(WatchingScene):
    def __init__(self, context: MatchContext, phase: ComputerTurn) -> None:
        super().__init__(context)
        self.phase = phase

    def first_shown(self) -> None:
        self.host.in_background(self.phase.think, self.phase.make_move)

    def moment(self) -> Hashable:
        return self.phase.shown

    def paint(self, canvas: Canvas) -> None:
        phase, view = self.phase, self.phase.view
        name = self.names[view.to_play]
        self.paint_header(canvas, (name, " is playing"), view)
        sets = pieces_of(phase.table)
        board = Board(sets, marks=dict.fromkeys(newcomers(view.table, sets), Mark.FRESH))
        doing = f"{name} thinks…"
        if phase.steps and phase.shown:
            step = phase.steps[phase.shown - 1]
            progress = f", step {phase.shown} of {len(phase.steps)}:" if step.table != view.table else ""
            doing = (
                f"{name}{progress} {step_text(step) or ('draws a tile.' if view.pool_size else 'passes.')}"
            )
        just_now = self.reports(view)[-1] if view.recent else ""
        self.paint_board(
            canvas, view, board, Status(doing, self.save_warning or f"{just_now} Any key skips.".strip())
        )
