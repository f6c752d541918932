"""Stepping through a saved match, turn by turn."""

from rummikub_tui.engine.english import counted, listed
from rummikub_tui.engine.ledger import ledger_of
from rummikub_tui.engine.notation import format_tiles
from rummikub_tui.engine.round import Round, history
from rummikub_tui.engine.sets import changed_sets
from rummikub_tui.engine.view import View, view_of
from rummikub_tui.session.turn.pieces import newcomers, pieces_of, rack_pieces, take
from rummikub_tui.session.turn.status import Status
from rummikub_tui.session.words import signed, turn_report
from rummikub_tui.storage.errors import file_error
from rummikub_tui.storage.loading import SavedMatch
from rummikub_tui.ui import keys
from rummikub_tui.ui.practice.review import ReviewScene
from rummikub_tui.ui.scene import Scene
from rummikub_tui.ui.scenes.drawing.board import Board, draw_board
from rummikub_tui.ui.scenes.drawing.canvas import Canvas
from rummikub_tui.ui.scenes.drawing.controls import Button, Press, draw_buttons
from rummikub_tui.ui.scenes.drawing.header import body_of, draw_edge, draw_header
from rummikub_tui.ui.scenes.drawing.status_bar import draw_status
from rummikub_tui.ui.scenes.drawing.table_layout import TableLayout
from rummikub_tui.ui.scenes.drawing.tiles import Mark
from rummikub_tui.ui.scenes.ledger import LedgerScene
from rummikub_tui.words.files import damage_sentence

OTHER_RACK = keys.Command(("o",), "other_rack", "Other rack", "show the next player's rack")
STEPS = (
    keys.Command(("right",), "forward", "Next ►", "the next turn"),
    keys.Command(("left", "backspace"), "backward", "◄ Back", "the turn before"),
    keys.Command(("pagedown",), "next_round", "Round ►", "the next round", "PageDown"),
    keys.Command(("pageup",), "previous_round", "◄ Round", "the round's start, or the one before", "PageUp"),
    keys.Command(("home",), "start", "", "the first deal"),
    keys.Command(("end",), "end", "", "the last turn"),
)
ALONG_BUTTONS = keys.Command(
    ("down", "up", "tab", "shift+tab"), "along", "", "go along the buttons", "Up Down", True
)


class ReplayScene(Scene):
    commands = (
        *STEPS,
        OTHER_RACK,
        keys.REVIEW,
        keys.LEDGER,
        ALONG_BUTTONS,
        keys.CHOOSE,
        keys.BACK,
        keys.HELP,
        keys.QUIT,
    )

    def __init__(self, saved: SavedMatch) -> None:
        super().__init__()
        if not saved.match.rounds:
            raise file_error(saved.path, "No round has been dealt, so there is nothing to replay.")
        self.match = saved.match
        self.cursor = Press("forward")
        self._notice = saved.damage and damage_sentence(saved.damage)
        self._seat = 0  # whose rack is showing
        self._go_to(0, 0)

    def key(self, key: str) -> None:
        self._notice = None
        super().key(key)

    def scroll(self, rows: int) -> None:
        (self.do_forward if rows > 0 else self.do_backward)()

    def do_forward(self) -> None:
        if self.turn + 1 < len(self._states):
            self._show(self.turn + 1)
        elif self.round_index + 1 < len(self.match.rounds):
            self._go_to(self.round_index + 1, 0)

    def do_backward(self) -> None:
        if self.turn:
            self._show(self.turn - 1)
        elif self.round_index:
            self._go_to(self.round_index - 1, -1)

    def do_next_round(self) -> None:
        if self.round_index + 1 < len(self.match.rounds):
            self._go_to(self.round_index + 1, 0)
        else:
            self.do_end()

    def do_previous_round(self) -> None:
        self._go_to(max(0, self.round_index - (self.turn == 0)), 0)

    def do_start(self) -> None:
        self._go_to(0, 0)

    def do_end(self) -> None:
        self._go_to(len(self.match.rounds) - 1, -1)

    def do_along(self, key: str) -> None:
        self.do_move("left" if key in ("up", "shift+tab") else "right")

    def do_other_rack(self) -> None:
        self._seat = (self._seat + 1) % len(self.match.setup.seats)

    def do_ledger(self) -> None:
        self.host.open(LedgerScene(ledger_of(self.match)))

    def do_review(self) -> None:
        if self._is_over:
            self.host.open(ReviewScene(self.match, self.round_index))
        else:
            self._notice = "This round is still being played, so it cannot be reviewed yet."

    @property
    def _is_over(self) -> bool:
        return self.match.rounds[self.round_index].result is not None

    def _go_to(self, round_index: int, turn: int) -> None:
        self.round_index, self._layout = round_index, TableLayout()
        self._states = list(history(self.match.rounds[round_index]))
        self._show(turn % len(self._states))

    def _show(self, turn: int) -> None:
        self.turn, state = turn, self._states[turn]
        self._seat = state.turns[-1].seat if turn else state.to_play

    def paint(self, canvas: Canvas) -> None:
        state, names = self._states[self.turn], self.match.setup.names
        view = view_of(state, self._seat if self._is_over else None)
        title = ("Replay", f", turn {self.turn} of {len(self._states) - 1}")
        draw_header(canvas, title, view, names, f"Round {self.round_index + 1}/{self.match.round_limit}")
        sets, slots = pieces_of(view.table), rack_pieces(sorted(view.rack))
        changed = newcomers(view.recent[-1].table_before, sets) if view.recent else frozenset()
        drawn = view.newly_drawn if view.recent and view.recent[-1].seat == view.seat else ()
        marks = dict.fromkeys([*changed, *take(drawn, list(slots))], Mark.FRESH)
        board = Board(sets, slots if self._is_over else None, marks)
        edge = draw_board(canvas, body_of(canvas), board, self._layout).edge
        draw_edge(
            canvas,
            edge,
            f"Rack of {names[self._seat]}" if self._is_over else "Racks show once the round is over",
        )
        draw_status(canvas, self._status(state, view))
        forward, backward, next_round, previous_round = (step.button() for step in STEPS[:4])
        others = [command.button()._replace(key="") for command in (OTHER_RACK, keys.REVIEW, keys.LEDGER)]
        buttons = [previous_round, backward, forward, next_round, *others, Button("Close", Press("back"))]
        draw_buttons(canvas, canvas.height - 1, buttons)

    def _status(self, state: Round, view: View) -> Status:
        names = self.match.setup.names
        if not view.recent:
            news = f"The tiles are dealt. {names[state.to_play]} starts."
        else:
            turn = view.recent[-1]
            news = turn_report(names[turn.seat], turn)
            if changed := changed_sets(turn.table_before, view.table):
                news += f" That changed {counted(len(changed), 'set')}."
            if self._is_over and turn.tiles_drawn:
                news += f" It was {format_tiles(state.turns[-1].drawn)}."
        if self._notice:
            return Status(self._notice, news, warning=True)
        if state.result:
            scores = [
                f"{name} {signed(score)}" for name, score in zip(names, state.result.scores, strict=True)
            ]
            return Status(news, f"The round is over: {listed(scores)}.")
        return Status(news, "Left and Right step through the turns. * marks what changed.")
