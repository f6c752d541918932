"""The screen that a rush ends on: the score, and its puzzles to open again."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Region

from rummikub_tui.i18n.language import say, say_count
from rummikub_tui.i18n.tiles import name_tiles
from rummikub_tui.session.clock import InputGuard, Time
from rummikub_tui.session.practice.rush import Rush, RushResult
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.lettering import draw_headline
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.practice.position import PositionScene
from rummikub_tui.ui.screens.menu import MenuScreen
from rummikub_tui.ui.widgets.basics import MenuList, Picture, Text
from rummikub_tui.ui.widgets.controls import Button


class RushResultScreen(MenuScreen[None]):
    """Lists a rush's puzzles. It waits for a pause in the input, as the clock stops a player in mid-move."""

    DEFAULT_CSS = """
    RushResultScreen {
        #score { height: 5; }
        #best { margin-bottom: 1; color: $game-gold; }
        MenuList { max-height: 9; margin-bottom: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.MENU, "back")]
    AUTO_FOCUS = "MenuList"

    def __init__(
        self, rush: Rush, best_before: int, time: Time, warning: str, again: Callable[[], Scene]
    ) -> None:
        """Show a finished rush. `warning` tells of a failed save, and `again` makes another rush."""
        super().__init__()
        self._rush, self._best_before, self._warning, self._again = rush, best_before, warning, again
        self._guard, self._awake = InputGuard(time), not rush.is_over

    def heading(self) -> str:
        return say("Rush: time is up") if self._rush.is_over else say("Rush")

    def guide(self) -> str:
        return say("Open a puzzle to try it again, or to see its solution.")

    def compose_body(self) -> ComposeResult:
        yield Picture(self._draw_score, id="score")
        score = say_count("You solved {count} puzzle.", "You solved {count} puzzles.", self._rush.solved)
        yield Text(score, classes="centred")
        yield Text(self._against_best(), id="best", classes="centred")
        yield MenuList(*(_row(number, result) for number, result in enumerate(self._rush.results, start=1)))

    def compose_buttons(self) -> ComposeResult:
        yield Button(say("Another rush"), "primary", action="screen.again", id="again")
        yield Button(say("Menu"), action="screen.back", key=keys.MENU, id="back")

    def fill(self) -> None:
        self.query_one(MenuList).highlighted = [result.solved for result in self._rush.results].index(False)
        self.tell(self._warning, bad=True)

    def admits(self, event: events.Key | events.MouseDown | events.Paste) -> bool:
        self._awake = self._awake or self._guard.touch()
        return self._awake

    def on_option_list_option_selected(self, event: MenuList.OptionSelected) -> None:
        puzzle = self._rush.results[event.option_index].puzzle
        heading = say("Puzzle {number} of the rush", number=event.option_index + 1)
        self.app.push_screen(PositionScene(puzzle, self.game.time, heading))

    def action_again(self) -> None:
        self.app.switch_screen(self._again())

    def _draw_score(self, canvas: Canvas) -> None:
        paint = Paint.GOLD if self._rush.solved > self._best_before else Paint.TEXT
        draw_headline(canvas, Region(0, 0, *canvas.size), str(self._rush.solved), paint)

    def _against_best(self) -> str:
        solved, best = self._rush.solved, self._best_before
        if solved > best:
            return say("That is a new personal best!")
        if solved and solved == best:
            return say("That equals your personal best.")
        return say("Your personal best is {solved}.", solved=best) if best else ""


def _row(number: int, result: RushResult) -> Content:
    slots = {"number": number, "tiles": name_tiles(result.puzzle.rack)}
    if result.solved:
        return Content("✓ " + say("Puzzle {number}, solved: {tiles}", **slots))
    return Content("✗ " + say("Puzzle {number}, not solved: {tiles}", **slots))
