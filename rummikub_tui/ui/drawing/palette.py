"""Every colour in the game, named for its job, in full colour, in 16 colours and in none."""

from enum import Enum, IntEnum, auto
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


class Depth(Enum):
    FULL = auto()
    SIXTEEN = auto()
    NONE = auto()


# The game paints its own background, so that it looks the same on light and dark terminals.
COLOURS = {
    Paint.FELT: ("#10473c", "black"),
    Paint.BAR: ("#0a2420", "black"),
    Paint.WOOD: ("#5c3b1e", "black"),
    Paint.TEXT: ("#f3efe4", "bright_white"),
    Paint.FAINT: ("#93bfb1", "white"),
    Paint.GOLD: ("#ffd25a", "bright_yellow"),
    Paint.GOOD: ("#8fe39a", "bright_green"),
    Paint.BAD: ("#ff9d8a", "bright_red"),
    Paint.SKY: ("#7fdcff", "bright_cyan"),
    Paint.BUTTON: ("#27584e", "blue"),
    Paint.ALARM: ("#b3201b", "red"),
    Paint.IVORY: ("#f8f0dc", "bright_white"),
    Paint.PICKED: ("#b5ebff", "bright_cyan"),
    Paint.PLAYED: ("#cdf3c3", "bright_white"),
    Paint.FRESH: ("#ffdfa8", "bright_white"),
    Paint.HINTED: ("#e9d6ff", "bright_white"),
    Paint.BROKEN: ("#ffd2cc", "bright_white"),
    Paint.BLACK: ("#17171a", "black"),
    Paint.BLUE: ("#0f56c4", "blue"),
    Paint.YELLOW: ("#a86e00", "black"),
    Paint.RED: ("#cc1122", "red"),
    Paint.JOKER: ("#8a24b8", "magenta"),
}
BACKDROPS = (Paint.FELT, Paint.BAR, Paint.WOOD)


@cache
def style_of(ink: Ink, depth: Depth) -> Style:
    return _coloured(ink, depth) + Style(underline=ink.underline)


def _coloured(ink: Ink, depth: Depth) -> Style:
    if depth is Depth.NONE:
        return Style(bold=ink.bold, reverse=ink.back not in BACKDROPS)
    if depth is Depth.FULL:
        return Style(color=COLOURS[ink.front][0], bgcolor=COLOURS[ink.back][0], bold=ink.bold)
    # Neither of the 16 colours' yellows can be read on white, so those tiles get a yellow label.
    back = "bright_yellow" if ink.front is Paint.YELLOW else COLOURS[ink.back][1]
    # Many terminals show bold as the bright colour, which would turn black into grey.
    bold = ink.bold and ink.back in BACKDROPS
    return Style(color=COLOURS[ink.front][1], bgcolor=back, bold=bold)
