"""Tiles and tables as the commands print them: coloured on a terminal, plain notation in a pipe."""

from rich.console import Console
from rich.text import Text

from rummikub_tui.engine.sets import arranged
from rummikub_tui.engine.tiles import Table, Tiles
from rummikub_tui.words.language import tile_name

# The terminal's own colours, which suit its background whether that is light or dark.
STYLES = ("bold", "bold blue", "bold yellow", "bold red", "bold magenta")


def console() -> Console:
    return Console(highlight=False, markup=False, emoji=False, soft_wrap=True)


def tiles_text(tiles: Tiles) -> Text:
    return Text(" ").join(Text(tile_name(tile), STYLES[tile.colour]) for tile in tiles)


def table_text(table: Table) -> Text:
    return Text(" | ").join(tiles_text(arranged(tiles)) for tiles in table)
