"""Where picked tiles can go, best place first."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.sets import LONGEST_RUN, SMALLEST_SET, is_valid, leading_jokers, tiles_missing
from rummikub_tui.engine.tiles import JOKER, Table, Tiles, plain_tiles
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.pieces import (
    Piece,
    Pieces,
    Sets,
    in_set_order,
    is_broken_by,
    left_after_taking,
    table_of,
    take,
    tiles_of,
)
from rummikub_tui.solver import best_move


class Zone(Enum):
    """The places for tiles that are not a set."""

    FREE_TABLE = auto()
    RACK = auto()


Where = Zone | int  # a number is the index of a set


class Place(NamedTuple):
    """Somewhere to put the picked tiles."""

    where: Where
    at_left: bool | None = None  # the end of the set for picked jokers; None goes by the order of picking
    joins: int | None = None  # a second set, which becomes one with this if the picked tiles are the link


class _Rank(IntEnum):
    """What putting the picked tiles somewhere would do, best first."""

    NEW_SETS = auto()
    MENDS = auto()
    TAKES_IN_LEFTOVERS = auto()
    NEARER_TO_A_SET = auto()
    EXTENDS = auto()
    NEW_UNFINISHED_SET = auto()
    BACK_TO_RACK = auto()
    MOVES_A_JOKER = auto()


@dataclass(frozen=True)
class Placement:
    """What would come of putting the picked tiles at a place."""

    where: Where
    made: Sets = ()  # the sets that the picked tiles end up in
    sets: Sets = ()  # the whole table afterwards
    breaks: Table = ()  # the valid sets that cannot spare what is taken from them
    returned: Pieces = ()  # what goes to the rack
    refusal: Message | None = None
    joined: int | None = None  # the second set, if two become one


def placement(draft: Draft, picked: Pieces, place: Place) -> Placement:
    """Work out what would come of putting the picked tiles at a place."""
    where = place.where
    if where is Zone.RACK:
        return _to_rack(draft, picked)
    if draft.rack_only or (isinstance(where, int) and draft.is_out_of_reach(draft.sets[where][0])):
        return Placement(where, refusal=why_out_of_reach(draft))
    joined = None
    if where is Zone.FREE_TABLE:
        made = new_sets_from(picked)
    elif place.joins is not None and (linked := link(draft, where, place.joins, picked)):
        made, joined = (linked,), place.joins
    else:
        made = _made_at(draft, picked, where, place.at_left)
    if any(len(pieces) > LONGEST_RUN for pieces in made):
        return Placement(where, refusal=Message("That is too many tiles: a set holds at most 13."))
    sets = [
        rest
        for index, pieces in enumerate(draft.sets)
        if index != joined
        for rest in (made if index == where else left_after_taking(pieces, picked))
    ]
    sets += made if where is Zone.FREE_TABLE else ()
    others = tuple(pieces for index, pieces in enumerate(draft.sets) if index != where)
    return Placement(where, made, tuple(sets), _broken(others, picked), joined=joined)


def new_sets_from(picked: Pieces) -> Sets:
    """Return what the picked tiles make on free felt: valid sets if they can, or else one broken set."""
    return _as_sets(picked) or (in_set_order(picked),)


def link(draft: Draft, index: int, other: int, picked: Pieces) -> Pieces | None:
    """Return the valid set that two sets make with the picked tiles between them, if those are the link."""
    one, another = draft.sets[index], draft.sets[other]
    ends = tiles_of(one + another)
    if not is_valid(ends + tiles_of(picked)) or is_valid(ends):
        return None
    if any(piece in picked or draft.is_out_of_reach(piece) for piece in one + another):
        return None
    low, high = sorted((one, another), key=min)
    return in_set_order(low + picked + high, old=low + high)


def why_out_of_reach(draft: Draft) -> Message:
    if draft.rack_only:
        return Message("You cannot use the table until your next turn, but you can arrange your rack.")
    return Message("Your first meld comes from your rack alone. You can use the table in the turn after it.")


def fits_set(pieces: Pieces, picked: Pieces) -> bool:
    """Whether the picked tiles extend, split or help to mend this set, or are its joker changing ends."""
    return _rank(pieces, picked) is not None


def places_for(draft: Draft, picked: Pieces, touched_at: dict[Piece, int]) -> Iterator[Place]:
    """Yield the places that are worth previewing, best first. Mostly only the first is wanted.

    `touched_at` counts up as the player puts pieces into sets.
    """
    breaking_a_lock = []
    for where in _ranked(draft, picked, touched_at):
        for place in (*_repairs(draft, picked, where), *_ends(draft, picked, where)):
            if draft.rules.jokers_locked and draft.broken_lock(
                table_of(placement(draft, picked, place).sets)
            ):
                breaking_a_lock.append(place)
            else:
                yield place
    yield from breaking_a_lock


def _ranked(draft: Draft, picked: Pieces, touched_at: dict[Piece, int]) -> list[Where]:
    """List the sets and zones that suit the picked tiles, best first."""
    if draft.rack_only:
        return [Zone.RACK]
    leftovers = {piece for pieces in draft.sets if not is_valid(tiles_of(pieces)) for piece in pieces}
    ranked: list[tuple[_Rank, int, Where]] = []
    for index, pieces in enumerate(draft.sets):
        if not draft.is_out_of_reach(pieces[0]) and (rank := _rank(pieces, picked)):
            if rank is _Rank.EXTENDS and leftovers.issuperset(picked):
                rank = _Rank.TAKES_IN_LEFTOVERS
            ranked.append((rank, -max(touched_at.get(piece, 0) for piece in pieces), index))
    new = placement(draft, picked, Place(Zone.FREE_TABLE))
    changes_nothing = sorted(new.sets) == sorted(draft.sets)
    if not changes_nothing or not ranked:
        makes_sets = bool(new.made) and is_valid(tiles_of(new.made[0]))
        ranked.append((_Rank.NEW_SETS if makes_sets else _Rank.NEW_UNFINISHED_SET, 0, Zone.FREE_TABLE))
    if not set(picked) <= set(draft.rack):
        # Tiles that already lie alone have nowhere better to go than back to the rack.
        nothing_else = changes_nothing and not _to_rack(draft, picked).refusal
        ranked.append((_Rank.NEW_UNFINISHED_SET if nothing_else else _Rank.BACK_TO_RACK, -1, Zone.RACK))
    return [where for *_, where in sorted(ranked, key=lambda each: each[:2])]


def _made_at(draft: Draft, picked: Pieces, index: int, at_left: bool | None) -> Sets:
    """Return what a set becomes with the picked tiles in it.

    A joker that is moved along with tiles of its own set keeps its place among them.
    """
    jokers = [piece for piece in picked if piece.tile == JOKER]
    homes = (pieces for joker in jokers for pieces in draft.sets if joker in pieces)
    has_company = any(piece in picked and piece.tile != JOKER for pieces in homes for piece in pieces)
    return _joined(draft.sets[index], picked, None if has_company else at_left)


def _repairs(draft: Draft, picked: Pieces, where: Where) -> Iterator[Place]:
    """Yield the places at which the picked tiles join this set to another that it fell apart from.

    Two broken sets count as that too. Other valid sets stay apart, unless a tile is dropped between them.
    """
    if isinstance(where, Zone) or not draft.is_new(draft.sets[where]):
        return
    for other, pieces in enumerate(draft.sets):
        if other != where and link(draft, where, other, picked):
            both_broken = not (is_valid(draft.table[where]) or is_valid(draft.table[other]))
            if both_broken or draft.lay_together(draft.sets[where], pieces):
                yield Place(where, joins=other)


def _ends(draft: Draft, picked: Pieces, where: Where) -> list[Place]:
    """List the places at a set. There are two if a picked joker could lie at either end."""
    if isinstance(where, Zone) or JOKER not in tiles_of(picked):
        return [Place(where)]
    places: dict[Table, Place] = {}
    for at_left in (None, True, False):
        places.setdefault(table_of(_made_at(draft, picked, where, at_left)), Place(where, at_left))
    return [place for made, place in places.items() if made != (draft.table[where],) or len(places) == 1]


def _to_rack(draft: Draft, picked: Pieces) -> Placement:
    """Work out the return of tiles to the rack. A table's tile may go in place of its played twin."""
    played = [piece for piece in draft.played if piece not in picked]
    twins: dict[Piece, Piece] = {}
    for piece in picked:
        if not piece.from_rack:
            if not (twin := take([piece.tile], played)):
                why = Message("{tile} cannot go to your rack: it was on the table before.", tile=piece.tile)
                return Placement(Zone.RACK, refusal=why)
            twins |= {piece: twin[0], twin[0]: piece}
    rests = (rest for pieces in draft.sets for rest in left_after_taking(pieces, picked))
    sets = tuple(tuple(twins.get(piece, piece) for piece in rest) for rest in rests)
    returned = tuple(twins.get(piece, piece) for piece in picked)
    return Placement(Zone.RACK, (), sets, _broken(draft.sets, picked), returned)


