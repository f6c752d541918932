"""The review of a round that is over: the chart of racks, and under it one miss at a time."""

from collections.abc import Hashable
from functools import partial

from rich.cells import cell_len
from textual.geometry import Size

from rummikub_tui.engine.match import Match
from rummikub_tui.engine.rules import NO_CLOCK
from rummikub_tui.puzzles.review import Review, review_of
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.practice.exercise import Exercise, today
from rummikub_tui.session.practice.missed import keep_for_practice
from rummikub_tui.ui.drawing.buttons import Button, draw_buttons
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.clock import draw_edge
from rummikub_tui.ui.drawing.header import draw_top_row
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import STATUS_ROWS, button_rows, footer_of
from rummikub_tui.ui.drawing.table_layout import TableLayout
from rummikub_tui.ui.drawing.text import fit_name, wrap
from rummikub_tui.ui.felt.commands import BACK, HELP, Actions, Command
from rummikub_tui.ui.felt.host import Host
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.felt.shown_table import ShownTable
from rummikub_tui.ui.practice.miss_picture import MissPicture
from rummikub_tui.ui.practice.position import MissedTurnScene
from rummikub_tui.ui.practice.rack_chart import NAME_WIDTH, NUMBERED, Place, chart_rows, draw_chart
from rummikub_tui.ui.practice.waiting import PreparingScene
from rummikub_tui.words import review as words
from rummikub_tui.words.practice import progress_warning

MADE = Command(("p",), words.SHOWS_MADE, words.MADE)
BETTER = Command(("b",), words.SHOWS_BETTER, words.BETTER)
STEP = Command(("s",), words.SHOWS_STEP, words.STEP)
TRY = [
    Command(("1",), words.TRIES, words.TRY, shown_as=words.DIGITS),
    *(Command((str(number),), label=words.TRY) for number in range(2, NUMBERED + 1)),
]
NEXT_MISS = Command(("right",), words.CHANGES_MISS, words.NEXT_MISS, words.LEFT_RIGHT, button_key="→")
PREVIOUS_MISS = Command(("left",))
NEXT_PLAYER = Command(("n", "down"), words.CHANGES_PLAYER, words.NEXT_PLAYER)
PREVIOUS_PLAYER = Command(("up",))
MORE = Command(("m",), words.TURNS_PAGE)


def review_scene(match: Match, round_index: int) -> Scene:
    def prepare(host: Host) -> tuple[Review, str]:
        review = review_of(match, round_index)
        return review, progress_warning(keep_for_practice(review, today(host.time)))

    return PreparingScene(prepare, lambda host, prepared: ReviewScene(*prepared))


