"""Tiles gliding from one arrangement to the next. A frame is a function of the two and a time."""

from collections.abc import Callable, Iterator, Sequence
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
SLIDE = 0.2  # for tiles that stay in their row
BETWEEN_SETS, BETWEEN_TILES = 0.45, 0.12
LONGEST = 2.6


class Flight(NamedTuple):
    """One tile's way, and when it sets off."""

    tile: Tile
    start: Offset
    end: Offset
    leaves: float
    from_rack: bool
    look: Look  # once it has landed


class Motion(NamedTuple):
    """All the flights from one arrangement to the next."""

    flights: tuple[Flight, ...]  # of every tile, moving or not
    size: TileSize
    seconds: float
    flight_seconds: float = FLIGHT


class _Move(NamedTuple):
    """Where a tile lay, if on the table, and where it comes to lie."""

    tile: Tile
    source: int  # its set in the table before, or RACK
    start: Offset | None
    end: Offset


def motion_between(
    before: Arrangement,
    after: Arrangement,
    looks: Looks,
    on_rack: Callable[[Tile], Offset | None] = lambda tile: None,
) -> Motion:
    """Move the tiles so that one set is built at a time.

    Played tiles rise from their place on the rack, or from its middle if the rack is not shown.
    """
    size, rack = after.room.table.size, after.room.rack.region
    middle = Offset(rack.x + (rack.width - size.width) // 2, rack.y)
    flights, time = [], 0.0
    for own_looks, moves in zip(looks, _moves(before, after), strict=True):
        home, began = _main_source(moves), time
        for (tile, source, start, end), look in zip(moves, own_looks, strict=True):
            arrives = source == RACK or source != home
            start = (on_rack(tile) or middle) if start is None else start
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


def slide_to(after: Arrangement, starts: Sequence[Sequence[Offset | None]], looks: Looks) -> Motion:
    """Move all tiles at once from their starts, which are given set by set. Those without one just appear."""
    flights = tuple(
        Flight(tile, end if start is None else start, end, 0.0, False, look)
        for index, tiles in enumerate(after.table)
        for tile, start, end, look in zip(
            tiles, starts[index], _places(after, index), looks[index], strict=True
        )
    )
    seconds = FLIGHT if any(flight.start.y != flight.end.y for flight in flights) else SLIDE
    is_still = all(flight.start == flight.end for flight in flights)
    return Motion(flights, after.room.table.size, 0.0 if is_still else seconds, seconds)


def slide_between(before: Arrangement, after: Arrangement, looks: Looks) -> Motion:
    """Move all tiles at once from where they lay before, as when room is made between turns."""
    return slide_to(after, [[move.start for move in moves] for moves in _moves(before, after)], looks)


def draw_motion(canvas: Canvas, motion: Motion, seconds: float) -> None:
    """Paint every tile where it is so many seconds into the motion."""
    in_the_air = []
    for tile, start, end, leaves, from_rack, look in motion.flights:
        share = (seconds - leaves) / motion.flight_seconds
        if share >= 1 or start == end:
            draw_tile(canvas, *end, tile, motion.size, look)
        elif share > 0:
            in_the_air.append((start.blend(end, share * share * (3 - 2 * share)), tile, look))
        elif not from_rack:
            draw_tile(canvas, *start, tile, motion.size, PLAIN)
    for at, tile, look in in_the_air:
        draw_tile(canvas, *at, tile, motion.size, look)


def _moves(before: Arrangement, after: Arrangement) -> Iterator[list[_Move]]:
    """Yield the moves of the tiles of each new set."""
    unclaimed = [list(zip(tiles, _places(before, at), strict=True)) for at, tiles in enumerate(before.table)]
    for index, traced in enumerate(trace(before.table, after.table)):
        moves = []
        for (tile, source), end in zip(traced, _places(after, index), strict=True):
            start = None
            if source != RACK:
                start = next(place for lying, place in unclaimed[source] if lying == tile)
                unclaimed[source].remove((tile, start))
            moves.append(_Move(tile, source, start, end))
        yield moves


def _main_source(moves: list[_Move]) -> int:
    """Return the old set that most of these tiles come from, or RACK."""
    sources = [move.source for move in moves if move.source != RACK]
    return max(sources, key=sources.count, default=RACK)


def _places(arrangement: Arrangement, index: int) -> list[Offset]:
    x, y = arrangement.regions[index].offset
    across = arrangement.room.table.size.across
    return [Offset(x + column * across, y) for column in range(len(arrangement.table[index]))]


class Glide:
    """Plays a `Motion` in time. It is true for as long as there is motion to show."""

    def __init__(self) -> None:
        self._motion: Motion | None = None
        self._began = self._seconds = 0.0

    def __bool__(self) -> bool:
        return self._motion is not None

    def start(self, motion: Motion, now: float) -> None:
        self._motion, self._began = motion, now
        self.tick(now)

    def stop(self) -> None:
        self._motion = None

    def tick(self, now: float) -> float | None:
        """Let time pass. Returns the seconds since the motion began, or None once it is over."""
        self._seconds = now - self._began
        if self._motion and self._seconds >= self._motion.seconds:
            self._motion = None
        return self._seconds if self._motion else None

    def paint(self, canvas: Canvas) -> None:
        if self._motion:
            draw_motion(canvas, self._motion, self._seconds)