def _broken(sets: Sets, picked: Pieces) -> Table:
    """Return the valid sets that cannot spare the picked tiles."""
    taken = set(picked)
    touched = (pieces for pieces in sets if not taken.isdisjoint(pieces))
    return tuple(tiles_of(pieces) for pieces in touched if is_broken_by(pieces, picked))


@lru_cache(maxsize=128)  # every frame asks about every set
def _rank(pieces: Pieces, picked: Pieces) -> _Rank | None:
    """Say what the picked tiles would do for a set, or return None if they do not suit it."""
    if set(picked) <= set(pieces) or set(pieces) <= set(picked):
        only_jokers = set(tiles_of(picked)) == {JOKER}
        can_move = only_jokers and _joined(pieces, picked, True) != _joined(pieces, picked, False)
        return _Rank.MOVES_A_JOKER if can_move else None
    joined = tiles_of({*pieces, *picked})
    if not _related(joined):
        return None
    missing_before = tiles_missing(tiles_of(pieces))
    if is_valid(joined) or _split_in_two(pieces, _in_a_row(pieces, picked, None)):
        return _Rank.EXTENDS if missing_before == 0 else _Rank.MENDS
    missing = tiles_missing(joined)
    is_nearer = missing is not None and missing_before is not None and missing < missing_before
    return _Rank.NEARER_TO_A_SET if is_nearer else None


