"""Tiles and sets, as a player would point them out."""

from collections.abc import Iterable

from rummikub_tui.engine.sets import SMALLEST_SET, read_as_laid
from rummikub_tui.engine.tiles import COLOURS, JOKER, Tile, Tiles
from rummikub_tui.i18n.language import say
from rummikub_tui.i18n.tiles import colour_name, name_tiles, stretches, tile_name, tiles_are_in_words
from rummikub_tui.words.common import tile_count

MOST_NAMED = 7  # more tiles than this are only counted


def set_name(tiles: Tiles, table: Iterable[Tiles]) -> str:
    """Return a name that fits this set of the table, and no other unless it has the very same tiles."""
    reading = read_as_laid(tiles)
    if reading is None:
        return in_short(tiles)
    if reading.is_run and tiles_are_in_words():
        colour, numbers = colour_name(min(tiles).colour), reading.numbers
        return say("the {colour} run {first}-{last}", colour=colour, first=min(numbers), last=max(numbers))
    if reading.is_run:
        return say("the run {tiles}", tiles=in_short(tiles, SMALLEST_SET))
    number = reading.numbers[0]
    alike = (other for other in table if {tile.number for tile in other if tile != JOKER} == {number})
    if any(other != tiles and len(other) > 1 for other in alike):
        if tiles_are_in_words():
            return _one_of_two_groups(tiles, number)
        return say("the group {tiles}", tiles=in_short(tiles))
    return say("the group of {number}s", number=number)


def _one_of_two_groups(tiles: Tiles, number: int) -> str:
    """Name a group by what tells it from another of the same number, which is shorter than its colours."""
    if JOKER in tiles:
        return say("the {number}s with a joker", number=number)
    missing = [colour for colour in COLOURS if Tile(colour, number) not in tiles]
    if missing:
        # Translators: a group that lacks this colour, where the table has two groups of the number.
        return say("the {number}s without {colour}", number=number, colour=colour_name(missing[0]))
    return say("the four {number}s", number=number)


def in_full(tiles: Tiles) -> str:
    """Name every tile, for when they are to be picked up one by one."""
    return say("the joker") if tiles == (JOKER,) else name_tiles(tiles)


def in_short(tiles: Tiles, long: int = SMALLEST_SET + 1) -> str:
    """Name tiles that only have to be found, with a long stretch as a range: `r2-5 j r7`."""
    if len(tiles) == 1 or tiles_are_in_words():
        return in_full(tiles)
    return " ".join(
        f"{tile_name(row[0])}-{row[-1].number}" if len(row) >= long else " ".join(map(tile_name, row))
        for row in stretches(tiles)
    )


def some_tiles(tiles: Tiles) -> str:
    return name_tiles(tiles) if len(tiles) <= MOST_NAMED else tile_count(len(tiles))
