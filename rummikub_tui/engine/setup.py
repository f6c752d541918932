"""What the players agree on before a match: who sits where, for how long, under which rules."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.levels import Level, read_level
from rummikub_tui.engine.rules import STANDARD_RULES, Rules, require_one_of, require_seconds, require_within

SEATS = range(2, 5)
ROUNDS = range(1, 100)
DEFAULT_ROUNDS = 3
LONGEST_NAME = 40

# Some scripts and emoji are spelled with these two, though they print nothing themselves.
_JOINERS = "\u200c\u200d"


@dataclass(frozen=True)
class Seat:
    name: str
    seconds: int | None = None  # None follows the match's clock
    hints: bool = False
    computer: Level | None = None

    def __post_init__(self) -> None:
        # Every name enters here, from the form, a flag or a file, so this is where it is made safe.
        object.__setattr__(self, "name", clean_name(self.name))
        if self.seconds is not None:
            require_seconds(self.seconds)
        require_one_of("Hints", self.hints, (True, False))
        if self.computer is not None:
            object.__setattr__(self, "computer", read_level(self.computer))


@dataclass(frozen=True)
class Setup:
    seats: tuple[Seat, ...]
    rounds: int = DEFAULT_ROUNDS
    rules: Rules = STANDARD_RULES

    def __post_init__(self) -> None:
        if len(self.seats) not in SEATS:
            raise BadInput(f"Rummikub is for {SEATS[0]} to {SEATS[-1]} players, not {len(self.seats)}.")
        require_within("The number of rounds", self.rounds, ROUNDS)
        folded = [name.casefold() for name in self.names]
        for name in self.names:
            if folded.count(name.casefold()) > 1:
                raise BadInput(f"Two players are called {quoted(name)}. Give each a name of their own.")

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    def seconds_for(self, seat: int) -> int:
        own = self.seats[seat].seconds
        return self.rules.seconds if own is None else own


def clean_name(name: str) -> str:
    """The name as plain text on one line, with no control characters."""
    kept = (char for char in " ".join(name.split()) if char in _JOINERS or not _is_control(char))
    cleaned = " ".join(unicodedata.normalize("NFC", "".join(kept)).split()).strip(_JOINERS + " ")
    if all(unicodedata.category(char)[0] in "MCZ" for char in cleaned):
        raise BadInput("A name cannot be empty.")
    if len(cleaned) > LONGEST_NAME:
        raise BadInput(f"The name {quoted(cleaned)} is too long. Use at most {LONGEST_NAME} characters.")
    return cleaned


def computer_name(level: Level, taken: Iterable[str]) -> str:
    """A name for a computer player that nobody at the table has."""
    folded = {name.casefold() for name in taken}
    base = f"Level {level} Bot" if level.isdigit() else f"{level.capitalize()} Bot"
    names = (base, *(f"{base} {number}" for number in range(2, len(folded) + 2)))
    return next(name for name in names if name.casefold() not in folded)


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs")
