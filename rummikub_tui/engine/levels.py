"""The eight levels of computer player."""

from enum import StrEnum

from rummikub_tui.engine.errors import BadInput, quoted


class Level(StrEnum):
    """A computer's level, weakest first. Saved matches and JSON hold the values, so they never change."""

    EASY = "easy"
    TWO = "2"
    THREE = "3"
    MEDIUM = "medium"
    FIVE = "5"
    SIX = "6"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def number(self) -> int:
        return LEVELS.index(self) + 1


LEVELS = tuple(Level)
_SPELLINGS = {spelling: level for level in LEVELS for spelling in (level.value, str(level.number))}


def read_level(level: object) -> Level:
    """Return the level with this number or name, in any case."""
    found = _SPELLINGS.get(str(level).strip().lower()) if isinstance(level, int | str) else None
    if found is None:
        raise BadInput(
            "A computer's level is 1 to 8, easy, medium, hard or expert, not {level}.", level=quoted(level)
        )
    return found
