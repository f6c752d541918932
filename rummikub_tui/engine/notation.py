"""Tiles as text: `k1 k2 k3 | b7 y7 j`, and the shorter ways that people type it."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.sets import arranged
from rummikub_tui.engine.tiles import JOKER, LETTERS, NUMBERS, Colour, Table, Tile, Tiles, tiles_on

_COLOUR_OF = {letter: Colour(index) for index, letter in enumerate(LETTERS)} | {"o": Colour.YELLOW}
_NUMBER = r"(?:1[0-3]|[1-9])(?![0-9])"
_COLOUR_FIRST = re.compile(
    rf"j|(?P<colours>[kbyro]{{1,8}})(?P<low>{_NUMBER})(?:-(?P=colours)?(?P<high>{_NUMBER}))?"
)
_NUMBER_FIRST = re.compile(rf"j|(?P<low>{_NUMBER})(?:-(?P<high>{_NUMBER}))?(?P<colours>[kbyro]{{1,8}})")
# The end of a line that is still being typed: `kb`, `k4-`, `k4-k`, or the `k4-1` of `k4-12`.
_UNFINISHED = re.compile(rf"(?:(?P<colours>[kbyro]+)(?P<low>{_NUMBER})-(?P=colours)?1?|[kbyro]+)\Z")
_BETWEEN_SETS = re.compile(r"[|;\r\n]")
_BETWEEN_TILES = re.compile(r"[\s,]+")
_COMMENT = re.compile(r"#[^\r\n]*")
# Word processors and chat programs put these in without being asked.
_LOOKALIKES = str.maketrans("\u2010\u2013\u2014\u2212", "----", "\ufeff\u200b")
_EXPECTED = "Expected a colour (k, b, y or r) and a number from 1 to 13, like k7 or k1-3, or j for a joker."


class Typed(NamedTuple):
    """What a line that is still being typed says so far."""

    tiles: Tiles
    unfinished: bool


def format_tiles(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles))


def format_table(table: Table) -> str:
    return " | ".join(format_tiles(arranged(tiles)) for tiles in table)


def parse_table(text: str) -> Table:
    sets = (
        tuple(tile for word in _BETWEEN_TILES.split(part) for tile in _read_word(word))
        for part in _BETWEEN_SETS.split(_plain(text))
    )
    return tuple(tiles for tiles in sets if tiles)


def parse_tiles(text: str) -> Tiles:
    return tiles_on(parse_table(text))


def parse_typed(text: str) -> Typed:
    """Like `parse_tiles`, but any beginning of valid notation is accepted."""
    text = _plain(text)
    try:
        return Typed(parse_tiles(text), unfinished=False)
    except BadInput:
        tail = _UNFINISHED.search(text)
        if tail is None:
            raise
    range_start = tail["colours"] + tail["low"] if tail["low"] else ""
    return Typed(parse_tiles(text[: tail.start()] + range_start), unfinished=True)


def _plain(text: str) -> str:
    return _COMMENT.sub("", unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)).lower()


def _read_word(word: str) -> list[Tile]:
    pattern = _NUMBER_FIRST if word.lstrip("j")[:1].isdigit() else _COLOUR_FIRST
    tiles: list[Tile] = []
    at = 0
    while at < len(word):
        piece = pattern.match(word, at)
        if piece is None:
            raise BadInput(f"Cannot read {quoted(word)}. {_EXPECTED}")
        tiles += _expand(piece)
        at = piece.end()
    return tiles


def _expand(piece: re.Match[str]) -> list[Tile]:
    if piece[0] == "j":
        return [JOKER]
    low, high = int(piece["low"]), int(piece["high"] or piece["low"])
    if high < low:
        raise BadInput(f"Cannot read {quoted(piece[0])}. Expected a range that goes up, like k1-3.")
    return [
        Tile(_COLOUR_OF[letter], number) for letter in piece["colours"] for number in NUMBERS[low - 1 : high]
    ]
