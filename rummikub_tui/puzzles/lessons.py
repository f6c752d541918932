"""The lessons that take a newcomer to their first match. Their text is in `words/lessons.py`."""

from dataclasses import dataclass
from enum import Enum, auto

from rummikub_tui.engine.notation import parse_table, parse_tiles
from rummikub_tui.engine.referee import parse_position, tiles_played
from rummikub_tui.engine.sets import is_valid
from rummikub_tui.engine.tiles import Table, Tiles, without
from rummikub_tui.puzzles.difficulty import rated_puzzle
from rummikub_tui.puzzles.puzzle import Kind, Puzzle
from rummikub_tui.puzzles.tags import tags_of


class LessonEnd(Enum):
    PLACING = auto()
    END_TURN = auto()
    DRAW = auto()


@dataclass(frozen=True)
class Lesson:
    name: str  # stored in players' progress, so it never changes
    table: str
    rack: str
    moves: tuple[str, ...]  # what to type before each Enter
    solution: str
    technique: str | None = None  # a tag that the move must earn, where a legal move could do without
    ending: LessonEnd = LessonEnd.PLACING

    @property
    def puzzle(self) -> Puzzle:
        opened = self.ending is not LessonEnd.END_TURN
        position = parse_position(self.table, self.rack, opened)
        return rated_puzzle(Kind.MOST if opened else Kind.MELD, position, parse_table(self.solution))

    def uses_technique(self, table: Table) -> bool:
        return self.technique is None or self.technique in tags_of(parse_table(self.table), table)

    def moves_made(self, table: Table) -> int:
        """How many of the moves, from the first, this table shows."""
        played, rack = tiles_played(parse_table(self.table), table), parse_tiles(self.rack)
        for made, tiles in enumerate(map(parse_tiles, self.moves)):
            from_rack = [tile for tile in tiles if tile in rack]
            if without(from_rack, played) or not any(_within(tiles, laid) for laid in table):
                return made
        return len(self.moves)

    def is_on_the_way(self, table: Table) -> bool:
        """Whether every broken set is what is left of an old one, or the start of one of the solution."""
        wholes = parse_table(self.table) + parse_table(self.solution)
        return all(is_valid(tiles) or any(_within(tiles, whole) for whole in wholes) for tiles in table)


def _within(part: Tiles, whole: Tiles) -> bool:
    return not without(part, whole)


LESSONS = (
    Lesson("group", "", "k8 b3 b8 y8 r8", ("k8 b8 y8 r8",), "kbyr8"),
    Lesson("run", "", "y5-8 r9", ("y5-8",), "y5-8"),
    Lesson(
        "first-meld", "", "k5 k13 b5-8 y5 r2 r5", ("kbyr5", "b6-8"), "kbyr5 | b6-8", ending=LessonEnd.END_TURN
    ),
    Lesson("extend", "y6-8", "y5 y9", ("y5 y9",), "y5-9"),
    Lesson("add-to-group", "kyr11", "b11", ("b11",), "kbyr11"),
    Lesson("split", "k3-5", "k1 k2 k6", ("k1-3", "k6"), "k1-3 | k4-6", technique="split"),
    Lesson("borrow", "kbyr12", "k10 k11", ("k10-12",), "byr12 | k10-12"),
    Lesson("twin", "r4-8", "r6", ("r6",), "r4-6 | r6-8"),
    Lesson("regroup", "k5-7 | y5-7 | r5-7", "b5 b7", ("kbyr5", "kyr6", "kbyr7"), "kbyr5 | kyr6 | kbyr7"),
    Lesson("joker", "r3 b3 j", "y3 b10 r10", ("y3", "br10 j"), "byr3 | br10 j"),
    Lesson("draw", "b4-6 | kyr9", "k2 y12", (), "b4-6 | kyr9", ending=LessonEnd.DRAW),
)
