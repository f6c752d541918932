"""Help, built from the key map of the scene that asked for it."""

from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.ui import keys
from rummikub_tui.ui.scene import Scene
from rummikub_tui.ui.scenes.drawing.board import PREVIEW
from rummikub_tui.ui.scenes.drawing.canvas import Canvas
from rummikub_tui.ui.scenes.drawing.controls import draw_footer, draw_paragraph, draw_title, page_of
from rummikub_tui.ui.scenes.drawing.palette import Paint
from rummikub_tui.ui.scenes.drawing.tiles import FLAT, Look, Mark, draw_tile
from rummikub_tui.ui.scenes.page import BACK_BUTTON, HOW_TO_LEAVE, Page, page_keys

COLUMN = 39
LEGEND_ROWS = 9
MOUSE = (
    "Mouse: click tiles to pick them, then a + to place them, or just drag them, within your rack too. "
    "With nothing picked, a set's + picks the whole set."
)
LOOKS = (
    ("k7", Look(cursor=True), "the cursor"),
    ("b7", Look(picked=True), "picked"),
    ("y7", Look(Mark.PLAYED), "played this turn"),
    ("r7", Look(Mark.FRESH), "new since you last looked"),
    ("j", Look(stands_for=7), "a joker that counts as a 7"),
    ("k7", Look(Mark.HINTED), "part of a hint"),
)
SIGNS = ((PREVIEW, "where Enter puts picked tiles"), ("!", "a broken set"), ("● ○", "has opened, has not"))


class HelpScene(Page):
    commands = page_keys(keys.HELP)

    def __init__(self, about: Scene) -> None:
        super().__init__()
        self._commands, self._shows_tiles = about.commands, about.shows_tiles

    def paint(self, canvas: Canvas) -> None:
        draw_title(canvas, "Help", "k black   b blue   y yellow   r red   j joker")
        page = page_of(canvas)
        room = page.height - LEGEND_ROWS * self._shows_tiles
        two_columns = len(self._commands) > room
        rows = -(-len(self._commands) // 2) if two_columns else len(self._commands)
        top = page.y + (rows < room)
        for index, command in enumerate(self._commands):
            x, y = page.x + index // rows * COLUMN, top + index % rows
            canvas.put(x, y, command.key_name, Paint.GOLD, bold=True)
            canvas.put(x + (10 if two_columns else 14), y, command.help)
        if self._shows_tiles:
            self._paint_legend(canvas, page.x, top + rows + 1, page.width)
        draw_footer(canvas, [BACK_BUTTON], HOW_TO_LEAVE)

    def _paint_legend(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        for index, (name, look, meaning) in enumerate(LOOKS):
            x, y = left + index // 5 * COLUMN, top + index % 5
            draw_tile(canvas, x, y, parse_tiles(name)[0], FLAT, look)
            canvas.put(x + 7, y, meaning)
        for row, (sign, meaning) in enumerate(SIGNS, start=1):
            canvas.put(left + COLUMN, top + row, sign.center(5), Paint.GOLD, bold=True)
            canvas.put(left + COLUMN + 7, top + row, meaning)
        draw_paragraph(canvas, left, top + 6, width, MOUSE, Paint.FAINT)
