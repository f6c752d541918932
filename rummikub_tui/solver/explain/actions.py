"""What an explanation is made of: ideas, steps and actions. Sets are given by their tiles, as they lie."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from rummikub_tui.engine.sets import is_valid
from rummikub_tui.engine.tiles import Table, Tile, Tiles

# An idea names no more sets than a person keeps in mind.
MOST_SETS_IN_AN_IDEA = 2


class Part(NamedTuple):
    """Some tiles, and the set that they lie in."""

    tiles: Tiles
    source: Tiles


@dataclass(frozen=True)
class Split:
    """A run is cut into parts."""

    run: Tiles
    into: Table


@dataclass(frozen=True)
class Swap:
    """A rack tile goes into a set, and the joker comes out."""

    tile: Tile
    source: Tiles


@dataclass(frozen=True)
class PickUp:
    """Tiles are picked up from sets that an earlier step broke."""

    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Take:
    """Tiles are taken out of valid sets."""

    parts: tuple[Part, ...]
    # The ends of a run that loses its middle.
    leaving: Table


@dataclass(frozen=True)
class Lay:
    """A new set goes down."""

    tiles: Tiles


@dataclass(frozen=True)
class Add:
    """Tiles go onto a set that lies there."""

    tiles: Tiles
    onto: Tiles
    # Whether these are just the tiles that the step has taken, with none from the rack.
    all_in_hand: bool


@dataclass(frozen=True)
class JoinRuns:
    """Two runs become one, perhaps with rack tiles between them."""

    low: Tiles
    high: Tiles
    adding: Tiles


Action = Split | Swap | PickUp | Take | Lay | Add | JoinRuns


class Purpose(Enum):
    """Why a step is made."""

    PLAY = auto()  # rack tiles
    MEND = auto()  # a broken set
    PLACE_LEFTOVER = auto()
    MAKE_ROOM = auto()


class Technique(Enum):
    """How a tile finds its place, easiest first."""

    ADD = auto()
    LAY = auto()
    JOIN = auto()
    SWAP = auto()
    SPLIT = auto()
    MAKE_ROOM = auto()
    FREE = auto()


@dataclass(frozen=True)
class Idea:
    """One tile that needs a place, and what gives it one."""

    tile: Tile
    technique: Technique
    table: Table
    # The set that the tile goes into, and the set of the table that this is built on, if any.
    makes: Tiles
    base: Tiles
    # The nearest tiles that it needs from other sets, and the other rack tiles that go with it.
    freed: tuple[Part, ...] = ()
    partners: Tiles = ()
    # The broken set that the tile lies in. Empty for a tile of the rack.
    broken: Tiles = ()
    # What has to follow, if freeing the tiles breaks a set.
    aftermath: Purpose | None = None

    @property
    def is_easy(self) -> bool:
        """Whether the tile goes down with no tile of the table moved."""
        return self.technique in (Technique.ADD, Technique.LAY)

    @property
    def needs_a_new_place(self) -> bool:
        """Whether the tile's set has to be made by splitting a run, or with tiles taken from valid sets."""
        if self.broken and self.base == self.broken:
            return False  # the tile stays where it is, and its set is mended
        takes = any(is_valid(part.source) for part in self.freed)
        if self.technique is Technique.JOIN:
            return takes and bool(self.broken)
        return takes or self.technique is Technique.SPLIT

    @property
    def sets(self) -> Table:
        """The one or two sets to look at. There are none if the rack has all that the tile needs."""
        sets = (self.base, *(part.source for part in self.freed))
        return tuple(tiles for tiles in sets if tiles and tiles != self.broken)[-MOST_SETS_IN_AN_IDEA:]


@dataclass(frozen=True)
class Step:
    """The actions that build one set. Tiles that it does not take from the table come from the rack."""

    actions: tuple[Action, ...]
    # Why it is done, and for which tiles. It takes from valid sets only what that purpose needs.
    purpose: Purpose | None
    subject: Tiles
    # What to tell someone who wants to find the step for themselves, if there is anything to find.
    idea: Idea | None
    before: Table
    # The table once the step is done. Its sets may be broken until a later step.
    table: Table

    @property
    def rearranges(self) -> bool:
        return not all(isinstance(action, Lay | Add) for action in self.actions)
