"""Practice so far, as a picture."""

from rummikub_tui.engine.english import counted
from rummikub_tui.puzzles.lessons import LESSONS
from rummikub_tui.puzzles.progress import Progress, Tally
from rummikub_tui.puzzles.puzzle import LEVELS
from rummikub_tui.puzzles.tags import TAGS
from rummikub_tui.session.practice.exercise import today
from rummikub_tui.session.words import minutes
from rummikub_tui.ui.scenes.drawing.canvas import Canvas
from rummikub_tui.ui.scenes.drawing.controls import draw_footer, draw_title, page_of
from rummikub_tui.ui.scenes.drawing.palette import Paint
from rummikub_tui.ui.scenes.page import BACK_BUTTON, HOW_TO_LEAVE, Page

BAR_COLUMNS = 34
LATEST_SHOWN = 30


class ProgressScene(Page):
    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self._progress = progress

    def paint(self, canvas: Canvas) -> None:
        progress, page = self._progress, page_of(canvas)
        draw_title(canvas, "Your progress", f"Rating {progress.rating}")
        x, y = page.x + 1, page.y + 1
        for row, label in enumerate(("Lessons", "Latest", "Streak")):
            canvas.put(x, y + row, label, Paint.GOLD, bold=True)
        for index, lesson in enumerate(LESSONS):
            done = lesson.name in progress.lessons
            canvas.put(x + 11 + 2 * index, y, "●" if done else "○", Paint.GOOD if done else Paint.FAINT)
        for index, attempt in enumerate(progress.attempts[-LATEST_SHOWN:]):
            sign, paint = ("✓", Paint.GOOD) if attempt.solved else ("✗", Paint.BAD)
            canvas.put(x + 11 + 2 * index, y + 1, sign, paint)
        if not progress.attempts:
            canvas.put(x + 11, y + 1, "No puzzles yet", Paint.FAINT)
        days = counted(progress.days_in_a_row(today(self.host.time)), "day")
        canvas.put(x + 11, y + 2, f"{progress.streak} in a row, best {progress.best_streak}. {days} running.")

        canvas.put(x + 11, y + 5, "▇ solved  ░ not solved", Paint.FAINT)
        for end, heading in ((56, "Solved"), (66, "Typical"), (74, "Hints")):
            canvas.right(x + end, y + 5, heading, Paint.FAINT)
        rows = [(f"Level {level}", progress.for_level(level)) for level in LEVELS]
        rows += [(tag, progress.for_tag(tag)) for tag in TAGS]
        most = max(1, *(tally.tried for _, tally in rows))
        for row, (label, tally) in enumerate(rows):
            _draw_tally(canvas, x, y + 6 + row + (row >= len(LEVELS)), label, tally, most)
        draw_footer(canvas, [BACK_BUTTON], HOW_TO_LEAVE)


def _draw_tally(canvas: Canvas, x: int, y: int, label: str, tally: Tally, most: int) -> None:
    solved, tried = (-(-count * BAR_COLUMNS // most) for count in (tally.solved, tally.tried))
    canvas.put(x, y, label, bold=True)
    canvas.put(x + 11, y, "░" * tried or "·", Paint.BAD if tried else Paint.FAINT)
    canvas.put(x + 11, y, "▇" * solved, Paint.GOOD)
    canvas.right(x + 56, y, f"{tally.solved} of {tally.tried}")
    canvas.right(x + 66, y, "-" if tally.typical_seconds is None else minutes(tally.typical_seconds))
    canvas.right(x + 74, y, str(tally.hints))
