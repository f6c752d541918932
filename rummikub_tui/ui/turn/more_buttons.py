"""The second row of buttons, which More brings up. It keeps the rarer commands out of the first."""

from textual.containers import HorizontalGroup

from rummikub_tui.ui.widgets.controls import Button


class MoreButtons(HorizontalGroup):
    """A row of buttons on the rack's ledge, where it hides no tile."""

    DEFAULT_CSS = """
    MoreButtons {
        position: absolute;
        height: 1;
        padding-left: 1;
        background: $game-bar;

        Button { margin-right: 1; }
    }
    """

    def __init__(self, *buttons: Button, y: int) -> None:
        super().__init__(*buttons)
        self.styles.offset = (0, y)
