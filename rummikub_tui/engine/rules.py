"""The house rules: what editions and families differ on.

Each is declared once, as a field of `Rules`. Its flag, its field in the set-up form, its saved value and its
sentence on the rules page all follow from `HOUSE_RULES`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from enum import Enum, auto
from typing import Any

from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.messages import Message, minutes, one_of

Value = int | bool | str | None

NO_CLOCK = 0
YES_OR_NO = (False, True)


class Topic(Enum):
    """The paragraphs of the rules page."""

    FIRST_MELD = auto()
    TURN = auto()
    CLOCK = auto()
    SCORING = auto()
    MATCH = auto()


@dataclass(frozen=True, kw_only=True)
class HouseRule:
    """All that the game knows of one rule, apart from the code that enforces it."""

    name: str = ""  # of its field in `Rules`, which fills it in
    default: Value  # how play was before the rule, since that is what older files get
    allowed: range | tuple[Value, ...]
    off: tuple[Value, ...] = ()  # a value outside the range that switches the rule off, if there is one
    commands: tuple[str, ...]  # those that take its flag. The set-up forms go by "play" and "pad"
    label: Message  # in the set-up form
    choices: Mapping[Value, Message] = field(default_factory=dict, hash=False)  # labels of named values
    help: Message  # for the flag, with the slot {default}
    error: Message  # with the slot {value}, and for a range {least} and {most}
    topic: Topic
    sentence: Callable[[Any], Message | None]  # what the rules page says of a value

    @property
    def flag(self) -> str:
        return f"--{self.name.replace('_', '-')}"

    def check(self, value: object) -> None:
        if _is_one_of(value, self.off):
            return
        if isinstance(self.allowed, range):
            require_within(self.error, value, self.allowed)
        else:
            require_one_of(self.error, value, self.allowed)


def _declare(rule: HouseRule) -> Any:
    return field(default=rule.default, metadata={"rule": rule})


# Translators: a rule's label has room for 50 characters, and the rules page for 17 lines of 66.
@dataclass(frozen=True)
class Rules:
    """The value of every house rule."""

    seconds: int = _declare(
        HouseRule(
            default=120,
            allowed=range(5, 601),
            off=(NO_CLOCK,),
            commands=("play", "pad"),
            label=Message("Seconds per turn"),
            help=Message("seconds per turn, 5 to 600, or 0 for no clock (default {default})"),
            error=Message("Seconds per turn must be {least} to {most}, or 0 for no clock, not {value}."),
            topic=Topic.CLOCK,
            sentence=lambda seconds: (
                Message("A turn lasts {minutes}.", minutes=minutes(seconds))
                if seconds
                else Message("There is no clock.")
            ),
        )
    )
    meld: int = _declare(
        HouseRule(
            default=30,
            allowed=range(101),
            commands=("play", "check", "solve", "practice"),
            label=Message("The first meld needs"),
            help=Message("what the first meld needs, 0 to 100 (default {default})"),
            error=Message("The first meld must be a whole number from {least} to {most}, not {value}."),
            topic=Topic.FIRST_MELD,
            sentence=lambda meld: Message(
                "Your first sets come from your rack alone and add up to {meld} or more.", meld=meld
            ),
        )
    )
    joker_penalty: int = _declare(
        HouseRule(
            default=30,
            allowed=range(101),
            commands=("play", "pad", "check", "solve"),
            label=Message("A joker left on the rack costs"),
            help=Message("what a joker left on the rack costs, 0 to 100 (default {default})"),
            error=Message("The joker penalty must be a whole number from {least} to {most}, not {value}."),
            topic=Topic.SCORING,
            sentence=lambda penalty: Message("A joker left on your rack costs {joker}.", joker=penalty),
        )
    )
    timeout_tiles: int = _declare(
        HouseRule(
            default=1,
            allowed=(1, 3),
            commands=("play",),
            label=Message("Tiles to draw if time runs out mid-move"),
            help=Message("tiles drawn when time runs out on a changed table, 1 or 3 (default {default})"),
            error=Message("The tiles drawn after a time-out must be 1 or 3, not {value}."),
            topic=Topic.CLOCK,
            sentence=lambda tiles: (
                Message("If you had changed the table, you draw {tiles}.", tiles=tiles) if tiles > 1 else None
            ),
        )
    )
    play_on: bool = _declare(
        HouseRule(
            default=False,
            allowed=YES_OR_NO,
            commands=("play", "check", "solve", "practice"),
            label=Message("Play on in the turn of the first meld"),
            help=Message("allow playing on in the turn of the first meld"),
            # Translators: true and false are written so in a saved match.
            error=Message("Playing on must be true or false, not {value}."),
            topic=Topic.FIRST_MELD,
            sentence={
                False: Message("Leave the table alone in that turn."),
                True: Message("You may play on in the same turn."),
            }.get,
        )
    )
    winner: str = _declare(
        HouseRule(
            default="points",
            allowed=("points", "rounds"),
            commands=("play", "pad"),
            label=Message("The match is won by"),
            choices={"points": Message("most points"), "rounds": Message("most rounds won")},
            help=Message("what wins the match: points or rounds (default {default})"),
            # Translators: points and rounds are the values of --winner, and stay in English.
            error=Message("What wins the match must be points or rounds, not {value}."),
            topic=Topic.MATCH,
            sentence={
                "points": Message("The highest total wins."),
                "rounds": Message("Whoever wins most rounds wins, and points break a tie."),
            }.get,
        )
    )
    jokers: str = _declare(
        HouseRule(
            default="free",
            allowed=("free", "locked"),
            commands=("play", "check", "solve", "practice"),
            label=Message("Jokers on the table are"),
            choices={"free": Message("free to move"), "locked": Message("locked until replaced")},
            # Translators: free and locked are the values of --jokers, and stay in English.
            help=Message("jokers on the table: free, or locked until replaced (default {default})"),
            error=Message("Jokers must be free or locked, not {value}."),
            topic=Topic.TURN,
            sentence={
                "locked": Message("A set with a joker can only grow, until you play the tile it stands for.")
            }.get,
        )
    )
    must_play: bool = _declare(
        HouseRule(
            default=False,
            allowed=YES_OR_NO,
            commands=("play",),
            label=Message("Play when you can"),
            help=Message("nobody may draw while a tile fits or a set is ready"),
            error=Message("Play when you can must be true or false, not {value}."),
            topic=Topic.TURN,
            sentence={
                True: Message(
                    "If a tile fits or a set is ready, you must play, or the game does when time runs "
                    "out. You never have to play a joker."
                )
            }.get,
        )
    )
    points: int | None = _declare(
        HouseRule(
            default=None,
            allowed=range(10, 10_000),
            off=(None,),
            commands=("play", "pad"),
            label=Message("Play to a score of"),
            help=Message("end the match when someone reaches this score, 10 to 9999"),
            error=Message("The score to reach must be a whole number from {least} to {most}, not {value}."),
            topic=Topic.MATCH,
            sentence=lambda points: (
                Message("The match ends when someone reaches {points}.", points=points) if points else None
            ),
        )
    )

    def __post_init__(self) -> None:
        for rule in HOUSE_RULES.values():
            rule.check(getattr(self, rule.name))

    @property
    def jokers_locked(self) -> bool:
        return self.jokers == "locked"


HOUSE_RULES: dict[str, HouseRule] = {
    declared.name: replace(declared.metadata["rule"], name=declared.name) for declared in fields(Rules)
}


def rules_for(command: str) -> list[HouseRule]:
    return [rule for rule in HOUSE_RULES.values() if command in rule.commands]


def read_rules(values: Mapping[str, Any]) -> Rules:
    """Return the rules with these values by name, as a file holds them. An unknown one is never skipped."""
    for name in values:
        if name not in HOUSE_RULES:
            raise BadInput("This version of the game does not know the house rule {name}.", name=quoted(name))
    return Rules(**values)


def require_seconds(seconds: object) -> None:
    HOUSE_RULES["seconds"].check(seconds)


def require_within(error: Message, value: object, allowed: range) -> None:
    """Raise BadInput unless the value is allowed. The message gets `value`, `least` and `most`."""
    if type(value) is not int or value not in allowed:
        raise BadInput(error, value=quoted(value), least=allowed[0], most=allowed[-1])


def require_one_of(error: Message, value: object, allowed: tuple[object, ...]) -> None:
    """Raise BadInput unless the value is allowed. The message gets the slots `value` and `allowed`."""
    if not _is_one_of(value, allowed):
        raise BadInput(error, value=quoted(value), allowed=one_of(allowed))


def _is_one_of(value: object, allowed: tuple[object, ...]) -> bool:
    # Types are compared too, because Python takes True for 1.
    return any(type(value) is type(choice) and value == choice for choice in allowed)


STANDARD_RULES = Rules()