def _related(tiles: Tiles) -> bool:
    """Whether the tiles are all of one colour or all of one number, jokers aside."""
    plain = set(tiles) - {JOKER}
    return len({tile.colour for tile in plain}) <= 1 or len({tile.number for tile in plain}) == 1


def _joined(pieces: Pieces, picked: Pieces, at_left: bool | None) -> Sets:
    """Return the set with the picked tiles in it, split in two if only that makes it valid."""
    row = _in_a_row(pieces, picked, at_left)
    together = in_set_order(row, old=tuple(piece for piece in pieces if piece not in picked))
    return (together,) if is_valid(tiles_of(together)) else _split_in_two(pieces, row) or (together,)


def _in_a_row(pieces: Pieces, picked: Pieces, at_left: bool | None) -> Pieces:
    """Line up the set and the picked tiles, beginning with the jokers that are meant for its left end."""
    rest = tuple(piece for piece in pieces if piece not in picked)
    jokers = tuple(piece for piece in picked if piece.tile == JOKER)
    if at_left is None:
        left = picked[: leading_jokers(tiles_of(picked))] if jokers != picked else ()
    elif at_left:
        left = picked if set(tiles_of(rest)) == {JOKER} else jokers
    else:
        left = ()
    return left + rest + tuple(piece for piece in picked if piece not in left)


def _split_in_two(old: Pieces, row: Pieces) -> Sets | None:
    """Share out a row of the old set and the picked tiles as two valid sets, or return None."""
    tiles = tiles_of(row)
    plain = sorted(plain_tiles(tiles))
    if len(row) < 2 * SMALLEST_SET or not _related(tiles):
        return None
    # Twins must part. Of the rest, the low ones go one way and the high ones the other.
    twins = sorted({tile for tile in plain if plain.count(tile) > 1})
    singles = [tile for tile in plain if tile not in twins]
    low_jokers = sorted(range(tiles.count(JOKER) + 1), key=lambda count: abs(count - leading_jokers(tiles)))
    cuts = range(len(singles), -1, -1)
    for jokers, cut in product(low_jokers, cuts):
        high = list(row)
        low = take([*twins, *singles[:cut], *[JOKER] * jokers], high)
        halves = (in_set_order(sorted(low, key=row.index), old), in_set_order(high, old))
        if all(is_valid(half) and sorted(half) != sorted(tiles_of(old)) for half in table_of(halves)):
            return halves
    return None


@lru_cache(maxsize=8)  # it may ask the solver
def _as_sets(picked: Pieces) -> Sets | None:
    """Make valid sets of all the picked tiles, in the order picked if that works, or return None."""

    @cache
    def from_index(start: int) -> Sets | None:
        if start == len(picked):
            return ()
        for end in range(min(len(picked), start + LONGEST_RUN), start + SMALLEST_SET - 1, -1):
            if is_valid(tiles_of(picked[start:end])) and (rest := from_index(end)) is not None:
                return (in_set_order(picked[start:end]), *rest)
        return None

    sets = from_index(0)
    if sets or len(picked) < 2 * SMALLEST_SET:
        return sets
    solution = best_move(Position((), tiles_of(picked)), tidy=False)
    if solution is None or len(solution.played) < len(picked):
        return None
    supply = list(picked)
    return tuple(take(tiles, supply) for tiles in solution.after)
