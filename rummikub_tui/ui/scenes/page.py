"""A scene that is read and then left."""

from textual.geometry import Offset

from rummikub_tui.ui import keys
from rummikub_tui.ui.scene import Scene
from rummikub_tui.ui.scenes.drawing.controls import Button, Press

BACK_BUTTON = Button("Back", Press("back"))
HOW_TO_LEAVE = "Enter or Escape goes back."


def page_keys(opened_by: keys.Command) -> tuple[keys.Command, ...]:
    """The key that opens a page also closes it."""
    return (
        keys.BACK._replace(keys=("escape", *opened_by.keys)),
        *(c for c in keys.MENU if c is not keys.BACK),
    )


class Page(Scene):
    def mouse_down(self, at: Offset) -> None:
        thing = self.thing_at(at)
        self.press(thing if isinstance(thing, Press) else BACK_BUTTON.press)
