"""Refusing finished text that can be read in two ways, with a message that says how to write each.

In a turn the picked tiles can be seen, so text that is typed there is not held to this.
"""

import re
from collections.abc import Sequence
from typing import NoReturn

from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.notation.plain import format_tiles
from rummikub_tui.engine.notation.scanning import ambiguous_comments, normalised, scan, shape_of, words_of
from rummikub_tui.engine.notation.tokens import (
    Ambiguity,
    LoneColours,
    LoneNumbers,
    Name,
    OtherReading,
    Sign,
    Token,
    tiles_named,
)
from rummikub_tui.engine.notation.vocabulary import Vocabulary
from rummikub_tui.engine.tiles import COPIES, JOKER

# Shapes, as `scanning.shape_of` gives them. `k1jk3` is plainly three tiles, but a star is a mark anywhere.
_ONE_TILE_AND_A_JOKER = re.compile("j[cw]n|jn[cw]|[cw]?nj|n[cw]j")
_JOKER_ON_A_TILE = re.compile("j[cwn]|[cwn]j")


def require_one_reading(text: str, vocabulary: Vocabulary) -> None:
    """Raise BadInput for the first spelling in the text that people mean in more than one way."""
    scanned = list(scan(normalised(text), vocabulary))
    for found in (*scanned, *ambiguous_comments(text, vocabulary)):
        if isinstance(found, Ambiguity):
            _refuse(found)
    for word in words_of(normalised(text)):
        shape = shape_of(word, vocabulary)
        if _ONE_TILE_AND_A_JOKER.fullmatch(shape) or ("*" in word and _JOKER_ON_A_TILE.search(shape)):
            pieces = zip(vocabulary.piece.findall(word), shape, strict=True)
            apart = "".join(" j " if kind == "j" else piece for piece, kind in pieces)
            _refuse_stand_in(word, " ".join(apart.split()))
    tokens = [token for token in scanned if not isinstance(token, Ambiguity)]
    for at, token in enumerate(tokens):
        if isinstance(token, Name) and tokens[at + 1 : at + 4] == [Sign.OPEN, Sign.JOKER, Sign.CLOSE]:
            tiles = format_tiles(tiles_named(token.colours, token.numbers))
            _refuse_stand_in(f"{tiles} (j)", f"{tiles} j")
        if isinstance(token, LoneNumbers) and _may_count_jokers(tokens, at):
            refuse_count_of_jokers(token.numbers[0], f"k{token.numbers[0]} j")


def refuse_count_of_jokers(number: int, as_tiles: str) -> NoReturn:
    """Raise BadInput for `1 joker`, where the number may be a tile or a count."""
    raise BadInput(
        'A {number} before "joker" can be read in two ways. '
        "If it counts the jokers write {jokers}, and if it is a tile write it like {tiles}.",
        number=number,
        jokers=quoted(format_tiles([JOKER] * number)),
        tiles=quoted(as_tiles),
    )


def _refuse(ambiguity: Ambiguity) -> NoReturn:
    word, both = quoted(ambiguity.word), format_tiles(ambiguity.read_as)
    match ambiguity.kind:
        case OtherReading.COMMENT:
            raise BadInput(
                "{word} can be read in two ways. "
                "For a tile drop the #, and for a comment write words, not tiles.",
                word=word,
            )
        case OtherReading.STAND_IN:
            _refuse_stand_in(ambiguity.word, both)
    raise BadInput(
        "{word} can be read in two ways. For one colour write {one}, and for two write {both}.",
        word=word,
        one=quoted(format_tiles(ambiguity.perhaps)),
        both=quoted(both),
    )


def _refuse_stand_in(word: str, apart: str) -> NoReturn:
    raise BadInput(
        "{word} can be read in two ways. "
        'For a joker in a tile\'s place write "j", and for a tile and a joker write {both}.',
        word=quoted(word),
        both=quoted(apart),
    )


def _may_count_jokers(tokens: Sequence[Token], at: int) -> bool:
    """Say whether the number here could tell how many jokers follow, as in `b11 b12, 1 joker`."""
    number, before = tokens[at], tokens[at - 1] if at else None
    assert isinstance(number, LoneNumbers)
    if list(tokens[at + 1 : at + 2]) != [Sign.JOKER] or len(number.numbers) > 1 or number.numbers[0] > COPIES:
        return False
    if isinstance(before, LoneColours):  # the number is a tile in `red 1 joker`, but not in `7 red 1 joker`
        return isinstance(next(token for token in tokens if not isinstance(token, Sign)), LoneNumbers)
    goes_on_a_run = isinstance(before, Name | LoneNumbers) and before.numbers[-1] + 1 == number.numbers[0]
    return not goes_on_a_run
