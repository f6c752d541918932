"""Finding each number its colour, where the two are written apart: `red 7 8 9`, `7 red 8 blue`."""

from collections.abc import Sequence
from typing import NamedTuple

from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.notation.tokens import (
    MOST_COLOURS,
    LoneColours,
    LoneNumbers,
    Name,
    Sign,
    Token,
    Unreadable,
    tiles_named,
)
from rummikub_tui.engine.tiles import JOKER, Colour, Tiles

Colours = tuple[Colour, ...]


class Paired(NamedTuple):
    """Tokens whose numbers have been given their colours."""

    parts: list[Tiles | Sign]  # tiles, commas and borders, as they were written
    unpaired: BadInput | None  # the first colour without a number, or number without a colour
    unpaired_is_last: bool  # so that more text could still mend it


def pair(tokens: Sequence[Token]) -> Paired:
    paired = _Pairing(tokens).run()
    if paired.unpaired and (parted := _parted(tokens)) != list(tokens):
        retried = _Pairing(parted).run()
        return paired if retried.unpaired else retried
    return paired


def _parted(tokens: Sequence[Token]) -> list[Token]:
    """Return the tokens with a number cut from the colour after it, where it belongs to the one before.

    In `blue 5yellow5` the first 5 is blue, though it is written in one piece with `yellow`.
    """
    parted: list[Token] = []
    for token in tokens:
        if (
            parted
            and isinstance(parted[-1], LoneColours)
            and isinstance(token, Name)
            and not token.colour_first
        ):
            parted += [LoneNumbers(token.numbers, ""), LoneColours(token.colours, "", spelled_out=True)]
        else:
            parted.append(token)
    return parted


class _Pairing:
    """Gives each lone number a colour: one after it that claims it, or else the one before it."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self._tokens = tokens
        self._parts: list[Tiles | Sign] = [()] * len(tokens)
        self._closed_by_colour = _closed_by_colour(tokens)
        self._waiting: dict[int, LoneNumbers] = {}
        self._kept: Colours = ()
        self._colours_lead = False  # the writer's habit, going by the last colour
        self._unpaired: list[tuple[int, BadInput]] = []

    def run(self) -> Paired:
        at = 0
        while at < len(self._tokens):
            at = self._take(at)
        self._settle(at)
        seen_at, error = self._unpaired[0] if self._unpaired else (0, None)
        return Paired(self._parts, error, all(token is Sign.COMMA for token in self._tokens[seen_at:]))

    def _take(self, at: int) -> int:
        """Deal with the token, and say where to go on."""
        match token := self._tokens[at]:
            case LoneColours():
                return self._take_colours(at)
            case LoneNumbers():
                self._waiting[at] = token
            case Name(colours, numbers, colour_first):
                if not colour_first and not self._colours_lead and self._waiting:
                    self._kept = colours  # `7 8 9r`
                # After a `7r` that stood alone, `8 9` go on in red as they would after `r7`.
                self._keep(at, colours, colours_lead=colour_first or not self._waiting or self._colours_lead)
                self._parts[at] = tiles_named(colours, numbers)
            case Sign.JOKER:
                self._parts[at] = (JOKER,)
            case Sign.COMMA:
                self._parts[at] = token
            case Sign():
                self._keep(at, self._kept, colours_lead=False)
                self._parts[at] = token
        return at + 1

    def _take_colours(self, start: int) -> int:
        """Take colours that share their numbers, as in `red blue black 7`, and say where to go on."""
        row: dict[int, LoneColours] = {}
        for at in range(start, len(self._tokens)):
            if isinstance(token := self._tokens[at], LoneColours):
                row[at] = token
            elif token is not Sign.COMMA:
                break
        end, last = max(row) + 1, row[max(row)]
        colours = tuple(colour for token in row.values() for colour in token.colours)
        following = self._tokens[end] if end < len(self._tokens) else None
        number_follows = isinstance(following, LoneNumbers)
        if len(colours) > MOST_COLOURS:
            raise BadInput(Unreadable.NOT_A_TILE, word=quoted(" ".join(token.word for token in row.values())))
        if start - 1 in self._waiting:
            if not number_follows or self._closed_by_colour[end]:
                self._claim_waiting(start, colours)
                return end
            if not self._colours_lead:  # `7 red 8 9`, or `7 red blue 8`
                self._claim_waiting(start, row[start].colours)
                return start + 1
        self._keep(start, colours, colours_lead=True)
        if isinstance(following, LoneNumbers):
            self._parts[end] = tiles_named(colours, following.numbers)
            return end + 1
        if not (following is Sign.JOKER and last.spelled_out):  # the box has a "red joker"
            self._unpaired.append((end, BadInput(Unreadable.NO_NUMBER, word=quoted(last.word))))
        return end

    def _claim_waiting(self, at: int, colours: Colours) -> None:
        """Give the waiting numbers these colours.

        Where colours have come first so far, only the last number gets them, or those since a comma.
        """
        if self._colours_lead:
            commas = [i for i in range(min(self._waiting) - 1, at) if self._tokens[i] is Sign.COMMA]
            first = commas[-1] if commas else at - 1
            claimed = {i: self._waiting.pop(i) for i in list(self._waiting) if i >= first}
            self._settle(at)
            self._waiting = claimed
        self._kept = colours
        self._keep(at, colours, colours_lead=False)

    def _keep(self, at: int, colours: Colours, *, colours_lead: bool) -> None:
        self._settle(at)
        self._kept, self._colours_lead = colours, colours_lead

    def _settle(self, at: int) -> None:
        for place, token in self._waiting.items():
            self._parts[place] = tiles_named(self._kept, token.numbers)
            if not self._kept:
                self._unpaired.append((at, BadInput(Unreadable.NO_COLOUR, word=quoted(token.word))))
        self._waiting = {}


def _closed_by_colour(tokens: Sequence[Token]) -> list[bool]:
    """Return for each token whether the lone numbers and colours from there on end in a colour."""
    closed = [False] * len(tokens)
    ending: bool | None = None
    for at in reversed(range(len(tokens))):
        if isinstance(tokens[at], LoneColours | LoneNumbers):
            ending = isinstance(tokens[at], LoneColours) if ending is None else ending
        elif tokens[at] is not Sign.JOKER:
            ending = None
        closed[at] = bool(ending)
    return closed
