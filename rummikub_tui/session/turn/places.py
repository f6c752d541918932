"""Where picked tiles can go, best place first."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.sets import LONGEST_RUN, SMALLEST_SET, is_valid, tiles_missing
from rummikub_tui.engine.tiles import JOKER, Table, Tiles
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.notices import Notice, Told
from rummikub_tui.session.turn.pieces import (
    Piece,
    Pieces,
    Sets,
    in_order,
    is_broken_by,
    left_after_taking,
    table_of,
    take,
    tiles_of,
)
from rummikub_tui.solver import best_move


class Zone(Enum):
    FREE_TABLE = auto()
    RACK = auto()


Where = Zone | int  # a number is the index of a set


@dataclass(frozen=True)
class Placement:
    where: Where
    made: Sets = ()  # the sets that the picked tiles end up in
    sets: Sets = ()  # the whole table afterwards
    breaks: Table = ()  # the valid sets that cannot spare what is taken from them
    returned: Pieces = ()  # what goes to the rack
    refusal: Told | None = None


def placement(draft: Draft, picked: Pieces, where: Where) -> Placement:
    if where is Zone.RACK:
        return _to_rack(draft, picked)
    if draft.rack_only or (isinstance(where, int) and draft.is_locked(draft.sets[where][0])):
        return Placement(where, refusal=why_locked(draft))
    if where is Zone.FREE_TABLE:
        made = _as_sets(picked) or (in_order(picked),)
    else:
        made = _joined(draft.sets[where], picked)
    if any(len(pieces) > LONGEST_RUN for pieces in made):
        return Placement(where, refusal=Told(Notice.TOO_MANY))
    sets = [
        rest
        for index, pieces in enumerate(draft.sets)
        for rest in (made if index == where else left_after_taking(pieces, picked))
    ]
    sets += made if where is Zone.FREE_TABLE else ()
    others = tuple(pieces for index, pieces in enumerate(draft.sets) if index != where)
    return Placement(where, made, tuple(sets), _broken(others, picked))


def why_locked(draft: Draft) -> Told:
    return Told(Notice.NOT_YOUR_TURN if draft.rack_only else Notice.LOCKED)


def suits(pieces: Pieces, picked: Pieces) -> bool:
    """Whether the picked tiles come from elsewhere, and extend, split or help to mend this set."""
    is_elsewhere = not (set(picked) <= set(pieces) or set(pieces) <= set(picked))
    return is_elsewhere and _rank(pieces, picked) is not None


def places_for(draft: Draft, picked: Pieces, touched_at: dict[Piece, int]) -> list[Where]:
    """The places worth previewing. `touched_at` counts up as the player puts pieces into sets."""
    if draft.rack_only:
        return [Zone.RACK]
    ranked: list[tuple[int, int, Where]] = []
    for index, pieces in enumerate(draft.sets):
        if not draft.is_locked(pieces[0]) and suits(pieces, picked) and (rank := _rank(pieces, picked)):
            recency = max(touched_at.get(piece, 0) for piece in pieces)
            ranked.append((rank, -recency, index))
    new = placement(draft, picked, Zone.FREE_TABLE)
    changes_nothing = sorted(new.sets) == sorted(draft.sets)
    if not changes_nothing or not ranked:
        makes_sets = bool(new.made) and is_valid(tiles_of(new.made[0]))
        ranked.append((1 if makes_sets else 5, 0, Zone.FREE_TABLE))
    if not set(picked) <= set(draft.rack):
        # Tiles that already lie alone have nowhere better to go than back to the rack.
        nothing_else = changes_nothing and not _to_rack(draft, picked).refusal
        ranked.append((5 if nothing_else else 6, -1, Zone.RACK))
    return [where for _, _, where in sorted(ranked, key=lambda place: place[:2])]


def _to_rack(draft: Draft, picked: Pieces) -> Placement:
    """Copies are alike, so a table's tile may go back in place of its twin that was played."""
    played = [piece for piece in draft.played if piece not in picked]
    twins: dict[Piece, Piece] = {}
    for piece in picked:
        if not piece.from_rack:
            if not (twin := take([piece.tile], played)):
                return Placement(Zone.RACK, refusal=Told(Notice.WAS_ON_TABLE, piece.tile))
            twins |= {piece: twin[0], twin[0]: piece}
    rests = (rest for pieces in draft.sets for rest in left_after_taking(pieces, picked))
    sets = tuple(tuple(twins.get(piece, piece) for piece in rest) for rest in rests)
    returned = tuple(twins.get(piece, piece) for piece in picked)
    return Placement(Zone.RACK, (), sets, _broken(draft.sets, picked), returned)


def _broken(sets: Sets, picked: Pieces) -> Table:
    return tuple(tiles_of(pieces) for pieces in sets if is_broken_by(pieces, picked))


def _rank(pieces: Pieces, picked: Pieces) -> int | None:
    """2 if the tiles mend this set, 3 if they bring it nearer to being one, 4 if they extend or split it."""
    joined = tiles_of({*pieces, *picked})
    if not _related(joined):
        return None
    missing_before = tiles_missing(tiles_of(pieces))
    if is_valid(joined) or _split_in_two(pieces, picked):
        return 4 if missing_before == 0 else 2
    missing = tiles_missing(joined)
    return 3 if missing is not None and missing_before is not None and missing < missing_before else None


def _related(tiles: Tiles) -> bool:
    """Whether the tiles are all of one colour or all of one number, jokers aside."""
    plain = set(tiles) - {JOKER}
    return len({tile.colour for tile in plain}) <= 1 or len({tile.number for tile in plain}) == 1


def _joined(pieces: Pieces, picked: Pieces) -> Sets:
    together = in_order(sorted({*pieces, *picked}))
    return (together,) if is_valid(tiles_of(together)) else _split_in_two(pieces, picked) or (together,)


def _split_in_two(pieces: Pieces, picked: Pieces) -> Sets | None:
    """Two valid sets that share out both the set and the picked tiles."""
    together = sorted({*pieces, *picked})
    tiles = tiles_of(together)
    plain = [tile for tile in tiles if tile != JOKER]
    if len(together) < 2 * SMALLEST_SET or not _related(tiles):
        return None
    # Twins must part. Of the rest, the low ones go one way and the high ones the other.
    twins = sorted({tile for tile in plain if plain.count(tile) > 1})
    singles = [tile for tile in plain if tile not in twins]
    for cut in range(len(singles), -1, -1):
        for jokers in range(tiles.count(JOKER) + 1):
            high = list(together)
            low = take([*twins, *singles[:cut], *[JOKER] * jokers], high)
            halves = (in_order(low), in_order(high))
            if all(is_valid(half) and half != tiles_of(pieces) for half in table_of(halves)):
                return halves
    return None


@lru_cache(maxsize=8)  # it may ask the solver
def _as_sets(picked: Pieces) -> Sets | None:
    """The picked tiles as valid sets with none left over: in the order picked if that works."""

    @cache
    def from_index(start: int) -> Sets | None:
        if start == len(picked):
            return ()
        for end in range(min(len(picked), start + LONGEST_RUN), start + SMALLEST_SET - 1, -1):
            if is_valid(tiles_of(picked[start:end])) and (rest := from_index(end)) is not None:
                return (in_order(picked[start:end]), *rest)
        return None

    sets = from_index(0)
    if sets or len(picked) < 2 * SMALLEST_SET:
        return sets
    solution = best_move(Position((), tiles_of(picked)), tidy=False)
    if solution is None or len(solution.played) < len(picked):
        return None
    supply = list(picked)
    return tuple(take(tiles, supply) for tiles in solution.after)
