"""The lessons, one after another."""

from dataclasses import replace

from rummikub_tui.puzzles.lessons import LESSONS, Ending
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.practice.exercise import Exercise
from rummikub_tui.session.turn.status import Status
from rummikub_tui.session.turn.workbench import Final
from rummikub_tui.storage.progress_file import ProgressFile
from rummikub_tui.ui import keys
from rummikub_tui.ui.practice.exercise import CHECK, SHARE, ExerciseScene
from rummikub_tui.ui.scenes.drawing.canvas import Canvas, wrap
from rummikub_tui.ui.scenes.drawing.controls import Button, Press, draw_paragraph
from rummikub_tui.ui.scenes.drawing.palette import Paint
from rummikub_tui.words import lessons as words
from rummikub_tui.words.practice import progress_warning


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
        self.title = words.lesson_heading(lesson)
        self.draw_verb = None if lesson.ending == Ending.PLACING else "draws a tile"
        self._turn_ended = False
        self.begin(Exercise(lesson.puzzle, Clock(self.host.time, 0)))

    def is_solved(self, exercise: Exercise) -> bool:
        return exercise.solved if self.lesson.ending == Ending.PLACING else self._turn_ended

    def do_ask_draw(self) -> None:
        if self.lesson.ending == Ending.DRAW:
            super().do_ask_draw()
        else:
            self.bench.notice = "There is no need to draw: you have tiles that fit."

    def finish(self, action: Final) -> None:
        assert self.exercise
        ends_with = self.lesson.ending
        if not self.done and (
            action is Final.DRAW or (ends_with == Ending.END_TURN and self.exercise.solved)
        ):
            self._turn_ended = True
        elif ends_with == Ending.DRAW and not self.done:
            self.bench.notice = words.tip(self.lesson)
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
            return Status("Well done! Enter starts the next lesson.", progress_warning(self._file.trouble))
        drawn = "In a match you would now see your new tile."
        return Status("Well done! That was the last lesson: you are ready to play. Enter goes back.", drawn)

    def status(self, exercise: Exercise) -> Status:
        status, bench = super().status(exercise), self.bench
        if self.stands_solved or bench.armed or exercise.solved:
            return status
        if status.warning or (bench.draft.changed and not bench.picks):
            return replace(
                status,
                also=f"{words.tip(self.lesson)} u undoes." if bench.draft.changed else words.tip(self.lesson),
            )
        return status if bench.picks else replace(status, also="")

    def main_buttons(self) -> list[Button]:
        ending = {
            Ending.END_TURN: Button("End turn", Press("end_turn"), "e"),
            Ending.DRAW: Button("Draw", Press("draw"), "d"),
        }
        go_on, leave = super().main_buttons()
        if self.done or self.lesson.ending == Ending.PLACING:
            return [go_on, leave]
        return [ending[self.lesson.ending], go_on._replace(key=""), leave._replace(key="")]

    def editing_buttons(self) -> list[Button]:
        return [
            button for button in super().editing_buttons() if button.label != "Sort" or not self.draw_verb
        ]

    def paint_task(self, canvas: Canvas, exercise: Exercise) -> int:
        width = min(canvas.width - 2, 100)
        canvas.band(1, len(wrap(words.teaching(self.lesson), width)) + 3, Paint.BAR)
        y = draw_paragraph(canvas, 1, 2, width, words.teaching(self.lesson))
        canvas.put(
            canvas.put(1, y + 1, "Keys: ", Paint.FAINT),
            y + 1,
            " ".join(words.keys_of(self.lesson)),
            Paint.GOLD,
            bold=True,
        )
        return y + 2
