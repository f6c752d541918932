"""The score pad's part of the rules: racks of real tiles, of which often only the worth is known."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.notation import LETTERS_ONLY, Vocabulary, parse_tiles
from rummikub_tui.engine.notation.doubts import refuse_count_of_jokers
from rummikub_tui.engine.scoring import Result, score_values
from rummikub_tui.engine.tiles import COLOURS, COPIES, JOKER, NUMBERS

TOTALS = range(1000)
TILE_COUNTS = range(1, 107)
PLAYERS_TO_A_BOX = 4
_JOKER_WORDS = ("j", "joker", "*")
_TOTAL = re.compile(r"[-−–]? ?(\d[\d.]*)")  # a loser's score is often written with its minus

_BAD_TOTAL = Message("A total is a whole number from 0 to {most}, not {typed}.", most=TOTALS[-1])
_BAD_NUMBER = Message("No tile has the number {typed}. Tiles go from 1 to 13.")


@dataclass(frozen=True)
class Leftover:
    """What stayed on one rack: the numbers of its tiles, with 0 for a joker, and a total for the rest."""

    numbers: tuple[int, ...] = ()
    total: int = 0
    tiles: int = 0  # how many a rack with a total has in all, if someone has said

    def __post_init__(self) -> None:
        if self.total not in TOTALS:
            raise BadInput(_BAD_TOTAL, typed=quoted(self.total))
        if self.tiles and not (self.total and self.tiles in TILE_COUNTS):
            raise BadInput("That rack cannot have {typed} tiles.", typed=quoted(self.tiles))
        for number in self.numbers:
            if number != JOKER.number and number not in NUMBERS:
                raise BadInput(_BAD_NUMBER, typed=quoted(number))

    @property
    def typed(self) -> str:
        """Return text that `read_leftover` reads as a rack of the same worth."""
        words = [str(number or JOKER) for number in self.numbers]
        return "+".join([str(self.total), *words]) if self.total else " ".join(words)

    @property
    def went_out(self) -> bool:
        return not (self.numbers or self.total)

    @property
    def tile_count(self) -> int | None:
        """Return how many tiles the rack has, or None if that is not known."""
        return (self.tiles or None) if self.total else len(self.numbers)

    def value(self, joker_penalty: int) -> int:
        return self.total + sum(number or joker_penalty for number in self.numbers)


@dataclass(frozen=True)
class RecordRound:
    """A round with real tiles ended with these racks, in seat order."""

    racks: tuple[Leftover, ...]


def read_leftover(text: str, vocabulary: Vocabulary = LETTERS_ONLY) -> Leftover:
    """Read a total (`45` or `-45`), a sum (`9+4`), numbers (`7 8 j`) or tiles (`k7 j`).

    Empty text is the rack of the player who went out.
    """
    words = _words(text)
    if total := _TOTAL.fullmatch(" ".join(words)):
        return Leftover(total=_read_total(total[1]))
    if _names_tiles(text):
        return _read_tiles(text, vocabulary)
    for word, following in pairwise(words):
        if word in ("1", "2") and following == "joker":
            refuse_count_of_jokers(int(word), f"{word} j")
    figures = [word for word in words if word not in _JOKER_WORDS]
    not_tiles = [word for word in figures if len(word) > 2 or int(word) not in NUMBERS]
    if not not_tiles:
        return Leftover(tuple(int(word) if word in figures else JOKER.number for word in words))
    if "+" not in text:
        raise BadInput(_BAD_NUMBER, typed=quoted(not_tiles[0]))
    return Leftover((JOKER.number,) * (len(words) - len(figures)), sum(map(_read_total, figures)))


def _read_tiles(text: str, vocabulary: Vocabulary) -> Leftover:
    try:
        return Leftover(tuple(tile.number for tile in parse_tiles(text, vocabulary)))
    except BadInput:
        if any(map(str.isdigit, text)):
            raise
        raise BadInput("Cannot read {typed}. Write numbers in figures.", typed=quoted(text.strip())) from None


def require_racks_in_box(texts: Sequence[str], players: int, vocabulary: Vocabulary = LETTERS_ONLY) -> None:
    """Raise BadInput if the racks together hold more of a tile than the box does.

    It checks what is typed, and not a saved round, which must always open.
    """
    copies = COPIES * (1 if players <= PLAYERS_TO_A_BOX else 2)
    numbers = Counter(number for text in texts for number in read_leftover(text, vocabulary).numbers)
    tiles = Counter(tile for text in filter(_names_tiles, texts) for tile in parse_tiles(text, vocabulary))
    if numbers.pop(JOKER.number, 0) > copies:
        raise BadInput("There are only {most} jokers.", most=copies)
    for tile, count in tiles.items():
        if count > copies:
            raise BadInput("There are only {most} of {tile}.", tile=tile, most=copies)
    for number, count in numbers.items():
        if count > (most := copies * len(COLOURS)):
            raise BadInput("There are only {most} tiles with the number {number}.", number=number, most=most)


def require_possible_count(rack: Leftover, joker_penalty: int) -> None:
    """Raise BadInput if no rack of so many tiles could have this total, whatever jokers it holds."""
    value = rack.value(joker_penalty)
    numbered = ((rack.tiles - jokers, value - jokers * joker_penalty) for jokers in range(2 * COPIES + 1))
    if rack.tiles and not any(0 <= tiles <= worth <= tiles * NUMBERS[-1] for tiles, worth in numbered):
        raise BadInput("That rack cannot have {typed} tiles.", typed=quoted(rack.tiles))


def counts_needed(racks: Sequence[Leftover], joker_penalty: int) -> list[int]:
    """Return the seats whose tiles must be counted, because they tie for the lowest rack."""
    values = [rack.value(joker_penalty) for rack in racks]
    lowest = [seat for seat, value in enumerate(values) if value == min(values)]
    return [seat for seat in lowest if racks[seat].tile_count is None] if len(lowest) > 1 else []


def score_leftovers(racks: Sequence[Leftover], joker_penalty: int) -> Result:
    """Score a round from its racks.

    Where a count of tiles is needed and missing, as it can be in older saves, the lowest racks share the win.
    """
    if sum(rack.went_out for rack in racks) > 1:
        raise BadInput("Only one player can go out. Write what the others had left.")
    shared = counts_needed(racks, joker_penalty)
    counts = [1 if shared or rack.tile_count is None else rack.tile_count for rack in racks]
    return score_values([rack.value(joker_penalty) for rack in racks], counts)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,+]+", text.casefold())


def _names_tiles(text: str) -> bool:
    words = _words(text)
    is_total = _TOTAL.fullmatch(" ".join(words))
    return not (is_total or all(word.isdecimal() or word in _JOKER_WORDS for word in words))


def _read_total(word: str) -> int:
    if not re.fullmatch(r"\d{1,9}", word):
        raise BadInput(_BAD_TOTAL, typed=quoted(word))
    return int(word)
