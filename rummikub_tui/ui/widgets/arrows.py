"""Where an arrow key leads. The focus in a menu and the cursor on the board both move by this rule."""

from collections.abc import Sequence

from textual.geometry import Region


def neighbour(places: Sequence[Region], here: int, dx: int, dy: int, *, wrap: bool) -> int:
    """Return the index of the place that an arrow leads to from the one at `here`.

    Left and Right follow the reading order, and Up and Down go to the nearest place in the next row.
    Without `wrap`, an arrow that would leave the first or last place stays there.
    """
    if dx:
        order = sorted(range(len(places)), key=lambda index: (places[index].bottom, places[index].x))
        return _next(order, here, dx, wrap)
    row = _next(sorted({place.bottom for place in places}), places[here].bottom, dy, wrap)
    in_row = (index for index, place in enumerate(places) if place.bottom == row)
    return min(in_row, key=lambda index: abs(places[index].center[0] - places[here].center[0]))


def _next(values: list[int], value: int, step: int, wrap: bool) -> int:
    index = values.index(value) + step
    return values[index % len(values)] if wrap or index in range(len(values)) else value
