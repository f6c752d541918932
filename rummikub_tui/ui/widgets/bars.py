"""The bars at the top and the bottom of a screen that fills the window."""

from collections.abc import Sequence

from textual.containers import HorizontalGroup
from textual.widget import Widget

from rummikub_tui.ui.widgets.basics import Text


class TitleBar(HorizontalGroup):
    """A title at the left and a fact at the right."""

    DEFAULT_CSS = """
    TitleBar {
        height: 1;
        padding: 0 1;
        background: $game-bar;

        .title { width: auto; color: $game-gold; text-style: bold; }
        .fact { text-align: right; color: $game-faint; }
    }
    """

    def __init__(self, title: str, fact: str = "") -> None:
        super().__init__(Text(title, classes="title"), Text(fact, classes="fact"))


class ButtonGroup(HorizontalGroup):
    """Buttons side by side. It has nothing of its own to draw, which `BLANK` lets Textual skip."""

    BLANK = True


class ButtonBar(ButtonGroup):
    """Buttons at the left, in the middle and at the right of the window's last row.

    In a huge window it is three rows high, as `drawing.room.button_rows` expects.
    """

    DEFAULT_CSS = """
    ButtonBar {
        dock: bottom;
        height: 1;
        padding-left: 1;
        align-horizontal: center;
        background: $game-bar;

        & > ButtonGroup { width: auto; }
        & > .left { min-width: 38%; }  /* which puts a turn's middle buttons near the middle */
        & > .right { width: 1fr; align-horizontal: right; }
        Button { margin-right: 1; }
    }
    .-huge ButtonBar { height: 3; }
    .-huge ButtonBar Button { padding: 1; }
    """
    SCOPED_CSS = False

    def __init__(
        self, *, left: Sequence[Widget] = (), middle: Sequence[Widget] = (), right: Sequence[Widget] = ()
    ) -> None:
        super().__init__(
            *([ButtonGroup(*left, classes="left")] if left else []),
            *([ButtonGroup(*middle)] if middle else []),
            *([ButtonGroup(*right, classes="right")] if left or right else []),
        )
