"""The score pad's clock, which fills the window."""

from collections.abc import Hashable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup
from textual.geometry import Region

from rummikub_tui.engine.messages import minutes
from rummikub_tui.i18n.language import Phrase, say
from rummikub_tui.session.phases import PadTurn
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.clock import clock_colour, draw_clock_bar, seconds_left
from rummikub_tui.ui.drawing.header import draw_header
from rummikub_tui.ui.drawing.lettering import draw_large, large_size, largest_scale
from rummikub_tui.ui.drawing.palette import Paint, seat_number
from rummikub_tui.ui.drawing.room import HEADER_ROWS
from rummikub_tui.ui.drawing.text import fit_names, fit_sentence, short_name
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.match.menus.racks_form import RacksFormScreen
from rummikub_tui.ui.match.panel import TextLine, above_buttons, draw_largest, draw_lines
from rummikub_tui.ui.match.players import match_facts
from rummikub_tui.ui.match.scene import MatchContext, MatchScene, menu_button, to_play
from rummikub_tui.ui.widgets.bars import ButtonBar
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.words.common import signed

FACE = "face"  # the target that passes the clock on


class PadClockScene(MatchScene[PadTurn]):
    """A row of names, each of which gives that player the clock, and under it the clock's face."""

    DEFAULT_CSS = """
    PadClockScene {
        #seats { margin-top: 1; background: $game-bar; }
        #seats > Button { margin-right: 1; }
        #seats > Button:blur { background: $game-bar; }
        .name-1:blur { color: $game-seat-1; }
        .name-2:blur { color: $game-seat-2; }
        .name-3:blur { color: $game-seat-3; }
        .name-4:blur { color: $game-seat-4; }
        .name-5:blur { color: $game-seat-5; }
        .name-6:blur { color: $game-seat-6; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        bind(keys.SPACE, "pass_on", Phrase("pass the clock on"), priority=True),
        bind(keys.UNDO, "take_back", Phrase("pass the clock back")),
        bind(keys.END, "end_round", Phrase("write down the racks")),
    ]
    AUTO_FOCUS = "#go-on"
    REBUILD_ON_RESIZE = True
    shows_tiles = False

    def __init__(self, context: MatchContext, turn: PadTurn) -> None:
        super().__init__(context, turn)
        self._has_rung = turn.clock.left == 0

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(*self._seat_buttons(), id="seats")
        own = [Button(say("End round"), action="screen.end_round", key=keys.END)]
        if self.phase.clock.left is not None:
            own.append(Button(say("+30 s"), action="screen.give_time"))
        if self.check_action("take_back", ()):
            own.append(Button(say("Take back"), action="screen.take_back", key=keys.UNDO))
        label = say("Go on") if self.phase.paused else say("Next player")
        yield ButtonBar(left=[menu_button(), *own], right=[Button(label, action="screen.go_on", id="go-on")])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "take_back" or isinstance(self.phase.menu.seat_to_take_back(), int)

    def action_go_on(self) -> None:
        self.phase.go_on() if self.phase.paused else self.action_pass_on()

    def action_pass_on(self) -> None:
        self.phase.pass_to((self.phase.seat + 1) % len(self.names))

    def action_pass_to(self, seat: int) -> None:
        if seat != self.phase.seat:
            self.phase.pass_to(seat)

    def action_give_time(self) -> None:
        self.phase.give_time()

    def action_take_back(self) -> None:
        self.phase.menu.take_back()

    def action_end_round(self) -> None:
        self.app.push_screen(RacksFormScreen(self.phase.pad_rounds))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self.cursor.thing_at(event.screen_offset) == FACE:
            self.action_go_on()

    def tick(self) -> Hashable:
        moment = super().tick()
        if self.phase.clock.left == 0 and not self._has_rung:
            self._has_rung = True
            self.game.bell()
        return moment

    def paint(self, canvas: Canvas) -> None:
        turn, overview = self.phase, self.phase.overview
        title = self.title_about(to_play, turn.seat)
        draw_header(canvas, title, facts=match_facts(overview, None), clock=turn.clock)
        bottom = self._paint_footer(canvas)
        face = Region(0, HEADER_ROWS + 1, canvas.width, bottom - HEADER_ROWS - 1)
        # Only the face passes the clock on, so that a click that just misses a button does nothing.
        canvas.target(FACE, face, stop=False)
        left, name = seconds_left(turn.clock), self.names[turn.seat]
        call = fit_sentence(to_play, name, canvas.width - 2, self.names)
        banner = face if left is None else face._replace(height=max(5, face.height // 4))
        canvas.fill(banner, title.paint)
        if not draw_largest(canvas, banner, [name, short_name(name, self.names)], Paint.BAR):
            canvas.centre(banner.y + banner.height // 2, call, Paint.DARK, bold=True)
        if left is not None:
            self._paint_time(
                canvas, Region(0, banner.bottom, face.width, face.bottom - banner.bottom - 1), left
            )
            draw_clock_bar(canvas, 1, face.bottom - 1, canvas.width - 2, turn.clock)

    def _paint_time(self, canvas: Canvas, area: Region, left: int) -> None:
        """Paint the time with each figure in a fixed place, so that the others lie still when it changes."""
        paint = {Paint.GOOD: Paint.TEXT}.get(clock_colour(self.phase.clock), clock_colour(self.phase.clock))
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

    def _seat_buttons(self) -> ComposeResult:
        overview = self.phase.overview
        totals = [signed(overview.ledger.totals[player]) for player in overview.roster.seated]
        names = fit_names(self.names, self.app.size.width - sum(len(total) + 4 for total in totals))
        for seat, (name, total) in enumerate(zip(names, totals, strict=True)):
            button = Button(f"{name} {total}", action=f"screen.pass_to({seat})")
            yield button.add_class(f"name-{seat_number(overview.roster.seated[seat])}")

    def _paint_footer(self, canvas: Canvas) -> int:
        bottom = above_buttons(canvas)
        if self.phase.paused:
            guide = TextLine(say("The clock is stopped until you go on."), Paint.GOLD, bold=True)
        elif self.phase.clock.left == 0:
            guide = TextLine(say("Time is up"), Paint.BAD, bold=True)
        elif self.game.by_mouse:
            guide = TextLine(
                say("A click passes the clock on. Click a name to give it to them."), Paint.FAINT
            )
        else:
            guide = TextLine(say("Space passes the clock on."), Paint.FAINT)
        return draw_lines(canvas, bottom, [*self.warnings(canvas.width), guide])
