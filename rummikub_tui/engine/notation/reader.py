"""Reading finished text: a flag, a field or a line of a file."""

from collections.abc import Iterable
from typing import NamedTuple

from rummikub_tui.engine.notation.plain import parse_plain
from rummikub_tui.engine.notation.tokens import Doubt, Sign
from rummikub_tui.engine.notation.vocabulary import LETTERS_ONLY, Vocabulary
from rummikub_tui.engine.sets import is_valid
from rummikub_tui.engine.tiles import Table, Tile, Tiles, tiles_on


class Written(NamedTuple):
    sets: Table
    doubts: tuple[Doubt, ...] = ()


def read_table(text: str, vocabulary: Vocabulary) -> Written:
    """The sets as they are written, valid or not."""
    if (sets := parse_plain(text)) is not None:
        return Written(sets)
    # Saved matches are in the plain form, so opening one need not load these.
    from rummikub_tui.engine.notation.pairing import pair
    from rummikub_tui.engine.notation.scanning import scan, tidied

    scanned = list(scan(tidied(text), vocabulary))
    paired = pair([token for token in scanned if not isinstance(token, Doubt)])
    if paired.unpaired:
        raise paired.unpaired
    return Written(sets_of(paired.parts), tuple(doubt for doubt in scanned if isinstance(doubt, Doubt)))


def parse_table(text: str, vocabulary: Vocabulary = LETTERS_ONLY) -> Table:
    return read_table(text, vocabulary).sets


def parse_tiles(text: str, vocabulary: Vocabulary = LETTERS_ONLY) -> Tiles:
    return tiles_on(parse_table(text, vocabulary))


def sets_of(parts: Iterable[Tiles | Sign]) -> Table:
    """A border always ends a set. Commas do so where that alone makes the sets valid."""
    sets: list[Tiles] = []
    between_commas: list[list[Tile]] = [[]]
    for part in (*parts, Sign.BORDER):
        if part is Sign.COMMA:
            between_commas.append([])
        elif isinstance(part, tuple):
            between_commas[-1] += part
        else:
            apart = [tuple(tiles) for tiles in between_commas if tiles]
            whole = tiles_on(apart)
            sets += apart if all(map(is_valid, apart)) and not is_valid(whole) else [whole]
            between_commas = [[]]
    return tuple(sets)
