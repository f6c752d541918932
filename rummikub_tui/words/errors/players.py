"""Computer players and programs that ask for the impossible."""

from collections.abc import Callable

from rummikub_tui.engine.errors import Cause
from rummikub_tui.engine.levels import LevelCause
from rummikub_tui.words.language import Phrase

SENTENCES: dict[Cause, Callable[..., str]] = {
    # Translators: the four names are typed in English in every language.
    LevelCause.UNKNOWN_LEVEL: Phrase(
        "A computer's level is 1 to 8, easy, medium, hard or expert, not {level}."
    ),
}
