"""The table on which a round ended, with its last move."""

from collections.abc import Hashable

from textual.geometry import Region, Size

from rummikub_tui.session.phases import Ending, RoundOver
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.header import draw_players, draw_top_row
from rummikub_tui.ui.drawing.palette import Paint, seat_paint
from rummikub_tui.ui.drawing.text import fit_names
from rummikub_tui.ui.felt import commands
from rummikub_tui.ui.felt.commands import Actions
from rummikub_tui.ui.felt.shown_table import ShownTable
from rummikub_tui.ui.match.between_rounds import REPLAY, BetweenRoundsScene
from rummikub_tui.ui.match.commands import AGAIN
from rummikub_tui.ui.match.panel import Line, draw_banner, lines_of
from rummikub_tui.ui.match.players import players_in
from rummikub_tui.ui.match.scene import MatchContext
from rummikub_tui.ui.match.scores import ScoresScene
from rummikub_tui.words import felt as felt_words
from rummikub_tui.words import round_end as words
from rummikub_tui.words.turns import turn_report


class WinningMoveScene(BetweenRoundsScene):
    shows_tiles = True

    def __init__(self, context: MatchContext, over: RoundOver, ending: Ending) -> None:
        super().__init__(context, over)
        self._ending, self._move = ending, ending.view.recent[-1]
        self._table = ShownTable(context.layout, ending.view.table)
        self._edge = 0

    def actions(self) -> Actions:
        return super().actions() | ({AGAIN: self._play} if self._move.played and self.host.motion else {})

    def go_on(self) -> None:
        self.host.replace(ScoresScene(self.context, self.phase))

    def first_shown(self) -> None:
        self._play()

    def _play(self) -> None:
        self._table.play(self.host, self._move.table_before, self._ending.view.table)

    def tick(self) -> Hashable:
        return super().tick(), self._table.tick(self.host)

    @property
    def moving(self) -> bool:
        return self._table.moving

    def lay_out(self, window: Size) -> None:
        self._edge = self._table.lay_out(window, max(self._ending.view.tile_counts)).edge

    def paint(self, canvas: Canvas) -> None:
        ending, overview = self._ending, self.phase.overview
        call = words.RUMMIKUB() if ending.result.went_out else words.POOL_EMPTY()
        facts = felt_words.round_and_pool(
            overview.round_number, overview.ledger.round_limit, ending.view.pool_size
        )
        draw_top_row(canvas, call, facts, commands.HELP.button())
        draw_players(
            canvas, [player._replace(to_play=False) for player in players_in(ending.view, ending.roster)]
        )
        offered = (AGAIN, REPLAY, commands.LEDGER, commands.QUIT)
        bottom = self.paint_buttons(canvas, offered, words.SCORES())
        bottom = self.paint_guide(canvas, bottom, words.ENTER_SHOWS_SCORES(), self._news(canvas.width))
        top, paint = min(self._edge, bottom - 1), seat_paint(ending.roster.seated[ending.result.winners[0]])
        draw_banner(canvas, Region(0, top, canvas.width, bottom - top), [call], paint)
        self._table.paint(canvas)

    def _news(self, width: int) -> list[Line]:
        result, overview, move = self._ending.result, self.phase.overview, self._move
        names = fit_names(self._ending.roster.names, width)
        winners = [names[seat] for seat in result.winners]
        told = [
            words.round_verdict(
                winners, overview.round_number, overview.ledger.round_limit, went_out=result.went_out
            )
        ]
        if move.timed_out:
            told.insert(0, words.MOVE_STANDS() if move.played else turn_report(names[move.seat], move))
        return lines_of([" ".join(told)], width, Paint.GOLD, bold=True)
