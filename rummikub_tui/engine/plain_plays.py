"""The plays that anyone can see, and that the house rule "play when you can" does not let a player skip.

A joker or a rearrangement is never among them.
"""

from collections.abc import Iterator
from itertools import combinations

from rummikub_tui.engine.melds import first_meld, smallest_meld
from rummikub_tui.engine.referee import Position, tiles_played
from rummikub_tui.engine.refusals import Reason, Refusal
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.sets import LARGEST_GROUP, SMALLEST_SET, as_laid, read_as_laid
from rummikub_tui.engine.tiles import COLOURS, Table, Tile, Tiles, plain_tiles


def judge_draw(position: Position, rules: Rules) -> Refusal | None:
    """Return why the player may not draw or pass, with the tiles that can go down, or None if they may."""
    if not rules.must_play:
        return None
    tiles = {tile for after in plain_plays(position, rules) for tile in tiles_played(position.table, after)}
    return Refusal(Reason.MUST_PLAY, tuple(sorted(tiles))) if tiles else None


def smallest_plain_play(position: Position, rules: Rules) -> Table | None:
    """Return the table after the plain play of the fewest tiles, and of those the lowest, or None."""
    if not position.opened:
        meld = smallest_meld(plain_tiles(position.rack), rules.meld)
        return (*position.table, *meld) if meld else None

    def size(after: Table) -> tuple[int, int]:
        played = tiles_played(position.table, after)
        return len(played), sum(tile.number for tile in played)

    return min(plain_plays(position, rules), key=size, default=None)


def plain_plays(position: Position, rules: Rules) -> Iterator[Table]:
    """Yield the table after each plain play. Before the first meld that is one such meld at most."""
    table, rack = position.table, plain_tiles(position.rack)
    if not position.opened:
        if meld := first_meld(rack, rules.meld):
            yield (*table, *meld)
        return
    held = set(rack)
    for index, tiles in enumerate(table):
        for tile, longer in _one_tile_longer(tiles):
            if tile in held:
                yield (*table[:index], *as_laid([longer]), *table[index + 1 :])
    for first in sorted(held):
        for trio in _trios_from(first):
            if held.issuperset(trio):
                yield (*table, trio)


def _one_tile_longer(tiles: Tiles) -> Iterator[tuple[Tile, Tiles]]:
    """Yield each tile that fits the set as it lies, with no joker moved, and the set that it makes."""
    reading = read_as_laid(tiles)
    if reading is None:
        return
    low, high = reading.numbers[0], reading.numbers[-1]
    if reading.is_run:
        below, above = Tile(min(tiles).colour, low - 1), Tile(min(tiles).colour, high + 1)
        yield below, (below, *reading.tiles)
        yield above, (*reading.tiles, above)
    elif len(tiles) < LARGEST_GROUP:
        missing = (Tile(colour, low) for colour in COLOURS if Tile(colour, low) not in tiles)
        yield from ((tile, (*reading.tiles, tile)) for tile in missing)


def _trios_from(first: Tile) -> Iterator[Tiles]:
    """Yield the sets of three that begin with this tile. A run may lead to a 14, which nobody holds."""
    yield tuple(Tile(first.colour, first.number + step) for step in range(SMALLEST_SET))
    later = (Tile(colour, first.number) for colour in COLOURS if colour > first.colour)
    yield from ((first, *others) for others in combinations(later, SMALLEST_SET - 1))
