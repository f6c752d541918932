"""The languages that there are, and the one in use. `tests/catalogues.py` compiles their catalogues."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

FOLDER = Path(__file__).with_name("languages")
ENGLISH = "en"
# The names stand here and not in each catalogue, so that offering a language does not load it.
OWN_NAMES = {ENGLISH: "English", "nb": "Norsk"}

_in_use = ENGLISH


def languages() -> tuple[str, ...]:
    return (ENGLISH, *shipped())


def language_name(code: str) -> str:
    return OWN_NAMES.get(code, code)


def use_language(code: str) -> None:
    """Speak this language from now on. It must be one of `languages()`."""
    global _in_use
    _in_use = code


def language_in_use() -> str:
    return _in_use


def catalogue_in_use() -> NullTranslations:
    return catalogue(_in_use)


@cache
def shipped() -> tuple[str, ...]:
    """Return the codes of the languages that have a catalogue."""
    return tuple(sorted(path.stem for path in FOLDER.glob("*.mo")))


@cache
def catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    with (FOLDER / f"{code}.mo").open("rb") as compiled:
        return GNUTranslations(compiled)
