"""Choosing what to practise."""

from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.puzzles.lessons import LESSONS
from rummikub_tui.puzzles.puzzle import LEVELS
from rummikub_tui.puzzles.tags import TAGS
from rummikub_tui.session.practice.supply import Drill
from rummikub_tui.storage.progress_file import ProgressFile
from rummikub_tui.ui import keys
from rummikub_tui.ui.fields import Choice, Form
from rummikub_tui.ui.practice.lesson import LessonScene
from rummikub_tui.ui.practice.puzzle import PuzzleScene
from rummikub_tui.ui.scenes.drawing.canvas import Canvas
from rummikub_tui.ui.scenes.drawing.controls import (
    Button,
    Press,
    draw_buttons,
    draw_footer,
    draw_title,
    page_of,
)
from rummikub_tui.ui.scenes.drawing.palette import Paint
from rummikub_tui.ui.scenes.position import PositionForm
from rummikub_tui.ui.scenes.progress import ProgressScene
from rummikub_tui.words.lessons import lesson_title
from rummikub_tui.words.practice import progress_warning

LESSON = keys.Command(("l",), "next_lesson", "Lessons", "the next lesson")
PUZZLES = keys.Command(("p",), "puzzles", "Puzzles", "puzzles at the suggested level")
LEVEL = keys.Command(
    tuple(map(str, LEVELS)), "level_key", "", "puzzles of that level", "1 to 4", passes_key=True
)
DAILY = keys.Command(("d",), "daily", "Daily puzzle", "the puzzle of the day")
OWN = keys.Command(("o",), "own", "Own position", "set up any position")
PROGRESS = keys.Command(("s",), "progress", "Progress", "see your progress")
CLOCKS = {0: "No clock", 30: "0:30", 60: "1:00", 120: "2:00", 300: "5:00"}
GUIDE = "Arrows and Enter, a letter or a click."


class PracticeMenuScene(Form):
    commands = (LESSON, PUZZLES, LEVEL, DAILY, OWN, PROGRESS, *keys.MENU)

    def __init__(self, seconds: int = 0, rules: Rules = STANDARD_RULES) -> None:
        super().__init__()
        self.file = ProgressFile()
        self._rules = rules  # for the player's own positions
        self._clock = Choice({seconds: f"{seconds} s"} | CLOCKS, seconds)
        self.cursor = Press(LESSON.action if self._next_lesson() is not None else PUZZLES.action)

    def _next_lesson(self) -> int | None:
        return next(
            (i for i, lesson in enumerate(LESSONS) if lesson.name not in self.file.progress.lessons), None
        )

    def do_next_lesson(self) -> None:
        self.do_lesson(self._next_lesson() or 0)

    def do_lesson(self, index: int) -> None:
        self.host.open(LessonScene(self.file, index))

    def do_level_key(self, key: str) -> None:
        self.do_puzzles(int(key))

    def do_puzzles(self, level: int | None = None, tag: str | None = None) -> None:
        self.host.open(PuzzleScene(self.file, Drill(level, tag, self._clock.value)))

    def do_daily(self) -> None:
        self.host.open(PuzzleScene(self.file, Drill(seconds=self._clock.value), daily=True))

    def do_own(self) -> None:
        self.host.open(PositionForm(self._rules, self._clock.value))

    def do_progress(self) -> None:
        self.host.open(ProgressScene(self.file.progress))

    def paint(self, canvas: Canvas) -> None:
        draw_title(canvas, "Practice")
        progress, page = self.file.progress, page_of(canvas, 19)
        x, y, next_lesson = page.x + 1, page.y + 1, self._next_lesson()

        def section(row: int, command: keys.Command, text: str) -> None:
            draw_buttons(canvas, y + row, [command.button(command.label.ljust(12))], x)
            canvas.put(x + 18, y + row, text)

        done = [lesson.name in progress.lessons for lesson in LESSONS]
        upcoming = "" if next_lesson is None else f" Next: {lesson_title(LESSONS[next_lesson])}."
        section(0, LESSON, f"{sum(done)} of {len(LESSONS)} done.{upcoming}")
        numbers = [
            Button(f"{i + 1}{'✓' * done[i]}", Press("lesson", (i,)), lit=done[i]) for i in range(len(LESSONS))
        ]
        draw_buttons(canvas, y + 2, numbers, x + 17)
        section(5, PUZZLES, f"Play all the tiles. Your rating is {progress.rating}.")
        draw_buttons(
            canvas, y + 7, [Button(f"Level {level}", Press("puzzles", (level,))) for level in LEVELS], x + 17
        )
        draw_buttons(canvas, y + 9, [Button(tag, Press("puzzles", (None, tag))) for tag in TAGS], x + 17)
        for row, label in ((2, "one lesson"), (7, "one level"), (9, "one technique")):
            canvas.right(x + 15, y + row, label, Paint.FAINT)
        section(12, DAILY, "The same for everyone today.")
        section(14, OWN, "From a real table, or from a friend.")
        section(16, PROGRESS, "Times, hints and streaks.")
        self._clock.draw(canvas, canvas.put(x + 50, y + 16, "Clock ", Paint.FAINT), y + 16)
        warning = progress_warning(self.file.trouble)
        buttons = [Button("Back", Press("back")), keys.HELP.button(), keys.QUIT.button()]
        draw_footer(canvas, buttons, warning or GUIDE, Paint.BAD if warning else Paint.FAINT)
