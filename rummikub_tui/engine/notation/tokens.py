"""What written tiles are made of, and what can be wrong or ambiguous about them."""

from dataclasses import dataclass
from enum import Enum, auto

from rummikub_tui.engine.errors import quoted
from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.notation.plain import format_tiles
from rummikub_tui.engine.tiles import Colour, Tile, Tiles

MOST_COLOURS = 8  # in one name: each colour twice


class Unreadable:
    """The messages for text that names no tiles. In each, the slot `word` is the piece at fault."""

    UNKNOWN_LETTER = Message("Cannot read {word}. Expected k, b, y, r or j, not the letter {letter}.")
    UNKNOWN_WORD = Message("Cannot read {word}. Expected black, blue, yellow, red or joker.")
    NO_SUCH_NUMBER = Message("Cannot read {word}. Expected a number from 1 to 13.")
    FALLING_RANGE = Message("Cannot read {word}. Expected a range that goes up, like k1-3.")
    NO_NUMBER = Message("Cannot read {word}. Expected a number with the colour, like k7.")
    NO_COLOUR = Message("Cannot read {word}. Expected a colour with the number, like k7.")
    NOT_A_TILE = Message("Cannot read {word}. Expected tiles like k7, red 7 or k1-3, or j for a joker.")


class OtherReading(Enum):
    """What else an ambiguous spelling could mean."""

    COMMENT = auto()  # `#9 red`
    BLACK = auto()  # `bk10`
    ORANGE = auto()  # `or7`
    STAND_IN = auto()  # `jo5`, a joker that stands for orange 5


@dataclass(frozen=True)
class Ambiguity:
    """A spelling that many people mean otherwise than we read it."""

    kind: OtherReading
    word: str
    read_as: Tiles = ()
    perhaps: Tiles = ()

    @property
    def message(self) -> Message:
        """Return how it was read, for a turn, where picked tiles can be seen. Elsewhere it is refused."""
        slots = {"word": quoted(self.word), "tiles": self.read_as, "other": format_tiles(self.perhaps)}
        match self.kind:
            case OtherReading.COMMENT:
                return Message(
                    "{word} begins a comment, so the rest of its line was not read. For a tile, drop the #.",
                    **slots,
                )
            case OtherReading.BLACK:
                return Message("{word} was read as {tiles}. For black alone, write {other}.", **slots)
            case OtherReading.ORANGE:
                return Message("{word} was read as {tiles}. For orange alone, write {other}.", **slots)
            case OtherReading.STAND_IN:
                return Message(
                    "{word} was read as {tiles}. For a joker in that tile's place, write {other}.", **slots
                )


class Sign(Enum):
    """The tokens that hold no colour or number."""

    JOKER = auto()
    COMMA = auto()
    BORDER = auto()
    DASH = auto()  # with space around it
    SLASH = auto()
    OPEN = auto()  # a bracket of any shape
    CLOSE = auto()


@dataclass(frozen=True)
class Name:
    """Colours and numbers written in one piece: `k7`, `kbr12`, `1-3red`."""

    colours: tuple[Colour, ...]
    numbers: range
    colour_first: bool


@dataclass(frozen=True)
class LoneColours:
    """Colours with no number written onto them: `red`, `kbr`."""

    colours: tuple[Colour, ...]
    word: str
    spelled_out: bool


@dataclass(frozen=True)
class LoneNumbers:
    """Numbers with no colour written onto them: `7`, `7-9`."""

    numbers: range
    word: str


Token = Name | LoneColours | LoneNumbers | Sign


def tiles_named(colours: tuple[Colour, ...], numbers: range) -> Tiles:
    return tuple(Tile(colour, number) for colour in colours for number in numbers)
