"""Any position as an exercise: one's own, a friend's, or a turn from a review."""

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.referee import parse_position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.puzzles.offers import require_rack
from rummikub_tui.ui.fields import Choice, Form, TextField
from rummikub_tui.ui.practice.position import PositionScene
from rummikub_tui.ui.scenes.drawing.canvas import Canvas
from rummikub_tui.ui.scenes.drawing.controls import (
    Button,
    Press,
    draw_footer,
    draw_paragraph,
    draw_title,
    page_of,
)
from rummikub_tui.ui.scenes.drawing.palette import Paint

START = Press("start")
NOTATION = (
    "Write a tile as its colour and number: k black, b blue, y yellow, r red, and j for a joker. "
    "Put | between the sets on the table. k1-3 is short for k1 k2 k3, and kbr12 for k12 b12 r12."
)


class PositionForm(Form):
    def __init__(self, rules: Rules, seconds: int) -> None:
        super().__init__()
        self._rules, self._seconds = rules, seconds
        self.table = TextField(placeholder="k3 k4 k5 | k12 b12 y12 r12")
        self.rack = TextField(placeholder="k1 k2 k6 j")
        self.opened = Choice({True: "Yes", False: "Not yet"}, True)

    def paste(self, text: str) -> None:
        super().paste(" | ".join(line.partition("#")[0] for line in text.strip().splitlines()))

    def leave(self, field: TextField) -> None:
        if field is self.table:
            self.cursor = self.rack
        else:
            self.do_start()

    def do_start(self) -> None:
        try:
            position = parse_position(self.table.text, self.rack.text, self.opened.value)
            require_rack(position)
        except BadInput as error:
            self.error = str(error)
        else:
            self.error = ""
            self.host.open(PositionScene(position, self._rules, seconds=self._seconds))

    def paint(self, canvas: Canvas) -> None:
        draw_title(canvas, "Set up a position")
        page = page_of(canvas, 12)
        for y, label, field in ((page.y, "Table", self.table), (page.y + 3, "Rack", self.rack)):
            canvas.put(page.x + 1, y, label, Paint.GOLD, bold=True)
            field.draw(canvas, page.x, y + 1, page.width)
        self.opened.draw(canvas, canvas.put(page.x + 1, page.y + 6, "First meld made? "), page.y + 6)
        draw_paragraph(canvas, page.x + 1, page.y + 9, page.width - 2, NOTATION, Paint.FAINT)
        buttons = [Button("Start", START, lit=True), Button("Back", Press("back"))]
        guide = "Type or paste the table and the rack, each followed by Enter."
        draw_footer(canvas, buttons, self.error or guide, Paint.BAD if self.error else Paint.FAINT)
