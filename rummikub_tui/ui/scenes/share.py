"""The command that sets a position up, to send to a friend."""

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.session.sharing import share_command
from rummikub_tui.ui.scene import Scene
from rummikub_tui.ui.scenes.drawing.canvas import Canvas, wrap
from rummikub_tui.ui.scenes.drawing.controls import draw_footer, draw_title
from rummikub_tui.ui.scenes.page import BACK_BUTTON

WHERE_IT_IS = "It is on your clipboard if the terminal allows that, and is printed when you quit."


class ShareScene(Scene):
    def __init__(self, position: Position, rules: Rules) -> None:
        super().__init__()
        self.command = share_command(position, rules)

    def shown(self) -> None:
        self.host.copy(self.command)
        self.host.parting_words["share"] = self.command

    def paint(self, canvas: Canvas) -> None:
        draw_title(canvas, "Send this position to a friend")
        for row, line in enumerate(wrap(self.command, canvas.width - 2)):
            canvas.put(1, 3 + row, line)
        draw_footer(canvas, [BACK_BUTTON], WHERE_IT_IS)
