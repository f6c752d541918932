"""Players' names as they are shown. A computer's is saved in English, and translated only for the reader."""

import re

from rummikub_tui.engine.levels import LEVELS, Level
from rummikub_tui.engine.setup import computer_name
from rummikub_tui.i18n.language import Phrase

# Translators: this and the next four are the names of computer players.
_NUMBERED = Phrase("Level {number} Bot")
_NAMED = {
    Level.EASY: Phrase("Easy Bot"),
    Level.MEDIUM: Phrase("Medium Bot"),
    Level.HARD: Phrase("Hard Bot"),
    Level.EXPERT: Phrase("Expert Bot"),
}
_LEVEL_BY_NAME = {computer_name(level, ()): level for level in LEVELS}


def shown_name(name: str) -> str:
    """Return a computer's name in the language in use, and any other name as it is."""
    stem = re.sub(r" \d+$", "", name)  # a second computer of the same level has a number after its name
    if level := _LEVEL_BY_NAME.get(stem):
        return _NAMED.get(level, _NUMBERED)(number=level.number) + name.removeprefix(stem)
    return name
