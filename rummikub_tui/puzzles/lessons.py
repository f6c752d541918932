"""The lessons that take a newcomer to their first match."""

from dataclasses import dataclass
from typing import Literal

from rummikub_tui.engine.referee import Position, parse_position


@dataclass(frozen=True)
class Lesson:
    name: str  # stored in players' progress, so it never changes
    title: str
    text: str
    keys: str  # shown to the player, and enough to finish the lesson
    tip: str  # the answer to a wrong try
    rack: str
    table: str = ""
    opened: bool = True
    spare_tiles: int = 0
    ends_with: Literal["placing", "end turn", "draw"] = "placing"

    @property
    def position(self) -> Position:
        return parse_position(self.table, self.rack, self.opened)


LESSONS = (
    Lesson(
        "group",
        "A group",
        "A group is 3 or 4 tiles with the same number, each in another colour: k is black, b blue, "
        "y yellow and r red. Type their names or click them, then press Enter. Lay all four 8s.",
        keys="k8 b8 y8 r8 Enter",
        tip="Use all four 8s, and leave the 3 on your rack.",
        rack="k8 b3 b8 y8 r8",
        spare_tiles=1,
    ),
    Lesson(
        "run",
        "A run",
        "A run is 3 or more numbers in a row, all in one colour. A dash names a whole run. You can also "
        "move with the arrows and pick with Space. Lay the yellow run.",
        keys="y5-8 Enter",
        tip="A run has one colour, so the red 9 stays on your rack.",
        rack="y5 y6 y7 y8 r9",
        spare_tiles=1,
    ),
    Lesson(
        "first-meld",
        "Your first meld",
        "The first tiles you lay in a round must add up to 30 or more, from your rack alone. Several sets "
        "count together. Lay the 5s and the blue run, then end your turn with e and Enter.",
        keys="kbyr5 Enter b6-8 Enter e Enter",
        tip="The 5s make 20 and the run makes 21, so you need both.",
        rack="k5 k13 b5 b6 b7 b8 y5 r2 r5",
        opened=False,
        spare_tiles=3,
        ends_with="end turn",
    ),
    Lesson(
        "extend",
        "Extend a run",
        "After your first meld you may build on any set on the table. A run can grow at both ends. "
        "The arrow on the table shows where Enter will put your tiles.",
        keys="y5 y9 Enter",
        tip="The 5 goes before the 6, and the 9 after the 8.",
        table="y6 y7 y8",
        rack="y5 y9",
    ),
    Lesson(
        "add-to-group",
        "Add to a group",
        "A group of three has room for the colour that it lacks. With the mouse, drag the tile onto the "
        "group, or click the tile and then the + beside the group.",
        keys="b11 Enter",
        tip="The blue 11 belongs with the other 11s.",
        table="y11 k11 r11",
        rack="b11",
    ),
    Lesson(
        "split",
        "Split a set",
        "Tiles on the table can be picked too. Take the black 3 for a run with your 1 and 2. That leaves a "
        "broken set, marked !, which your 6 mends. Sets only have to be whole when your turn ends.",
        keys="k1-3 Enter k6 Enter",
        tip="Aim for 1 2 3 and 4 5 6.",
        table="k3 k4 k5",
        rack="k1 k2 k6",
    ),
    Lesson(
        "borrow",
        "Borrow from a set",
        "A group of four can spare one tile. Your black 10 and 11 need a 12, so borrow it. "
        "If something goes wrong, u undoes one step and x puts everything back.",
        keys="k10-12 Enter",
        tip="Pick the black 12 on the table together with your 10 and 11.",
        table="k12 b12 y12 r12",
        rack="k10 k11",
    ),
    Lesson(
        "twin",
        "Split with a twin",
        "The box has two of every tile. Your red 6 seems to have no room, but the run can break in two, "
        "with a 6 in each half. Tab shows the other places where picked tiles could go.",
        keys="r6 Enter",
        tip="Put your 6 into the run itself: it becomes 4 5 6 and 6 7 8.",
        table="r4 r5 r6 r7 r8",
        rack="r6",
    ),
    Lesson(
        "regroup",
        "Turn runs into groups",
        "Three runs with the same numbers are also three groups. Then your blue 5 and 7 have somewhere "
        "to go. Several letters before a number name a whole group.",
        keys="kbyr5 Enter kyr6 Enter kbyr7 Enter",
        tip="Gather all the 5s, then the 6s, then the 7s.",
        table="k5 k6 k7 | y5 y6 y7 | r5 r6 r7",
        rack="b5 b7",
    ),
    Lesson(
        "joker",
        "Free a joker",
        "A joker, j, stands for any tile. Give the 3s a real tile, and their joker is free for your 10s. "
        "A freed joker must stay on the table. One left on your rack costs 30 points.",
        keys="y3 Enter br10 j Enter",
        tip="First add the yellow 3 to the 3s. Then pick both 10s and the joker.",
        table="r3 b3 j",
        rack="y3 b10 r10",
    ),
    Lesson(
        "draw",
        "Draw, and win",
        "When nothing fits, draw a tile, which ends your turn. The first to empty their rack wins the "
        "round and scores all that the others have left. Nothing fits here, so draw.",
        keys="d Enter",
        tip="Neither tile fits anywhere. Press d and Enter to draw.",
        table="b4 b5 b6 | k9 y9 r9",
        rack="k2 y12",
        ends_with="draw",
    ),
)
