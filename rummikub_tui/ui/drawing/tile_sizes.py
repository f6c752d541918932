"""The sizes that a tile comes in, largest first."""

from typing import NamedTuple


class TileSize(NamedTuple):
    width: int
    height: int
    scale: int = 0  # of its numeral; 0 has only its name
    gap: int = 1  # rows above it, where marks and the cursor's frame go

    @property
    def across(self) -> int:
        """Columns from one tile to the next."""
        return self.width + 1

    @property
    def down(self) -> int:
        """Rows from one tile to the next."""
        return self.height + self.gap


HUGE = TileSize(12, 7, scale=2)
LARGE = TileSize(7, 4, scale=1)
MEDIUM = TileSize(5, 2)
SMALL = TileSize(4, 2)
FLAT = TileSize(4, 1)
PACKED = TileSize(4, 1, gap=0)
SIZES = (TileSize(22, 12, scale=4), HUGE, LARGE, MEDIUM, SMALL, FLAT, PACKED)
