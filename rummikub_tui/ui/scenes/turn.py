"""A player's turn in a match."""

from collections.abc import Hashable
from dataclasses import replace
from itertools import takewhile

from rummikub_tui.session.phases import Playing
from rummikub_tui.session.turn.pieces import newcomers, pieces_of, take
from rummikub_tui.session.turn.status import rack_label, status_of
from rummikub_tui.session.turn.workbench import Final
from rummikub_tui.session.words import MOST_NAMED, turn_report
from rummikub_tui.ui import keys
from rummikub_tui.ui.scenes.bench import BenchScene
from rummikub_tui.ui.scenes.drawing.canvas import Canvas
from rummikub_tui.ui.scenes.drawing.controls import Button, Press
from rummikub_tui.ui.scenes.drawing.header import body_of, draw_edge, seconds_left
from rummikub_tui.ui.scenes.match_scene import MatchContext, MatchScene


class TurnScene(MatchScene, BenchScene):
    commands = (
        *keys.HANDLING,
        keys.END_TURN,
        keys.DRAW,
        keys.LEDGER,
        keys.PAUSE,
        keys.RULES,
        keys.HELP,
        keys.QUIT,
    )

    def __init__(self, context: MatchContext, turn: Playing) -> None:
        super().__init__(context)
        self.turn = turn
        self.take_up(turn.bench, turn.hints, context.layout)
        self._news = self._computers_moves()
        drawn = take(turn.view.newly_drawn, sorted(turn.bench.draft.slots, reverse=True))
        self.fresh = newcomers(turn.view.table_last_seen, pieces_of(turn.view.table)) | set(drawn)

    def _computers_moves(self) -> str:
        """They may have been skipped, and one person alone gets no cover that tells of them."""
        seats, recent = self.sitting.file.match.setup.seats, self.turn.view.recent
        turns = [*takewhile(lambda turn: seats[turn.seat].computer, reversed(recent))][::-1]
        told = [turn for turn in turns if turn.played] or turns[-1:]
        most_named = MOST_NAMED if len(told) == 1 else 1
        return " ".join(turn_report(self.names[turn.seat], turn, most_named) for turn in told)

    def shown(self) -> None:
        self.turn.clock.start()

    def hidden(self) -> None:
        self.turn.clock.stop()

    def moment(self) -> Hashable:
        return seconds_left(self.turn.clock)

    def paint(self, canvas: Canvas) -> None:
        view, draft = self.turn.view, self.bench.draft
        counts = tuple(len(draft.rack) if seat == view.seat else n for seat, n in enumerate(view.tile_counts))
        title = (self.names[view.to_play], " to play")
        self.paint_header(canvas, title, replace(view, tile_counts=counts), self.turn.clock)
        drawn = self.paint_board(canvas, body_of(canvas))
        draw_edge(canvas, drawn.edge, rack_label(draft), self.turn.clock)

        status = status_of(
            self.bench, self.board.preview, draw_verb="draws a tile" if view.pool_size else "passes"
        )
        if self.save_warning:
            status = replace(status, also=self.save_warning)
        elif self._news and not (draft.changed or self.bench.picks or status.warning):
            status = replace(status, also=f"{self._news} {status.also}")
        main = [
            *self.editing_buttons(),
            Button(
                "Draw" if view.pool_size else "Pass", Press("draw"), "d", lit=self.bench.armed is Final.DRAW
            ),
            Button("End turn", Press("end_turn"), "e", lit=bool(draft.played) and draft.refusal is None),
        ]
        more = [command.button() for command in (keys.LEDGER, keys.PAUSE, keys.RULES, keys.HELP, keys.QUIT)]
        self.paint_footer(canvas, status, main, more)

    def finish(self, action: Final) -> None:
        if action is Final.DRAW:
            self.turn.draw()
        elif refusal := self.bench.draft.refusal:
            self.bench.notice = str(refusal)
        else:
            self.turn.end_turn()

    def do_pause(self) -> None:
        self.turn.pause()
