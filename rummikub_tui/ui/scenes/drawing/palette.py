"""Every colour in the game, named for its job, for each kind of terminal."""

from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

from rich.style import Style


class Paint(IntEnum):
    FELT = auto()
    BAR = auto()
    WOOD = auto()
    TEXT = auto()
    FAINT = auto()
    GOLD = auto()
    GOOD = auto()
    BAD = auto()
    SKY = auto()
    BUTTON = auto()
    ALARM = auto()
    IVORY = auto()
    PICKED = auto()
    PLAYED = auto()
    FRESH = auto()
    HINTED = auto()
    BROKEN = auto()
    BLACK = auto()
    BLUE = auto()
    YELLOW = auto()
    RED = auto()
    JOKER = auto()


class Ink(NamedTuple):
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


# The game paints its own background, so that it looks the same on light and dark terminals.
COLOURS = {
    Paint.FELT: ("#10473c", "color(23)", "black"),
    Paint.BAR: ("#0a2420", "color(234)", "black"),
    Paint.WOOD: ("#5c3b1e", "color(94)", "black"),
    Paint.TEXT: ("#f3efe4", "color(230)", "bright_white"),
    Paint.FAINT: ("#93bfb1", "color(152)", "white"),
    Paint.GOLD: ("#ffd25a", "color(221)", "bright_yellow"),
    Paint.GOOD: ("#8fe39a", "color(120)", "bright_green"),
    Paint.BAD: ("#ff9d8a", "color(216)", "bright_red"),
    Paint.SKY: ("#7fdcff", "color(117)", "bright_cyan"),
    Paint.BUTTON: ("#27584e", "color(239)", "blue"),
    Paint.ALARM: ("#b3201b", "color(124)", "red"),
    Paint.IVORY: ("#f8f0dc", "color(230)", "bright_white"),
    Paint.PICKED: ("#b5ebff", "color(153)", "bright_cyan"),
    Paint.PLAYED: ("#cdf3c3", "color(194)", "bright_white"),
    Paint.FRESH: ("#ffdfa8", "color(223)", "bright_white"),
    Paint.HINTED: ("#e9d6ff", "color(189)", "bright_white"),
    Paint.BROKEN: ("#ffd2cc", "color(224)", "bright_white"),
    Paint.BLACK: ("#17171a", "color(233)", "black"),
    Paint.BLUE: ("#0f56c4", "color(26)", "blue"),
    Paint.YELLOW: ("#a86e00", "color(130)", "black"),
    Paint.RED: ("#cc1122", "color(160)", "red"),
    Paint.JOKER: ("#8a24b8", "color(91)", "magenta"),
}
BACKDROPS = (Paint.FELT, Paint.BAR, Paint.WOOD)


@cache
def style_of(ink: Ink, depth: Depth) -> Style:
    on_backdrop = ink.back in BACKDROPS
    if depth is Depth.NONE:
        # A picked tile is left hollow, which is easier to spot than its tick.
        solid = not on_backdrop and ink.back is not Paint.PICKED
        return Style(bold=ink.bold, underline=ink.underline, reverse=solid)
    front, back, bold = COLOURS[ink.front][depth], COLOURS[ink.back][depth], ink.bold
    if depth is Depth.SIXTEEN:
        # Neither yellow can be read on white, so those tiles get a yellow label.
        back = "bright_yellow" if ink.front is Paint.YELLOW else back
        # Many terminals show bold as the bright colour, which would turn black into grey.
        bold &= on_backdrop
    return Style(color=front, bgcolor=back, bold=bold, underline=ink.underline)
