"""The score pad asks who starts, and waits with its clock while people deal."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup
from textual.geometry import Region

from rummikub_tui.i18n.language import Phrase, say
from rummikub_tui.session.phases import PadStart
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.header import draw_header
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import HEADER_ROWS
from rummikub_tui.ui.drawing.text import fit_name
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.match.menus.racks_form import RacksFormScreen
from rummikub_tui.ui.match.panel import TextLine, above_buttons, draw_largest, draw_lines
from rummikub_tui.ui.match.players import match_facts
from rummikub_tui.ui.match.scene import MatchScene, menu_button
from rummikub_tui.ui.widgets.bars import ButtonBar
from rummikub_tui.ui.widgets.controls import Button

BUTTON_MARGINS = 8
MOST_IN_ONE_ROW = 4


class PadStartScene(MatchScene[PadStart]):
    """A button for each name, under the question in large letters."""

    DEFAULT_CSS = """
    PadStartScene {
        .names { margin-bottom: 1; align-horizontal: center; }
        .names > Button { margin: 0 1; padding: 1 2; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.END, "end_round", Phrase("write down the racks"))]
    REBUILD_ON_RESIZE = True
    shows_tiles = False

    def compose(self) -> ComposeResult:
        names = self.names
        in_a_row = len(names) if len(names) <= MOST_IN_ONE_ROW else (len(names) + 1) // 2
        width = self.app.size.width // in_a_row - BUTTON_MARGINS
        buttons = [
            Button(fit_name(name, width, names), action=f"screen.start_with({seat})", id=f"seat-{seat}")
            for seat, name in enumerate(names)
        ]
        for first in range(0, len(buttons), in_a_row):
            row = HorizontalGroup(*buttons[first : first + in_a_row], classes="names")
            row.styles.offset = (0, self.app.size.height // 2 - 1)
            yield row
        yield ButtonBar(
            left=[menu_button()], right=[Button(say("End round"), action="screen.end_round", key=keys.END)]
        )

    def action_start_with(self, seat: int) -> None:
        self.phase.start_with(seat)

    def action_end_round(self) -> None:
        self.app.push_screen(RacksFormScreen(self.phase.pad_rounds))

    def paint(self, canvas: Canvas) -> None:
        question = say("Who starts?")
        draw_header(canvas, question, facts=match_facts(self.phase.overview, None))
        bottom = above_buttons(canvas)
        guide = TextLine(say("Deal the tiles first. The clock waits until you choose a name."))
        bottom = draw_lines(canvas, bottom, [*self.warnings(canvas.width), guide])
        middle = (HEADER_ROWS + bottom) // 2 - 1
        draw_largest(
            canvas, Region(0, HEADER_ROWS, canvas.width, middle - HEADER_ROWS), [question], Paint.GOLD
        )
