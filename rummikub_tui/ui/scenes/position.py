"""Any position as an exercise: one's own, a friend's, or a turn from a review."""

from functools import partial

from rummikub_tui.engine.english import counted
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.referee import Position, parse_position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.practice import Exercise, most_tiles, require_rack
from rummikub_tui.session.turn.status import Status
from rummikub_tui.ui.fields import Choice, Form, TextField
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
from rummikub_tui.ui.scenes.exercise import LEAVE, SKIP, ExerciseScene

START = Press("start")
NOTATION = (
    "Write a tile as its colour and number: k black, b blue, y yellow, r red, and j for a joker. "
    "Put | between the sets on the table. k1-3 is short for k1 k2 k3, and kbr12 for k12 b12 r12."
)


class PositionScene(ExerciseScene):
    commands = tuple(command for command in ExerciseScene.commands if command is not SKIP)

    def __init__(
        self,
        position: Position,
        rules: Rules,
        title: str = "Your position",
        aim: int | None = None,
        seconds: int = 0,
    ) -> None:
        super().__init__()
        self.title = title
        self._position, self._rules, self._aim, self._seconds = position, rules, aim, seconds

    def first_shown(self) -> None:
        if self._aim is None:
            self.host.in_background(partial(most_tiles, self._position, self._rules), self._set_up)
        else:
            self._set_up(self._aim)

    def _set_up(self, aim: int) -> None:
        self.begin(Exercise(self._position, aim, Clock(self.host.time, self._seconds), self._rules))

    def is_solved(self, exercise: Exercise) -> bool:
        return exercise.solved or exercise.aim == 0

    def aim_text(self, exercise: Exercise) -> str:
        return super().aim_text(exercise) if exercise.aim else "No tile can go down in this position."

    def praise(self, exercise: Exercise) -> Status:
        if exercise.aim == 0:
            return Status("The best move here is to draw. Enter goes back.")
        return Status(f"Solved! No move plays more than {counted(exercise.aim, 'tile')}. Enter goes back.")

    def main_buttons(self) -> list[Button]:
        return [LEAVE.button("Back", lit=self.done)]

    def do_go_on(self) -> None:
        self.host.back()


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
