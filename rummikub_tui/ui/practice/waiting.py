"""What stands in for a scene while the solver prepares it."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, TypeVar

from textual.binding import BindingType

from rummikub_tui.i18n.language import say
from rummikub_tui.ui import keys
from rummikub_tui.ui.base_app import BaseApp
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.keys import bind

T = TypeVar("T")


class WaitingScene(Scene):
    """Says "One moment", and gives way as soon as `next_scene` returns a scene."""

    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.BACK, "back")]

    def __init__(self, next_scene: Callable[[Scene], Scene | None]) -> None:
        super().__init__()
        self._next_scene = next_scene

    def tick(self) -> None:
        if scene := self._next_scene(self):
            self.replace(scene)

    def paint(self, canvas: Canvas) -> None:
        canvas.band(0, 1, Paint.BAR)
        canvas.centre(canvas.height // 2, say("One moment…"), Paint.FAINT)


def prepared(prepare: Callable[[BaseApp], T], then: Callable[[BaseApp, T], Scene]) -> Scene:
    """Return a scene that waits while `prepare` runs in a thread. `then` makes the next from its result."""
    results: list[T] = []
    begun = False

    def next_scene(waiting: Scene) -> Scene | None:
        nonlocal begun
        if not begun:
            begun = True
            waiting.in_background(partial(prepare, waiting.game), results.append)
        return then(waiting.game, results[0]) if results else None

    return WaitingScene(next_scene)
