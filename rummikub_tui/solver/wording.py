"""The words for tiles and sets, as a player would point them out."""

from collections.abc import Iterable

from rummikub_tui.engine.notation import format_tiles
from rummikub_tui.engine.sets import SMALLEST_SET, read_set
from rummikub_tui.engine.tiles import JOKER, Tiles


def name_of(tiles: Tiles, table: Iterable[Tiles]) -> str:
    """A name that fits this set of the table, and no other unless it has the very same tiles."""
    reading = read_set(tiles)
    if reading is None:
        return in_short(tiles)
    if reading.is_run:
        return f"the run {in_short(tiles)}"
    number = reading.numbers[0]
    alike = (other for other in table if {tile.number for tile in other if tile != JOKER} == {number})
    if any(other != tiles and len(other) > 1 for other in alike):
        return f"the group {in_short(tiles)}"
    return f"the group of {number}s"


def in_full(tiles: Tiles) -> str:
    """For tiles that are to be picked up one by one."""
    return "the joker" if tiles == (JOKER,) else format_tiles(tiles)


def in_short(tiles: Tiles) -> str:
    """For tiles that only have to be found. A long stretch is a range: `r2-5 j r7`."""
    if len(tiles) == 1:
        return in_full(tiles)
    stretches: list[Tiles] = []
    for tile in tiles:
        if stretches and stretches[-1][-1] == (tile.colour, tile.number - 1):
            stretches[-1] += (tile,)
        else:
            stretches.append((tile,))
    return " ".join(
        f"{row[0]}-{row[-1].number}" if len(row) > SMALLEST_SET else format_tiles(row) for row in stretches
    )
