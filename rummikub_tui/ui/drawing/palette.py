"""Every colour in the game, named for its job, for each kind of terminal."""

from enum import Enum, IntEnum, auto
from functools import cache
from typing import NamedTuple

from rich.style import Style


class Paint(IntEnum):
    """A colour, by its job. COLOURS says what it is on each kind of terminal."""

    FELT = auto()
    BAR = auto()
    WOOD = auto()
    GROOVE = auto()  # an empty place on the rack
    TEXT = auto()
    FAINT = auto()
    DIM = auto()  # the label of a button that does not apply
    DARK = auto()  # text on anything light
    GOLD = auto()
    GOOD = auto()
    BAD = auto()
    SKY = auto()
    HINT = auto()
    CURSOR = auto()
    BUTTON = auto()
    ALARM = auto()
    # A tile's face and side, plain and with each mark.
    IVORY = auto()
    IVORY_SIDE = auto()
    PICKED = auto()
    PICKED_SIDE = auto()
    FRESH = auto()
    FRESH_SIDE = auto()
    HINTED = auto()
    HINTED_SIDE = auto()
    BROKEN = auto()
    BROKEN_SIDE = auto()
    # A tile's colour as a numeral on ivory,
    BLACK = auto()
    BLUE = auto()
    YELLOW = auto()
    RED = auto()
    JOKER = auto()
    AMBER = auto()  # a yellow that is dark enough for small print
    # as a whole face,
    BLACK_FACE = auto()
    BLUE_FACE = auto()
    YELLOW_FACE = auto()
    RED_FACE = auto()
    JOKER_FACE = auto()
    # and what is written on a black face, which is not black on every terminal.
    ON_BLACK = auto()
    SEAT_1 = auto()
    SEAT_2 = auto()
    SEAT_3 = auto()
    SEAT_4 = auto()
    SEAT_5 = auto()
    SEAT_6 = auto()


class Ink(NamedTuple):
    """How one cell is painted."""

    front: Paint
    back: Paint
    bold: bool = False
    underline: bool = False


class Depth(IntEnum):
    """How many colours the terminal has. The value is a column of COLOURS."""

    TRUE_COLOUR = 0
    EIGHT_BIT = 1
    SIXTEEN = 2
    NONE = 3


class Drawing(Enum):
    """Which characters pictures are made of. The finest comes first."""

    BLOCKS = auto()  # any, down to quarter blocks
    HALF_BLOCKS = auto()  # those of an old console font
    CELLS = auto()  # coloured spaces and the same few signs, but no blocks
    PLAIN = auto()  # coloured spaces and ASCII


