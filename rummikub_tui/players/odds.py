"""What can be told of the hidden tiles by counting those in sight."""

from collections.abc import Iterator
from itertools import chain
from math import prod

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.tiles import BOX, JOKER, Tile, Tiles, tiles_on, without
from rummikub_tui.engine.view import SeenTurn, View
from rummikub_tui.solver import may_all_be_laid

# A rival with more tiles than this hardly ever goes out in one turn, unless they are hoarding.
NEARLY_OUT = 3
_GUESSES = 40


def rivals(view: View) -> list[int]:
    return [seat for seat in range(len(view.tile_counts)) if seat != view.seat]


def fewest_tiles(view: View) -> int:
    return min(view.tile_counts[seat] for seat in rivals(view))


def unseen_tiles(view: View) -> Tiles:
    """Return the tiles that are in the pool or on the other racks."""
    return without(BOX, tiles_on(view.table) + view.rack)


def chance_of_drawing_out(view: View) -> float:
    """Return the chance that the next tile drawn lets the whole rack go down."""
    unseen = unseen_tiles(view)
    good = _fitting(tiles_on(view.table) + view.rack, unseen)
    return sum(tile in good for tile in unseen) / len(unseen)


def likely_racks(view: View, most_tiles: int) -> list[list[Tiles]]:
    """Return some guesses at the rack of each rival who has opened and holds so many tiles at most."""
    return [
        guesses
        for turn in view.recent
        if turn.seat != view.seat and view.opened[turn.seat] and view.tile_counts[turn.seat] <= most_tiles
        if (guesses := list(_guesses(view, turn)))
    ]


def chance_of_going_out(view: View, racks: list[list[Tiles]], laid: Tiles = ()) -> float:
    """Return the chance that a rival with one of these racks goes out, if `laid` joins the table."""
    table = tiles_on(view.table) + laid
    goes_out = {rack: may_all_be_laid(table + rack) for rack in set(chain(*racks))}
    return 1 - prod(1 - sum(goes_out[rack] for rack in guesses) / len(guesses) for guesses in racks)


def random_racks(view: View, seat: int, count: int) -> Iterator[Tiles]:
    """Yield so many racks of this rival's size, each dealt at random from the unseen tiles."""
    unseen, chance = unseen_tiles(view), _chance(view, seat)
    return (tuple(chance.shuffled(unseen)[: view.tile_counts[seat]]) for _ in range(count))


def _guesses(view: View, last_turn: SeenTurn) -> Iterator[Tiles]:
    """Yield racks that a rival who is nearly out may hold.

    They have kept only jokers and tiles that did not fit, but may have drawn anything.
    """
    unseen, chance = unseen_tiles(view), _chance(view, last_turn.seat)
    table = tiles_on(last_turn.table_before) + last_turn.played
    fitted = _fitting(table, unseen) - {JOKER}
    old = view.tile_counts[last_turn.seat] - last_turn.tiles_drawn
    for _ in range(_GUESSES):
        misfits_first = sorted(chance.shuffled(unseen), key=lambda tile: tile in fitted)
        kept, others = misfits_first[:old], misfits_first[old:]
        drawn = [others.pop(chance.below(len(others))) for _ in range(last_turn.tiles_drawn)]
        if not may_all_be_laid((*table, *kept)):  # or they would be out already
            yield tuple(sorted(kept + drawn))


def _fitting(tiles: Tiles, candidates: Tiles) -> set[Tile]:
    """Return the candidates of which any one could be laid together with all these tiles."""
    return {tile for tile in set(candidates) if may_all_be_laid((*tiles, tile))}


def _chance(view: View, seat: int) -> Chance:
    # Seeded by the view alone, so that a move repeats after a resume or a take-back.
    return Chance("guess", view.pool_size, *view.tile_counts, seat)
