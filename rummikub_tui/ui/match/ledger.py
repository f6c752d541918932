"""The ledger's page, and the list of all that was agreed."""

from functools import partial

from textual.geometry import Region, Size

from rummikub_tui.engine.ledger import Ledger
from rummikub_tui.ui.drawing.buttons import Button
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.pages import draw_footer, draw_title
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import button_rows
from rummikub_tui.ui.drawing.text import fit_names, wrap
from rummikub_tui.ui.felt import commands
from rummikub_tui.ui.felt.commands import Actions, Command
from rummikub_tui.ui.felt.page import Page
from rummikub_tui.ui.match.ledger_table import FRAME_ROWS, chart_rows, draw_chart, draw_table
from rummikub_tui.ui.match.panel import draw_largest
from rummikub_tui.words import felt as felt_words
from rummikub_tui.words import round_end as words
from rummikub_tui.words.ledger import ledger_summary, note_sentence

UP, DOWN = Command(("up",), words.SCROLLS, shown_as=words.UP_DOWN), Command(("down",))
EARLIER, LATER = Command(("pageup",), label=words.EARLIER), Command(("pagedown",), label=words.LATER)
EXPORT = Command(("x",), words.EXPORTS, words.EXPORT)
AGREEMENTS = Command(("a",), words.LISTS_AGREEMENTS, words.AGREEMENTS)
FEWEST_ROUNDS, FEWEST_NOTES, HEADLINE_ROWS = 3, 2, 7


class ScrolledPage(Page):
    """It opens on the latest rows of a list. `lay_out` is to call `show_rows`."""

    def __init__(self, opened_by: Command) -> None:
        super().__init__(opened_by)
        self.rows_shown = self.rows_back = self._out_of_sight = 0

    def actions(self) -> Actions:
        steps = {UP: -1, DOWN: 1, EARLIER: -self.rows_shown, LATER: self.rows_shown}
        scrolling: Actions = {command: partial(self.scroll, rows) for command, rows in steps.items()}
        return scrolling | super().actions()

    def scroll(self, rows: int) -> None:
        self.rows_back = max(0, min(self._out_of_sight, self.rows_back - rows))

    def show_rows(self, rows: int, room: int) -> None:
        self.rows_shown = min(rows, room)
        self._out_of_sight = rows - self.rows_shown
        self.scroll(0)

    def buttons(self) -> list[Button]:
        return [
            command.button() for command in (self.back, *([EARLIER, LATER] if self._out_of_sight else []))
        ]


class LedgerScene(ScrolledPage):
    def __init__(self, ledger: Ledger) -> None:
        super().__init__(commands.LEDGER)
        self._ledger = ledger
        self._told = (felt_words.HOW_TO_LEAVE(), Paint.FAINT)
        self._notes: list[str] = []
        self._all_notes_fit = True
        self._chart_rows = self._headline_rows = self._top = 0

    def actions(self) -> Actions:
        own: Actions = {EXPORT: self._export}
        if not self._all_notes_fit:
            own[AGREEMENTS] = lambda: self.host.open(AgreementsScene(self._ledger))
        return super().actions() | own

    def _export(self) -> None:
        from rummikub_tui.ui.exporting import export_ledger  # which the first frame need not wait for

        exported = export_ledger(self._ledger)
        self._told = (exported.sentence, Paint.BAD if exported.failed else Paint.GOOD)

    def lay_out(self, window: Size) -> None:
        """Rows go to a few rounds and notes first, then to the chart, and then to more of everything."""
        ledger, notes = self._ledger, _note_lines(self._ledger, window)
        spare = _body_rows(window, self._told[0]) - FRAME_ROWS - 3 - bool(notes)
        reserved = min(len(notes), FEWEST_NOTES)
        chart = chart_rows(ledger) + 1
        self._chart_rows = chart * (
            bool(ledger.rounds) and chart + min(len(ledger.rounds), FEWEST_ROUNDS) + reserved <= spare
        )
        self.show_rows(len(ledger.rounds), spare - self._chart_rows - reserved)
        spare -= self._chart_rows + self.rows_shown
        self._notes, self._all_notes_fit = notes[max(0, len(notes) - spare) :], len(notes) <= spare
        spare -= len(self._notes)
        if self._chart_rows and spare >= len(ledger.players):
            self._chart_rows += len(ledger.players)
            spare -= len(ledger.players)
        self._headline_rows = HEADLINE_ROWS * (spare >= HEADLINE_ROWS and bool(ledger.rounds))
        self._top = 2 + (spare - self._headline_rows) // 2

    def paint(self, canvas: Canvas) -> None:
        ledger, y = self._ledger, self._top
        draw_title(canvas, felt_words.LEDGER(), words.rounds_played(len(ledger.rounds), ledger.round_limit))
        summary = short_summary(ledger, canvas.width)
        draw_largest(canvas, Region(0, y, canvas.width, self._headline_rows), [summary], Paint.GOLD)
        y += self._headline_rows
        canvas.centre(y, summary, Paint.GOLD, bold=True)
        y = draw_table(
            canvas, Region(1, y + 2, canvas.width - 2, FRAME_ROWS + self.rows_shown), ledger, self.rows_back
        )
        if self._chart_rows:
            draw_chart(canvas, Region(1, y + 1, canvas.width - 2, self._chart_rows - 1), ledger)
        for row, line in enumerate(self._notes, start=y + self._chart_rows + 1):
            canvas.centre(row, line, Paint.FAINT)
        more = [EXPORT] if self._all_notes_fit else [AGREEMENTS, EXPORT]
        draw_footer(canvas, [*self.buttons(), *(command.button() for command in more)], *self._told)


class AgreementsScene(ScrolledPage):
    def __init__(self, ledger: Ledger) -> None:
        super().__init__(AGREEMENTS)
        self._ledger = ledger
        self._lines: list[str] = []

    def lay_out(self, window: Size) -> None:
        self._lines = _note_lines(self._ledger, window)
        self.show_rows(len(self._lines), _body_rows(window, felt_words.HOW_TO_LEAVE()) - 1)

    def paint(self, canvas: Canvas) -> None:
        draw_title(canvas, words.AGREEMENTS())
        end = len(self._lines) - self.rows_back
        for y, line in enumerate(self._lines[end - self.rows_shown : end], start=2):
            canvas.put(1, y, line)
        draw_footer(canvas, self.buttons(), felt_words.HOW_TO_LEAVE())


def short_summary(ledger: Ledger, width: int) -> str:
    """Who leads or has won, on one line."""
    leaders = [ledger.players[player] for player in ledger.leaders]
    short = dict(zip(leaders, fit_names(leaders or [""], width - 24 - 3 * len(leaders)), strict=False))
    return ledger_summary(ledger._replace(players=tuple(short.get(name, name) for name in ledger.players)))


def _note_lines(ledger: Ledger, window: Size) -> list[str]:
    return [line for note in ledger.notes for line in wrap(note_sentence(note), window.width - 2)]


def _body_rows(window: Size, footer_text: str) -> int:
    return window.height - 1 - button_rows(window) - len(wrap(footer_text, window.width - 2))
