"""A scene that lies between two players, and so must not be passed by accident."""

from collections.abc import Hashable

from textual.geometry import Offset

from rummikub_tui.ui import keys
from rummikub_tui.ui.scenes.drawing.controls import Press
from rummikub_tui.ui.scenes.match_scene import MatchScene

GO_ON = Press("go_on")
GUARDED_KEYS = (keys.CHOOSE._replace(help="go on, or press the button in [brackets]"), keys.ARROWS, keys.NEXT)


class GuardedScene(MatchScene):
    """Every key and click passes the guard. `do_go_on` is to act only if `admitted`."""

    admitted = False

    def shown(self) -> None:
        self.sitting.guard.touch()

    def moment(self) -> Hashable:
        return self.sitting.guard.ready

    def home_cursor(self, stops: list[Hashable]) -> Hashable:
        return GO_ON if GO_ON in stops else stops[0]

    def key(self, key: str) -> None:
        self.admitted = self.sitting.guard.touch()
        if not self.sitting.guard.deaf:
            super().key(key)

    def paste(self, text: str) -> None:
        self.sitting.guard.touch()

    def stray_click(self) -> None:
        self.sitting.guard.touch()

    def mouse_down(self, at: Offset) -> None:
        self.admitted = self.sitting.guard.touch()
        if not self.sitting.guard.deaf:
            thing = self.thing_at(at)
            self.press(thing if isinstance(thing, Press) else GO_ON)
