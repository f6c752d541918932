"""Reading finished text: a flag, a field or a line of a file."""

from collections.abc import Iterable
from itertools import pairwise

from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.notation.doubts import require_one_reading
from rummikub_tui.engine.notation.pairing import pair
from rummikub_tui.engine.notation.plain import parse_plain
from rummikub_tui.engine.notation.scanning import normalised, scan
from rummikub_tui.engine.notation.tokens import Ambiguity, Sign, Unreadable
from rummikub_tui.engine.notation.vocabulary import LETTERS_ONLY, Vocabulary
from rummikub_tui.engine.sets import is_valid
from rummikub_tui.engine.tiles import JOKER, Table, Tile, Tiles, tiles_on


def parse_table(text: str, vocabulary: Vocabulary = LETTERS_ONLY) -> Table:
    """Return the sets as they are written, valid or not. A spelling with two readings is bad input."""
    if (sets := parse_plain(text)) is not None:
        return sets
    require_one_reading(text, vocabulary)
    return likeliest_table(text, vocabulary)


def likeliest_table(text: str, vocabulary: Vocabulary) -> Table:
    """Return the sets as they are written, reading each doubtful spelling in our own way."""
    scanned = scan(normalised(text), vocabulary)
    paired = pair([token for token in scanned if not isinstance(token, Ambiguity)])
    if paired.unpaired:
        raise paired.unpaired
    return sets_of(paired.parts)


def parse_tiles(text: str, vocabulary: Vocabulary = LETTERS_ONLY) -> Tiles:
    return tiles_on(parse_table(text, vocabulary))


def sets_of(parts: Iterable[Tiles | Sign]) -> Table:
    """Return the sets. A border always ends one, and commas do so where that alone makes the sets valid."""
    sets: list[Tiles] = []
    between_commas: list[list[Tile]] = [[]]
    after_dashes = []  # indexes into `sets`
    for part in (*_without_slashes(_without_brackets(parts)), Sign.BORDER):
        if part is Sign.COMMA:
            between_commas.append([])
        elif isinstance(part, tuple):
            between_commas[-1] += part
        else:
            apart = [tuple(tiles) for tiles in between_commas if tiles]
            whole = tiles_on(apart)
            sets += apart if all(map(is_valid, apart)) and not is_valid(whole) else [whole]
            between_commas = [[]]
            after_dashes += [len(sets)] * (part is Sign.DASH)
    # Refuse a dash that has no set on either side, since `k1 - k3` may be meant as a range.
    if not all(any(map(is_valid, sets[max(0, index - 1) : index + 1])) for index in after_dashes):
        raise BadInput(Unreadable.NOT_A_TILE, word=quoted("-"))
    return tuple(sets)


def _without_slashes(parts: list[Tiles | Sign]) -> list[Tiles | Sign]:
    """Turn slashes into borders, except that one between two lone tiles, as in `k9/b9/y9`, is a comma."""
    sizes = [0]  # of the stretches between slashes and borders
    for part in parts:
        if isinstance(part, tuple):
            sizes[-1] += len(part)
        elif part is not Sign.COMMA:
            sizes.append(0)
    plain: list[Tiles | Sign] = []
    sides = pairwise(sizes)
    for part in parts:
        between_lone_tiles = isinstance(part, Sign) and part is not Sign.COMMA and next(sides) == (1, 1)
        plain.append(part if part is not Sign.SLASH else Sign.COMMA if between_lone_tiles else Sign.BORDER)
    return plain


def _without_brackets(parts: Iterable[Tiles | Sign]) -> list[Tiles | Sign]:
    """Turn brackets round one tile into commas, and brackets round more into borders."""
    plain: list[Tiles | Sign] = []
    opened_at: list[int] = []
    for part in filter(None, parts):
        if part is Sign.OPEN:
            if plain[-1:] == [(JOKER,)]:  # `j (k6)` is more likely one tile than two
                raise BadInput(Unreadable.NOT_A_TILE, word=quoted("j ("))
            opened_at.append(len(plain))
        elif part is Sign.CLOSE and opened_at:
            start = opened_at.pop()
            if sum(len(tiles) for tiles in plain[start:] if isinstance(tiles, tuple)) > 1:
                plain[start] = part = Sign.BORDER
        plain.append(Sign.COMMA if part in (Sign.OPEN, Sign.CLOSE) else part)
    return plain
