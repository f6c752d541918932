"""The plain form, in which files and JSON are written whatever the language."""

from collections.abc import Iterable

from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import arranged, as_laid
from rummikub_tui.engine.tiles import KINDS, Table, Tile

_NAME_OF = {tile: str(tile) for tile in KINDS}
_TILE_NAMED = {name: tile for tile, name in _NAME_OF.items()}


def format_tiles(tiles: Iterable[Tile]) -> str:
    return " ".join([_NAME_OF[tile] for tile in tiles])


def format_table(table: Table, rules: Rules = STANDARD_RULES) -> str:
    return " | ".join([format_tiles(tiles) for tiles in as_written(table, rules)])


def as_written(table: Table, rules: Rules) -> Table:
    """Return the table as it is written: a locked joker where it lies, a free one where it counts most."""
    return as_laid(table) if rules.jokers_locked else tuple(map(arranged, table))


def parse_plain(text: str) -> Table | None:
    """Return the sets, or None if the text is not exactly in the plain form."""
    try:
        sets = [tuple([_TILE_NAMED[name] for name in part.split(" ")]) for part in text.split(" | ") if part]
    except KeyError:
        return None
    return tuple(sets)
