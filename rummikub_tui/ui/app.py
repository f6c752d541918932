"""The app: its screens and what they share."""

from rummikub_tui.session.clock import Time
from rummikub_tui.ui.running import TerminalApp
from rummikub_tui.ui.scene import Scene
from rummikub_tui.ui.scenes.drawing.palette import Depth
from rummikub_tui.ui.stage import Stage

DEPTHS: dict[str | None, Depth] = {"truecolor": Depth.TRUE_COLOUR, "256": Depth.EIGHT_BIT}


class RummikubApp(TerminalApp):
    TITLE = "Rummikub"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, *scenes: Scene, time: Time | None = None) -> None:
        super().__init__()
        depth = Depth.NONE if self.no_color else DEPTHS.get(self.console.color_system, Depth.SIXTEEN)
        self.stage = Stage(scenes, _home, time or Time(), depth)
        self.parting_words = self.stage.parting_words

    def get_default_screen(self) -> Stage:
        return self.stage

    def save_and_close(self) -> None:
        self.stage.close_scenes()


def _home() -> Scene:
    # The home screen leads to every other, and a match started from the command line need not wait for them.
    from rummikub_tui.ui.scenes.home import HomeScene

    return HomeScene()
