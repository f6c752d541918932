"""The rules on one page, with the figures of the match in play."""

from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.setup import Setup
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.pages import draw_footer, draw_paragraph, draw_title, page_of
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.text import fit_name, wrap
from rummikub_tui.ui.drawing.tile_sizes import FLAT, HUGE, LARGE, MEDIUM, PACKED
from rummikub_tui.ui.drawing.tiles import draw_tiles
from rummikub_tui.ui.felt import commands
from rummikub_tui.ui.felt.page import Page
from rummikub_tui.words import felt as felt_words
from rummikub_tui.words import rules as words

HEADING_WIDTH, EXAMPLE_TEXT_WIDTH, NAME_WIDTH = 12, 46, 10
EXAMPLES = tuple(map(parse_tiles, ("k8 b8 y8 r8", "y5 y6 y7 y8", "r4 j r6")))


class RulesScene(Page):
    def __init__(self, rules: Rules = STANDARD_RULES, setup: Setup | None = None) -> None:
        super().__init__(commands.RULES)
        self._title = words.TITLE_IN_MATCH() if setup else words.TITLE()
        own_clocks = [
            (fit_name(seat.name, NAME_WIDTH, setup.names), seat.seconds)
            for seat in (setup.seats if setup else ())
            if setup and seat.seconds is not None
        ]
        self._sections = words.sections(rules, setup.rounds if setup else None, own_clocks)

    def paint(self, canvas: Canvas) -> None:
        draw_title(canvas, self._title)
        # The examples are as large, and the sections as far apart, as the window allows.
        for size, gap in ((HUGE, 1), (LARGE, 1), (MEDIUM, 1), (FLAT, 1), (PACKED, 1), (PACKED, 0)):
            width = HEADING_WIDTH + EXAMPLE_TEXT_WIDTH + 4 * size.across
            rows = sum(len(wrap(text, width - HEADING_WIDTH)) + gap for _, text in self._sections)
            rows += len(EXAMPLES) * size.down - size.gap
            page = page_of(canvas, width, rows)
            if page.size == (width, rows):
                break
        x, y = page.x + HEADING_WIDTH, page.y
        for index, (heading, text) in enumerate(self._sections):
            canvas.put(page.x, y, heading, Paint.GOLD, bold=True)
            y = draw_paragraph(canvas, x, y, width - HEADING_WIDTH, text) + gap
            if index == 0:
                for (kind, what), tiles in zip(words.kinds_of_set(), EXAMPLES, strict=True):
                    canvas.put(page.x, y + (size.height - 1) // 2, kind, Paint.GOLD, bold=True)
                    canvas.put(x, y + (size.height - 1) // 2, what)
                    draw_tiles(canvas, x + EXAMPLE_TEXT_WIDTH, y, tiles, size)
                    y += size.down
                y += gap - size.gap
        draw_footer(canvas, [self.back.button()], felt_words.HOW_TO_LEAVE())
