"""One person's practice so far."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content

from rummikub_tui.engine.messages import minutes
from rummikub_tui.i18n.language import say, say_count
from rummikub_tui.puzzles.lessons import LESSONS
from rummikub_tui.puzzles.progress import Progress, Tally
from rummikub_tui.puzzles.puzzle import LEVELS, PuzzleKind
from rummikub_tui.puzzles.tags import TAGS
from rummikub_tui.session.clock import today
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.screens.menu import MenuScreen
from rummikub_tui.ui.widgets.basics import LabelledRow, Picture, Text
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.ui.widgets.tables import NamesAndFigures
from rummikub_tui.words.practice import kind_name, tag_name

LATEST_SHOWN = 10
AXIS_WIDTH, AXIS_STEP, WIDEST_BAR = 6, 100, 3
EIGHTHS = " ▁▂▃▄▅▆▇"


class ProgressScreen(MenuScreen[str]):
    """The rating and the tallies. It is dismissed with a technique if the player wants to drill that."""

    DEFAULT_CSS = """
    ProgressScreen {
        #rating { margin-bottom: 1; color: $game-gold; text-style: bold; }
        #overall { width: 1fr; margin-right: 2; }
        #overall LabelledRow { margin: 0; }
        #overall .label { width: 12; color: $game-faint; }
        #chart { height: 8; margin-bottom: 1; }
        #tallies { width: 42; }
    }
    """
    AUTO_FOCUS = "#back"

    def __init__(self, progress: Progress, player: str | None) -> None:
        super().__init__()
        self._progress, self._player = progress, player

    def heading(self) -> str:
        return say("Progress for {name}", name=self._player) if self._player else say("Your progress")

    def guide(self) -> str:
        return say("The rating moves with your first try at each puzzle.")

    def compose_body(self) -> ComposeResult:
        progress = self._progress
        signs = [
            ("✓ ", "$game-good") if attempt.solved else ("✗ ", "$game-bad")
            for attempt in progress.attempts[-LATEST_SHOWN:]
        ]
        days = progress.days_in_a_row(today(self.game.time))
        with HorizontalGroup(classes="spaced"):
            with VerticalGroup(id="overall"):
                yield Text(say("Rating {rating}", rating=progress.rating), id="rating")
                if signs:
                    yield Picture(partial(draw_rating_chart, progress.ratings), id="chart")
                yield LabelledRow(say("Lessons"), Text(lessons_done(progress)))
                yield LabelledRow(
                    say("Latest"), Text(Content.assemble(*signs) if signs else say("No puzzles yet"))
                )
                if signs:
                    streak = say(
                        "{now} in a row, best {best}", now=progress.streak, best=progress.best_streak
                    )
                    yield LabelledRow(say("Streak"), Text(streak))
                if days:
                    yield LabelledRow(
                        say("Days"), Text(say_count("{count} day running", "{count} days running", days))
                    )
                if progress.rushes:
                    yield LabelledRow(say("Rush"), Text(say("best {best}", best=progress.best_rush)))
            if rows := _tally_rows(progress):
                # Translators: headings of at most 7 characters. Typical is the usual time to solve one.
                yield NamesAndFigures(["", say("Solved"), say("Typical"), say("Hints")], rows, id="tallies")

    def compose_buttons(self) -> ComposeResult:
        if tag := self._progress.weakest_tag:
            label = say("Drill your weakest: {technique}", technique=tag_name(tag))
            yield Button(label, "primary", action=f"screen.dismiss({tag!r})", id="drill")
        yield self.back_button()


def lessons_done(progress: Progress) -> str:
    done = sum(lesson.name in progress.lessons for lesson in LESSONS)
    return say("{done} of {all}", done=done, all=len(LESSONS))


def _tally_rows(progress: Progress) -> list[list[str]]:
    """Return a row for each level, kind and technique that has been tried."""
    tallies = [
        *((say("Level {number}", number=level), progress.for_level(level)) for level in LEVELS),
        *((kind_name(kind), progress.for_kind(kind)) for kind in PuzzleKind),
        *((tag_name(tag), progress.for_tag(tag)) for tag in TAGS),
    ]
    return [[name, *_figures(tally)] for name, tally in tallies if tally.tried]


def _figures(tally: Tally) -> list[str]:
    typical = "-" if tally.typical_seconds is None else minutes(tally.typical_seconds)
    return [say("{done} of {all}", done=tally.solved, all=tally.tried), typical, str(tally.hints)]


def draw_rating_chart(ratings: Sequence[int], canvas: Canvas) -> None:
    """Draw a bar for each rating, from the first to today's. A long history is thinned to fit."""
    columns = canvas.width - AXIS_WIDTH
    if columns < 2:
        return
    if len(ratings) > columns:
        ratings = [ratings[index * (len(ratings) - 1) // (columns - 1)] for index in range(columns)]
    low, high = (
        (min(ratings) - AXIS_STEP // 4) // AXIS_STEP * AXIS_STEP,
        -(-max(ratings) // AXIS_STEP) * AXIS_STEP,
    )
    width, bottom = min(WIDEST_BAR, columns // len(ratings)), canvas.height - 1
    for y in range(canvas.height):
        canvas.right(AXIS_WIDTH, y, f"{high}┤" if y == 0 else f"{low}┤" if y == bottom else "│", Paint.FAINT)
    for index, rating in enumerate(ratings):
        x, paint = AXIS_WIDTH + index * width, Paint.GOLD if index == len(ratings) - 1 else Paint.GOOD
        whole, eighths = divmod(max(1, (rating - low) * 8 * canvas.height // (high - low)), 8)
        canvas.put(x, bottom - whole, (EIGHTHS[eighths] if canvas.theme.blocks else "") * width, paint)
        for y in range(whole):
            canvas.put(x, bottom - y, " " * width, back=paint)
