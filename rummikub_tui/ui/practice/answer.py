"""The scene that a try ends on: how it went, and the shortest solution, one step at a time."""

from collections.abc import Callable, Hashable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Size

from rummikub_tui.engine.referee import rack_left
from rummikub_tui.engine.tiles import Table
from rummikub_tui.i18n.language import Phrase, say, say_count
from rummikub_tui.puzzles.puzzle import Puzzle
from rummikub_tui.storage.matches.turn_file import SavedLayout
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.clock import draw_rack_edge
from rummikub_tui.ui.drawing.header import draw_header
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.table_layout import TableLayout
from rummikub_tui.ui.drawing.tiles import Mark
from rummikub_tui.ui.felt.comment import Comment
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.felt.shown_table import ShownTable
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.widgets.bars import ButtonBar
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.words.practice import left_over_label, numbered_step

MakeScene = Callable[[], Scene]


class AnswerScene(Scene):
    """Opens on the puzzle as it was set, so that one can try it again before seeing any step."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind(keys.HINT, "show", Phrase("show the next step")),
        bind(keys.UNDO, "step_back", Phrase("go back a step")),
        bind(keys.BACK + keys.MENU, "back", Phrase("go back")),
    ]
    AUTO_FOCUS = "#show"
    shows_tiles = True

    def __init__(
        self,
        puzzle: Puzzle,
        heading: str,
        verdict: str,
        *,
        again: MakeScene,
        onward: MakeScene | None,
        layout: SavedLayout | None = None,
    ) -> None:
        """Set the scene up. `again` makes another try, and `onward` the next puzzle if there is one."""
        super().__init__()
        self.puzzle, self._heading, self._verdict = puzzle, heading, verdict
        self._again, self._onward = again, onward
        self._steps, self._steps_shown = puzzle.steps, 0
        self._table = ShownTable(TableLayout(layout), puzzle.table)

    def compose(self) -> ComposeResult:
        yield ButtonBar(
            left=[Button(say("Menu"), action="screen.back", id="menu")] if self._onward else [],
            middle=[
                Button(say("Step back"), action="screen.step_back", id="step-back"),
                Button(say("Show me"), action="screen.show", id="show"),
                Button(say("Try again"), action="screen.again", id="again"),
            ],
            right=[Button(say("Next") if self._onward else say("Back"), action="screen.go_on", id="go-on")],
        )

    def update_widgets(self) -> None:
        self.query_one("#step-back", Button).light(False, dim=not self._steps_shown)
        self.query_one("#show", Button).light(False, dim=self._is_at_end)

    def action_show(self) -> None:
        if not self._is_at_end:
            step = self._steps[self._steps_shown]
            self._steps_shown += 1
            self._table.play(self.game, step.before, step.table, self.puzzle.table)
            self.set_focus(self.query_one("#go-on" if self._is_at_end else "#show"))

    def action_step_back(self) -> None:
        self._steps_shown = max(0, self._steps_shown - 1)
        self._table.show(self._lying, self.puzzle.table)

    def action_again(self) -> None:
        self.replace(self._again())

    def action_go_on(self) -> None:
        self.replace(self._onward()) if self._onward else self.leave()

    def tick(self) -> Hashable:
        return self._table.tick(self.game)

    @property
    def moving(self) -> bool:
        return self._table.moving

    def lay_out(self, window: Size) -> None:
        steps = (numbered_step(self._steps, number + 1) for number in range(len(self._steps)))
        comments = [Comment(self._opening(), Paint.TEXT, window)]
        comments += [Comment(step, Paint.HINT, window) for step in steps]
        self._comment = comments[self._steps_shown]
        tiles, body = len(self.puzzle.rack), self._comment.body(max(len(each.lines) for each in comments))
        self._room = self._table.lay_out(window, tiles, rack_tiles=tiles, body=body, between_turns=False)

    def paint(self, canvas: Canvas) -> None:
        puzzle = self.puzzle
        rack = rack_left(puzzle.position, self._lying)
        left_over = puzzle.left_over if puzzle.is_near_miss else ()
        draw_header(canvas, self._heading)
        draw_rack_edge(canvas, self._room.edge, left_over_label(left_over) if left_over else say("Solution"))
        self._table.paint_rack(canvas, rack, left_over, Mark.HINTED)
        self._table.paint(canvas)
        self._comment.paint(canvas, self._room)

    @property
    def _is_at_end(self) -> bool:
        return self._steps_shown == len(self._steps)

    @property
    def _lying(self) -> Table:
        """The table after the steps that have been shown."""
        return self._steps[self._steps_shown - 1].table if self._steps_shown else self.puzzle.table

    def _opening(self) -> str:
        offer = say_count(
            "You can watch the move in {count} step.",
            "You can watch the move in {count} steps.",
            len(self._steps),
        )
        return f"{self._verdict} {offer}".strip()
