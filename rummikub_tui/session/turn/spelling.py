"""What newcomers type at the table before they know the notation: `blue 5`, or `r5 6 7`."""

import re

from rummikub_tui.engine.tiles import LETTERS, Colour

_LETTER_OF = {colour.word: LETTERS[colour] for colour in Colour} | {"orange": "o"}
# Not `or` and `jok`, which are notation as they stand.
_BEGINNINGS = [
    word[:end] for word in _LETTER_OF for end in range(len(word) + 1) if word[:end].strip(LETTERS + "o")
]
_WORD = re.compile(rf"({'|'.join(_LETTER_OF)}) *")
_BEING_SPELLED = re.compile(rf"({'|'.join(_BEGINNINGS)})\Z")
# Numbers on their own after a tile's name. One with a colour behind it, like `12k`, is a name already.
_MORE_NUMBERS = re.compile(r"([kbyro]{1,8})([0-9][0-9-]*(?:[ ,]+[0-9][0-9-]*(?![0-9kbyro-]))+)")


def goes_on_spelling(text: str, key: str) -> bool:
    """Whether the key is the next letter of a colour's name, and so is not meant as a command."""
    return len(key) == 1 and _BEING_SPELLED.search((text + key).lower()) is not None


def as_notation(text: str) -> str:
    text = _WORD.sub(lambda word: _LETTER_OF[word[1]], text.lower())
    text = _BEING_SPELLED.sub(lambda beginning: beginning[0][0], text)
    return _MORE_NUMBERS.sub(lambda tiles: tiles[1] + re.sub("[ ,]+", f" {tiles[1]}", tiles[2]), text)
