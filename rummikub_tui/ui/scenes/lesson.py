"""The lessons, one after another."""

from dataclasses import replace

from rummikub_tui.puzzles.lessons import LESSONS
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.practice import Exercise
from rummikub_tui.session.turn.status import Status
from rummikub_tui.session.turn.workbench import Final
from rummikub_tui.storage.progress_file import ProgressFile
from rummikub_tui.ui import keys
from rummikub_tui.ui.scenes.drawing.canvas import Canvas, wrap
from rummikub_tui.ui.scenes.drawing.controls import Button, Press, draw_paragraph
from rummikub_tui.ui.scenes.drawing.palette import Paint
from rummikub_tui.ui.scenes.exercise import CHECK, SHARE, ExerciseScene


class LessonScene(ExerciseScene):
    commands = (keys.END_TURN, keys.DRAW, *(c for c in ExerciseScene.commands if c not in (CHECK, SHARE)))

    def __init__(self, file: ProgressFile, index: int) -> None:
        super().__init__()
        self._file, self._index = file, index
        self._turn_ended = False

    def first_shown(self) -> None:
        self._set_up()

    def _set_up(self) -> None:
        self.lesson = lesson = LESSONS[self._index]
        self.title = f"Lesson {self._index + 1} of {len(LESSONS)}: {lesson.title}"
        self.draw_verb = None if lesson.ends_with == "placing" else "draws a tile"
        self._turn_ended = False
        aim = len(lesson.position.rack) - lesson.spare_tiles
        self.begin(Exercise(lesson.position, aim, Clock(self.host.time, 0)))

    def is_solved(self, exercise: Exercise) -> bool:
        return exercise.solved if self.lesson.ends_with == "placing" else self._turn_ended

    def do_ask_draw(self) -> None:
        if self.lesson.ends_with == "draw":
            super().do_ask_draw()
        else:
            self.bench.notice = "There is no need to draw: you have tiles that fit."

    def finish(self, action: Final) -> None:
        assert self.exercise
        ends_with = self.lesson.ends_with
        if not self.done and (action is Final.DRAW or (ends_with == "end turn" and self.exercise.solved)):
            self._turn_ended = True
        elif ends_with == "draw" and not self.done:
            self.bench.notice = self.lesson.tip
        else:
            super().finish(action)

    def completed(self, exercise: Exercise) -> None:
        self._file.add_lesson(self.lesson.name)

    def do_go_on(self) -> None:
        if self._index + 1 < len(LESSONS):
            self._index += 1
            self._set_up()
        else:
            self.host.back()

    def praise(self, exercise: Exercise) -> Status:
        if self._index + 1 < len(LESSONS):
            return Status("Well done! Enter starts the next lesson.", self._file.warning or "")
        drawn = "In a match you would now see your new tile."
        return Status("Well done! That was the last lesson: you are ready to play. Enter goes back.", drawn)

    def status(self, exercise: Exercise) -> Status:
        status, bench = super().status(exercise), self.bench
        if self.stands_solved or bench.armed or exercise.solved:
            return status
        if status.warning or (bench.draft.changed and not bench.picks):
            return replace(
                status, also=f"{self.lesson.tip} u undoes." if bench.draft.changed else self.lesson.tip
            )
        return status if bench.picks else replace(status, also="")

    def main_buttons(self) -> list[Button]:
        ending = {
            "end turn": Button("End turn", Press("end_turn"), "e"),
            "draw": Button("Draw", Press("draw"), "d"),
        }
        go_on, leave = super().main_buttons()
        if self.done or self.lesson.ends_with == "placing":
            return [go_on, leave]
        return [ending[self.lesson.ends_with], go_on._replace(key=""), leave._replace(key="")]

    def editing_buttons(self) -> list[Button]:
        return [
            button for button in super().editing_buttons() if button.label != "Sort" or not self.draw_verb
        ]

    def paint_task(self, canvas: Canvas, exercise: Exercise) -> int:
        width = min(canvas.width - 2, 100)
        canvas.band(1, len(wrap(self.lesson.text, width)) + 3, Paint.BAR)
        y = draw_paragraph(canvas, 1, 2, width, self.lesson.text)
        canvas.put(
            canvas.put(1, y + 1, "Keys: ", Paint.FAINT), y + 1, self.lesson.keys, Paint.GOLD, bold=True
        )
        return y + 2
