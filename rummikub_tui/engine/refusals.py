"""Why a move is illegal, and why tiles are no set: a code and the tiles concerned."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from itertools import pairwise

from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.sets import LONGEST_RUN, SMALLEST_SET, arranged, tiles_missing
from rummikub_tui.engine.tiles import JOKER, Tile, Tiles, plain_tiles


class Reason(StrEnum):
    """The codes that `rummikub check` prints. They are a promise: add, but never rename."""

    NOT_YOUR_TILE = "not_your_tile"
    TABLE_TILE_MISSING = "table_tile_missing"
    NOTHING_PLAYED = "nothing_played"
    INVALID_SET = "invalid_set"
    TABLE_LOCKED = "table_locked"
    MELD_TOO_LOW = "meld_too_low"
    OUT_OF_TURN = "out_of_turn"
    JOKER_LOCKED = "joker_locked"  # any one of the refusal's tiles frees the joker
    MUST_PLAY = "must_play"  # the refusal's tiles can go down


@dataclass(frozen=True)
class Refusal:
    """Why a move is illegal."""

    reason: Reason
    tiles: Tiles = ()
    worth: int = 0
    needed: int = 0
    locked_set: Tiles = ()
    joker_moved: bool = False  # the locked set lies whole, but its joker would stand for another tile

    def __str__(self) -> str:
        return str(self.message)

    @property
    def message(self) -> Message:
        return _message_for(self)


class IllegalMove(Exception):
    """A refusal, raised by a move that was made anyway."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


class NoSetReason(Enum):
    """Why some tiles are neither a group nor a run."""

    TOO_SHORT = auto()
    MIXED = auto()
    TWICE = auto()
    GROUP_TOO_BIG = auto()
    RUN_TOO_LONG = auto()
    ROUND_THE_CORNER = auto()  # 12, 13, 1
    GAP = auto()


def no_set_reason(tiles: Tiles) -> tuple[NoSetReason, Tiles]:
    """Return why these tiles are no set, with the tile that is there twice or those that the gap lacks."""
    plain = sorted(plain_tiles(tiles))
    one_colour = len({tile.colour for tile in plain}) <= 1
    one_number = len({tile.number for tile in plain}) <= 1
    if tiles_missing(tiles) == SMALLEST_SET - len(tiles):
        return NoSetReason.TOO_SHORT, ()
    if not one_colour and not one_number:
        return NoSetReason.MIXED, ()
    if twin := next((tile for tile, following in pairwise(plain) if tile == following), None):
        return NoSetReason.TWICE, (twin,)
    if not one_colour:
        return NoSetReason.GROUP_TOO_BIG, ()
    if len(tiles) > LONGEST_RUN:
        return NoSetReason.RUN_TOO_LONG, ()
    if _goes_round_the_corner([tile.number for tile in plain], len(tiles)):
        return NoSetReason.ROUND_THE_CORNER, ()
    span = (Tile(plain[0].colour, number) for number in range(plain[0].number, plain[-1].number))
    return NoSetReason.GAP, tuple(tile for tile in span if tile not in plain)


def _message_for(refusal: Refusal) -> Message:
    tiles = refusal.tiles
    match refusal.reason:
        case Reason.NOT_YOUR_TILE:
            return Message(
                "You have no {tiles} to play. Use only tiles from your rack and the table.", tiles=tiles
            )
        case Reason.TABLE_TILE_MISSING:
            return Message(
                "Put {tiles} back. Tiles that were on the table must stay on the table.", tiles=tiles
            )
        case Reason.NOTHING_PLAYED:
            return Message("Play at least one tile from your rack, or draw.")
        case Reason.INVALID_SET:
            return why_no_set(tiles)
        case Reason.TABLE_LOCKED:
            return Message(
                "Leave {tiles} as it is. Your first meld must be new sets from your rack alone.", tiles=tiles
            )
        case Reason.MELD_TOO_LOW:
            return Message(
                "Your first meld is worth {worth}. It needs {needed}.",
                worth=refusal.worth,
                needed=refusal.needed,
            )
        case Reason.OUT_OF_TURN:
            return Message("That cannot happen at this point of the match.")
        case Reason.JOKER_LOCKED if refusal.joker_moved:
            return Message(
                "The joker in {locked} stands for {tile} until you play that tile from your rack.",
                locked=refusal.locked_set,
                tile=_either(tiles),
            )
        case Reason.JOKER_LOCKED:
            return Message(
                "{locked} can only be added to, until you free its joker with {tile} from your rack.",
                locked=refusal.locked_set,
                tile=_either(tiles),
            )
        case Reason.MUST_PLAY:
            return Message("You must play when you can, and {tiles} can go down.", tiles=tiles)


def _either(tiles: Tiles) -> Message | Tiles:
    return Message("{others} or {last}", others=tiles[:-1], last=tiles[-1]) if len(tiles) > 1 else tiles


def why_no_set(tiles: Tiles) -> Message:
    reason, concerned = no_set_reason(tiles)
    tiles = arranged(tiles)
    match reason:
        case NoSetReason.TOO_SHORT if len(tiles) == SMALLEST_SET - 1:
            return Message("{tiles} needs 1 more tile: a set has at least 3.", tiles=tiles)
        case NoSetReason.TOO_SHORT:
            return Message(
                "{tiles} needs {more} more tiles: a set has at least 3.",
                tiles=tiles,
                more=SMALLEST_SET - len(tiles),
            )
        case NoSetReason.MIXED:
            return Message("{tiles} is mixed: make it all one colour, or all one number.", tiles=tiles)
        case NoSetReason.TWICE:
            return Message("{tiles} has {tile} twice: take one out.", tiles=tiles, tile=concerned)
        case NoSetReason.GROUP_TOO_BIG:
            return Message("{tiles} is too big: a group has at most 4 tiles.", tiles=tiles)
        case NoSetReason.RUN_TOO_LONG:
            return Message("{tiles} is too long: a run has at most 13 tiles.", tiles=tiles)
        case NoSetReason.ROUND_THE_CORNER:
            return Message("{tiles} is not in a row: 1 cannot follow 13.", tiles=tiles)
        case NoSetReason.GAP if JOKER in tiles:
            return Message(
                "{tiles} has a gap: it needs {number} of {missing}.",
                tiles=tiles,
                number=len(concerned) - tiles.count(JOKER),
                missing=concerned,
            )
        case NoSetReason.GAP:
            return Message("{tiles} has a gap: {missing} would fill it.", tiles=tiles, missing=concerned)


def _goes_round_the_corner(numbers: list[int], size: int) -> bool:
    """Return whether the tiles are far from a run, but would be one, or nearly, if 1 came after 13."""
    widest_gap = max(high - low - 1 for low, high in pairwise(numbers))
    short_in_a_row = numbers[-1] - numbers[0] + 1 - size
    short_in_a_ring = LONGEST_RUN - widest_gap - size
    return short_in_a_ring <= (1 if numbers[0] == 1 else 0) and short_in_a_row > 2
