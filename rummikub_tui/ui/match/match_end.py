"""The end of the match: the winner's name, a podium and confetti."""

from collections.abc import Hashable

from rich.cells import cell_len
from textual.geometry import Region

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.ledger import Ledger, places_by
from rummikub_tui.session.phases import RoundOver
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.header import draw_top_row
from rummikub_tui.ui.drawing.palette import SEATS, Paint, seat_paint
from rummikub_tui.ui.drawing.text import calling_name, fit, fit_name
from rummikub_tui.ui.felt import commands
from rummikub_tui.ui.match.between_rounds import (
    CORRECT,
    MENU_AT_THE_END,
    ONE_MORE,
    REMATCH,
    REPLAY,
    BetweenRoundsScene,
)
from rummikub_tui.ui.match.commands import REVIEW
from rummikub_tui.ui.match.ledger import short_summary
from rummikub_tui.ui.match.ledger_table import LEADER
from rummikub_tui.ui.match.panel import draw_largest
from rummikub_tui.ui.match.scene import MatchContext
from rummikub_tui.words import round_end as words
from rummikub_tui.words.common import signed

CONFETTI_SECONDS, FRAMES_A_SECOND = 4, 20
FRAMES = CONFETTI_SECONDS * FRAMES_A_SECOND
LOWEST_STEP, NUMERAL_ROWS = 3, 7
NARROW_STEP, WIDEST_STEP = 14, 36


class MatchEndScene(BetweenRoundsScene):
    def __init__(self, context: MatchContext, over: RoundOver) -> None:
        super().__init__(context, over)
        ledger = over.overview.ledger
        self._places = places_by(over.overview.setup.rules, ledger.totals, ledger.rounds_won)
        self._began: float | None = None
        self._frame = FRAMES

    def go_on(self) -> None:
        self.host.back()

    def first_shown(self) -> None:
        if self.host.motion and self.phase.overview.ledger.rounds:
            self._began = self.host.time.steady()

    def tick(self) -> Hashable:
        if self._began is not None:
            self._frame = min(FRAMES, int((self.host.time.steady() - self._began) * FRAMES_A_SECOND))
        return super().tick(), self._frame

    @property
    def moving(self) -> bool:
        return self._frame < FRAMES

    def paint(self, canvas: Canvas) -> None:
        ledger = self.phase.overview.ledger
        if self.moving:
            _draw_confetti(canvas, self._frame)
        played = words.rounds_played(len(ledger.rounds), ledger.round_limit)
        draw_top_row(canvas, words.MATCH_OVER(), played, commands.HELP.button())
        offered = (REMATCH, ONE_MORE, commands.LEDGER, REPLAY, REVIEW, CORRECT)
        bottom = self.paint_buttons(canvas, offered, words.HOME(), [commands.QUIT, MENU_AT_THE_END])
        bottom = self.paint_guide(canvas, bottom, words.ENTER_GOES_HOME())
        summary = short_summary(ledger, canvas.width - 6)
        if not ledger.rounds:
            canvas.centre(bottom // 2, summary, Paint.GOLD, bold=True)
            return
        sky = Region(canvas.width // 40, 1, canvas.width - canvas.width // 20, (bottom - 1) * 2 // 5 - 1)
        paint = seat_paint(ledger.leaders[0]) if len(ledger.leaders) == 1 else Paint.GOLD
        first_names = [calling_name(name, ledger.players) for name in ledger.winners]
        wordings = [words.cheer(ledger.winners), words.cheer(first_names), words.MATCH_OVER()]
        draw_largest(canvas, sky, wordings, paint)
        canvas.centre(sky.bottom, f" {LEADER} {summary} {LEADER} ", Paint.GOLD, bold=True)
        _draw_podium(
            canvas, Region(1, sky.bottom + 2, canvas.width - 2, bottom - sky.bottom - 2), ledger, self._places
        )


def _draw_podium(canvas: Canvas, area: Region, ledger: Ledger, places: tuple[int, ...]) -> None:
    """The winner stands in the middle, and the others fall away to both sides."""
    ranked = sorted(range(len(places)), key=places.__getitem__)
    order = [*reversed(ranked[1::2]), *ranked[::2]]
    width, tallest = min(WIDEST_STEP, area.width // len(order)), area.height - 1
    drop = min(tallest / 7, (tallest - LOWEST_STEP) / max(1, max(places) - 1))
    numeral_rows = min(tallest - round(drop * (max(places) - 1)) - 2, NUMERAL_ROWS)
    for column, player in enumerate(order):
        height, paint = tallest - round(drop * (places[player] - 1)), seat_paint(player)
        x = area.x + (area.width - width * len(order) + 1) // 2 + column * width
        step = Region(x, area.bottom - height, width - 1, height)
        canvas.fill(step, paint)
        _centre(canvas, step, step.y - 1, fit_name(ledger.players[player], step.width, ledger.players), paint)
        total, won = signed(ledger.totals[player]), words.rounds_won(ledger.rounds_won[player])
        numerals = step._replace(height=numeral_rows)
        y = numerals.bottom if draw_largest(canvas, numerals, [total], Paint.BAR) else step.y
        _centre(
            canvas,
            step,
            y,
            words.place(places[player], total) if step.width > NARROW_STEP else total,
            Paint.DARK,
        )
        if cell_len(won) <= step.width:
            _centre(canvas, step, y + 1, won, Paint.DARK)


def _centre(canvas: Canvas, step: Region, y: int, text: str, paint: Paint) -> None:
    text = fit(text, step.width)
    canvas.put(step.x + (step.width - cell_len(text)) // 2, y, text, paint, bold=True)


def _draw_confetti(canvas: Canvas, frame: int) -> None:
    """It falls for a few seconds and is gone, so that a waiting game costs nothing."""
    chance = Chance("confetti")
    for _ in range(canvas.width):
        x, start, speed = chance.below(canvas.width), chance.below(canvas.height), 4 + chance.below(3)
        y = frame * speed * canvas.height // (2 * FRAMES) - start
        canvas.put(x, y, "•*◆·"[chance.below(4)], SEATS[chance.below(len(SEATS))])
