"""What written tiles are made of, and what can be wrong or doubtful about them."""

from enum import Enum, auto
from typing import NamedTuple

from rummikub_tui.engine.errors import Cause
from rummikub_tui.engine.tiles import Colour, Tile, Tiles

MOST_COLOURS = 8  # in one name: each colour twice


class Unreadable(Cause):
    """Each has the slot `word`, the piece of text that is at fault."""

    UNKNOWN_LETTER = auto()  # and `letter`
    UNKNOWN_WORD = auto()
    NO_SUCH_NUMBER = auto()
    FALLING_RANGE = auto()
    NO_NUMBER = auto()
    NO_COLOUR = auto()
    NOT_A_TILE = auto()


class OtherReading(Enum):
    BLACK = auto()  # `bk10`
    ORANGE = auto()  # `or7`
    STAND_IN = auto()  # `jo5`, a joker that stands for orange 5


class Doubt(NamedTuple):
    """A spelling that is several tiles to us and fewer to many people."""

    kind: OtherReading
    word: str
    read_as: Tiles
    perhaps: Tiles


class Sign(Enum):
    JOKER = auto()
    COMMA = auto()
    BORDER = auto()


class Name(NamedTuple):
    """Colours and numbers written in one piece: `k7`, `kbr12`, `1-3red`."""

    colours: tuple[Colour, ...]
    numbers: range
    colour_first: bool


class LoneColours(NamedTuple):
    colours: tuple[Colour, ...]
    word: str
    spelled_out: bool


class LoneNumbers(NamedTuple):
    numbers: range
    word: str


Token = Name | LoneColours | LoneNumbers | Sign


def tiles_named(colours: tuple[Colour, ...], numbers: range) -> Tiles:
    return tuple(Tile(colour, number) for colour in colours for number in numbers)
