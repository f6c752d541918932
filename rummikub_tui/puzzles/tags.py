"""The techniques that a move uses, told by what became of each set that it changed."""

from collections.abc import Callable
from typing import NamedTuple

from rummikub_tui.engine.sets import changed_sets, is_run, is_valid
from rummikub_tui.engine.tiles import JOKER, Table, Tiles
from rummikub_tui.solver.origins import trace


class Piece(NamedTuple):
    """Tiles of one old set that are still together, and the new set that they lie in."""

    tiles: Tiles
    home: Tiles


class Fate(NamedTuple):
    """What became of one old set. Its largest piece comes first."""

    old: Tiles
    pieces: tuple[Piece, ...]

    @property
    def kept(self) -> tuple[Piece, ...]:
        """The pieces that carry the set on. A run can go on as several runs, a group as one group."""
        alike = tuple(piece for piece in self._numbered if is_run(piece.home) == is_run(self.old))
        return alike if is_run(self.old) else alike[:1]

    @property
    def gives_tiles_away(self) -> bool:
        return len(self.kept) < len(self._numbered)

    @property
    def _numbered(self) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.pieces if set(piece.tiles) != {JOKER})


def _extends(fate: Fate) -> bool:
    """The set stays whole and grows."""
    return len(fate.pieces) == 1


def _splits(fate: Fate) -> bool:
    """A run goes on as two runs."""
    return len(fate.kept) > 1


def _borrows(fate: Fate) -> bool:
    """The set gives a tile away, and what is left needs no mending."""
    return fate.gives_tiles_away and bool(fate.kept) and all(is_valid(piece.tiles) for piece in fate.kept)


def _shifts(fate: Fate) -> bool:
    """The set can give a tile away only because it takes another in."""
    return fate.gives_tiles_away and not _borrows(fate) and not _regroups(fate)


def _regroups(fate: Fate) -> bool:
    """The set is taken apart: a run goes into groups, or a group into runs."""
    return fate.gives_tiles_away and all(len(piece.tiles) == 1 for piece in fate.kept)


def _frees_joker(fate: Fate) -> bool:
    """A joker leaves the tiles that it lay with."""
    return any(set(piece.tiles) == {JOKER} for piece in fate.pieces)


_PREDICATES: dict[str, Callable[[Fate], bool]] = {
    "extend": _extends,
    "split": _splits,
    "borrow": _borrows,
    "shift": _shifts,
    "regroup": _regroups,
    "joker": _frees_joker,
}
TAGS = tuple(_PREDICATES)


def tags_of(before: Table, after: Table) -> tuple[str, ...]:
    """The techniques that lead from one valid table to the other, in the order of TAGS."""
    fates = _fates(before, after)
    return tuple(tag for tag, earns in _PREDICATES.items() if any(map(earns, fates)))


def _fates(before: Table, after: Table) -> list[Fate]:
    old, new = tuple(sorted(changed_sets(before, after))), tuple(sorted(changed_sets(after, before)))
    origins = trace(old, new)
    fates = []
    for index, tiles in enumerate(old):
        parts = (tuple(tile for tile, source in traced if source == index) for traced in origins)
        pieces = (Piece(part, home) for part, home in zip(parts, new, strict=True) if part)
        fates.append(Fate(tiles, tuple(sorted(pieces, key=lambda piece: -len(piece.tiles)))))
    return fates
