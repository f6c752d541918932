"""A puzzle: a position, and so many of its tiles to be played."""

from dataclasses import dataclass
from enum import StrEnum

from rummikub_tui.engine.referee import Position, judge, tiles_played
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import value_of
from rummikub_tui.engine.tiles import JOKER, Table, Tiles, without
from rummikub_tui.solver import Step, idea_of, steps_to

LEVELS = range(1, 5)


class PuzzleKind(StrEnum):
    """What a puzzle asks for. The values stand in files and flags."""

    ALL = "all"  # play the whole rack
    MELD = "meld"  # make any first meld
    MOST = "most"  # play as many tiles as can go down
    DECIDE = "decide"  # play the whole rack, or say that it cannot be done


@dataclass(frozen=True)
class Puzzle:
    """A position, what it asks for, and how hard that is."""

    table: Table
    rack: Tiles
    level: int
    tags: tuple[str, ...]
    solution: Table  # the table after one of the best moves
    rating: int
    kind: PuzzleKind = PuzzleKind.ALL
    # A turn from a real match brings these two along.
    opened: bool = True
    rules: Rules = STANDARD_RULES

    @property
    def position(self) -> Position:
        return Position(self.table, self.rack, self.opened)

    @property
    def played(self) -> Tiles:
        return tiles_played(self.table, self.solution)

    @property
    def left_over(self) -> Tiles:
        return without(self.rack, self.played)

    @property
    def is_near_miss(self) -> bool:
        """Whether the puzzle asks "Can you go out?", and the right answer is No."""
        return self.kind is PuzzleKind.DECIDE and bool(self.left_over)

    @property
    def keeps_joker(self) -> bool:
        return self.rack.count(JOKER) > self.played.count(JOKER)

    @property
    def least_solution(self) -> Table:
        """The solution, less any sets that a first meld can do without, since any first meld is right."""
        if self.kind is not PuzzleKind.MELD:
            return self.solution
        new = sorted((s for s in self.solution if s not in self.table), key=lambda s: -value_of((s,)))
        melds = ((*self.table, *new[:count]) for count in range(1, len(new)))
        return next(filter(self.is_solved_by, melds), self.solution)

    @property
    def steps(self) -> tuple[Step, ...]:
        """The shortest solution as steps to follow. There are none if no tile should go down."""
        if not self.played:
            return ()
        solution = self.least_solution
        return steps_to(
            self.table, solution, idea_of(self.table, solution, rules=self.rules).tile, self.rules
        )

    def tiles_short(self, table: Table) -> int:
        """Return how many more tiles could go down. Spending a joker that should be kept does not count."""
        wanted, played = self.played, tiles_played(self.table, table)
        spare_jokers = max(0, played.count(JOKER) - wanted.count(JOKER))
        return max(0, len(wanted) - len(played) + spare_jokers)

    def is_solved_by(self, table: Table) -> bool:
        """Return whether this table is legal, and plays as much as the puzzle's kind asks for."""
        enough = self.kind is PuzzleKind.MELD or not self.tiles_short(table)
        return enough and judge(self.position, table, self.rules) is None
