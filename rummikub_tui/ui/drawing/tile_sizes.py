"""The sizes that a tile comes in, largest first."""

from typing import NamedTuple


class TileSize(NamedTuple):
    width: int  # of the face. The tile's side takes one more column
    height: int
    numeral: int = 0  # the height of its numeral, in half rows; with 0 the number is text
    gap: int = 0  # rows between two rows of tiles. A taller tile leaves its last half row free instead

    @property
    def across(self) -> int:
        """The columns from one tile to the next."""
        return self.width + 1

    @property
    def down(self) -> int:
        """The rows from one tile to the next."""
        return self.height + self.gap


GIANT = TileSize(16, 11, numeral=14)
HUGE = TileSize(12, 8, numeral=10)
BIG = TileSize(8, 6, numeral=7)
LARGE = TileSize(5, 4, numeral=5)
MEDIUM = TileSize(4, 3)
SMALL = TileSize(3, 2)
FLAT = TileSize(3, 1, gap=1)
PACKED = TileSize(3, 1)
SIZES = (GIANT, HUGE, BIG, LARGE, MEDIUM, SMALL, FLAT, PACKED)
