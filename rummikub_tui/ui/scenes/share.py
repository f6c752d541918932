"""The command that sets a position up, to send to a friend."""

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.session.practice import share_command
from rummikub_tui.ui.scene import Scene
from rummikub_tui.ui.scenes.drawing.canvas import Canvas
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
        for row, line in enumerate(_lines(self.command, canvas.width - 2)):
            canvas.put(1, 3 + row, line)
        draw_footer(canvas, [BACK_BUTTON], WHERE_IT_IS)


def _lines(command: str, width: int) -> list[str]:
    """Broken only inside quotes and between sets, so that it still works when copied off the screen."""
    start, rack, between, table, _ = command.split('"')
    pieces = rack.split()
    first_set, *sets = table.split(" | ")
    pieces[0] = f'{start}"{pieces[0]}'
    pieces[-1] += f'"{between}"{first_set}'
    pieces += [f"| {tiles}" for tiles in sets]
    pieces[-1] += '"'
    lines = [pieces[0]]
    for piece in pieces[1:]:
        if len(lines[-1]) + len(piece) >= width:
            lines.append(piece)
        else:
            lines[-1] += f" {piece}"
    return lines
