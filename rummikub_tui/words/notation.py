"""How tiles are written in the languages that we ship, and what is said about text that names them."""

from collections.abc import Iterable
from functools import cache

from rummikub_tui.engine.notation import Ambiguity, OtherReading, Vocabulary
from rummikub_tui.i18n.catalogues import languages
from rummikub_tui.i18n.language import say, translate
from rummikub_tui.i18n.tiles import colour_words, tile_letters


def vocabulary() -> Vocabulary:
    """Return the letters of the language in use, and the colour words of every language."""
    return _vocabulary(tile_letters(), languages())


@cache
def _vocabulary(letters: str, codes: tuple[str, ...]) -> Vocabulary:
    words = {word: colour for code in codes for word, colour in colour_words(code).items()}
    return Vocabulary(letters, words)


def ambiguity_notice(ambiguities: Iterable[Ambiguity]) -> str:
    """Return a note for the turn's status line on how doubtful spellings were read. It may be empty."""
    firsts: dict[OtherReading, Ambiguity] = {}
    for ambiguity in ambiguities:
        firsts.setdefault(ambiguity.kind, ambiguity)
    return " ".join(translate(ambiguity.message) for ambiguity in firsts.values())


def colour_letters() -> str:
    black, blue, yellow, red, joker = list(tile_letters())
    return say(
        "{black} black   {blue} blue   {yellow} yellow   {red} red   {joker} joker",
        black=black,
        blue=blue,
        yellow=yellow,
        red=red,
        joker=joker,
    )
