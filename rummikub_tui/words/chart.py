"""A bar chart made of characters, for the screen and for print."""

from collections.abc import Sequence

_EIGHTHS = " ▁▂▃▄▅▆▇█"


def bars(values: Sequence[int], highest: int, width: int, rows: int = 1) -> list[str]:
    """The values stretched or thinned to so many columns, top row first. Only 0 has no bar at all."""
    # The highest bar stops just short of the top, so that charts on top of each other stay apart.
    heights = [
        -(-values[column * len(values) // width] * (rows * 8 - 1) // highest) for column in range(width)
    ]
    return [
        "".join(_EIGHTHS[max(0, min(8, height - 8 * row))] for height in heights)
        for row in reversed(range(rows))
    ]


def column_of(index: int, count: int, width: int) -> int:
    """Where `bars` puts the middle of one of so many values."""
    return (2 * index + 1) * width // (2 * count)
