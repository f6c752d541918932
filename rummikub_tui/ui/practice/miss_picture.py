"""One miss as a table and a rack: before the turn, after the move made, or after the better one."""

from textual.geometry import Size

from rummikub_tui.engine.referee import tiles_played
from rummikub_tui.engine.tiles import Table, without
from rummikub_tui.puzzles.misses import Miss
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.clock import draw_edge
from rummikub_tui.ui.drawing.table_layout import TableLayout
from rummikub_tui.ui.drawing.tiles import Mark
from rummikub_tui.ui.felt.host import Host
from rummikub_tui.ui.felt.shown_table import ShownTable
from rummikub_tui.words import review as words
from rummikub_tui.words.steps import step_text


class MissPicture:
    """Asking for the move that is shown puts the table back, so that the two can be compared."""

    def __init__(self, miss: Miss, name: str) -> None:
        self.miss, self._name = miss, name
        self._before, self._steps = miss.position.table, miss.steps
        self.table = ShownTable(TableLayout(), self._before)
        self._edge = self._steps_done = 0
        self._shows_made = False
        self._put_back()

    def show_made(self, host: Host) -> None:
        if self._shows_made:
            self._put_back()
        else:
            self._play(host, self._before, self.miss.made, words.AFTER_MADE(), made=True)
            self.caption = words.what_was_done(self.miss, self._name)

    def show_better(self, host: Host) -> None:
        if self._steps_done == len(self._steps):
            self._put_back()
        else:
            self._play(host, self._before, self.miss.better, words.AFTER_BETTER(), steps=len(self._steps))

    def show_step(self, host: Host) -> None:
        if self._steps_done == len(self._steps):
            self._put_back()
        else:
            step, number = self._steps[self._steps_done], self._steps_done + 1
            self._play(
                host, step.before, step.table, words.step_label(number, len(self._steps)), steps=number
            )
            self.caption = step_text(step)

    def lay_out(self, window: Size, top: int) -> None:
        tiles = len(self.miss.position.rack)
        self._edge = self.table.lay_out(window, tiles, rack_tiles=tiles, top=top).edge

    def paint(self, canvas: Canvas) -> None:
        miss, down = self.miss, tiles_played(self._before, self._lying)
        rack = tuple(sorted(without(miss.position.rack, down)))
        draw_edge(canvas, self._edge, self._label)
        self.table.paint_rack(canvas, rack, without(miss.possible, down), Mark.HINTED)
        self.table.paint(canvas)

    def _put_back(self) -> None:
        self.table.show(self._before)
        self._lying, self._label, self.caption = self._before, words.BEFORE(), words.the_idea(self.miss)
        self._steps_done, self._shows_made = 0, False

    def _play(
        self, host: Host, start: Table, end: Table, label: str, *, steps: int = 0, made: bool = False
    ) -> None:
        self.table.play(host, start, end)
        self._lying, self._label, self.caption = end, label, words.the_idea(self.miss)
        self._steps_done, self._shows_made = steps, made
