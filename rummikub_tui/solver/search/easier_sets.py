"""Makes a move easier to carry out, by trading tiles between its new sets."""

from collections.abc import Iterator
from itertools import combinations

from rummikub_tui.engine.sets import SMALLEST_SET, arranged, is_valid
from rummikub_tui.engine.tiles import JOKER, Table
from rummikub_tui.engine.tracing import RACK, Traced, trace

Pair = tuple[list[Traced], list[Traced]]


def easier_sets(broken: Table, new_sets: Table) -> Table:
    """Return new sets with the same tiles, shared out afresh two sets at a time while that saves effort."""
    sets = trace(broken, new_sets)
    unsettled = list(combinations(range(len(sets)), 2))[::-1]
    while unsettled:
        first, second = unsettled.pop()
        if sets[first] and sets[second] and (better := _easier(sets[first], sets[second])):
            sets[first], sets[second] = better
            unsettled += (
                (one, other) for one in (first, second) for other in range(len(sets)) if other != one
            )
    return tuple(arranged(tile for tile, _ in tiles) for tiles in sets if tiles)


def _effort(tiles: list[Traced]) -> int:
    """Rate the effort of making a set: most for each old set that it draws on, least for a tile carried."""
    if not tiles:
        return 0
    sources = [source for _, source in tiles if source != RACK]
    carried = len(sources) - max(map(sources.count, sources), default=0)
    return 4 * len(set(sources)) ** 2 + 2 + carried


def _easier(one: list[Traced], other: list[Traced]) -> Pair | None:
    """Return the tiles of two sets shared out in a way that takes less effort, or None."""
    for first, second in _other_shares(one, other):
        valid = _is_set(first) and _is_set(second)
        if valid and _effort(first) + _effort(second) < _effort(one) + _effort(other):
            return _arranged(first), _arranged(second)
    return None


def _is_set(tiles: list[Traced]) -> bool:
    return not tiles or is_valid([tile for tile, _ in tiles])


def _other_shares(one: list[Traced], other: list[Traced]) -> Iterator[Pair]:
    """Yield the two sets cut and crossed over, with a tile moved, or with two swapped, valid or not."""
    plain_one, plain_other = min(one).tile, min(other).tile
    if plain_one.colour == plain_other.colour:
        yield one + other, []
        for cut in range(1, len(one)):
            for other_cut in range(1, len(other)):
                if _follows(one[cut - 1], other[other_cut]):
                    yield one[:cut] + other[other_cut:], other[:other_cut] + one[cut:]
    sources, other_sources = ({source for _, source in tiles} - {RACK} for tiles in (one, other))
    if len(sources) <= 1 and len(other_sources) <= 1 and not sources & other_sources:
        # Each already comes from one place, which trading single tiles cannot better.
        return
    for giver, taker, plain in ((one, other, plain_other), (other, one, plain_one)):
        if len(giver) > SMALLEST_SET:
            for place, (tile, _) in enumerate(giver):
                if tile == JOKER or tile.number == plain.number or tile.colour == plain.colour:
                    yield giver[:place] + giver[place + 1 :], [*taker, giver[place]]
    for place, mine in enumerate(one):
        for other_place, theirs in enumerate(other):
            alike = mine.tile.number == theirs.tile.number or JOKER in (mine.tile, theirs.tile)
            if alike and mine.source != theirs.source:
                yield (
                    [*one[:place], theirs, *one[place + 1 :]],
                    [*other[:other_place], mine, *other[other_place + 1 :]],
                )


def _follows(low: Traced, high: Traced) -> bool:
    return high.tile.number == low.tile.number + 1 or JOKER in (low.tile, high.tile)


def _arranged(tiles: list[Traced]) -> list[Traced]:
    order = arranged(tile for tile, _ in tiles)
    return sorted(tiles, key=lambda traced: order.index(traced.tile))
