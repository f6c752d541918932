"""Reading text that is still being typed, afresh after every key."""

import re
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.notation.pairing import Paired, pair
from rummikub_tui.engine.notation.reader import likeliest_table, sets_of
from rummikub_tui.engine.notation.scanning import ambiguous_comments, normalised, scan
from rummikub_tui.engine.notation.tokens import Ambiguity, Token, Unreadable
from rummikub_tui.engine.notation.vocabulary import Vocabulary, last_letters
from rummikub_tui.engine.tiles import Table, Tiles, tiles_on

# The start of a range's end, as in `k4-`, `k4-k` and the `k4-1` of `k4-12`, or a leading zero.
_NUMBER_BEGUN = re.compile(r"(?<=[0-9j*])-[^\W\d_]*0*1?\Z|(?<![0-9])0+\Z")


class NextToType(Enum):
    """What has to come next."""

    NUMBER = auto()
    COLOUR = auto()
    REST_OF_WORD = auto()


class TypedTable(NamedTuple):
    """What unfinished text comes to so far."""

    sets: Table  # what the text names, as far as it can be read
    problem: BadInput | None = None  # why it cannot be used as it stands
    next_to_type: NextToType | None = (
        None  # set if it only stops too soon, so that the problem is no mistake yet
    )
    ambiguities: tuple[Ambiguity, ...] = ()

    @property
    def tiles(self) -> Tiles:
        return tiles_on(self.sets)


def read_typed(text: str, vocabulary: Vocabulary) -> TypedTable:
    """Return what the text names so far. A doubtful spelling is read in our way, and noted."""
    try:
        sets = likeliest_table(text, vocabulary)
        noted = (token for token in scan(normalised(text), vocabulary) if isinstance(token, Ambiguity))
        return TypedTable(sets, ambiguities=(*noted, *ambiguous_comments(text, vocabulary)))
    except BadInput as error:
        problem = error
    text = normalised(text)
    for shortened, next_to_type in _without_loose_end(text, vocabulary):
        with suppress(BadInput):
            paired = pair(
                [token for token in scan(shortened, vocabulary) if not isinstance(token, Ambiguity)]
            )
            if paired.unpaired is None or paired.unpaired_is_last:
                return TypedTable(sets_of(paired.parts), problem, next_to_type or _next_to_type(paired))
    return TypedTable(_readable_start(text, vocabulary), problem)


def _without_loose_end(text: str, vocabulary: Vocabulary) -> list[tuple[str, NextToType | None]]:
    """Return the ways in which the text may be the beginning of something readable, likeliest first."""
    ways: list[tuple[str, NextToType | None]] = []
    begun = vocabulary.word_begun(text)
    words = vocabulary.words_beginning(begun) if begun and begun not in vocabulary.words else []
    if len(begun) > 1 or begun not in vocabulary.letters:
        # `jo` already picks the joker, and `7 rø` the red 7, so that picks do not flicker. `7 bl` is open.
        certain = len({vocabulary.words[word] for word in words}) == 1
        ways += [
            (text.removesuffix(begun) + (word if certain else ""), NextToType.REST_OF_WORD)
            for word in words[:1]
        ]
    ways.append((text, None))
    if _NUMBER_BEGUN.search(text):
        ways.append((_NUMBER_BEGUN.sub("", text), NextToType.NUMBER))
    if (letters := last_letters(text)) and all(letter in vocabulary.letters for letter in letters):
        ways.append((text.removesuffix(letters), NextToType.NUMBER))
    return ways


def _next_to_type(paired: Paired) -> NextToType:
    return (
        NextToType.COLOUR
        if paired.unpaired and paired.unpaired.message.text == Unreadable.NO_COLOUR.text
        else NextToType.NUMBER
    )


def _readable_start(text: str, vocabulary: Vocabulary) -> Table:
    tokens: list[Token] = []
    with suppress(BadInput):
        for token in scan(text, vocabulary):
            if not isinstance(token, Ambiguity):
                tokens.append(token)
    try:
        return sets_of(pair(tokens).parts)
    except BadInput:
        return ()
