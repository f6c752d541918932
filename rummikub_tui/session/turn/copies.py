"""Which of two copies a typed name means. They are chosen for the whole pick together."""

from functools import cache
from itertools import product

from rummikub_tui.engine.sets import is_valid
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.pieces import Piece, Pieces, is_broken_by, tiles_of

AT_ONCE = 7  # doubtful tiles whose every combination is tried

# How unwilling a person is to take a tile,
LEFT_OVER, ON_RACK, AMONG_LEFTOVERS, SPARE, NEEDED = 0, 10, 14, 20, 30
# and what else a pick may cost.
ANOTHER_SET, BREAKING, LAYING_AGAIN, BREAKING_OWN_WORK = 2, 100, 5_000, 10_000


def best_copies(draft: Draft, certain: Pieces, doubtful: list[Pieces]) -> Pieces:
    """One piece from each of the `doubtful` pairs, to go with the `certain` ones."""
    homes = {piece: pieces for pieces in draft.sets for piece in pieces}

    @cache
    def cost_of_taking(home: Pieces, taken: Pieces, nothing_else: bool) -> int:
        return _cost(home, taken, nothing_else=nothing_else, is_new=draft.is_new(home))

    def cost(pick: Pieces) -> int:
        taken: dict[Pieces, Pieces] = {}
        for piece in pick:
            home = homes.get(piece, ())
            taken[home] = (*taken.get(home, ()), piece)
        return sum(cost_of_taking(home, pieces, len(taken) == 1) for home, pieces in taken.items())

    chosen: tuple[Piece, ...] = ()
    for start in range(0, len(doubtful), AT_ONCE):
        picks = (chosen + more for more in product(*doubtful[start : start + AT_ONCE]))
        chosen = min(picks, key=lambda pick: cost(certain + pick))
    return chosen


def _cost(home: Pieces, taken: Pieces, *, nothing_else: bool, is_new: bool) -> int:
    if not home:
        return ON_RACK * len(taken)
    whole = len(taken) == len(home)
    if not is_valid(tiles_of(home)):
        # Of two that lie alike, the one that was played can also go back to the rack.
        was_there = sum(not piece.from_rack for piece in taken)
        is_being_built = any(piece.from_rack for piece in home)
        each = LEFT_OVER if whole else NEEDED if is_being_built else AMONG_LEFTOVERS
        return ANOTHER_SET + was_there + each * len(taken)
    if is_broken_by(home, taken):
        return NEEDED * len(taken) + (BREAKING_OWN_WORK if is_new else BREAKING)
    return ANOTHER_SET + is_new + SPARE * len(taken) + LAYING_AGAIN * (is_new and whole and nothing_else)
