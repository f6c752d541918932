"""Endless puzzles: the table of a simulated round, and a rack drawn from the tiles that are not on it."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, takewhile

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.deal import Deal
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import require_one_of, require_within
from rummikub_tui.engine.tiles import BOX, JOKER, Table, tiles_on, without
from rummikub_tui.players.casual import medium_move
from rummikub_tui.players.simulation import simulate
from rummikub_tui.puzzles.grading import proven_solution
from rummikub_tui.puzzles.puzzle import LEVELS, Puzzle
from rummikub_tui.puzzles.tags import TAGS, tags_of


@dataclass(frozen=True)
class _Recipe:
    changed_sets: range
    table_sets: range
    rack_tiles: range


_RECIPES = {
    1: _Recipe(changed_sets=range(1, 3), table_sets=range(3, 6), rack_tiles=range(2, 4)),
    2: _Recipe(changed_sets=range(3, 4), table_sets=range(5, 9), rack_tiles=range(2, 5)),
    3: _Recipe(changed_sets=range(4, 6), table_sets=range(8, 13), rack_tiles=range(2, 5)),
    4: _Recipe(changed_sets=range(6, 9), table_sets=range(14, 19), rack_tiles=range(2, 4)),
}
_SEATS = 4
_RACKS_PER_ROUND = 200
_DAILY_LEVELS = (2, 2, 3, 3, 3, 4, 4)  # Monday first


def levels_for(tag: str) -> range:
    """The levels at which the tag can be drilled. Today every tag turns up at every level."""
    require_one_of("A tag", tag, TAGS)
    return LEVELS


def make_puzzle(level: int, seed: int | str, tag: str | None = None) -> Puzzle:
    """The same arguments always give the same puzzle."""
    _require_offered(level, tag)
    recipe = _RECIPES[level]
    positions = _positions(recipe, Chance("puzzle", level, seed, tag or ""), needs_joker=tag == "joker")
    while True:
        position = next(positions)
        solution = proven_solution(position)
        if solution and solution.changed_sets in recipe.changed_sets:
            tags = tags_of(position.table, solution.after)
            if tag is None or tag in tags:
                return Puzzle(position.table, position.rack, level, tags, solution.after)


def puzzle_series(level: int, seed: int, tag: str | None = None) -> Iterator[Puzzle]:
    """Puzzles without end or repeat. Bad arguments are refused at once, not at the first puzzle."""
    _require_offered(level, tag)
    return _without_repeats(make_puzzle(level, f"{seed}/{index}", tag) for index in count())


def daily_puzzle(day: datetime.date) -> Puzzle:
    """The same puzzle for everyone on this date, harder as the week goes on."""
    return make_puzzle(_DAILY_LEVELS[day.weekday()], f"daily/{day.toordinal()}")


def _require_offered(level: int, tag: str | None) -> None:
    require_within("The level", level, LEVELS if tag is None else levels_for(tag))


def _positions(recipe: _Recipe, chance: Chance, needs_joker: bool) -> Iterator[Position]:
    while True:
        tables = [
            table
            for table in _tables_of_a_round(recipe.table_sets, chance)
            if not needs_joker or JOKER in tiles_on(table)
        ]
        if not tables:
            continue
        # The size is held for a whole round, or the smallest racks, which fit most often, would always win.
        size = recipe.rack_tiles[chance.below(len(recipe.rack_tiles))]
        table = tables[chance.below(len(tables))]
        # A joker on the rack fits almost anywhere, so it makes no puzzle.
        unseen = [tile for tile in without(BOX, tiles_on(table)) if tile != JOKER]
        for _ in range(_RACKS_PER_ROUND):
            yield Position(table, tuple(sorted(chance.shuffled(unseen)[:size])))


def _tables_of_a_round(sizes: range, chance: Chance) -> list[Table]:
    # Medium players never ask the solver, so its choice among equal moves cannot change a table.
    states = simulate([medium_move] * _SEATS, Deal(tuple(chance.shuffled(BOX))))
    tables = takewhile(lambda table: len(table) < sizes.stop, (state.table for state in states))
    return [table for table in dict.fromkeys(tables) if len(table) in sizes]


def _without_repeats(puzzles: Iterator[Puzzle]) -> Iterator[Puzzle]:
    seen = set()
    for puzzle in puzzles:
        key = tuple(sorted(puzzle.table)), puzzle.rack
        if key not in seen:
            seen.add(key)
            yield puzzle
