"""A puzzle: play all of these tiles."""

from dataclasses import dataclass

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.tiles import Table, Tiles

LEVELS = range(1, 5)


@dataclass(frozen=True)
class Puzzle:
    """Any legal table that holds the whole rack is right. `solution` is one that changes the fewest sets."""

    table: Table
    rack: Tiles
    level: int
    tags: tuple[str, ...]
    solution: Table

    @property
    def position(self) -> Position:
        return Position(self.table, self.rack)
