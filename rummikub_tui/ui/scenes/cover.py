"""The cover between turns. It shows what everyone may see, and its view holds no rack."""

from rich.cells import cell_len

from rummikub_tui.engine.ledger import ledger_of
from rummikub_tui.session.phases import Cover, Covered
from rummikub_tui.session.turn.pieces import newcomers, pieces_of
from rummikub_tui.session.words import signed
from rummikub_tui.ui import keys
from rummikub_tui.ui.scenes.drawing.board import Board, draw_board
from rummikub_tui.ui.scenes.drawing.canvas import Canvas, fit_name, fit_names, wrap
from rummikub_tui.ui.scenes.drawing.controls import Button, draw_buttons
from rummikub_tui.ui.scenes.drawing.header import HEADER_ROWS, body_of
from rummikub_tui.ui.scenes.drawing.palette import Paint
from rummikub_tui.ui.scenes.drawing.tiles import Mark, draw_tile, word_size
from rummikub_tui.ui.scenes.guarded import GO_ON, GUARDED_KEYS, GuardedScene
from rummikub_tui.ui.scenes.match_scene import MatchContext

PANEL_ROWS = 7
NEWS_ROWS = 2
# Going on comes last, where Draw and End turn were, for a mouse that has not moved.
OTHER_ACTIONS = (keys.QUIT, keys.HELP, keys.RULES, keys.LEDGER)


class CoverScene(GuardedScene):
    commands = (*GUARDED_KEYS, *OTHER_ACTIONS)

    def __init__(self, context: MatchContext, cover: Cover) -> None:
        super().__init__(context)
        self.cover = cover
        self.is_computer = bool(self.sitting.file.match.setup.seats[cover.view.to_play].computer)

    def key(self, key: str) -> None:
        # A player who ran out of time may still be typing names and Enter, with their eyes on the keys.
        super().key("" if key == "enter" and self.cover.after_time_out else key)

    def do_go_on(self) -> None:
        if self.admitted:
            self.cover.lift()

    def paint(self, canvas: Canvas) -> None:
        view = self.cover.view
        self.paint_header(
            canvas, ("Paused" if (self.cover.why is Covered.PAUSE) else "Racks are covered", ""), view
        )
        middle = (HEADER_ROWS + canvas.height - PANEL_ROWS) // 2
        if self.cover.why is Covered.PAUSE:
            canvas.centre(middle, "The turn is paused, and the clock has stopped.", Paint.FAINT)
        elif not view.recent:
            self._paint_start(canvas, middle)
        else:
            sets = pieces_of(view.table)
            marks = dict.fromkeys(newcomers(view.recent[-1].table_before, sets), Mark.FRESH)
            draw_board(canvas, body_of(canvas), Board(sets, marks=marks), self.context.layout)
        self._paint_panel(canvas)

    def _paint_start(self, canvas: Canvas, middle: int) -> None:
        deal = self.sitting.file.match.rounds[-1].deal
        starter = self.names[deal.starter]
        if not deal.start_draws:
            canvas.centre(middle, f"This deal is fixed. {starter} starts.")
            return
        size, column = word_size(canvas), min(28, canvas.width // len(self.names))
        top = middle - size.height // 2 - 1
        canvas.centre(top - 2, "The highest tile starts", Paint.FAINT)
        for seat, name in enumerate(self.names):
            centre = (canvas.width - column * len(self.names) + column) // 2 + seat * column
            tiles = [tile for drawer, tile in deal.start_draws if drawer == seat][1 - column // size.width :]
            for index, tile in enumerate(tiles):
                draw_tile(canvas, centre + (2 * index - len(tiles)) * size.width // 2, top, tile, size)
            name = fit_name(name, column - 2)
            canvas.put(centre - cell_len(name) // 2, top + size.height + 1, name, bold=seat == deal.starter)
        canvas.centre(top + size.height + 3, f"{starter} starts.", Paint.GOLD)

    def _news(self, width: int) -> list[str]:
        """The latest moves. A paused turn tells none, as they would seem to be about that turn."""
        view = self.cover.view
        reports = [] if (self.cover.why is Covered.PAUSE) else self.reports(view)
        timed_out = [index for index, turn in enumerate(view.recent) if turn.timed_out]
        # The oldest news goes first if there is too much, but the time-out that raised this cover is told.
        may_drop = timed_out[-1] if timed_out and self.cover.after_time_out else len(reports) - 1
        for dropped in range(max(0, may_drop) + 1):
            lines = _in_lines(reports[dropped:], width)
            if len(lines) <= NEWS_ROWS:
                break
        return lines

    def _paint_panel(self, canvas: Canvas) -> None:
        view, width = self.cover.view, canvas.width - 2
        lines = [(line, Paint.TEXT) for line in self._news(width)]
        for warning in filter(None, (self.file_notice, self.save_warning)):
            lines += [(line, Paint.BAD) for line in wrap(warning, width)]
        y = canvas.height - PANEL_ROWS
        top = y - max(0, len(lines) - NEWS_ROWS)
        canvas.band(top, canvas.height - top, Paint.BAR)
        for row, (line, paint) in enumerate(lines):
            canvas.centre(top + row, line, paint)

        ready, name = self.sitting.guard.ready, self.names[view.to_play]
        face = Paint.GOLD if ready else Paint.BUTTON
        canvas.band(y + 2, 2, face)
        front = Paint.BLACK if ready else Paint.TEXT
        canvas.centre(y + 2, f"{name} is next" if self.is_computer else f"Pass to {name}", front, bold=True)
        how = "Space or a click" if self.cover.after_time_out else "Space, Enter or a click"
        what = "goes on" if self.is_computer else "shows your rack"
        canvas.centre(y + 3, f"Ready. {how} {what}." if ready else "Hands off the keys for a moment…", front)
        totals = [signed(total) for total in ledger_of(self.sitting.file.match).totals]
        names = fit_names(self.names, width - len("Scores:") - sum(len(total) + 4 for total in totals))
        scores = "".join(f"   {name} {total}" for name, total in zip(names, totals, strict=True))
        canvas.centre(y + 4, f"Scores:{scores}", Paint.FAINT)
        go_on = Button("Go on" if self.is_computer else "Show my rack", GO_ON)
        draw_buttons(canvas, y + 6, [*(command.button() for command in OTHER_ACTIONS), go_on])


def _in_lines(reports: list[str], width: int) -> list[str]:
    """Reports share a line only where they fit it whole."""
    lines: list[str] = []
    for report in reports:
        if lines and cell_len(joined := f"{lines[-1]}   {report}") <= width:
            lines[-1] = joined
        else:
            lines += wrap(report, width)
    return lines
