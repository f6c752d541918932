"""The end of a round: first the table with its last move, and then the scores."""

from collections.abc import Hashable
from dataclasses import replace

from textual.app import ComposeResult
from textual.geometry import Region, Size

from rummikub_tui.engine.roster import Roster
from rummikub_tui.engine.view import View
from rummikub_tui.i18n.language import say
from rummikub_tui.session.phases import RoundOver
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.header import draw_header
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.felt.shown_table import ShownTable
from rummikub_tui.ui.match.guarded import BetweenRoundsScene
from rummikub_tui.ui.match.panel import TextLine, above_buttons, as_content, draw_banner, draw_lines, lines_of
from rummikub_tui.ui.match.players import largest_rack, match_facts, players_in
from rummikub_tui.ui.match.podium import PodiumScene
from rummikub_tui.ui.match.scene import MatchContext
from rummikub_tui.ui.match.score_page import Scoreboard, scores_title
from rummikub_tui.ui.widgets.basics import Text
from rummikub_tui.words.turns import turn_report


class WinningMoveScene(BetweenRoundsScene):
    """The table as the round ended, under a banner."""

    shows_tiles = True

    def __init__(self, context: MatchContext, over: RoundOver, view: View) -> None:
        super().__init__(context, over)
        self._view, self._move = view, view.recent[-1]
        self._table = ShownTable(context.layout, view.table)
        self._edge = 0

    @property
    def _roster(self) -> Roster:
        """Who sat where in the round that has ended."""
        overview = self.phase.overview
        assert overview.last_round
        return replace(overview.roster, seated=overview.last_round.roster.seated)

    def go_on(self) -> None:
        self.replace(RoundScoresScene(self.context, self.phase))

    def go_on_label(self) -> str:
        return say("Scores")

    def compose(self) -> ComposeResult:
        yield self.button_bar()

    def on_mount(self) -> None:
        self._table.play(self.game, self._move.table_before, self._view.table)

    def tick(self) -> Hashable:
        return super().tick(), self._table.tick(self.game)

    @property
    def moving(self) -> bool:
        return self._table.moving

    def lay_out(self, window: Size) -> None:
        rack_room = largest_rack(self._view, self._roster)
        self._edge = self._table.lay_out(window, rack_room, between_turns=False).edge  # no turn needs room

    def paint(self, canvas: Canvas) -> None:
        overview, view = self.phase.overview, self._view
        assert overview.last_round
        result = overview.last_round.result
        roster = self._roster
        players = players_in(view, roster)
        call = say("Rummikub!") if result.went_out else say("Pool empty")
        draw_header(canvas, call, players, match_facts(overview, view.pool_size))
        news = self._news(roster.names[self._move.seat], result.went_out, canvas.width)
        bottom = draw_lines(canvas, above_buttons(canvas), [*news, *self.status_lines(canvas.width)])
        top = min(self._edge, bottom - 1)
        draw_banner(
            canvas, Region(0, top, canvas.width, bottom - top), [call], players[result.winners[0]].paint
        )
        self._table.paint(canvas)

    def _news(self, name: str, went_out: bool, width: int) -> list[TextLine]:
        announced = [
            say("{name} went out.", name=name)
            if went_out
            else say("Everyone passed, so the lowest rack wins.")
        ]
        if self._move.timed_out:
            announced.insert(
                0, say("Time ran out, but the move stands.") if went_out else turn_report(name, self._move)
            )
        return lines_of([" ".join(announced)], width, Paint.GOLD, bold=True)


class RoundScoresScene(BetweenRoundsScene):
    """The score page, as the way to the next round or the podium."""

    REBUILD_ON_RESIZE = True

    def compose(self) -> ComposeResult:
        yield scores_title(self.phase.overview)
        yield Scoreboard(self.phase.overview)
        yield Text(id="status", classes="status-line")
        yield self.button_bar()

    def update_widgets(self) -> None:
        super().update_widgets()
        self.query_one("#status", Text).show(as_content(self.status_lines(self.app.size.width)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "scores" and super().check_action(action, parameters)  # they are showing

    def go_on(self) -> None:
        if self.phase.overview.ledger.finished:
            self.replace(PodiumScene(self.context, self.phase))
        else:
            self.phase.next_round()

    def go_on_label(self) -> str:
        return say("Who won?") if self.phase.overview.ledger.finished else say("Next round")
