"""The score pad asks who starts, and waits with its clock while people deal."""

from collections.abc import Hashable

from textual.geometry import Region

from rummikub_tui.i18n.language import say
from rummikub_tui.session.phases import PadStart
from rummikub_tui.ui.drawing.buttons import FeltButton, draw_buttons
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.header import draw_header
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import HEADER_ROWS
from rummikub_tui.ui.drawing.text import fit_name
from rummikub_tui.ui.felt.commands import Actions
from rummikub_tui.ui.match.pad_clock import END_ROUND, SeatButton
from rummikub_tui.ui.match.panel import TextLine, draw_button_bar, draw_largest, draw_lines
from rummikub_tui.ui.match.players import match_facts
from rummikub_tui.ui.match.scene import MatchScene
from rummikub_tui.ui.requests import ShowRacksForm

BUTTON_ROWS, BUTTON_MARGINS = 3, 8
MOST_IN_ONE_ROW = 4


class PadStartScene(MatchScene[PadStart]):
    shows_tiles = False

    def actions(self) -> Actions:
        own: Actions = {END_ROUND: lambda: self.host.open_menu(ShowRacksForm(self.phase.pad_rounds))}
        return own | super().actions()

    def press(self, thing: Hashable) -> None:
        if isinstance(thing, SeatButton):
            self.phase.start_with(thing.seat)
        else:
            super().press(thing)

    def home_cursor(self, stops: list[Hashable]) -> Hashable:
        return SeatButton(0)

    def paint(self, canvas: Canvas) -> None:
        question, names = say("Who starts?"), self.names
        draw_header(canvas, question, facts=match_facts(self.phase.overview, None))
        bottom = draw_button_bar(canvas, [], END_ROUND.button())
        guide = TextLine(say("Deal the tiles first. The clock waits until you choose a name."))
        bottom = draw_lines(canvas, bottom, [*self.warnings(canvas.width), guide])
        middle = (HEADER_ROWS + bottom) // 2 - 1
        draw_largest(
            canvas, Region(0, HEADER_ROWS, canvas.width, middle - HEADER_ROWS), [question], Paint.GOLD
        )
        in_a_row = len(names) if len(names) <= MOST_IN_ONE_ROW else (len(names) + 1) // 2
        buttons = [
            FeltButton(fit_name(name, canvas.width // in_a_row - BUTTON_MARGINS, names), SeatButton(seat))
            for seat, name in enumerate(names)
        ]
        for row, first in enumerate(range(0, len(buttons), in_a_row)):
            y = middle + 1 + row * (BUTTON_ROWS + 1)
            draw_buttons(canvas, y, buttons[first : first + in_a_row], BUTTON_ROWS)