class ReviewScene(Scene):
    def __init__(self, review: Review, save_warning: str = "") -> None:
        super().__init__()
        self._review, self._save_warning = review, save_warning
        self._names = [fit_name(name, NAME_WIDTH, review.names) for name in review.names]
        self._last_table, self._edge = ShownTable(TableLayout(), review.last_table), 0
        self._show(Place(next((miss.seat for miss in review.by_people + review.misses), 0)))

    def _show(self, place: Place) -> None:
        self._place, self._misses = place, self._review.misses_of(place.seat)
        name = self._names[place.seat]
        self._picture = MissPicture(self._misses[place.rank], name) if self._misses else None

    # Input

    def actions(self) -> Actions:
        own: Actions = {}
        if picture := self._picture:
            own = {
                MADE: partial(picture.show_made, self.host),
                BETTER: partial(picture.show_better, self.host),
                STEP: partial(picture.show_step, self.host),
                **{key: partial(self._try, at) for key, at in zip(TRY, self._place.numbered, strict=True)},
                MORE: self._turn_page,
            }
        own |= {
            NEXT_MISS: partial(self._change_miss, 1),
            PREVIOUS_MISS: partial(self._change_miss, -1),
            NEXT_PLAYER: partial(self._change_player, 1),
            PREVIOUS_PLAYER: partial(self._change_player, -1),
            BACK: self.host.back,
        }
        taken = {key for command in own for key in command.keys}
        usual = super().actions().items()
        return own | {command: action for command, action in usual if taken.isdisjoint(command.keys)}

    def press(self, thing: Hashable) -> None:
        if isinstance(thing, Place):
            self._show(thing)
        else:
            super().press(thing)

    def _change_miss(self, step: int) -> None:
        """From a player's last miss on to the next player's first."""
        seats, misses_of = range(len(self._names)), self._review.misses_of
        places = {Place(seat, index) for seat in seats for index in range(len(misses_of(seat)))}
        in_order = sorted(places | {self._place})
        self._show(in_order[(in_order.index(self._place) + step) % len(in_order)])

    def _change_player(self, step: int) -> None:
        self._show(Place((self._place.seat + step) % len(self._names)))

    def _turn_page(self) -> None:
        first = self._place.numbered.stop
        self._show(Place(self._place.seat, first if first < len(self._misses) else 0))

    def _try(self, index: int) -> None:
        if index < len(self._misses):
            self._show(Place(self._place.seat, index))
            miss = self._misses[index]
            exercise = Exercise(miss.puzzle, Clock(self.host.time, NO_CLOCK))
            self.host.open(MissedTurnScene(exercise, words.turn_title(miss, self._review.round_index)))

    # The picture

    def tick(self) -> Hashable:
        return self._picture and self._picture.table.tick(self.host)

    @property
    def moving(self) -> bool:
        return self._picture is not None and self._picture.table.moving

    def home_cursor(self, stops: list[Hashable]) -> Hashable:
        return BETTER if self._picture else BACK

    def lay_out(self, window: Size) -> None:
        top = chart_rows(self._review, window) + 2
        if self._picture:
            self._picture.lay_out(window, top)
        else:
            self._edge = self._last_table.lay_out(window, 0, top=top).edge

    def paint(self, canvas: Canvas) -> None:
        review, picture, name = self._review, self._picture, self._names[self._place.seat]
        which = words.which_miss(self._place.rank, len(self._misses)) if picture else ""
        draw_top_row(canvas, words.title(review.round_index), which, HELP.button())
        draw_chart(canvas, 1, review, self._place)
        y = 1 + chart_rows(review, canvas.size)
        canvas.band(y, 1, Paint.BAR)
        if picture:
            x = canvas.put(1, y, words.what_was_missed(picture.miss, name), Paint.GOLD, bold=True)
            if x + cell_len(since := words.since_when(picture.miss)) < canvas.width:
                canvas.put(x + 1, y, since)
            picture.paint(canvas)
        else:
            canvas.put(1, y, words.no_misses(name), Paint.GOOD, bold=True)
            draw_edge(canvas, self._edge, words.LAST_TABLE())
            self._last_table.paint(canvas)
        self._paint_footer(canvas)

    def _paint_footer(self, canvas: Canvas) -> None:
        area, picture, aside = footer_of(canvas.size), self._picture, self._save_warning
        if picture and picture.miss in self._review.by_people:
            aside = aside or words.to_repeat(self._names[self._place.seat])
        lines = wrap(picture.caption if picture else words.CHART(), canvas.width - 2)[:STATUS_ROWS]
        canvas.fill(area, Paint.BAR)
        for y, line in enumerate(lines, start=area.y):
            canvas.put(1, y, line, bold=True)
        if len(lines) < STATUS_ROWS:
            canvas.put(1, area.y + 1, aside, Paint.FAINT)
        draw_buttons(canvas, area.y + STATUS_ROWS, self._buttons(), button_rows(canvas.size))

    def _buttons(self) -> list[Button]:
        if self._picture is None:
            return [BACK.button(), NEXT_PLAYER.button()]
        shown = (BACK, MADE, BETTER, STEP, TRY[self._place.rank % NUMBERED], NEXT_MISS, NEXT_PLAYER)
        return [command.button() for command in shown]
