"""Tiles gliding from one arrangement to the next. A frame is a function of the two and a time."""

from collections.abc import Callable
from typing import NamedTuple

from textual.geometry import Offset

from rummikub_tui.engine.tiles import Tile
from rummikub_tui.engine.tracing import RACK, trace
from rummikub_tui.ui.drawing.arrangement import Arrangement
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.sets import Looks
from rummikub_tui.ui.drawing.tile_sizes import TileSize
from rummikub_tui.ui.drawing.tiles import PLAIN, Look, draw_tile

LEAD_IN = 0.3  # seconds in which the eye finds the table as it was
FLIGHT = 0.55
BETWEEN_SETS, BETWEEN_TILES = 0.45, 0.12
LONGEST = 2.6


class Flight(NamedTuple):
    tile: Tile
    start: Offset
    end: Offset
    leaves: float
    from_rack: bool
    look: Look  # once it has landed


class Motion(NamedTuple):
    flights: tuple[Flight, ...]  # of every tile, moving or not
    size: TileSize
    seconds: float


def motion_between(
    before: Arrangement,
    after: Arrangement,
    looks: Looks,
    on_rack: Callable[[Tile], Offset | None] = lambda tile: None,
) -> Motion:
    """One set is built at a time. Played tiles rise from their place on the rack, or from its middle."""
    size, rack = after.room.table.size, after.room.rack.region
    hand = Offset(rack.x + (rack.width - size.width) // 2, rack.y)
    unclaimed = [
        list(zip(tiles, _places(before, index), strict=True)) for index, tiles in enumerate(before.table)
    ]
    flights, time = [], 0.0
    for index, traced in enumerate(trace(before.table, after.table)):
        own = [source for _, source in traced]
        home, began = max(own, key=own.count), time
        for (tile, source), end, look in zip(traced, _places(after, index), looks[index], strict=True):
            if source == RACK:
                start = on_rack(tile) or hand
            else:
                lying = next(lying for lying in unclaimed[source] if lying[0] == tile)
                unclaimed[source].remove(lying)
                start = lying[1]
            arrives = source == RACK or source != home
            # Tiles that only make way do so at once, before anything lands on them.
            flights.append(Flight(tile, start, end, time if arrives else 0.0, source == RACK, look))
            time += BETWEEN_TILES * arrives
        time += BETWEEN_SETS * (time > began)
    moving = [flight.leaves for flight in flights if flight.start != flight.end]
    if not moving:
        return Motion((), size, 0.0)
    haste = min(1.0, (LONGEST - LEAD_IN - FLIGHT) / (max(moving) or 1.0))
    timed = tuple(flight._replace(leaves=LEAD_IN + flight.leaves * haste) for flight in flights)
    return Motion(timed, size, LEAD_IN + max(moving) * haste + FLIGHT)


def draw_motion(canvas: Canvas, motion: Motion, seconds: float) -> None:
    in_the_air = []
    for tile, start, end, leaves, from_rack, look in motion.flights:
        share = (seconds - leaves) / FLIGHT
        if share >= 1 or start == end:
            draw_tile(canvas, *end, tile, motion.size, look)
        elif share > 0:
            in_the_air.append((start.blend(end, share * share * (3 - 2 * share)), tile))
        elif not from_rack:
            draw_tile(canvas, *start, tile, motion.size, PLAIN)
    for at, tile in in_the_air:
        draw_tile(canvas, *at, tile, motion.size)


def _places(arrangement: Arrangement, index: int) -> list[Offset]:
    x, y = arrangement.regions[index].offset
    across = arrangement.room.table.size.across
    return [Offset(x + column * across, y) for column in range(len(arrangement.table[index]))]
