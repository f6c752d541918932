"""Endless puzzles: the table of a simulated round, and a rack drawn from the tiles that are not on it."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, takewhile
from typing import TypeVar

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.deal import Deal
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import require_one_of, require_within
from rummikub_tui.engine.tiles import BOX, JOKER, NUMBERS, Table, Tiles, tiles_on, without
from rummikub_tui.players.casual import medium_move
from rummikub_tui.players.simulation import simulate
from rummikub_tui.puzzles.grading import proven_solution
from rummikub_tui.puzzles.puzzle import LEVELS, Puzzle
from rummikub_tui.puzzles.tags import TAGS, tags_of

T = TypeVar("T")


@dataclass(frozen=True)
class _Recipe:
    changed_sets: range
    table_sets: range
    rack_tiles: range
    rack_spread: int  # the rack comes from this many numbers in a row, as near tiles tend to need each other


_RECIPES = {
    1: _Recipe(changed_sets=range(1, 3), table_sets=range(3, 6), rack_tiles=range(2, 4), rack_spread=5),
    2: _Recipe(changed_sets=range(3, 4), table_sets=range(6, 10), rack_tiles=range(2, 5), rack_spread=5),
    3: _Recipe(changed_sets=range(4, 6), table_sets=range(9, 14), rack_tiles=range(2, 5), rack_spread=7),
    4: _Recipe(changed_sets=range(6, 9), table_sets=range(14, 19), rack_tiles=range(2, 4), rack_spread=13),
}
_SEATS = 4
_RACKS_PER_TABLE = 30
_LONG_RUN = 5  # splits turn up sooner on a table that has one
_PUZZLES_PER_JOKER_TABLE = 3
_DAILY_LEVELS = (2, 2, 3, 3, 3, 4, 4)  # Monday first


def levels_for(tag: str) -> range:
    """The levels at which the tag can be drilled."""
    require_one_of("The tag", tag, TAGS)
    # Without a joker, taking a set apart nearly always changes three sets or more.
    return LEVELS[1:] if tag == "regroup" else LEVELS


def make_puzzle(level: int, seed: int | str, tag: str | None = None) -> Puzzle:
    """The same arguments always give the same puzzle."""
    require_offered(level, tag)
    recipe, chance = _RECIPES[level], Chance("puzzle", level, seed, tag or "")
    # A joker lets so many more racks go down that, left to chance, nearly every puzzle would turn on one.
    with_joker = tag == "joker" or chance.below(_PUZZLES_PER_JOKER_TABLE) == 0
    positions = _positions(recipe, chance, with_joker, with_long_run=tag == "split")
    while True:
        position = next(positions)
        solution = proven_solution(position)
        if solution and solution.changed_sets in recipe.changed_sets:
            tags = tags_of(position.table, solution.after)
            if tag is None or tag in tags:
                return Puzzle(position.table, position.rack, level, tags, solution.after)


def puzzle_series(level: int, seed: int, tag: str | None = None) -> Iterator[Puzzle]:
    """Puzzles without end or repeat. Bad arguments are refused at once, not at the first puzzle."""
    require_offered(level, tag)
    return _without_repeats(make_puzzle(level, f"{seed}/{index}", tag) for index in count())


def daily_puzzle(day: datetime.date) -> Puzzle:
    """The same puzzle for everyone on this date, harder as the week goes on."""
    return make_puzzle(_DAILY_LEVELS[day.weekday()], f"daily/{day.toordinal()}")


def require_offered(level: int | None, tag: str | None) -> None:
    """None leaves that choice open."""
    if level is not None:
        require_within("The level", level, LEVELS)
    if tag is not None:
        levels = levels_for(tag)
        if level is not None:
            require_within(f"For {tag} puzzles the level", level, levels)


def _positions(recipe: _Recipe, chance: Chance, with_joker: bool, with_long_run: bool) -> Iterator[Position]:
    while True:
        tables = [
            table
            for table in _tables_of_a_round(_deal(chance, with_joker), recipe.table_sets)
            if (JOKER in tiles_on(table)) == with_joker
            and (not with_long_run or max(map(len, table)) >= _LONG_RUN)
        ]
        if tables:
            table = _one_of(tables, chance)
            yield from (Position(table, rack) for rack in _racks(table, recipe, chance))


def _deal(chance: Chance, with_joker: bool) -> Deal:
    tiles = chance.shuffled(BOX)
    return Deal(tuple(tiles if with_joker else sorted(tiles, key=lambda tile: tile == JOKER)))


def _tables_of_a_round(deal: Deal, sizes: range) -> list[Table]:
    # Medium players never ask the solver, so its choice among equal moves cannot change a table.
    tables = (state.table for state in simulate([medium_move] * _SEATS, deal))
    small_enough = takewhile(lambda table: len(table) < sizes.stop, tables)
    return [table for table in dict.fromkeys(small_enough) if len(table) in sizes]


def _racks(table: Table, recipe: _Recipe, chance: Chance) -> Iterator[Tiles]:
    """Racks of tiles that are not on the table. None holds a joker, which would fit almost anywhere."""
    unseen = without(BOX, tiles_on(table))
    size = _one_of(recipe.rack_tiles, chance)
    for _ in range(_RACKS_PER_TABLE):
        start = chance.below(len(NUMBERS) - recipe.rack_spread + 1)
        numbers = NUMBERS[start : start + recipe.rack_spread]
        near = [tile for tile in unseen if tile.number in numbers]
        if len(near) >= size:
            yield tuple(sorted(chance.shuffled(near)[:size]))


def _one_of(items: Sequence[T], chance: Chance) -> T:
    return items[chance.below(len(items))]


def _without_repeats(puzzles: Iterator[Puzzle]) -> Iterator[Puzzle]:
    seen = set()
    for puzzle in puzzles:
        key = tuple(sorted(puzzle.table)), puzzle.rack
        if key not in seen:
            seen.add(key)
            yield puzzle
