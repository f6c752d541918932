"""Seeded positions of any size, for tests and the benchmark."""

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.sets import arranged, is_valid
from rummikub_tui.engine.tiles import BOX, COLOURS, JOKER, Tile, without


def random_position(chance, sets, rack_size, opened=True, box=BOX):
    """Up to this many sets and rack tiles, as far as the box goes."""
    left, table = tuple(box), []
    for _ in range(sets * 40):
        if len(table) < sets and left:
            tiles = _random_set(chance, left)
            if is_valid(tiles) and not without(tiles, left):
                table.append(arranged(tiles))
                left = without(left, tiles)
    return Position(tuple(table), tuple(chance.shuffled(left)[:rack_size]), opened)


def _random_set(chance, left):
    colour, number = left[chance.below(len(left))]
    if chance.below(2):
        size = 3 + chance.below(3) if chance.below(8) else 3 + chance.below(11)
        tiles = [Tile(colour, number + step) for step in range(size)]
    else:
        tiles = [Tile(other, number) for other in chance.shuffled(COLOURS)[: 3 + chance.below(2)]]
    while chance.below(8) == 0:
        tiles[chance.below(len(tiles))] = JOKER
    return tiles
