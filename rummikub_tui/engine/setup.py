"""What the players agree on before a match: who sits where, for how long, under which rules."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.levels import Level, read_level
from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.rules import STANDARD_RULES, Rules, require_one_of, require_seconds, require_within

SEATS = range(2, 5)
PAD_SEATS = range(2, 7)
ROUNDS = range(1, 100)
DEFAULT_ROUNDS = 3
LONGEST_NAME = 40

# Some scripts and emoji are spelled with these two, though they print nothing themselves.
_JOINERS = "\u200c\u200d"


BAD_ROUNDS = Message("The number of rounds must be a whole number from {least} to {most}, not {value}.")
SAME_NAME = Message("Two players are called {name}. Give each a name of their own.")


@dataclass(frozen=True)
class Seat:
    """A person or a computer at the table, with their own clock and hints."""

    name: str
    seconds: int | None = None  # None follows the match's clock
    hints: bool = False
    computer: Level | None = None

    def __post_init__(self) -> None:
        # Every name enters here, from the form, a flag or a file, so this is where it is made safe.
        object.__setattr__(self, "name", clean_name(self.name))
        if self.seconds is not None:
            require_seconds(self.seconds)
        require_one_of(Message("Hints must be true or false, not {value}."), self.hints, (True, False))
        if self.computer is not None:
            object.__setattr__(self, "computer", read_level(self.computer))


@dataclass(frozen=True)
class Setup:
    """A match or a score pad as it is agreed on."""

    seats: tuple[Seat, ...]
    rounds: int = DEFAULT_ROUNDS
    rules: Rules = STANDARD_RULES
    real_tiles: bool = False  # the game is only a score pad and a clock

    def __post_init__(self) -> None:
        if len(self.seats) not in (limits := self.seat_limits):
            message = (
                Message("The score pad is for {least} to {most} players, not {players}.")
                if self.real_tiles
                else Message("Rummikub is for {least} to {most} players, not {players}.")
            )
            raise BadInput(message, least=limits[0], most=limits[-1], players=len(self.seats))
        if self.real_tiles and any(seat.computer for seat in self.seats):
            raise BadInput("A computer cannot play with real tiles.")
        require_rounds(self.rounds)
        require_own_names(self.seats)

    @property
    def seat_limits(self) -> range:
        return PAD_SEATS if self.real_tiles else SEATS

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    def seconds_for(self, seat: int) -> int:
        own = self.seats[seat].seconds
        return self.rules.seconds if own is None else own


def usual_rounds(rules: Rules) -> int:
    """Return the round limit where none is given. In a match to a score it is the highest allowed."""
    return DEFAULT_ROUNDS if rules.points is None else ROUNDS[-1]


def require_own_names(seats: Sequence[Seat]) -> None:
    folded = [seat.name.casefold() for seat in seats]
    for seat in seats:
        if folded.count(seat.name.casefold()) > 1:
            raise BadInput(SAME_NAME, name=quoted(seat.name))


def require_rounds(rounds: object) -> None:
    require_within(BAD_ROUNDS, rounds, ROUNDS)


def clean_name(name: str) -> str:
    """Return the name as plain text on one line, with no control characters."""
    kept = (char for char in " ".join(name.split()) if char in _JOINERS or not _is_control(char))
    cleaned = " ".join(unicodedata.normalize("NFC", "".join(kept)).split()).strip(_JOINERS + " ")
    if all(unicodedata.category(char)[0] in "MCZ" for char in cleaned):
        raise BadInput("A name cannot be empty.")
    if len(cleaned) > LONGEST_NAME:
        raise BadInput(
            "The name {name} is too long. Use at most {most} characters.",
            name=quoted(cleaned),
            most=LONGEST_NAME,
        )
    return cleaned


def computer_name(level: Level, taken: Iterable[str]) -> str:
    """Return a name for a computer player that nobody at the table has."""
    folded = {name.casefold() for name in taken}
    base = f"Level {level} Bot" if level.isdigit() else f"{level.capitalize()} Bot"
    names = (base, *(f"{base} {number}" for number in range(2, len(folded) + 2)))
    return next(name for name in names if name.casefold() not in folded)


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs")
