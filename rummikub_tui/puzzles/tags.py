"""The techniques that a move uses, told by what became of each set that it changed."""

from collections.abc import Callable
from typing import NamedTuple

from rummikub_tui.engine.sets import changed_sets, is_run, is_valid
from rummikub_tui.engine.tiles import JOKER, Table, Tiles
from rummikub_tui.engine.tracing import trace


class SetPart(NamedTuple):
    """Tiles of one old set that are still together, and the new set that they lie in."""

    tiles: Tiles
    home: Tiles


class ChangedSet(NamedTuple):
    """What became of one old set. Its largest part comes first."""

    old: Tiles
    parts: tuple[SetPart, ...]

    @property
    def kept(self) -> tuple[SetPart, ...]:
        """The parts that carry the set on. A run can go on as several runs, a group as one group."""
        alike = tuple(part for part in self._numbered if is_run(part.home) == is_run(self.old))
        return alike if is_run(self.old) else alike[:1]

    @property
    def gives_tiles_away(self) -> bool:
        return len(self.kept) < len(self._numbered)

    @property
    def _numbered(self) -> tuple[SetPart, ...]:
        return tuple(part for part in self.parts if set(part.tiles) != {JOKER})


def _extends(change: ChangedSet) -> bool:
    """Return whether the set stays whole and grows."""
    return len(change.parts) == 1


def _splits(change: ChangedSet) -> bool:
    """Return whether a run goes on as two runs."""
    return len(change.kept) > 1


def _borrows(change: ChangedSet) -> bool:
    """Return whether the set gives a tile away, and what is left needs no mending."""
    return change.gives_tiles_away and bool(change.kept) and all(is_valid(part.tiles) for part in change.kept)


def _shifts(change: ChangedSet) -> bool:
    """Return whether the set can give a tile away only because it takes another in."""
    return change.gives_tiles_away and not _borrows(change) and not _regroups(change)


def _regroups(change: ChangedSet) -> bool:
    """Return whether the set is taken apart: a run goes into groups, or a group into runs."""
    return change.gives_tiles_away and all(len(part.tiles) == 1 for part in change.kept)


def _frees_joker(change: ChangedSet) -> bool:
    """Return whether a joker leaves the tiles that it lay with."""
    return any(set(part.tiles) == {JOKER} for part in change.parts)


_PREDICATES: dict[str, Callable[[ChangedSet], bool]] = {
    "extend": _extends,
    "split": _splits,
    "borrow": _borrows,
    "shift": _shifts,
    "regroup": _regroups,
    "joker": _frees_joker,
}
TAGS = tuple(_PREDICATES)


def tags_of(before: Table, after: Table) -> tuple[str, ...]:
    """Return the techniques that lead from one valid table to the other, in the order of TAGS."""
    changes = _changes(before, after)
    return tuple(tag for tag, earns in _PREDICATES.items() if any(map(earns, changes)))


def _changes(before: Table, after: Table) -> list[ChangedSet]:
    old, new = tuple(sorted(changed_sets(before, after))), tuple(sorted(changed_sets(after, before)))
    origins = trace(old, new)
    changes = []
    for index, tiles in enumerate(old):
        shares = (tuple(tile for tile, source in traced if source == index) for traced in origins)
        parts = (SetPart(share, home) for share, home in zip(shares, new, strict=True) if share)
        changes.append(ChangedSet(tiles, tuple(sorted(parts, key=lambda part: -len(part.tiles)))))
    return changes
