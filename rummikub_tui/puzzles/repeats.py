"""Failed puzzles come back after growing numbers of days, and look different each time."""

from dataclasses import dataclass, replace
from datetime import date

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.sets import arranged_table
from rummikub_tui.engine.tiles import COLOURS, JOKER, Tile, Tiles
from rummikub_tui.puzzles.puzzle import Puzzle

# The wait after a failure, and after each success since. One more success and the puzzle is learned.
DAYS_TO_WAIT = (1, 3, 7, 21)


@dataclass(frozen=True)
class Repeat:
    """A puzzle that is to come back."""

    puzzle: Puzzle  # as it was first met
    due: int  # a day's ordinal
    successes: int = 0
    times_seen: int = 1

    def is_due(self, today: date) -> bool:
        return self.due <= today.toordinal()

    def after(self, day: date, solved: bool) -> "Repeat | None":
        """Return the repeat as it stands after another try, or None once the puzzle is learned."""
        successes = self.successes + 1 if solved else 0
        if successes == len(DAYS_TO_WAIT):
            return None
        return Repeat(self.puzzle, day.toordinal() + DAYS_TO_WAIT[successes], successes, self.times_seen + 1)


def in_other_colours(puzzle: Puzzle, times_seen: int) -> Puzzle:
    """Return the puzzle with its sets shuffled, in colours unlike those of its first and its last try."""
    shift = 1 + (times_seen - 1) % (len(COLOURS) - 1)

    def recoloured(tiles: Tiles) -> Tiles:
        return tuple(
            tile if tile == JOKER else Tile(COLOURS[(tile.colour + shift) % len(COLOURS)], tile.number)
            for tile in tiles
        )

    return replace(
        puzzle,
        table=arranged_table(map(recoloured, Chance("repeat", times_seen).shuffled(puzzle.table))),
        rack=tuple(sorted(recoloured(puzzle.rack))),
        solution=arranged_table(map(recoloured, puzzle.solution)),
    )
