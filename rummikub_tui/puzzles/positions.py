"""Positions to make puzzles of, from rounds that computers play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import TypeVar

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.deal import RACK_SIZE, Deal
from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.round import Round
from rummikub_tui.engine.sets import arranged_table
from rummikub_tui.engine.tiles import BOX, JOKER, NUMBERS, Table, Tiles, tiles_on, without
from rummikub_tui.players.casual import casual_move
from rummikub_tui.players.simulation import simulate

T = TypeVar("T")

_SEATS = 4
_RACKS_PER_TABLE = 30
_LONG_RUN = 5  # splits turn up sooner on a table that has one
_SMALLEST_REAL_RACK = 5
_LARGEST_UNOPENED_RACK = 22


@dataclass(frozen=True)
class PuzzleShape:
    """How large a puzzle's table and rack are."""

    table_sets: range
    rack_tiles: range
    rack_spread: int  # the rack comes from this many numbers in a row, as near tiles tend to need each other


def play_all_positions(
    shape: PuzzleShape, chance: Chance, with_joker: bool, with_long_run: bool = False
) -> Iterator[Position]:
    """Yield tables from simulated rounds, with racks drawn from the tiles that are not on them."""
    while True:
        states = _round(chance, with_joker, shape.table_sets)
        tables = [
            table
            for table in dict.fromkeys(state.table for state in states)
            if (JOKER in tiles_on(table)) == with_joker
            and (not with_long_run or max(map(len, table)) >= _LONG_RUN)
        ]
        if tables:
            table = _one_of(tables, chance)
            yield from (Position(table, rack) for rack in _racks(table, shape, chance))


def real_turns(table_sets: range, chance: Chance, with_joker: bool) -> Iterator[Position]:
    """Yield turns of players who have opened and hold no joker, since spending one is a matter of taste."""
    while True:
        for state in chance.shuffled(_round(chance, with_joker, table_sets))[:_SEATS]:
            table, rack = state.table, tuple(sorted(state.position.rack))
            if state.position.opened and len(rack) >= _SMALLEST_REAL_RACK and JOKER not in rack:
                yield Position(table, rack)


def growing_racks(chance: Chance) -> Iterator[list[Position]]:
    """Yield, for deal after deal, the racks of a player who keeps drawing without opening."""
    while True:
        tiles = chance.shuffled(BOX)
        sizes = range(RACK_SIZE, _LARGEST_UNOPENED_RACK + 1)
        yield [Position((), tuple(sorted(tiles[:size])), opened=False) for size in sizes]


def _round(chance: Chance, with_joker: bool, table_sets: range) -> list[Round]:
    """Simulate a round, and return those of its states in which the table has that many sets."""
    tiles = chance.shuffled(BOX)
    deal = Deal(tuple(tiles if with_joker else sorted(tiles, key=lambda tile: tile == JOKER)))
    states = simulate([partial(casual_move, Level.MEDIUM)] * _SEATS, deal)
    small_enough = takewhile(lambda state: len(state.table) < table_sets.stop, states)
    return [
        replace(state, table=arranged_table(state.table))
        for state in small_enough
        if len(state.table) in table_sets
    ]


def _racks(table: Table, shape: PuzzleShape, chance: Chance) -> Iterator[Tiles]:
    """Yield random racks for this table. None holds a joker, which would fit almost anywhere."""
    unseen = without(BOX, tiles_on(table))
    size = _one_of(shape.rack_tiles, chance)
    for _ in range(_RACKS_PER_TABLE):
        start = chance.below(len(NUMBERS) - shape.rack_spread + 1)
        numbers = NUMBERS[start : start + shape.rack_spread]
        near = [tile for tile in unseen if tile.number in numbers]
        if len(near) >= size:
            yield tuple(sorted(chance.shuffled(near)[:size]))


def _one_of(items: Sequence[T], chance: Chance) -> T:
    return items[chance.below(len(items))]
