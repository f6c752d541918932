"""The figures that editions and families differ on."""

from dataclasses import dataclass

from rummikub_tui.engine.english import listed
from rummikub_tui.engine.errors import BadInput, quoted

NO_CLOCK = 0
CLOCK_SECONDS = range(5, 601)
POINTS = range(101)
TIMEOUT_TILES = (1, 3)
WINNER_BY = ("points", "rounds")


@dataclass(frozen=True)
class Rules:
    seconds: int = 120
    meld: int = 30
    joker_penalty: int = 30
    timeout_tiles: int = 1
    play_on: bool = False
    winner: str = "points"

    def __post_init__(self) -> None:
        require_seconds(self.seconds)
        require_within("The first meld", self.meld, POINTS)
        require_within("The joker penalty", self.joker_penalty, POINTS)
        require_one_of("The tiles drawn after a time-out", self.timeout_tiles, TIMEOUT_TILES)
        require_one_of("Playing on", self.play_on, (True, False))
        require_one_of("What wins the match", self.winner, WINNER_BY)


def require_seconds(seconds: object) -> None:
    if type(seconds) is not int or (seconds != NO_CLOCK and seconds not in CLOCK_SECONDS):
        raise BadInput(
            f"Seconds per turn must be {CLOCK_SECONDS[0]} to {CLOCK_SECONDS[-1]}, "
            f"or {NO_CLOCK} for no clock, not {quoted(seconds)}."
        )


def require_within(what: str, value: object, allowed: range) -> None:
    if type(value) is not int or value not in allowed:
        raise BadInput(
            f"{what} must be a whole number from {allowed[0]} to {allowed[-1]}, not {quoted(value)}."
        )


def require_one_of(what: str, value: object, allowed: tuple[object, ...]) -> None:
    # Types are compared too, because Python takes True for 1.
    if not any(type(value) is type(choice) and value == choice for choice in allowed):
        raise BadInput(f"{what} must be {listed([*map(str, allowed)], 'or')}, not {quoted(value)}.")


STANDARD_RULES = Rules()
