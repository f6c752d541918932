"""The computer levels: their names, what each does, and which one to try."""

from collections.abc import Iterable

from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.rules import Rules
from rummikub_tui.i18n.language import Phrase, say

_NAMES = {
    Level.EASY: Phrase("Level 1, easy"),
    Level.MEDIUM: Phrase("Level 4, medium"),
    Level.HARD: Phrase("Level 7, hard"),
    Level.EXPERT: Phrase("Level 8, expert"),
}

_DESCRIPTIONS = {
    # Translators: each of these eight says what a computer player does, in at most 44 characters.
    Level.EASY: Phrase("Lays sets and adds to them"),
    Level.TWO: Phrase("Also borrows a tile for a pair"),
    Level.THREE: Phrase("Also borrows two tiles for a group"),
    Level.MEDIUM: Phrase("Borrows for any set, and splits runs"),
    Level.FIVE: Phrase("Rearranges two sets at a time"),
    Level.SIX: Phrase("Rearranges up to four sets at a time"),
    Level.HARD: Phrase("Sees every move, and saves jokers"),
    Level.EXPERT: Phrase("Counts tiles, and chooses what to keep"),
}


def level_name(level: Level) -> str:
    return _NAMES[level]() if level in _NAMES else say("Level {number}", number=level.number)


def played_by(computer: Level | None) -> str:
    return say("Computer: {level}", level=level_name(computer)) if computer else say("Person")


def level_description(level: Level) -> str:
    return _DESCRIPTIONS[level]()


def hoarding_warning(levels: Iterable[Level | None], rules: Rules) -> str:
    """Return a warning if one of these levels holds tiles back, and otherwise an empty string."""
    if rules.must_play or Level.EXPERT not in levels:
        return ""
    return say("The expert holds tiles back, unless the house rule is to play when you can.")
