"""What stands in for a scene while the solver prepares it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.felt.commands import BACK, QUIT, Actions
from rummikub_tui.ui.felt.host import Host
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.words import exercises as words

T = TypeVar("T")


class WaitingScene(Scene):
    """It asks at every tick, and gives way to the first scene that it gets."""

    def __init__(self, next_scene: Callable[[Host], Scene | None]) -> None:
        super().__init__()
        self._next_scene = next_scene

    def actions(self) -> Actions:
        return {BACK: self.host.back, QUIT: self.host.quit}

    def tick(self) -> None:
        if scene := self._next_scene(self.host):
            self.host.replace(scene)

    def paint(self, canvas: Canvas) -> None:
        canvas.band(0, 1, Paint.BAR)
        canvas.centre(canvas.height // 2, words.ONE_MOMENT(), Paint.FAINT)


class PreparingScene(WaitingScene, Generic[T]):
    """It has one piece of work done on another thread, and makes its scene from the result."""

    def __init__(self, work: Callable[[Host], T], then: Callable[[Host, T], Scene]) -> None:
        super().__init__(lambda host: then(host, self._results[0]) if self._results else None)
        self._work = work
        self._results: list[T] = []

    def first_shown(self) -> None:
        self.host.in_background(lambda: self._work(self.host), self._results.append)
