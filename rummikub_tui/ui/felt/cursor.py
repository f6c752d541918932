"""The keyboard's pointer on a canvas."""

from collections.abc import Hashable

from textual.geometry import Offset
from textual.widget import Widget

from rummikub_tui.ui.drawing.canvas import Target
from rummikub_tui.ui.widgets.arrows import neighbour


class Cursor:
    """Moves over the targets that the last frame noted, and on to the buttons. It is hidden until moved."""

    def __init__(self) -> None:
        self.on: Hashable = None
        self.visible = False
        self.targets: list[Target] = []
        self.buttons: list[Widget] = []
        self._rested_on: Hashable = None

    def show(self) -> None:
        if not self.visible:
            self.visible, self._rested_on = True, self.on

    def hide(self) -> None:
        """Hide it and put it back where it was, so that Enter never presses a button that was left behind."""
        if self.visible:
            self.visible, self.on = False, self._rested_on

    def thing_at(self, at: Offset) -> Hashable:
        """Return what was painted last at a point, or None."""
        return next((target.thing for target in reversed(self.targets) if target.region.contains(*at)), None)

    def move(self, dx: int, dy: int) -> None:
        """Take one step. It stops at the edges, so that nobody lands on a far button by accident."""
        self.show()
        stops = [target for target in self.targets if target.stop]
        stops += [Target(button, button.region) for button in self.buttons]
        things = [stop.thing for stop in stops]
        if self.on in things:
            places = [stop.region for stop in stops]
            self.on = things[neighbour(places, things.index(self.on), dx, dy, wrap=False)]
