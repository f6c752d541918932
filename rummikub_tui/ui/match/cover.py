"""The cover between turns. It shows what everyone may see, and its view holds no rack."""

from collections.abc import Hashable

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region, Size

from rummikub_tui.engine.view import SeenTurn
from rummikub_tui.i18n.language import say
from rummikub_tui.session.phases import Cover, Covered
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import HEADER_ROWS
from rummikub_tui.ui.drawing.text import fit_names, fit_sentence, short_name
from rummikub_tui.ui.felt.scene import LEFT_BUTTON
from rummikub_tui.ui.felt.shown_table import ShownTable
from rummikub_tui.ui.match.cover_news import news_lines, turns_to_tell
from rummikub_tui.ui.match.guarded import GuardedScene
from rummikub_tui.ui.match.panel import (
    LETTER_ROWS,
    TextLine,
    above_buttons,
    draw_banner,
    draw_lines,
    lines_of,
)
from rummikub_tui.ui.match.players import largest_rack
from rummikub_tui.ui.match.scene import MatchContext, menu_button
from rummikub_tui.ui.match.who_starts import draw_who_starts
from rummikub_tui.ui.widgets.bars import ButtonBar
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.words.common import signed
from rummikub_tui.words.ledger import how_far_to_go

NEWS_ROWS = 2  # unless there is room for more
BANNER_ROWS = LETTER_ROWS + 1
MOST_ROWS = 8  # for news, banner and scores, so that the banner stays below the buttons of a dialog
BUTTON_WIDTH = 26
SECONDS_BETWEEN_MOVES = 1.0


