"""What a step is made of. Sets are given by their tiles, as they lie when the action is done."""

from enum import Enum, auto
from typing import NamedTuple

from rummikub_tui.engine.tiles import Table, Tile, Tiles


class Part(NamedTuple):
    """Some tiles, and the set that they lie in."""

    tiles: Tiles
    source: Tiles


class Split(NamedTuple):
    run: Tiles
    into: Table


class Swap(NamedTuple):
    """A rack tile goes into a set, and the joker comes out."""

    tile: Tile
    source: Tiles


class PickUp(NamedTuple):
    """Tiles of sets that an earlier step broke."""

    parts: tuple[Part, ...]


class Take(NamedTuple):
    """Tiles of valid sets."""

    parts: tuple[Part, ...]
    # The ends of a run that loses its middle.
    leaving: Table


class Lay(NamedTuple):
    tiles: Tiles


class Add(NamedTuple):
    tiles: Tiles
    onto: Tiles
    # Whether these are just the tiles that the step has taken, with none from the rack.
    all_in_hand: bool


class JoinRuns(NamedTuple):
    low: Tiles
    high: Tiles
    adding: Tiles


Action = Split | Swap | PickUp | Take | Lay | Add | JoinRuns


class Purpose(Enum):
    PLAY = auto()
    MEND = auto()
    REHOUSE = auto()
    MAKE_ROOM = auto()


class Step(NamedTuple):
    """The actions that build one set. Tiles that it does not take from the table come from the rack."""

    actions: tuple[Action, ...]
    # Why it is done, and for which tiles. None for a change that plays no part in the move.
    purpose: Purpose | None
    subject: Tiles
    before: Table
    # The table once the step is done. Its sets may be broken until a later step.
    table: Table
