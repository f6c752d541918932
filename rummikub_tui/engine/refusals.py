"""Why a move is illegal: a code and the tiles concerned, and the words for them."""

from dataclasses import dataclass
from enum import StrEnum

from rummikub_tui.engine.english import counted
from rummikub_tui.engine.notation import format_tiles
from rummikub_tui.engine.sets import LARGEST_GROUP, LONGEST_RUN, SMALLEST_SET, arranged, tiles_missing
from rummikub_tui.engine.tiles import JOKER, NUMBERS, Tile, Tiles


class Reason(StrEnum):
    """The codes that `rummikub check` prints. They are a promise: add, but never rename."""

    NOT_YOUR_TILE = "not_your_tile"
    TABLE_TILE_MISSING = "table_tile_missing"
    NOTHING_PLAYED = "nothing_played"
    INVALID_SET = "invalid_set"
    TABLE_LOCKED = "table_locked"
    MELD_TOO_LOW = "meld_too_low"
    OUT_OF_TURN = "out_of_turn"


@dataclass(frozen=True)
class Refusal:
    reason: Reason
    tiles: Tiles = ()
    worth: int = 0
    needed: int = 0

    @property
    def message(self) -> str:
        tiles = format_tiles(self.tiles)
        match self.reason:
            case Reason.NOT_YOUR_TILE:
                return f"You have no {tiles} to play. Use only tiles from your rack and the table."
            case Reason.TABLE_TILE_MISSING:
                return f"Put {tiles} back. Tiles that were on the table must stay on the table."
            case Reason.NOTHING_PLAYED:
                return "Play at least one tile from your rack, or draw."
            case Reason.INVALID_SET:
                return what_is_wrong(self.tiles)
            case Reason.TABLE_LOCKED:
                return f"Leave {tiles} as it is. Your first meld must be new sets from your rack alone."
            case Reason.MELD_TOO_LOW:
                return f"Your first meld is worth {self.worth}. It needs {self.needed}."
            case Reason.OUT_OF_TURN:
                return "That cannot happen at this point of the match."


class IllegalMove(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.message)
        self.refusal = refusal


def what_is_wrong(tiles: Tiles) -> str:
    """Say why these tiles are not a set, in a way that tells a child what to do."""
    return f"{format_tiles(arranged(tiles))} {_fault(tiles)}."


def _fault(tiles: Tiles) -> str:
    plain = sorted(tile for tile in tiles if tile != JOKER)
    one_colour = len({tile.colour for tile in plain}) <= 1
    one_number = len({tile.number for tile in plain}) <= 1
    twin = next((tile for tile in plain if plain.count(tile) > 1), None)
    short = SMALLEST_SET - len(tiles)
    if tiles_missing(tiles) == short:
        return f"needs {counted(short, 'more tile')}: a set has at least {SMALLEST_SET}"
    if not one_colour and not one_number:
        return "is mixed: make it all one colour, or all one number"
    if twin:
        return f"has {twin} twice: take one out"
    if not one_colour:
        return f"is too big: a group has at most {LARGEST_GROUP} tiles"
    if len(tiles) > LONGEST_RUN:
        return f"is too long: a run has at most {LONGEST_RUN} tiles"
    low, high = plain[0], plain[-1]
    if (low.number, high.number) == (NUMBERS[0], NUMBERS[-1]) and len(tiles) < LONGEST_RUN // 2:
        return "is not in a row: a 1 cannot come after a 13"
    span = (Tile(low.colour, number) for number in range(low.number, high.number))
    return f"has a gap: {format_tiles(tile for tile in span if tile not in plain)} would fill it"
