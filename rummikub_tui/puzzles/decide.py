"""Puzzles that ask "Can you go out?". About half are near misses, in which one tile is always left over."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import combinations

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.tiles import BOX, JOKER, Tile, Tiles, tiles_on, without
from rummikub_tui.players.tricks import TRIOS, add_tile, lay_set, use_once, use_up
from rummikub_tui.puzzles.puzzle import Puzzle, PuzzleKind
from rummikub_tui.solver import best_move, can_all_be_laid

# A tile of the rack is exchanged for one whose number differs by this much at most.
_LARGEST_CHANGE = 2


def decide_puzzles(solvable: Iterator[Puzzle], seed: int | str) -> Iterator[Puzzle]:
    """Yield each of these play-all puzzles either as it is or as its near miss, by the toss of a coin.

    Both are made before the toss, and a puzzle that has no near miss is dropped. So the two answers take
    equally long to make, and have the same tables, sizes, levels, ratings and tags.
    """
    chance = Chance("decide", seed)
    for puzzle in solvable:
        if near_miss := near_miss_of(puzzle, chance):
            yield replace(near_miss if chance.below(2) else puzzle, kind=PuzzleKind.DECIDE)


def near_miss_of(puzzle: Puzzle, chance: Chance) -> Puzzle | None:
    """Return the puzzle with one rack tile exchanged, so that all but one can go down, or None."""
    on_table, impression = tiles_on(puzzle.table), _first_impression(puzzle.position)
    for rack in chance.shuffled(_similar_racks(puzzle.position)):
        position = Position(puzzle.table, rack)
        if _first_impression(position) != impression or can_all_be_laid(on_table + rack):
            continue
        if any(can_all_be_laid(on_table + part) for part in combinations(rack, len(rack) - 1)):
            best = best_move(position)
            assert best, "all but one tile can go down"
            return replace(puzzle, rack=rack, solution=best.after)
    return None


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
        return any(tile in trio and trio <= in_play for trio in TRIOS)

    return (
        use_once(lay_set, position) is None,
        len(use_up((add_tile,), position).rack),
        sum(map(has_partners, position.rack)),
        sum(tile in on_table for tile in position.rack),
        sum(any(trio.issuperset(pair) for trio in TRIOS) for pair in combinations(position.rack, 2)),
    )