class CoverScene(GuardedScene[Cover]):
    """Shows the table, the news, and a banner that calls the next player and lifts the cover.

    The banner lies where the rack was. No button of a turn is there, so a second click cannot lift it.
    """

    DEFAULT_CSS = """
    CoverScene {
        #go-on { position: absolute; }
        #go-on:nocolor { border-left: solid $game-text; border-right: solid $game-text; }
    }
    """

    def __init__(self, context: MatchContext, cover: Cover) -> None:
        super().__init__(context, cover)
        view = cover.view
        self._table = ShownTable(context.layout, view.table, view.table_last_seen)
        self._for_a_person = not cover.overview.roster.seats[cover.seat].computer
        self._moves = [turn for turn in turns_to_tell(cover) if turn.played]
        self._replay: list[SeenTurn] = []  # the move that is being shown again, and those to come
        self._next_move_at = 0.0
        self._edge, self._banner = 0, Region()

    def compose(self) -> ComposeResult:
        own = [menu_button()]
        if isinstance(self.phase.menu.seat_to_take_back(), int):
            own.append(Button(say("Take back"), action="screen.take_back", key=keys.UNDO))
        if self._moves and self.game.motion:
            own.append(Button(say("Show again"), action="screen.show_again"))
        yield self.go_on_button()
        yield ButtonBar(left=own)

    def update_widgets(self) -> None:
        """Lay the large button over the banner's right end, and say on it when it can be pressed."""
        super().update_widgets()
        button, banner = self.query_one("#go-on", Button), self._banner
        button.styles.offset = (banner.right - BUTTON_WIDTH - 1, banner.y)
        button.styles.width, button.styles.height = BUTTON_WIDTH, banner.height
        key = keys.name("space" if self.phase.after_time_out else "enter")
        hint = say("or press {key}", key=key) if self.phase.guard.ready else say("Hands off for a moment…")
        button.label = Content.assemble((self.go_on_label(), "$game-strong"), "\n", hint)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """Take a click on the banner for one on its button, since people try that first."""
        if event.button == LEFT_BUTTON and self._banner.contains_point(event.screen_offset):
            self.suppress_click()
            self.action_go_on()

    def go_on(self) -> None:
        self.phase.lift()

    def go_on_label(self) -> str:
        return say("Show my rack") if self._for_a_person else say("Go on")

    def on_key(self, event: events.Key) -> None:
        # A player who ran out of time may still be typing names and Enter, with their eyes on the keys.
        if event.key in keys.ENTER and self.phase.after_time_out and self.query_one("#go-on").has_focus:
            event.stop()

    def on_mount(self) -> None:
        if self._moves and self._moves[-1] is self.phase.view.recent[-1]:
            self._play(self._moves[-1])

    def tick(self) -> Hashable:
        now = self.game.time.steady()
        if self._table.moving:
            self._next_move_at = now + SECONDS_BETWEEN_MOVES
        elif self._replay and now >= self._next_move_at:
            del self._replay[0]
            if self._replay:
                self._play(self._replay[0])
        return super().tick(), self._table.tick(self.game), len(self._replay)

    @property
    def moving(self) -> bool:
        return self._table.moving

    def action_show_again(self) -> None:
        self._replay = self._moves.copy()
        self._play(self._replay[0])

    def _play(self, move: SeenTurn) -> None:
        self._table.play(self.game, move.table_before, move.table_after, self.phase.view.table_last_seen)

    def lay_out(self, window: Size) -> None:
        rack_room = largest_rack(self.phase.view, self.phase.overview.roster)
        self._edge = self._table.lay_out(window, rack_room).edge

    def paint(self, canvas: Canvas) -> None:
        cover, view = self.phase, self.phase.view
        self.paint_header(canvas, self.title_about(self._call, cover.seat))
        bottom = above_buttons(canvas)
        edge = max(self._edge, bottom - max(MOST_ROWS, canvas.height // 3))
        canvas.band(edge, canvas.height - edge, Paint.BAR)

        news = self._news(canvas.width, max(NEWS_ROWS, bottom - edge - BANNER_ROWS - 1))
        top = edge + max(1, len(news))
        if bottom - top > LETTER_ROWS:
            bottom -= 1
            scores = lines_of(
                [self._scores(canvas.width), how_far_to_go(cover.overview.ledger)], canvas.width
            )
            canvas.centre(bottom, scores[0].text if scores else "", Paint.FAINT)
        top = min(top, bottom - 1)
        self._banner = Region(0, top, canvas.width, bottom - top)
        self._paint_banner(canvas)

        felt = Region(0, HEADER_ROWS, canvas.width, edge - HEADER_ROWS)
        if cover.why is Covered.PAUSE:
            canvas.centre(felt.y + felt.height // 2, say("The turn is paused."), Paint.FAINT)
        elif view.recent or view.table:
            self._table.paint(canvas)
        else:
            draw_who_starts(canvas, felt, cover.overview.roster, cover.start_draws, view.to_play)
        draw_lines(canvas, top, news)

    def _paint_banner(self, canvas: Canvas) -> None:
        """Paint the call, and leave room for the button at its right end."""
        cover, name = self.phase, self.names[self.phase.seat]
        banner, _ = self._banner.split_vertical(-BUTTON_WIDTH - 1)
        short = short_name(name, self.names)
        wordings = [
            fit_sentence(self._call, name, banner.width - 3, self.names),
            self._call(short),
            name,
            short,
        ]
        draw_banner(canvas, banner.shrink((0, 1, 0, 0)), wordings, self.paint_of(cover.seat))

    def _call(self, name: str) -> str:
        return say("Pass to {name}", name=name) if self._for_a_person else say("{name} is next", name=name)

    def _news(self, width: int, rows: int) -> list[TextLine]:
        warnings, replayed = self.warnings(width), next(iter(self._replay), None)
        return self.refusal_lines(width) or [*news_lines(self.phase, width, rows, replayed), *warnings]

    def _scores(self, width: int) -> str:
        overview = self.phase.overview
        if not overview.ledger.rounds:
            return ""
        totals = [signed(overview.ledger.totals[player]) for player in overview.roster.seated]
        names = fit_names(self.names, width - 14 - sum(len(total) + 4 for total in totals))
        # Translators: {totals} is a row of names, each with its points.
        return say("Scores: {totals}", totals="   ".join(map("{} {}".format, names, totals)))
