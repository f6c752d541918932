"""Why a move is illegal, and why tiles are no set: a code and the tiles concerned."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from itertools import pairwise

from rummikub_tui.engine.errors import BadInput, Cause
from rummikub_tui.engine.sets import LONGEST_RUN, SMALLEST_SET, tiles_missing
from rummikub_tui.engine.tiles import JOKER, Tile, Tiles


class Reason(StrEnum):
    """The codes that `rummikub check` prints. They are a promise: add, but never rename."""

    NOT_YOUR_TILE = "not_your_tile"
    TABLE_TILE_MISSING = "table_tile_missing"
    NOTHING_PLAYED = "nothing_played"
    INVALID_SET = "invalid_set"
    TABLE_LOCKED = "table_locked"
    MELD_TOO_LOW = "meld_too_low"
    OUT_OF_TURN = "out_of_turn"


class BadPosition(Cause):
    REFUSED = auto()  # refusal
    INVALID_SET = auto()  # tiles
    LEFT_OVER = auto()  # tiles, and the whole `table`
    PERHAPS_MISREAD = auto()  # error, doubts


@dataclass(frozen=True)
class Refusal:
    reason: Reason
    tiles: Tiles = ()
    worth: int = 0
    needed: int = 0

    def __str__(self) -> str:
        return str(BadInput(BadPosition.REFUSED, refusal=self))


class IllegalMove(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


class Flaw(Enum):
    TOO_SHORT = auto()
    MIXED = auto()
    TWICE = auto()
    GROUP_TOO_BIG = auto()
    RUN_TOO_LONG = auto()
    ROUND_THE_CORNER = auto()  # 12, 13, 1
    GAP = auto()


def flaw_of(tiles: Tiles) -> tuple[Flaw, Tiles]:
    """Why these tiles are no set, with the tile that is there twice or those that the gap lacks."""
    plain = sorted(tile for tile in tiles if tile != JOKER)
    one_colour = len({tile.colour for tile in plain}) <= 1
    one_number = len({tile.number for tile in plain}) <= 1
    if tiles_missing(tiles) == SMALLEST_SET - len(tiles):
        return Flaw.TOO_SHORT, ()
    if not one_colour and not one_number:
        return Flaw.MIXED, ()
    if twin := next((tile for tile, following in pairwise(plain) if tile == following), None):
        return Flaw.TWICE, (twin,)
    if not one_colour:
        return Flaw.GROUP_TOO_BIG, ()
    if len(tiles) > LONGEST_RUN:
        return Flaw.RUN_TOO_LONG, ()
    if _goes_round_the_corner([tile.number for tile in plain], len(tiles)):
        return Flaw.ROUND_THE_CORNER, ()
    span = (Tile(plain[0].colour, number) for number in range(plain[0].number, plain[-1].number))
    return Flaw.GAP, tuple(tile for tile in span if tile not in plain)


def _goes_round_the_corner(numbers: list[int], size: int) -> bool:
    """Whether the tiles are far from a run, but would be one, or nearly, if 1 came after 13."""
    widest_gap = max(high - low - 1 for low, high in pairwise(numbers))
    short_in_a_row = numbers[-1] - numbers[0] + 1 - size
    short_in_a_ring = LONGEST_RUN - widest_gap - size
    return short_in_a_ring <= (1 if numbers[0] == 1 else 0) and short_in_a_row > 2