# The game paints its own background, so that it looks the same on light and dark terminals.
COLOURS = {
    Paint.FELT: ("#124d40", "color(23)", "black"),
    Paint.BAR: ("#0a2420", "color(234)", "black"),
    Paint.WOOD: ("#6b4423", "color(94)", "black"),
    Paint.GROOVE: ("#9a7048", "color(137)", "bright_black"),
    Paint.TEXT: ("#fffaf0", "color(231)", "bright_white"),
    Paint.FAINT: ("#a3cbbe", "color(152)", "white"),
    Paint.DIM: ("#7fa79b", "color(247)", "white"),
    Paint.DARK: ("#17171a", "color(233)", "black"),
    Paint.GOLD: ("#ffd25a", "color(221)", "bright_yellow"),
    Paint.GOOD: ("#8fe39a", "color(120)", "bright_green"),
    Paint.BAD: ("#ffa896", "color(217)", "bright_red"),
    Paint.SKY: ("#7fdcff", "color(117)", "bright_cyan"),
    Paint.HINT: ("#dcc0ff", "color(183)", "bright_magenta"),
    Paint.CURSOR: ("#ff8c1a", "color(208)", "bright_yellow"),
    Paint.BUTTON: ("#27584e", "color(239)", "blue"),
    Paint.ALARM: ("#b3201b", "color(124)", "red"),
    Paint.IVORY: ("#fbf4e2", "color(230)", "bright_white"),
    Paint.IVORY_SIDE: ("#cdbe96", "color(144)", "bright_black"),
    Paint.PICKED: ("#a4e4ff", "color(153)", "bright_cyan"),
    Paint.PICKED_SIDE: ("#62b4dc", "color(111)", "cyan"),
    Paint.FRESH: ("#c8f2a2", "color(193)", "bright_white"),
    Paint.FRESH_SIDE: ("#93c873", "color(150)", "bright_green"),
    Paint.HINTED: ("#e2c2ff", "color(225)", "bright_white"),
    Paint.HINTED_SIDE: ("#b892e0", "color(177)", "bright_magenta"),
    Paint.BROKEN: ("#ffc4bc", "color(217)", "bright_white"),
    Paint.BROKEN_SIDE: ("#e8897e", "color(210)", "bright_red"),
    Paint.BLACK: ("#17171a", "color(233)", "black"),
    Paint.BLUE: ("#0d4fcc", "color(20)", "blue"),
    Paint.YELLOW: ("#d48c00", "color(172)", "yellow"),
    Paint.RED: ("#c4101e", "color(160)", "red"),
    Paint.JOKER: ("#8a24b8", "color(91)", "magenta"),
    Paint.AMBER: ("#936000", "color(94)", "black"),
    Paint.BLACK_FACE: ("#17171a", "color(233)", "white"),
    Paint.BLUE_FACE: ("#1257cf", "color(26)", "blue"),
    Paint.YELLOW_FACE: ("#ffcc26", "color(220)", "bright_yellow"),
    Paint.RED_FACE: ("#cc1a26", "color(160)", "red"),
    Paint.JOKER_FACE: ("#8a24b8", "color(91)", "magenta"),
    Paint.ON_BLACK: ("#fffaf0", "color(231)", "black"),
    Paint.SEAT_1: ("#ffb066", "color(215)", "bright_yellow"),
    Paint.SEAT_2: ("#86d0ff", "color(117)", "bright_cyan"),
    Paint.SEAT_3: ("#ffa8d4", "color(218)", "bright_magenta"),
    Paint.SEAT_4: ("#b6ec6e", "color(155)", "bright_green"),
    Paint.SEAT_5: ("#c9b8ff", "color(183)", "bright_white"),
    Paint.SEAT_6: ("#6ff0d6", "color(86)", "cyan"),
}
SEATS = (Paint.SEAT_1, Paint.SEAT_2, Paint.SEAT_3, Paint.SEAT_4, Paint.SEAT_5, Paint.SEAT_6)
BACKDROPS = (Paint.FELT, Paint.BAR, Paint.WOOD)
# Without colour these are the terminal's own background. A picked tile is hollow, and so easy to spot.
_HOLLOW = (*BACKDROPS, Paint.PICKED, Paint.BLACK, Paint.BLUE, Paint.YELLOW, Paint.RED, Paint.JOKER)


def seat_number(seat: int) -> int:
    """Return the number of a seat's colour, as in the style `seat-1`."""
    return seat % len(SEATS) + 1


def seat_paint(seat: int) -> Paint:
    """Return a seat's colour. It is light enough for text on the felt, and for DARK text on it."""
    return SEATS[seat_number(seat) - 1]


def css_name(paint: Paint) -> str:
    """Return a paint's name in styles, where `Paint.SEAT_1` is `$game-seat-1`."""
    return "game-" + paint.name.lower().replace("_", "-")


@cache
def style_of(ink: Ink, depth: Depth) -> Style:
    """Return the Rich style that shows an ink on a terminal with so many colours."""
    if depth is Depth.NONE:
        return Style(bold=ink.bold, underline=ink.underline, reverse=ink.back not in _HOLLOW)
    front, back = COLOURS[ink.front][depth], COLOURS[ink.back][depth]
    # Many terminals show bold as the bright colour, which would turn black into grey.
    bold = ink.bold and (depth is not Depth.SIXTEEN or front.startswith("bright"))
    return Style(color=front, bgcolor=back, bold=bold, underline=ink.underline)


class Theme(NamedTuple):
    """What the terminal can show, and how the player wants tiles to look."""

    depth: Depth = Depth.TRUE_COLOUR
    solid: bool = False  # tiles in their own colour, not ivory
    drawing: Drawing = Drawing.BLOCKS
    names: bool = False  # each tile shows its name

    @property
    def blocks(self) -> bool:
        """Whether every block character can be trusted. If not, draw with coloured spaces."""
        return self.drawing is Drawing.BLOCKS

    @property
    def half_blocks(self) -> bool:
        """Whether at least ▀, ▄ and █ can be trusted to show and to join up."""
        return self.drawing in (Drawing.BLOCKS, Drawing.HALF_BLOCKS)
