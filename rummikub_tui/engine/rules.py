"""The figures that editions and families differ on."""

from dataclasses import dataclass
from enum import auto

from rummikub_tui.engine.errors import BadInput, Cause, quoted

NO_CLOCK = 0
CLOCK_SECONDS = range(5, 601)
POINTS = range(101)
TIMEOUT_TILES = (1, 3)
WINNER_BY = ("points", "rounds")


class BadRule(Cause):
    SECONDS = auto()
    MELD = auto()
    JOKER_PENALTY = auto()
    TIMEOUT_TILES = auto()
    PLAY_ON = auto()
    WINNER = auto()


@dataclass(frozen=True)
class Rules:
    """A saved match that lacks a field gets its default, so a new rule's default is how play was before."""

    seconds: int = 120
    meld: int = 30
    joker_penalty: int = 30
    timeout_tiles: int = 1
    play_on: bool = False
    winner: str = "points"

    def __post_init__(self) -> None:
        require_seconds(self.seconds)
        require_within(BadRule.MELD, self.meld, POINTS)
        require_within(BadRule.JOKER_PENALTY, self.joker_penalty, POINTS)
        require_one_of(BadRule.TIMEOUT_TILES, self.timeout_tiles, TIMEOUT_TILES)
        require_one_of(BadRule.PLAY_ON, self.play_on, (True, False))
        require_one_of(BadRule.WINNER, self.winner, WINNER_BY)


def require_seconds(seconds: object) -> None:
    if type(seconds) is not int or seconds != NO_CLOCK:
        require_within(BadRule.SECONDS, seconds, CLOCK_SECONDS)


def require_within(cause: Cause, value: object, allowed: range) -> None:
    """The cause's sentence gets the slots `value`, `least` and `most`."""
    if type(value) is not int or value not in allowed:
        raise BadInput(cause, value=quoted(value), least=allowed[0], most=allowed[-1])


def require_one_of(cause: Cause, value: object, allowed: tuple[object, ...]) -> None:
    """The cause's sentence gets the slots `value` and `allowed`, a list of texts."""
    # Types are compared too, because Python takes True for 1.
    if not any(type(value) is type(choice) and value == choice for choice in allowed):
        raise BadInput(cause, value=quoted(value), allowed=[*map(str, allowed)])


STANDARD_RULES = Rules()
