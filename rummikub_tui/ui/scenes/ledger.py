"""The ledger, round by round."""

from collections.abc import Hashable
from dataclasses import replace

from textual.geometry import Region

from rummikub_tui.engine.ledger import Ledger
from rummikub_tui.ui import keys
from rummikub_tui.ui.scenes.drawing.canvas import Canvas, fit_name
from rummikub_tui.ui.scenes.drawing.controls import Button, Press, draw_footer, draw_title
from rummikub_tui.ui.scenes.drawing.palette import Paint
from rummikub_tui.ui.scenes.drawing.scores import TABLE_FRAME_ROWS, chart_rows, draw_chart, draw_ledger
from rummikub_tui.ui.scenes.page import BACK_BUTTON, HOW_TO_LEAVE, Page, page_keys
from rummikub_tui.words.ledger import ledger_summary, note_sentence

SCROLL = keys.Command(
    ("up", "down"), "scroll_key", "", "earlier and later rounds", "Up Down", passes_key=True
)
NOTES_SHOWN = 2


class LedgerScene(Page):
    commands = (SCROLL, *page_keys(keys.LEDGER))

    def __init__(self, ledger: Ledger) -> None:
        super().__init__()
        self.ledger = ledger
        self._rounds_back = self._out_of_sight = 0

    def home_cursor(self, stops: list[Hashable]) -> Hashable:
        return BACK_BUTTON.press

    def scroll(self, rows: int) -> None:
        self._rounds_back = max(0, min(self._out_of_sight, self._rounds_back - rows))

    def do_scroll(self, rows: int) -> None:
        self.scroll(rows)

    def do_scroll_key(self, key: str) -> None:
        self.scroll(-1 if key == "up" else 1)

    def paint(self, canvas: Canvas) -> None:
        ledger, notes = self.ledger, self.ledger.notes[-NOTES_SHOWN:]
        draw_title(canvas, "Ledger", f"Rounds played: {len(ledger.rounds)} of {ledger.round_limit}")
        fixed = 2 + TABLE_FRAME_ROWS + 1 + chart_rows(ledger) + len(notes) + 1
        shown = min(len(ledger.rounds), canvas.height - 4 - fixed)
        self._out_of_sight = len(ledger.rounds) - shown
        self.scroll(0)
        y = 1 + (canvas.height - 2 - fixed - shown) // 2
        names = [
            fit_name(name, (canvas.width - 28) // max(1, len(ledger.leaders))) for name in ledger.players
        ]
        canvas.centre(y, ledger_summary(replace(ledger, players=tuple(names))), Paint.GOLD, bold=True)
        y = draw_ledger(
            canvas, Region(1, y + 2, canvas.width - 2, TABLE_FRAME_ROWS + shown), ledger, self._rounds_back
        )
        if ledger.rounds:
            draw_chart(canvas, y + 1, ledger)
        for row, note in enumerate(notes):
            canvas.centre(y + 2 + chart_rows(ledger) + row, note_sentence(note), Paint.FAINT)
        scrolling = [
            Button("▲ Earlier", Press("scroll", (-shown,))),
            Button("▼ Later", Press("scroll", (shown,))),
        ]
        draw_footer(canvas, [BACK_BUTTON, *(scrolling if self._out_of_sight else [])], HOW_TO_LEAVE)
