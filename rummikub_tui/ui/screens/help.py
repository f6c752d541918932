"""The help, which is made from the bindings of the screen that opens it."""

from collections.abc import Iterable
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.geometry import Size

from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.i18n.language import Phrase, say
from rummikub_tui.i18n.tiles import tile_letters
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.text import wrap
from rummikub_tui.ui.drawing.tile_sizes import FLAT, LARGE, MEDIUM, TileSize
from rummikub_tui.ui.drawing.tiles import Look, Mark
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.screens.page import WIDEST, PageScreen
from rummikub_tui.ui.widgets.bars import TitleBar
from rummikub_tui.ui.widgets.basics import Text, TilesPicture
from rummikub_tui.words.notation import colour_letters

MOUSE = Phrase(
    "Drag tiles, or click them and then the place where they go. A double click lays a tile where it fits, "
    "or picks a whole set to drag. A right click puts picked tiles down."
)
# Translators: what the colour of a tile's face means. At most 30 characters.
LEGEND = (
    (("b7", Look(picked=True), Phrase("picked")), ("r7", Look(Mark.FRESH), Phrase("just drawn or laid"))),
    (
        ("k7", Look(Mark.HINTED), Phrase("part of a hint")),
        ("y7", Look(Mark.BROKEN), Phrase("in a broken set")),
    ),
)


class HelpScreen(PageScreen):
    """Lists each binding that has a description. With `explains_tiles` it also shows the marks on tiles."""

    DEFAULT_CSS = """
    HelpScreen {
        .legend Text { height: 100%; padding-left: 1; content-align-vertical: middle; }
        .keys { text-wrap: nowrap; text-overflow: ellipsis; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.HELP, "dismiss")]

    def __init__(self, bindings: Iterable[Binding], *, explains_tiles: bool, can_type: bool) -> None:
        super().__init__()
        described: dict[str, Binding] = {}
        for binding in sorted(bindings, key=lambda binding: keys.position_in_help(binding.key)):
            if binding.show:
                described.setdefault(binding.description, binding)
        self.key_lines = [(f"{tile_letters()[0]}12", say("pick: also j, k1-3, kbr12"))] if can_type else []
        self.key_lines += [keys.help_line(binding) for binding in described.values()]
        self._explains_tiles = explains_tiles

    def title_bar(self) -> TitleBar:
        return TitleBar(say("Help"), colour_letters())

    def compose_text(self, room: Size) -> ComposeResult:
        rows = -(-len(self.key_lines) // 2)
        if self._explains_tiles:
            yield Text(MOUSE(), classes="spaced")
            spare = room.height - rows - 2 - len(wrap(MOUSE(), min(room.width, WIDEST)))
            size = next((size for size in (LARGE, MEDIUM) if len(LEGEND) * size.down <= spare), FLAT)
            yield from _legend(size)
        yield HorizontalGroup(_column(self.key_lines[:rows]), _column(self.key_lines[rows:]))


def _legend(size: TileSize) -> ComposeResult:
    for pair in LEGEND:
        with HorizontalGroup(classes="legend spaced" if pair is LEGEND[-1] else "legend"):
            for name, look, meaning in pair:
                yield TilesPicture(parse_tiles(name), size, look)
                yield Text(meaning())


def _column(lines: list[tuple[str, str]]) -> Text:
    indent = max((cell_len(key) for key, _ in lines), default=0) + 1
    rows = (Content.assemble((key.ljust(indent), "bold $game-gold"), does) for key, does in lines)
    return Text(Content("\n").join(rows), classes="keys")
