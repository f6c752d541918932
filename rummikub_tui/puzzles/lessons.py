"""The lessons that take a newcomer to their first match."""

from dataclasses import dataclass
from enum import Enum, auto

from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.notation import parse_table, parse_tiles
from rummikub_tui.engine.referee import parse_position, tiles_played
from rummikub_tui.engine.rules import NO_CLOCK, Rules
from rummikub_tui.engine.sets import is_valid
from rummikub_tui.engine.setup import Seat, Setup, computer_name
from rummikub_tui.engine.tiles import Table, Tiles, without
from rummikub_tui.puzzles.difficulty import rated_puzzle
from rummikub_tui.puzzles.puzzle import Puzzle, PuzzleKind
from rummikub_tui.puzzles.tags import tags_of


class LessonEnd(Enum):
    """What finishes a lesson."""

    PLACING = auto()
    END_TURN = auto()
    DRAW = auto()


@dataclass(frozen=True)
class Lesson:
    """A small position, what to say about it, and the moves that solve it."""

    name: str  # stored in players' progress, so it never changes
    table: str
    rack: str
    moves: tuple[str, ...]  # what to type before each Enter
    solution: str
    title: Message
    teaching: Message  # for mouse and keys alike, and at most three rows of 78
    tip: Message  # the answer to a wrong try
    about_keys: Message | None = None  # for those who type; it may name {undo}, {reset} and {joker}
    technique: str | None = None  # a tag that the move must earn, where a legal move could do without
    ending: LessonEnd = LessonEnd.PLACING
    opened: bool = True
    by_double_click: bool = False  # whether mouse users are taught to pick its run in one go
    next_turn: "Lesson | None" = None  # the second half of a lesson that takes two turns

    @property
    def puzzle(self) -> Puzzle:
        kind = PuzzleKind.MOST if self.opened else PuzzleKind.MELD
        position = parse_position(self.table, self.rack, self.opened)
        return rated_puzzle(kind, position, parse_table(self.solution))

    def uses_technique(self, table: Table) -> bool:
        return self.technique is None or self.technique in tags_of(parse_table(self.table), table)

    def moves_made(self, table: Table) -> int:
        """Return how many of the moves, counted from the first, this table shows."""
        played, rack = tiles_played(parse_table(self.table), table), parse_tiles(self.rack)
        for made, tiles in enumerate(map(parse_tiles, self.moves)):
            from_rack = [tile for tile in tiles if tile in rack]
            if without(from_rack, played) or not any(_within(tiles, laid) for laid in table):
                return made
        return len(self.moves)

    def next_tiles(self, table: Table) -> Tiles:
        """Return the tiles of the first move that this table does not show, if there is one."""
        made = self.moves_made(table)
        return parse_tiles(self.moves[made]) if made < len(self.moves) else ()

    def is_on_the_way(self, table: Table) -> bool:
        """Return whether every broken set is the rest of an old set, or the start of one in the solution."""
        wholes = parse_table(self.table) + parse_table(self.solution)
        return all(is_valid(tiles) or any(_within(tiles, whole) for whole in wholes) for tiles in table)


def _within(part: Tiles, whole: Tiles) -> bool:
    return not without(part, whole)


