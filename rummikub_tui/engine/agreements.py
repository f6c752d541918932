"""What the table may agree on during a match. Each is an event, and leaves a note in the ledger.

A `player` is a place in `Roster.players`, which never changes. A seat's number holds for one round only.
"""

from dataclasses import dataclass
from typing import NamedTuple

from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.pad import Leftover
from rummikub_tui.engine.setup import Seat


@dataclass(frozen=True)
class TakeBack:
    """The last turns are undone: a person's, and the replies of computers."""

    turns: int
    places: tuple[int, ...]  # where each tile that they drew goes into the pool, one after the other


@dataclass(frozen=True)
class Rename:
    """A player's name is changed, for the whole match."""

    player: int
    name: str


@dataclass(frozen=True)
class SetHints:
    """A player's hints are turned on or off."""

    player: int
    hints: bool


@dataclass(frozen=True)
class SetClock:
    """A player gets a clock of their own."""

    player: int
    seconds: int | None  # None follows the match's clock


@dataclass(frozen=True)
class SetMatchClock:
    """Everyone gets this clock, also those who had their own."""

    seconds: int


@dataclass(frozen=True)
class SetComputer:
    """A computer takes over a seat, or gives it back."""

    player: int
    computer: Level | None  # None is a person


@dataclass(frozen=True)
class Join:
    """A player takes a seat between rounds. Someone who left gets their total back under the same name."""

    seat: Seat
    place: int | None = None  # the seat's number in the next round; None is the last


@dataclass(frozen=True)
class Leave:
    """A player gives up their seat between rounds, and keeps their total."""

    player: int


@dataclass(frozen=True)
class SetRoundLimit:
    """The match gets another number of rounds."""

    rounds: int


@dataclass(frozen=True)
class FinishNow:
    """The match stops early. A round that is under way is not scored."""


@dataclass(frozen=True)
class OneMoreRound:
    """A finished match goes on for one more round."""


@dataclass(frozen=True)
class CorrectRound:
    """On the score pad, an earlier round was written down wrong."""

    round_index: int
    racks: tuple[Leftover, ...]


@dataclass(frozen=True)
class RemoveRound:
    """On the score pad, a round was written down that was never played. Later rounds move up."""

    round_index: int


SeatChange = Rename | SetHints | SetClock | SetComputer
Agreement = (
    TakeBack
    | SeatChange
    | Join
    | Leave
    | SetRoundLimit
    | FinishNow
    | OneMoreRound
    | CorrectRound
    | RemoveRound
    | SetMatchClock
)


class Note(NamedTuple):
    """An agreement, and when it was made."""

    agreement: Agreement
    rounds_scored: int
    turns_played: int | None  # in the round that was under way; None between rounds
    name: str = ""  # of the player concerned, as it was until then
