"""The level that should give a person an even game."""

from collections.abc import Mapping
from dataclasses import dataclass

from rummikub_tui.engine.levels import LEVELS, Level

# One side is the stronger when it leads by this many rounds, and has won this share of them.
_CLEAR_LEAD = 2
_CLEAR_SHARE = 0.6


@dataclass(frozen=True)
class Suggestion:
    """A level to try. It is the level `played`, or the next one up or down from that."""

    level: Level
    played: Level


def suggest_level(record: Mapping[Level, tuple[int, int]]) -> Suggestion | None:
    """Suggest a level from a person's rounds won and lost against each, or None if they have met none."""
    met = [level for level in LEVELS if any(record.get(level, ()))]
    if not met:
        return None
    too_strong = {level for level in met if _is_clear(*reversed(record[level]))}
    played = next((level for level in reversed(met) if level not in too_strong), met[0])
    place = LEVELS.index(played)
    if played in too_strong:
        return Suggestion(LEVELS[max(place - 1, 0)], played)
    above = LEVELS[min(place + 1, len(LEVELS) - 1)]
    return Suggestion(above if _is_clear(*record[played]) and above not in too_strong else played, played)


def _is_clear(won: int, lost: int) -> bool:
    return won - lost >= _CLEAR_LEAD and won >= _CLEAR_SHARE * (won + lost)
