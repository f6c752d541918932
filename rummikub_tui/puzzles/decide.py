"""Puzzles that ask "Can you go out?". About half are near misses, in which one tile is always left over."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import combinations

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.tiles import BOX, JOKER, KINDS, Tile, Tiles, tiles_on, without
from rummikub_tui.players.tricks import TRIOS, add_tile, lay_set, use_once, use_up
from rummikub_tui.puzzles.puzzle import Puzzle, PuzzleKind
from rummikub_tui.solver import best_move, can_all_be_laid

# A tile of the rack is exchanged for one whose number differs by this much at most.
_LARGEST_CHANGE = 3
_TRIOS_WITH = {tile: [trio for trio in TRIOS if tile in trio] for tile in KINDS}


def decide_puzzle(solvable: Puzzle, chance: Chance) -> Puzzle:
    """Turn a play-all puzzle that has a near miss into a "Can you go out?" puzzle, about one or the other.

    Both are made before the coin is tossed. So the two answers take equally long to make, and have the
    same tables, sizes, levels, ratings and tags.
    """
    near_miss = near_miss_of(solvable, chance)
    return replace(near_miss if chance.below(2) else solvable, kind=PuzzleKind.DECIDE)


def has_near_miss(position: Position) -> bool:
    return any(_near_misses(position, _similar_racks(position)))


def near_miss_of(puzzle: Puzzle, chance: Chance) -> Puzzle:
    """Return the puzzle with one rack tile exchanged, so that all but one can go down."""
    rack = next(_near_misses(puzzle.position, chance.shuffled(_similar_racks(puzzle.position))))
    best = best_move(Position(puzzle.table, rack))
    assert best, "all but one tile can go down"
    return replace(puzzle, rack=rack, solution=best.after)


def _near_misses(position: Position, racks: list[Tiles]) -> Iterator[Tiles]:
    """Yield those of the racks that look like the position's own, and that leave exactly one tile over."""
    on_table, impression = tiles_on(position.table), _first_impression(position)
    for rack in racks:
        if (
            _first_impression(Position(position.table, rack)) == impression
            and not can_all_be_laid(on_table + rack)
            and any(can_all_be_laid(on_table + part) for part in combinations(rack, len(rack) - 1))
        ):
            yield rack


def _similar_racks(position: Position) -> list[Tiles]:
    """Return the racks that differ from this one in a single tile, of about the same number."""
    unseen = set(without(BOX, tiles_on(position.table) + position.rack)) - {JOKER}
    return sorted(
        {
            tuple(sorted((*without(position.rack, [old]), new)))
            for old in position.rack
            for new in unseen
            if new != old and abs(new.number - old.number) <= _LARGEST_CHANGE
        }
    )


def _first_impression(position: Position) -> Hashable:
    """Return what a glance tells of a rack. A near miss must match its puzzle in this, or it would show."""
    on_table = set(tiles_on(position.table))
    in_play = on_table.union(position.rack)

    def has_partners(tile: Tile) -> bool:
        return any(trio <= in_play for trio in _TRIOS_WITH[tile])

    def go_together(one: Tile, other: Tile) -> bool:
        return one != other and any(other in trio for trio in _TRIOS_WITH[one])

    return (
        use_once(lay_set, position) is None,
        len(use_up((add_tile,), position).rack),
        sum(map(has_partners, position.rack)),
        len({tile.colour for tile in position.rack}),
        sum(tile in on_table for tile in position.rack),
        sum(go_together(*pair) for pair in combinations(position.rack, 2)),
    )
