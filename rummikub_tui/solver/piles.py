"""The table part of the way through a move, with every tile knowing where it has to go."""

from collections.abc import Iterable
from typing import NamedTuple

from rummikub_tui.engine.sets import arranged, arranged_table, is_run
from rummikub_tui.engine.tiles import Table, Tile, Tiles, without
from rummikub_tui.solver.origins import RACK, Traced, home_of, trace


class Bound(NamedTuple):
    tile: Tile
    # The place in the new table of the set that it is bound for.
    target: int
    # Its place in that set.
    order: int
    # Whether that set is built round it, so that it need not be picked up.
    stays: bool


Pile = tuple[Bound, ...]


class Piles(NamedTuple):
    """A pile that has been used up stays in the list, empty, so that the others keep their places."""

    on_table: tuple[Pile, ...]
    on_rack: Pile

    @property
    def table(self) -> Table:
        return arranged_table(map(tiles_of, self.on_table))


def first_piles(before: Table, after: Table) -> Piles:
    on_table: list[list[Bound]] = [[] for _ in before]
    on_rack: list[Bound] = []
    traced_sets = trace(before, after)
    homes = _homes(before, after, traced_sets)
    for target, traced in enumerate(traced_sets):
        for order, (tile, source) in enumerate(traced):
            pile = on_rack if source == RACK else on_table[source]
            pile.append(Bound(tile, target, order, stays=source == homes[target]))
    return Piles(tuple(map(tuple, on_table)), tuple(on_rack))


def _homes(before: Table, after: Table, traced_sets: list[list[Traced]]) -> list[int | None]:
    """The old set that each new one is built on. Nobody builds a group on a run, or splits a group."""
    homes: list[int | None] = []
    for tiles, traced in zip(after, traced_sets, strict=True):
        home = home_of(traced)
        if home is not None and without(before[home], tiles):
            alike = is_run(before[home]) == is_run(tiles)
            if not alike or (home in homes and not is_run(tiles)):
                home = None
        homes.append(home)
    return homes


def tiles_of(pile: Iterable[Bound]) -> Tiles:
    return arranged(bound.tile for bound in pile)


def bound_for(target: int, pile: Pile) -> Pile:
    return tuple(bound for bound in pile if bound.target == target)


def less(pile: Pile, taken: Pile) -> Pile:
    rest = list(pile)
    for bound in taken:
        rest.remove(bound)
    return tuple(rest)


def settled(pile: Pile) -> Pile:
    """The same tiles once they have been put where they belong."""
    return tuple(bound._replace(stays=True) for bound in pile)
