"""Tiles as text: the plain form `k1 k2 k3 | b7 y7 j`, and the other ways in which people write it.

`scanning` cuts text into tokens, `pairing` finds each number its colour, and `reader` drives the two.
`doubts` refuses what has two readings, and `typed` reads text that is not finished yet.
"""

from rummikub_tui.engine.notation.plain import as_written, format_table, format_tiles
from rummikub_tui.engine.notation.reader import parse_table, parse_tiles
from rummikub_tui.engine.notation.tokens import Ambiguity, OtherReading, Unreadable
from rummikub_tui.engine.notation.vocabulary import LETTERS_ONLY, Vocabulary

__all__ = [
    "LETTERS_ONLY",
    "Ambiguity",
    "OtherReading",
    "Unreadable",
    "Vocabulary",
    "as_written",
    "format_table",
    "format_tiles",
    "parse_table",
    "parse_tiles",
]
