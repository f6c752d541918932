"""Help, made from the commands of the scene that asked for it."""

from rich.cells import cell_len
from textual.geometry import Region

from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.pages import draw_footer, draw_paragraph, draw_title, page_of
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.text import fit
from rummikub_tui.ui.drawing.tile_sizes import FLAT, LARGE, MEDIUM, PACKED, TileSize
from rummikub_tui.ui.drawing.tiles import PLAIN, Look, Mark, draw_cursor, draw_tile
from rummikub_tui.ui.felt import commands
from rummikub_tui.ui.felt.page import Page
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.words import felt as felt_words
from rummikub_tui.words import help as words

WIDEST = 110
LOOKS = (
    ("k7", PLAIN, words.CURSOR),
    ("b7", Look(picked=True), words.PICKED),
    ("y7", Look(Mark.PLAYED), words.PLAYED),
    ("r7", Look(Mark.FRESH), words.FRESH),
    ("j", Look(stands_for=7), words.JOKER),
    ("k7", Look(Mark.HINTED), words.HINTED),
)
SIGNS = (("◄", words.PREVIEW), ("!", words.BROKEN), ("● ○", words.OPENED))
LOOK_ROWS, SIGN_ROWS, MOUSE_ROWS = len(LOOKS) // 2, 2, 2


class HelpScene(Page):
    def __init__(self, about: Scene) -> None:
        super().__init__(commands.HELP)
        self._keys = [(command.key_name, command.help()) for command in about.actions() if command.help]
        self._explains_tiles = about.shows_tiles

    def paint(self, canvas: Canvas) -> None:
        draw_title(canvas, felt_words.HELP(), words.colour_letters())
        room = page_of(canvas, WIDEST, canvas.height).height
        key_rows = -(-len(self._keys) // 2)
        text_rows = key_rows + 1 + SIGN_ROWS + MOUSE_ROWS + 1
        size = next((s for s in (LARGE, MEDIUM, FLAT) if text_rows + LOOK_ROWS * s.down < room), PACKED)
        rows = text_rows + LOOK_ROWS * size.down + size.gap if self._explains_tiles else key_rows
        page = page_of(canvas, WIDEST, rows)
        for keys, column in zip((self._keys[:key_rows], self._keys[key_rows:]), _columns(page), strict=True):
            indent = max((cell_len(name) for name, _ in keys), default=0) + 1
            for y, (name, does) in enumerate(keys, start=page.y):
                canvas.put(column.x, y, name, Paint.GOLD, bold=True)
                canvas.put(column.x + indent, y, fit(does, column.width - indent))
        if self._explains_tiles:
            _draw_legend(canvas, page._replace(y=page.y + key_rows + 1), size)
            draw_paragraph(canvas, page.x, page.bottom - MOUSE_ROWS, page.width, words.MOUSE(), Paint.FAINT)
        draw_footer(canvas, [self.back.button()], felt_words.HOW_TO_LEAVE())


def _columns(page: Region) -> tuple[Region, Region]:
    return page.split_vertical(page.width // 2)


def _draw_legend(canvas: Canvas, area: Region, size: TileSize) -> None:
    columns, indent = _columns(area), size.width + 3
    for index, (name, look, meaning) in enumerate(LOOKS):
        x, y = columns[index % 2].x + 1, area.y + index // 2 * size.down + size.gap
        draw_tile(canvas, x, y, parse_tiles(name)[0], size, look)
        canvas.put(x + indent - 1, y + (size.height - 1) // 2, meaning())
    draw_cursor(canvas, Region(area.x + 1, area.y + size.gap, size.width, size.height), size, area)
    for index, (sign, meaning) in enumerate(SIGNS):
        x, y = columns[index % 2].x, area.y + LOOK_ROWS * size.down + size.gap + index // 2
        canvas.put(x + 1, y, sign.center(size.width), Paint.GOLD, bold=True)
        canvas.put(x + indent, y, meaning())
