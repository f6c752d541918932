"""The score pad's clock, which fills the window."""

from collections.abc import Hashable
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from rummikub_tui.engine.messages import minutes
from rummikub_tui.i18n.language import Phrase, say
from rummikub_tui.session.phases import PadTurn
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.clock import draw_clock_bar, seconds_left, urgency
from rummikub_tui.ui.drawing.header import draw_header
from rummikub_tui.ui.drawing.lettering import draw_large, large_size, largest_scale
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import HEADER_ROWS
from rummikub_tui.ui.drawing.text import calling_name, fit_names, fit_sentence
from rummikub_tui.ui.felt.commands import Actions, Command
from rummikub_tui.ui.match.panel import TextLine, draw_button_bar, draw_largest, draw_lines
from rummikub_tui.ui.match.players import match_facts
from rummikub_tui.ui.match.scene import MatchContext, MatchScene, to_play
from rummikub_tui.ui.requests import ShowRacksForm
from rummikub_tui.words.common import signed

PASS_ON = Command(keys.SPACE, Phrase("pass the clock on"), Phrase("Next player"))
GO_ON = Command(label=Phrase("Go on"))
TAKE_BACK = Command(keys.UNDO, Phrase("pass the clock back"), Phrase("Take back"))
MORE_TIME = Command(label=Phrase("+30 s"))
END_ROUND = Command(keys.END, Phrase("write down the racks"), Phrase("End round"))


class SeatButton(NamedTuple):
    """The target of a name, which gives that player the clock."""

    seat: int


class PadClockScene(MatchScene[PadTurn]):
    shows_tiles = False

    def __init__(self, context: MatchContext, turn: PadTurn) -> None:
        super().__init__(context, turn)
        self._has_rung = turn.clock.left == 0

    def actions(self) -> Actions:
        turn = self.phase
        own: Actions = {
            PASS_ON: lambda: turn.pass_to((turn.seat + 1) % len(self.names)),
            GO_ON: turn.go_on,
            END_ROUND: lambda: self.host.open_menu(ShowRacksForm(turn.pad_rounds)),
        }
        if turn.clock.left is not None:
            own[MORE_TIME] = turn.give_time
        if isinstance(turn.menu.seat_to_take_back(), int):
            own[TAKE_BACK] = turn.menu.take_back
        return own | super().actions()

    @property
    def _onward(self) -> Command:
        return GO_ON if self.phase.paused else PASS_ON

    def press(self, thing: Hashable) -> None:
        if not isinstance(thing, SeatButton):
            super().press(thing)
        elif thing.seat != self.phase.seat:
            self.phase.pass_to(thing.seat)

    def home_cursor(self, stops: list[Hashable]) -> Hashable:
        return self._onward

    def tick(self) -> Hashable:
        moment = super().tick()
        if self.phase.clock.left == 0 and not self._has_rung:
            self._has_rung = True
            self.host.ring()
        return moment

    def paint(self, canvas: Canvas) -> None:
        turn, overview = self.phase, self.phase.overview
        title = self.title(to_play, turn.seat)
        draw_header(canvas, title, facts=match_facts(overview, None), clock=turn.clock)
        self._paint_seats(canvas)
        bottom = self._paint_footer(canvas)
        face = Region(0, HEADER_ROWS + 1, canvas.width, bottom - HEADER_ROWS - 1)
        # Only the face passes the clock on, so that a click that just misses a button does nothing.
        canvas.target(self._onward, face, stop=False)
        left, name = seconds_left(turn.clock), self.names[turn.seat]
        call = fit_sentence(to_play, name, canvas.width - 2, self.names)
        banner = face if left is None else face._replace(height=max(5, face.height // 4))
        canvas.fill(banner, title.paint)
        if not draw_largest(canvas, banner, [name, calling_name(name, self.names)], Paint.BAR):
            canvas.centre(banner.y + banner.height // 2, call, Paint.DARK, bold=True)
        if left is not None:
            self._paint_time(
                canvas, Region(0, banner.bottom, face.width, face.bottom - banner.bottom - 1), left
            )
            draw_clock_bar(canvas, 1, face.bottom - 1, canvas.width - 2, turn.clock)

    def _paint_time(self, canvas: Canvas, area: Region, left: int) -> None:
        """Every figure has its own place, so that the others lie still when it changes."""
        paint = {Paint.GOOD: Paint.TEXT}.get(urgency(self.phase.clock), urgency(self.phase.clock))
        if not left:
            canvas.fill(area, Paint.ALARM)
        paint = Paint.FAINT if self.phase.paused else paint if left else Paint.BAR
        text = minutes(left)
        widest = "".join("0" if char.isdigit() else char for char in text)
        scale = largest_scale(widest, area.shrink((1, 2, 0, 2)).size, canvas.theme) or 1
        size = large_size(widest, scale)
        assert size
        x, y = (area.width - size.width) // 2, area.y + (area.height - size.height + 1) // 2
        for char in text:
            draw_large(canvas, x + scale * (char == "1"), y, char, scale, paint)
            x += scale * (4 if char.isdigit() else 2)

    def _paint_seats(self, canvas: Canvas) -> None:
        overview = self.phase.overview
        totals = [signed(overview.ledger.totals[player]) for player in overview.roster.seated]
        names = fit_names(self.names, canvas.width - sum(len(total) + 4 for total in totals))
        canvas.band(HEADER_ROWS, 1, Paint.BAR)
        x = 1
        for seat, (name, total) in enumerate(zip(names, totals, strict=True)):
            region = Region(x, HEADER_ROWS, cell_len(name) + 1 + len(total), 1)
            if canvas.target(SeatButton(seat), region):
                canvas.put(x - 1, HEADER_ROWS, f"[{'':{region.width}}]", Paint.GOLD, bold=True)
            x = canvas.put(x, HEADER_ROWS, name, self.paint_of(seat), bold=seat == self.phase.seat)
            x = canvas.put(x + 1, HEADER_ROWS, total) + 3

    def _paint_footer(self, canvas: Canvas) -> int:
        actions = self.actions()
        own = [command.button() for command in (END_ROUND, MORE_TIME, TAKE_BACK) if command in actions]
        bottom = draw_button_bar(canvas, own, self._onward.button(lit=True))
        if self.phase.paused:
            guide = TextLine(say("The clock is stopped until you go on."), Paint.GOLD, bold=True)
        elif self.phase.clock.left == 0:
            guide = TextLine(say("Time is up"), Paint.BAD, bold=True)
        elif self.host.by_mouse:
            guide = TextLine(
                say("A click passes the clock on. Click a name to give it to them."), Paint.FAINT
            )
        else:
            guide = TextLine(say("Space passes the clock on."), Paint.FAINT)
        return draw_lines(canvas, bottom, [*self.warnings(canvas.width), guide])
