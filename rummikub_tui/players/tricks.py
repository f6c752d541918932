"""The small moves that people see at a glance.

A trick takes a position and yields its ways to play on from there, each with every set valid. It need
not know of locked jokers: `use_up` skips the ways that break a lock.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations, groupby

from rummikub_tui.engine.jokers import broken_lock, with_jokers_in_place
from rummikub_tui.engine.referee import Position, tiles_played
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import SMALLEST_SET, arranged, by_number, is_valid, value_of
from rummikub_tui.engine.tiles import COLOURS, JOKER, KINDS, NUMBERS, Table, Tile, Tiles, plain_tiles, without
from rummikub_tui.solver import best_move, short_move

Trick = Callable[[Position], Iterator[Position]]

# Small moves are tried up to this many changed sets. Past that, the best move is as easy to follow.
_MOST_SETS_TRIED = 4

# Every set of three without a joker, the most valuable first.
TRIOS = sorted(
    [frozenset(Tile(colour, low + step) for step in range(3)) for colour in COLOURS for low in NUMBERS[:-2]]
    + [
        frozenset(Tile(colour, number) for colour in colours)
        for number in NUMBERS
        for colours in combinations(COLOURS, 3)
    ],
    key=lambda trio: -value_of([tuple(trio)]),
)


def use_up(tricks: Sequence[Trick], position: Position, rules: Rules = STANDARD_RULES) -> Position:
    """Use the first trick that works, again and again, and return the position when none does."""
    start = position.table
    while True:
        ways = (after for trick in tricks for after in trick(position))
        after = next(_lawful(ways, start, rules), None)
        if after is None:
            return position
        position = after


def use_once(trick: Trick, position: Position, rules: Rules = STANDARD_RULES) -> Position | None:
    """Return the position after the first way to use this trick, or None if there is none."""
    return next(_lawful(trick(position), position.table, rules), None)


def lay_set(position: Position) -> Iterator[Position]:
    """Lay a set that the rack holds without a joker, the most valuable first."""
    for tiles in sorted(_plain_sets(position.rack), key=lambda tiles: -value_of([tiles])):
        yield _played(position, tiles, (*position.table, tiles))


def lay_pair_with_joker(position: Position) -> Iterator[Position]:
    if JOKER in position.rack:
        held = frozenset(position.rack)
        for trio in TRIOS:
            if len(pair := trio & held) == 2:
                tiles = arranged((*pair, JOKER))
                yield _played(position, tiles, (*position.table, tiles))


def add_tile(position: Position) -> Iterator[Position]:
    return _add_one_of(position, frozenset(position.rack) - {JOKER})


def add_joker(position: Position) -> Iterator[Position]:
    return _add_one_of(position, frozenset(position.rack) & {JOKER})


def add_last_jokers(position: Position) -> Iterator[Position]:
    if set(position.rack) == {JOKER}:
        yield from add_joker(position)


def split_with_twin(position: Position) -> Iterator[Position]:
    """Cut a long run in two, so that a tile of the rack ends one half and its twin starts the other."""
    for index, tiles in enumerate(position.table):
        for at in range(SMALLEST_SET - 1, len(tiles) - SMALLEST_SET + 1):
            if tiles[at] != JOKER and tiles[at] in position.rack:
                halves = (tiles[: at + 1], tiles[at:])
                yield _played(position, (tiles[at],), _replaced(position.table, index, halves))


def borrow_for_pair(position: Position) -> Iterator[Position]:
    """Make a set of three from two tiles of the rack and one that the table can spare."""
    return _borrow(position, lambda wanted: len(wanted) < 2)


def borrow_for_group_or_pair(position: Position) -> Iterator[Position]:
    """Borrow for a pair, or take two spare tiles of one number for a third on the rack."""
    return _borrow(position, lambda wanted: len({tile.number for tile in wanted}) < 2)


def borrow_for_set(position: Position) -> Iterator[Position]:
    """Make any set of three from the rack and one or two tiles that the table can spare."""
    return _borrow(position, lambda wanted: True)


def rearrange(position: Position, most_sets: int, rules: Rules) -> Iterator[Position]:
    """Play a tile, the highest first, by any move that changes so many sets at most. Jokers stay."""
    plain = Position(position.table, plain_tiles(position.rack))
    # One quick search says which tiles are worth a closer look.
    most = best_move(plain, rules, tidy=False)
    for tile in sorted(set(most.played if most else ()), key=by_number, reverse=True):
        if table := short_move(plain, tile, most_sets, rules):
            yield _played(position, tiles_played(position.table, table), table)


def rearranging_tricks(rules: Rules) -> tuple[Trick, ...]:
    """Return the tricks that rearrange a few sets, the simplest first."""
    searches = (partial(rearrange, most_sets=most, rules=rules) for most in range(1, _MOST_SETS_TRIED + 1))
    return (split_with_twin, borrow_for_set, *searches)


def _lawful(ways: Iterator[Position], start: Table, rules: Rules) -> Iterator[Position]:
    """Yield the ways that break no set which was locked when the turn started."""
    if not rules.jokers_locked:
        return ways
    in_place = (Position(with_jokers_in_place(start, way.table), way.rack) for way in ways)
    return (way for way in in_place if not broken_lock(start, way.table))


def _borrow(position: Position, is_seen: Callable[[Tiles], bool]) -> Iterator[Position]:
    held = frozenset(position.rack) - {JOKER}
    spare = frozenset(tile for tiles in position.table for tile, _ in _ways_to_lend(tiles))
    for own, wanted in _borrowings(held, spare):
        if is_seen(wanted) and (table := _taken_from(position.table, wanted)) is not None:
            yield _played(position, own, (*table, arranged(own + wanted)))


@lru_cache(maxsize=4096)
def _tiles_that_fit(tiles: Tiles) -> frozenset[Tile]:
    """Return the tiles of which any one could be added to this set."""
    first = min(tiles)
    related = (tile for tile in KINDS if tile.colour == first.colour or tile.number == first.number)
    return frozenset(tile for tile in (*related, JOKER) if is_valid((*tiles, tile)))


def _plain_sets(rack: Tiles) -> Iterator[Tiles]:
    """Yield the groups and runs on the rack, each as long as it can be."""
    kinds = sorted(set(rack) - {JOKER})
    # Along a run, a tile's number and its place in the sorted rack go up together.
    runs = groupby(enumerate(kinds), key=lambda item: (item[1].colour, item[1].number - item[0]))
    groups = groupby(sorted(kinds, key=lambda tile: tile.number), key=lambda tile: tile.number)
    found = [tuple(tile for _, tile in run) for _, run in runs] + [tuple(group) for _, group in groups]
    return (tiles for tiles in found if len(tiles) >= SMALLEST_SET)


def _add_one_of(position: Position, candidates: frozenset[Tile]) -> Iterator[Position]:
    for index, tiles in enumerate(position.table):
        for tile in sorted(candidates & _tiles_that_fit(tiles), reverse=True):
            yield _played(position, (tile,), _replaced(position.table, index, (arranged((*tiles, tile)),)))


def _borrowings(held: frozenset[Tile], spare: frozenset[Tile]) -> Iterator[tuple[Tiles, Tiles]]:
    """Yield tiles of the rack, each time with the spare tiles that would make them a set."""
    for trio in TRIOS:
        if own := trio & held:
            if trio - own <= spare:
                yield tuple(sorted(own)), tuple(sorted(trio - own))
            elif len(own) == 2 and JOKER in spare:
                yield tuple(sorted(own)), (JOKER,)


def _taken_from(table: Table, wanted: Tiles) -> Table | None:
    if not wanted:
        return table
    for index, tiles in enumerate(table):
        for tile, rest in _ways_to_lend(tiles):
            if tile == wanted[0]:
                return _taken_from(_replaced(table, index, rest), wanted[1:])
    return None


@lru_cache(maxsize=4096)
def _ways_to_lend(tiles: Tiles) -> tuple[tuple[Tile, Table], ...]:
    """Return each tile that the set can do without, with the one or two sets that it leaves."""
    ways: list[tuple[Tile, Table]] = []
    for at, tile in enumerate(tiles):
        below, above = tiles[:at], tiles[at + 1 :]
        if is_valid(below + above):
            ways.append((tile, (arranged(below + above),)))
        elif is_valid(below) and is_valid(above):
            ways.append((tile, (arranged(below), arranged(above))))
    return tuple(ways)


def _replaced(table: Table, index: int, sets: Table) -> Table:
    return (*table[:index], *sets, *table[index + 1 :])


def _played(position: Position, tiles: Tiles, table: Table) -> Position:
    return Position(table, without(position.rack, tiles))