LESSONS = (
    Lesson(
        "group", "", "k8 b3 b8 y8 r8", ("k8 b8 y8 r8",), "kbyr8",
        Message("A group"),
        Message("A group is 3 or 4 tiles with the same number, in different colours. Lay all four 8s."),
        Message("Use all four 8s, and leave the 3 on your rack."),
    ),
    Lesson(
        "run", "", "y5-8 r9", ("y5-8",), "y5-8",
        Message("A run"),
        Message("A run is 3 or more numbers in a row, all in one colour. Lay the yellow run."),
        Message("A run has one colour, so the red 9 stays on your rack."),
        Message("A dash names a whole run. You can also move with the arrows and pick with Space."),
        by_double_click=True,
    ),
    Lesson(
        "first-meld", "", "k5 k13 b5-8 y5 r2 r5", ("kbyr5", "b6-8"), "kbyr5 | b6-8",
        Message("Your first meld"),
        Message(
            "The first tiles you lay in a round must add up to 30 or more, from your rack alone. Several "
            "sets count together. Lay the 5s and the blue run, then end your turn."
        ),
        Message("The 5s make 20 and the run makes 21, so you need both."),
        Message("Several letters before a number name a whole group."),
        ending=LessonEnd.END_TURN,
        opened=False,
    ),
    Lesson(
        "extend", "y6-8", "y5 y9", ("y5 y9",), "y5-9",
        Message("Extend a run"),
        Message("After your first meld you may build on any set on the table. A run can grow at both ends."),
        Message("The 5 goes before the 6, and the 9 after the 8."),
        Message("The table shows where Enter will put your tiles."),
    ),
    Lesson(
        "add-to-group", "kyr11", "b11", ("b11",), "kbyr11",
        Message("Add to a group"),
        Message("A group of three has room for the colour that it lacks."),
        Message("The blue 11 belongs with the other 11s."),
    ),
    Lesson(
        "split", "k3-5", "k1 k2 k6", ("k1-3", "k6"), "k1-3 | k4-6",
        Message("Split a set"),
        Message(
            "Tiles on the table can be picked too. Take the black 3 for a run with your 1 and 2. That leaves "
            "a broken set, which your 6 mends. Sets only have to be whole when your turn ends."
        ),
        Message("Aim for two runs: 1 2 3 and 4 5 6."),
        technique="split",
    ),
    Lesson(
        "borrow", "kbyr12", "k10 k11", ("k10-12",), "byr12 | k10-12",
        Message("Borrow from a set"),
        Message("A group of four can spare one tile. Your black 10 and 11 need a 12, so borrow it."),
        Message("Pick the black 12 on the table together with your 10 and 11."),
        Message("If something goes wrong, {undo} undoes one step and {reset} puts everything back."),
    ),
    Lesson(
        "twin", "r4-8", "r6", ("r6",), "r4-6 | r6-8",
        Message("Split with a twin"),
        Message(
            "There are two of every tile. Your red 6 seems to have no room, but the run can break in two, "
            "with a 6 in each half."
        ),
        Message("Put your 6 into the run itself: it becomes 4 5 6 and 6 7 8."),
        Message("Tab shows the other places where picked tiles could go."),
    ),
    Lesson(
        "regroup", "k5-7 | y5-7 | r5-7", "b5 b7", ("kbyr5", "kyr6", "kbyr7"), "kbyr5 | kyr6 | kbyr7",
        Message("Turn runs into groups"),
        Message(
            "Three runs with the same numbers are also three groups. Then your blue 5 and 7 have somewhere "
            "to go."
        ),
        Message("Gather all the 5s, then the 6s, then the 7s."),
    ),
    Lesson(
        "joker", "r3 b3 j", "y3 b10 r10", ("y3", "br10 j"), "byr3 | br10 j",
        Message("Free a joker"),
        Message(
            "A joker stands for any tile. Give the 3s a real tile, and their joker is free for your 10s. "
            "A freed joker must stay on the table. One left on your rack costs 30 points."
        ),
        Message("First add the yellow 3 to the 3s. Then pick both 10s and the joker."),
        Message("The joker's letter is {joker}."),
    ),
    Lesson(
        "draw", "b4-6 | kyr9", "y11 y12", (), "b4-6 | kyr9",
        Message("Draw, and win"),
        Message("When nothing fits, draw a tile. That ends your turn. Nothing fits here, so draw."),
        Message("Neither tile fits anywhere, so draw."),
        ending=LessonEnd.DRAW,
        next_turn=Lesson(
            "draw", "b4-6 | kyr9", "y11-13", ("y11-13",), "b4-6 | kyr9 | y11-13",
            Message("Draw, and win"),
            Message(
                "You drew the yellow 13! The others drew too, and it is your turn again. The first to "
                "empty their rack wins the round, so lay your run and end your turn."
            ),
            Message("The yellow 11, 12 and 13 make a run."),
            ending=LessonEnd.END_TURN,
        ),
    ),
)  # fmt: skip


def first_match(player: str) -> Setup:
    """Return the match after the lessons: one round against easy, with hints and no clock."""
    computer = Seat(computer_name(Level.EASY, [player]), computer=Level.EASY)
    return Setup((Seat(player, hints=True), computer), rounds=1, rules=Rules(seconds=NO_CLOCK))
