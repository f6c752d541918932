"""The letters and words that name colours. They are handed in, since the engine knows no language."""

import re
from collections.abc import Mapping
from functools import cached_property

from rummikub_tui.engine.tiles import LETTERS, Colour

# These are read in every language. Many boxes have orange tiles where ours has yellow.
_ALWAYS = dict(zip(LETTERS, Colour, strict=True)) | {"o": Colour.YELLOW, "*": Colour.JOKER}
_LAST_LETTERS = re.compile(r"(?<![^\W\d_])[^\W\d_]+\Z")


class Vocabulary:
    def __init__(self, letters: str, words: Mapping[str, Colour]) -> None:
        """Take a letter for each `Colour`, in its order, and the words for colours, all in lower case."""
        self.letters = dict(zip(letters, Colour, strict=True)) | _ALWAYS
        self.words = dict(words)

    @cached_property
    def piece(self) -> re.Pattern[str]:
        """Return a pattern that matches a number, the longest word that fits, or else one character."""
        return re.compile("|".join(["[0-9]+", *map(re.escape, sorted(self.words, key=len)[::-1]), "."]))

    def word_begun(self, text: str) -> str:
        """Return the end of the text, if that is a word or the start of one: the `rø` of `7 rø`."""
        letters = last_letters(text).lower()
        longest = max(map(len, self.words), default=0)
        for start in range(max(0, len(letters) - longest), len(letters)):
            glued_to = self.piece.findall(letters[:start])
            if self.words_beginning(letters[start:]) and all(map(self._is_whole, glued_to)):
                return letters[start:]
        return ""

    def words_beginning(self, start: str) -> list[str]:
        return [word for word in self.words if word.startswith(start)]

    def _is_whole(self, piece: str) -> bool:
        return piece in self.words or self.letters.get(piece) is Colour.JOKER


def last_letters(text: str) -> str:
    """Return the letters that the text ends in, whether or not they mean anything."""
    found = _LAST_LETTERS.search(text)
    return found[0] if found else ""


LETTERS_ONLY = Vocabulary(LETTERS, {})
