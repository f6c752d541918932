"""Cutting text into tokens, one word at a time."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.notation.tokens import (
    MOST_COLOURS,
    Ambiguity,
    LoneColours,
    LoneNumbers,
    Name,
    OtherReading,
    Sign,
    Token,
    Unreadable,
    tiles_named,
)
from rummikub_tui.engine.notation.vocabulary import Vocabulary
from rummikub_tui.engine.tiles import JOKER, NUMBERS, Colour

_COMMENT = re.compile(r"#[^\r\n]*")
# Word processors and chat programs put these in without being asked.
_LOOKALIKES = str.maketrans("\u2010\u2013\u2014\u2212", "----", "\ufeff\u200b")
_BORDER_OR_WORD = re.compile(r"([|;\r\n][\s|;]*)|([][(){},/]|[^][(){},/\s|;]+)")
_SIGNS = (
    {",": Sign.COMMA, "-": Sign.DASH, "/": Sign.SLASH}
    | dict.fromkeys("([{", Sign.OPEN)
    | dict.fromkeys(")]}", Sign.CLOSE)
)
_CHAIN = re.compile(
    r"(?<![^\W_])(?<!\S-)"  # at the start of a word
    r"([^\W\d_]*)[0-9]{1,2}(?:-\1?[0-9]{1,2}){2,}(?![0-9]|-\S)"
)
_NUMBER_WRITTEN = {str(number): number for number in NUMBERS}
_ABBREVIATIONS = {"bk": (OtherReading.BLACK, Colour.BLACK), "or": (OtherReading.ORANGE, Colour.YELLOW)}

# A word is matched by its shape, which has one character for each piece: `n` a number, `c` a colour's
# letter, `w` a colour's word, `j` a joker. So `red7-9` has the shape `wn-n`. Letters and words do not mix
# in one name, or the slip `blak7` would be read as `bla` and `k`.
_COLOURS = f"(?:c{{1,{MOST_COLOURS}}}|w{{1,{MOST_COLOURS}}})"
_COLOUR_FIRST = re.compile(f"j|{_COLOURS}n(?:-{_COLOURS}?n)?|{_COLOURS}$")
# `j5` is refused: it is more likely a numbered joker than a joker and a 5.
_NUMBER_FIRST = re.compile(f"j(?!n(?:-n)?(?:j|$))|n(?:-n)?(?:{_COLOURS}|(?=j)|$)")
_DASHED_TILES = re.compile("(?:j|[cw]?n|n[cw])(?:-(?:j|[cw]?n|n[cw]))+")


def normalised(text: str) -> str:
    """Return the text in lower case, without comments, and with plain dashes."""
    text = _COMMENT.sub("", unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)).lower()
    return _CHAIN.sub(_as_range, text)


def ambiguous_comments(text: str, vocabulary: Vocabulary) -> tuple[Ambiguity, ...]:
    """Return the comments that may have been meant as tiles: to many people `#9` is the number 9."""
    comments = _COMMENT.findall(unicodedata.normalize("NFKC", text))
    doubtful = (each for each in comments if re.match("#[0-9]", each) or _reads_as_tiles(each, vocabulary))
    return tuple(Ambiguity(OtherReading.COMMENT, re.split(r"(?<=\w)\b", each)[0]) for each in doubtful)


def _reads_as_tiles(comment: str, vocabulary: Vocabulary) -> bool:
    try:
        tokens = list(scan(normalised(comment.replace("#", " ")), vocabulary))
    except BadInput:
        return False
    return any(isinstance(token, Name | LoneNumbers) for token in tokens)


def _as_range(chain: re.Match[str]) -> str:
    """Turn `7-8-9` into `7-9`. A chain that skips a number is left as it is, to be refused."""
    numbers = [int(digits) for digits in re.findall("[0-9]+", chain[0])]
    in_a_row = numbers == list(range(numbers[0], numbers[-1] + 1))
    return f"{chain[1]}{numbers[0]}-{numbers[-1]}" if in_a_row else chain[0]


def scan(text: str, vocabulary: Vocabulary) -> Iterator[Token | Ambiguity]:
    """Yield the tokens of normalised text, and raise BadInput at the first word that cannot be read."""
    for border, word in _BORDER_OR_WORD.findall(text):
        if border or word in _SIGNS:
            yield _SIGNS.get(word, Sign.BORDER)
        else:
            for part in word.split("-") if _lists_tiles(word, vocabulary) else [word]:
                yield from _scan_word(part, vocabulary)


def words_of(text: str) -> list[str]:
    return [word for _, word in _BORDER_OR_WORD.findall(text) if word]


def shape_of(word: str, vocabulary: Vocabulary) -> str:
    """Return one character for each piece of the word, with `?` for a piece that means nothing."""
    return "".join(_shape_of_piece(piece, vocabulary) for piece in vocabulary.piece.findall(word))


def _lists_tiles(word: str, vocabulary: Vocabulary) -> bool:
    """Say whether the word's dashes only stand between tiles, as in `k9-b9-y9` and `k7-j-k9`.

    They do not in `k1-3-j`, where one may make a range, or in `k1-b3`, which may be a slip for one.
    """
    if "-" not in word or not _DASHED_TILES.fullmatch(shape_of(word, vocabulary)):
        return False
    try:
        parts = [next(_scan_word(part, vocabulary)) for part in word.split("-")]
    except BadInput:  # the error is to quote the whole word
        return False
    for left, right in pairwise(parts):
        if isinstance(left, Name | LoneNumbers) and isinstance(right, Name | LoneNumbers):
            step = right.numbers[0] - left.numbers[0]
            if isinstance(left, Name) and isinstance(right, Name) and left.colours != right.colours:
                is_plain = step == 0 or len(parts) > 2
            else:
                is_plain = step == 1 and len(parts) > 2
            if not is_plain:
                return False
    return True


def _scan_word(word: str, vocabulary: Vocabulary) -> Iterator[Token | Ambiguity]:
    pieces, shape = vocabulary.piece.findall(word), shape_of(word, vocabulary)
    if "?" in shape:
        raise _unknown(word, pieces[shape.index("?")])
    pattern = _NUMBER_FIRST if shape.lstrip("j").startswith("n") else _COLOUR_FIRST
    at = 0
    while at < len(shape):
        found = pattern.match(shape, at)
        if found is None:
            mixed = "wc" in shape or "cw" in shape
            raise BadInput(Unreadable.UNKNOWN_WORD if mixed else Unreadable.NOT_A_TILE, word=quoted(word))
        own = pieces[at : found.end()]
        token = _token(own, found[0], word, vocabulary)
        yield token
        if ambiguity := _ambiguity(token, own, word, shape):
            yield ambiguity
        at = found.end()


def _shape_of_piece(piece: str, vocabulary: Vocabulary) -> str:
    colour = vocabulary.words.get(piece, vocabulary.letters.get(piece))
    if colour is None:
        return "-" if piece == "-" else "n" if "0" <= piece[0] <= "9" else "?"
    return "j" if colour is Colour.JOKER else "w" if piece in vocabulary.words else "c"


def _unknown(word: str, character: str) -> BadInput:
    if not character.isalpha():
        return BadInput(Unreadable.NOT_A_TILE, word=quoted(word))
    if re.search(r"[^\W\d_]{4}", word):
        return BadInput(Unreadable.UNKNOWN_WORD, word=quoted(word))
    return BadInput(Unreadable.UNKNOWN_LETTER, word=quoted(word), letter=quoted(character))


def _token(pieces: list[str], shape: str, word: str, vocabulary: Vocabulary) -> Token:
    if shape == "j":
        return Sign.JOKER
    meanings = vocabulary.words if "w" in shape else vocabulary.letters
    dash = shape.index("-") if "-" in shape else len(shape)
    before, after = (
        tuple(meanings[piece] for piece in side if piece in meanings)
        for side in (pieces[:dash], pieces[dash:])
    )
    if (before and after and before != after) or ("w" in shape and "c" in shape):
        raise BadInput(Unreadable.NOT_A_TILE, word=quoted(word))
    colours = before or after
    if "n" not in shape:
        if len(set(colours)) < len(colours):  # a word that happens to be made of our letters, like "og"
            raise BadInput(Unreadable.UNKNOWN_WORD, word=quoted(word))
        return LoneColours(colours, word, spelled_out="w" in shape)
    numbers = _numbers([piece for piece, kind in zip(pieces, shape, strict=True) if kind == "n"], word)
    return Name(colours, numbers, colour_first=shape[0] != "n") if colours else LoneNumbers(numbers, word)


def _numbers(ends: list[str], word: str) -> range:
    low, high = (_NUMBER_WRITTEN.get(digits.lstrip("0")) for digits in (ends[0], ends[-1]))
    if low is None or high is None:
        raise BadInput(Unreadable.NO_SUCH_NUMBER, word=quoted(word))
    if high < low:
        raise BadInput(Unreadable.FALLING_RANGE, word=quoted(word))
    return range(low, high + 1)


def _ambiguity(token: Token, pieces: list[str], word: str, shape_of_word: str) -> Ambiguity | None:
    if not isinstance(token, Name | LoneColours):
        return None
    letters = "".join(piece for piece in pieces if piece.isalpha())
    if abbreviation := _ABBREVIATIONS.get(letters[:2] if len(token.colours) == 2 else ""):
        if isinstance(token, LoneColours):  # as in "7 or 8"
            raise BadInput(Unreadable.UNKNOWN_WORD, word=quoted(word))
        kind, colour = abbreviation
        read_as, perhaps = (tiles_named(colours, token.numbers) for colours in (token.colours, (colour,)))
        return Ambiguity(kind, "".join(pieces), read_as, perhaps)
    if isinstance(token, Name) and shape_of_word in ("jcn", "jnc"):
        return Ambiguity(
            OtherReading.STAND_IN, word, (JOKER, *tiles_named(token.colours, token.numbers)), (JOKER,)
        )
    return None
