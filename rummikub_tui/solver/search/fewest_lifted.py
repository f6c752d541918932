"""Among moves that are equally good, the one that lifts the fewest tiles out of their sets, and splits least.

The tiles of each move are shared out afresh. They are few, so the search for that is a plain one: it tries
every set for the lowest tile that has none yet.
"""

from collections.abc import Iterable, Iterator

from rummikub_tui.engine.jokers import freeings
from rummikub_tui.engine.sets import (
    LARGEST_GROUP,
    LONGEST_RUN,
    SMALLEST_SET,
    arranged,
    arranged_table,
    by_number,
    changed_sets,
)
from rummikub_tui.engine.tiles import COLOURS, JOKER, Table, Tile, tiles_on, without
from rummikub_tui.engine.tracing import (
    LEAST_TO_STAY,
    RACK,
    Traced,
    effort,
    lifted_among,
    tiles_staying,
    trace,
)
from rummikub_tui.solver.search.easier_sets import easier_sets
from rummikub_tui.solver.search.stock import NEVER

# The sets and states that may be tried for one position.
MOST_TRIES = 20_000
# A longer run can be cut in two that lift no more, and `easier_sets` joins them again.
_LONGEST_TRIED = 7


def fewer_lifted(
    before: Table, moves: Iterable[Table], to_beat: tuple[int, int], jokers_locked: bool
) -> Table | None:
    """Return a table as good as one of these moves that takes less `effort` than `to_beat`, or None."""
    best, tries_left, seen = None, MOST_TRIES, set()
    for after in moves:
        changed, new_sets = changed_sets(before, after), changed_sets(after, before)
        played = without(tiles_on(after), tiles_on(before))
        locked = freeings(before, played)[0].locked if jokers_locked else ()
        # The sets that may hold a locked one are left as the move has them.
        settled = tuple(tiles for tiles in new_sets if any(not without(one, tiles) for one in locked))
        if (key := (changed, settled, tuple(sorted(tiles_on(new_sets))))) in seen:
            continue
        seen.add(key)
        if (own := effort(changed, new_sets)) < to_beat:
            best, to_beat = arranged_table(after), own
        loose, lifted_anyway = _loose_tiles(changed, new_sets, settled)
        sharing = _Sharing(loose, tries_left)
        most = to_beat[0] - lifted_anyway - 1
        while found := sharing.lifting_at_most(most):
            sets, most = found[0], found[1] - 1
            # The steps to a move are told by `trace`, so its count is the one that decides.
            for other in (easier_sets(changed, sets) + settled, sets + settled):
                if (needed := effort(changed, other)) < to_beat:
                    best, to_beat = changed_sets(before, changed) + other, needed
        tries_left = sharing.tries_left
        if not any(to_beat) or tries_left <= 0:
            break
    return best


def _loose_tiles(changed: Table, new_sets: Table, settled: Table) -> tuple[list[Traced], int]:
    """Return the tiles outside the settled sets, and how many were lifted to make those sets."""
    loose, lifted = [], 0
    for tiles, traced in zip(new_sets, trace(changed, new_sets), strict=True):
        if tiles in settled:
            lifted += lifted_among(traced)
        else:
            loose += traced
    return loose, lifted


class _Sharing:
    """The search for sets from given tiles. Each tile is one bit, the lowest number first."""

    def __init__(self, tiles: list[Traced], tries_left: int) -> None:
        self.tries_left = tries_left
        self._tiles: dict[int, Tile] = {}
        self._copies: dict[Tile, list[int]] = {}
        by_source: dict[int, int] = {}
        for place, (tile, source) in enumerate(sorted(tiles, key=lambda traced: by_number(traced.tile))):
            self._tiles[1 << place] = tile
            self._copies.setdefault(tile, []).append(1 << place)
            by_source[source] = by_source.get(source, 0) | 1 << place
        self._old_sets = [bits for source, bits in by_source.items() if source != RACK]
        self._from_table = sum(self._old_sets)
        self._jokers = sum(self._copies.get(JOKER, ()))
        # By lowest tile: the sets, each with what it lifts. By the tiles left: they lift at least so many.
        self._sets: dict[int, list[tuple[int, int]]] = {}
        self._at_least: dict[int, int] = {}

    def lifting_at_most(self, most: int) -> tuple[Table, int] | None:
        """Return sets that hold all the tiles and how many they lift, or None if that is too many."""
        chosen: list[int] = []
        lifted = self._search(sum(self._tiles), most, chosen)
        if lifted > most:
            return None
        sets = ((tile for bit, tile in self._tiles.items() if bit & bits) for bits in reversed(chosen))
        return tuple(map(arranged, sets)), lifted

    def _search(self, left: int, most: int, chosen: list[int]) -> int:
        """Return how many tiles a way to lay these lifts, or a lower bound if that is above `most`."""
        if not left or most < 0:
            return 0
        self.tries_left -= 1
        if self.tries_left < 0:
            return NEVER
        best = NEVER
        for lifted, bits in self._sets_from(left & -left):
            if bits & left == bits:
                rest = self._at_least.get(left - bits, 0)
                if lifted + rest <= most:
                    rest = self._search(left - bits, most - lifted, chosen)
                    if lifted + rest <= most:
                        chosen.append(bits)
                        return lifted + rest
                    self._at_least[left - bits] = rest
                best = min(best, lifted + rest)
        return best

    def _sets_from(self, first: int) -> list[tuple[int, int]]:
        """Return the sets whose lowest tile this is: those that lift least first, and then the longest."""
        if first not in self._sets:
            sets = [(self._lifted(bits), bits) for bits in self._groups_and_runs(first)]
            self._sets[first] = sorted(sets, key=lambda one: (one[0], -one[1].bit_count()))
            self.tries_left -= len(sets)
        return self._sets[first]

    def _groups_and_runs(self, first: int) -> Iterator[int]:
        colour, number = self._tiles[first]
        if self._tiles[first] == JOKER:
            return
        jokers = self._copies.get(JOKER, [])
        groups = [first]
        for other in COLOURS[colour + 1 :]:
            groups += [bits | copy for bits in groups for copy in self._copies.get(Tile(other, number), ())]
        runs, growing = [first], [first]
        for higher in range(number + 1, number + _LONGEST_TRIED):
            longer = [bits | copy for bits in growing for copy in self._copies.get(Tile(colour, higher), ())]
            growing = longer + [bits | joker for bits in growing for joker in jokers if not bits & joker]
            runs += longer
            if not growing:
                break
        for found, longest in ((groups[1:], LARGEST_GROUP), (runs, LONGEST_RUN)):
            for spare in dict.fromkeys((0, *jokers, sum(jokers))):
                with_spare = (bits | spare for bits in found if not bits & spare)
                yield from (bits for bits in with_spare if SMALLEST_SET <= bits.bit_count() <= longest)

    def _lifted(self, bits: int) -> int:
        """Count the tiles that this set takes out of their old sets, as `lifted_among` does."""
        staying = 0
        for old in self._old_sets:
            if (together := (bits & old).bit_count()) >= LEAST_TO_STAY:
                staying = max(staying, tiles_staying(together, (bits & old & self._jokers).bit_count()))
        return (bits & self._from_table).bit_count() - staying
