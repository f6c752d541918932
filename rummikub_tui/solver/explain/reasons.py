"""Why a tile has to go into a run and not a group, or the other way round."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import combinations

from rummikub_tui.engine.sets import LARGEST_GROUP, SMALLEST_SET, is_run
from rummikub_tui.engine.tiles import COLOURS, JOKER, NUMBERS, Tile, Tiles, tiles_on, without
from rummikub_tui.solver.explain.actions import Idea
from rummikub_tui.solver.questions import may_all_be_laid

# A longer run can be cut in two, so it allows nothing that a shorter one does not.
_LONGEST_NEEDED = 2 * SMALLEST_SET - 1


class Obstacle(Enum):
    """What rules out a kind of set for a tile."""

    TOO_FEW_TILES = auto()  # the table and the rack together do not hold such a set
    STRANDS_TILES = auto()  # every such set leaves other tiles without one


def obstacle_to_other_kind(idea: Idea, rack: Tiles, *, going_out: bool) -> Obstacle | None:
    """Return why the idea's tile cannot go into the kind of set that the idea does not make.

    None means that it may. With `going_out`, tiles that would stay on the rack count as stranded too.
    """
    if idea.tile == JOKER:
        return None
    table = tiles_on(idea.table)
    must, may = table + rack if going_out else table, table + rack
    sets = _groups_with(idea.tile) if is_run(idea.makes) else _runs_with(idea.tile)
    obstacle = Obstacle.TOO_FEW_TILES
    for tiles in _with_jokers(sets, idea.tile, may.count(JOKER)):
        if not without(tiles, may):
            required = without(must, tiles)
            if may_all_be_laid(required, helpers=without(without(may, tiles), required)):
                return None
            obstacle = Obstacle.STRANDS_TILES
    return obstacle


def _groups_with(tile: Tile) -> Iterator[Tiles]:
    others = [Tile(colour, tile.number) for colour in COLOURS if colour != tile.colour]
    for size in (SMALLEST_SET, LARGEST_GROUP):
        yield from ((tile, *partners) for partners in combinations(others, size - 1))


def _runs_with(tile: Tile) -> Iterator[Tiles]:
    for size in range(SMALLEST_SET, _LONGEST_NEEDED + 1):
        for low in range(tile.number - size + 1, tile.number + 1):
            if low in NUMBERS and low + size - 1 in NUMBERS:
                yield tuple(Tile(tile.colour, number) for number in range(low, low + size))


def _with_jokers(sets: Iterator[Tiles], kept: Tile, jokers: int) -> Iterator[Tiles]:
    """Yield each set as it is, and with up to so many of its other tiles replaced by jokers."""
    for tiles in sets:
        for count in range(jokers + 1):
            for replaced in combinations(without(tiles, [kept]), count):
                yield without(tiles, replaced) + (JOKER,) * count
