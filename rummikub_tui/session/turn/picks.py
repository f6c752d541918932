"""What the player has picked up: pieces chosen by pointing, and typed text that is read afresh each time."""

from functools import cache
from itertools import product
from typing import NamedTuple

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.notation import LETTERS_ONLY, Ambiguity
from rummikub_tui.engine.notation.typed import NextToType, read_typed
from rummikub_tui.engine.sets import is_run, is_valid
from rummikub_tui.engine.tiles import JOKER, Tile, Tiles, without
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.pieces import Piece, Pieces, is_broken_by, tiles_of
from rummikub_tui.session.turn.places import why_out_of_reach

RACK_HIDDEN = Message("Your rack is hidden.")
LONGEST_TEXT = 600
AT_ONCE = 7  # of the tiles that have two copies to choose from, how many are tried in every combination

# Costs for choosing between two copies: how unwilling a person is to take a tile from where it lies,
LEFT_OVER, ON_RACK, AMONG_LEFTOVERS, SPARE, NEEDED = 0, 10, 14, 20, 30
# and what else a pick may cost.
ANOTHER_SET, BREAKING, LAYING_AGAIN, BREAKING_OWN_SET = 2, 100, 5_000, 10_000
SCATTERING_A_RUN, BREAKING_A_LOCK = 15_000, 40_000


class PickInput(NamedTuple):
    """What the player pointed at and typed."""

    held: Pieces = ()
    text: str = ""
    pinned: tuple[tuple[int, Piece], ...] = ()  # the copy asked for, by its index among the typed tiles


class Picked(NamedTuple):
    """The pieces that a `PickInput` comes to."""

    pieces: Pieces
    problem: Message | BadInput | None = None  # blocks placing
    next_to_type: NextToType | None = None  # the text stops in the middle of a name
    ambiguities: tuple[Ambiguity, ...] = ()


class Picks:
    """The pieces that the player is holding."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.input = PickInput()
        self.vocabulary = LETTERS_ONLY  # the screen knows the language, and hands in a larger one
        self.rack_hidden = False
        self._last_read: tuple[object, Picked] | None = None

    def __bool__(self) -> bool:
        return bool(self.input.held or self.input.text)

    @property
    def text(self) -> str:
        return self.input.text

    def read(self) -> Picked:
        """Return the pieces that are picked. Every frame asks several times, so the answer is cached."""
        state = (self.input, self._draft.history, self.vocabulary, self.rack_hidden)
        if self._last_read is None or self._last_read[0] != state:
            self._last_read = state, self._read_afresh()
        return self._last_read[1]

    def type(self, text: str) -> None:
        self.input = self.input._replace(text=(self.text + text).lstrip()[:LONGEST_TEXT])

    def toggle(self, piece: Piece) -> None:
        pieces = self.read().pieces
        self.input = PickInput(
            tuple(p for p in pieces if p != piece) if piece in pieces else (*pieces, piece)
        )

    def hold_typed(self) -> None:
        """Turn the text into plain picks, as the player goes over to pointing."""
        self.input = PickInput(self.read().pieces)

    @property
    def other_copy(self) -> Piece | None:
        """The copy of the last picked tile that could be taken in its place, if there is one."""
        pieces = self.read().pieces
        return next((p for p in self._copies(pieces[-1].tile) if p not in pieces), None) if pieces else None

    def take_instead(self, other: Piece) -> None:
        """Swap the last picked piece for its other copy."""
        held, text, pinned = self.input
        if self.read().pieces[-1] in held:
            self.input = PickInput((*held[:-1], other), text, pinned)
        else:
            tiles = read_typed(text, self.vocabulary).tiles
            index = max(index for index, tile in enumerate(tiles) if tile == other.tile)
            self.input = PickInput(held, text, (*pinned, (index, other)))

    def delete_last(self) -> None:
        held, text, pinned = self.input
        self.input = PickInput(held, text[:-1], pinned if text[:-1] else ()) if text else PickInput(held[:-1])

    def clear(self) -> None:
        self.input = PickInput()

    def _read_afresh(self) -> Picked:
        typed = read_typed(self.text, self.vocabulary)
        if typed.problem and not typed.next_to_type:
            return Picked(self.input.held, typed.problem)
        chosen = self._choose(typed.tiles)
        pieces = (*self.input.held, *(piece for _, piece in sorted(chosen.items())))
        missing = next((tile for index, tile in enumerate(typed.tiles) if index not in chosen), None)
        return Picked(
            pieces, missing and self._why_not(missing, pieces), typed.next_to_type, typed.ambiguities
        )

    def _choose(self, tiles: Tiles) -> dict[int, Piece]:
        """Return a piece for each typed tile that is within reach, by the tile's index."""
        held, _, pinned = self.input
        chosen = {index: piece for index, piece in pinned if tiles[index : index + 1] == (piece.tile,)}
        undecided: dict[int, Pieces] = {}
        for index, tile in enumerate(tiles):
            free = tuple(p for p in self._copies(tile) if p not in held and p not in chosen.values())
            if index in chosen or not free:
                continue
            if len(free) > tiles[index:].count(tile):
                undecided[index] = free
            else:
                chosen[index] = free[0]
        best = _best_copies(self._draft, (*held, *chosen.values()), list(undecided.values()))
        return chosen | dict(zip(undecided, best, strict=True))

    def _copies(self, tile: Tile) -> list[Piece]:
        draft = self._draft
        within_reach = draft.sets if self.rack_hidden else (draft.rack, *draft.sets)
        return [
            p for pieces in within_reach for p in pieces if p.tile == tile and not draft.is_out_of_reach(p)
        ]

    def _why_not(self, tile: Tile, picked: Pieces) -> Message:
        """Say why a typed tile cannot be picked."""
        draft = self._draft
        if any(
            piece.tile == tile and draft.is_out_of_reach(piece) for pieces in draft.sets for piece in pieces
        ):
            return why_out_of_reach(draft)
        if self.rack_hidden:
            return RACK_HIDDEN
        if tile in tiles_of(picked):
            return Message("There is no other {tile} on your rack or the table.", tile=tile)
        return Message("There is no {tile} on your rack or the table.", tile=tile)


def _best_copies(draft: Draft, certain: Pieces, undecided: list[Pieces]) -> Pieces:
    """Choose one piece of each `undecided` pair, so that the whole pick does the least harm."""
    homes = {piece: pieces for pieces in draft.sets for piece in pieces}

    @cache
    def cost_of_taking(home: Pieces, taken: Pieces, nothing_else: bool) -> int:
        is_locked = draft.rules.jokers_locked and JOKER in tiles_of(home) and not draft.is_new(home)
        cost = _cost(home, taken, nothing_else=nothing_else, is_new=draft.is_new(home))
        return cost + BREAKING_A_LOCK * is_locked

    @cache
    def lies_whole(tiles: Tiles) -> bool:
        """Whether the tiles are a run that one set holds. A run that was just laid is not wanted again."""
        holders = (pieces for pieces in draft.sets if not without(tiles, tiles_of(pieces)))
        return is_run(tiles) and any(
            len(pieces) > len(tiles) or not draft.is_new(pieces) for pieces in holders
        )

    def cost(pick: Pieces) -> int:
        taken: dict[Pieces, Pieces] = {}
        for piece in pick:
            home = homes.get(piece, ())
            taken[home] = (*taken.get(home, ()), piece)
        total = sum(cost_of_taking(home, pieces, len(taken) == 1) for home, pieces in taken.items())
        from_table = tiles_of(piece for piece in pick if piece in homes)
        is_scattered = len(taken.keys() - {()}) > 1 and lies_whole(from_table)
        return total + SCATTERING_A_RUN * is_scattered

    chosen: tuple[Piece, ...] = ()
    for start in range(0, len(undecided), AT_ONCE):
        picks = (chosen + more for more in product(*undecided[start : start + AT_ONCE]))
        chosen = min(picks, key=lambda pick: cost(certain + pick))
    return chosen


def _cost(home: Pieces, taken: Pieces, *, nothing_else: bool, is_new: bool) -> int:
    """Return how unwilling a person is to take these pieces from their set. An empty `home` is the rack."""
    if not home:
        return ON_RACK * len(taken)
    whole = len(taken) == len(home)
    if not is_valid(tiles_of(home)):
        # Of two that lie alike, the one that was played can also go back to the rack.
        was_there = sum(not piece.from_rack for piece in taken)
        is_being_built = any(piece.from_rack for piece in home)
        each = LEFT_OVER if whole else NEEDED if is_being_built else AMONG_LEFTOVERS
        return ANOTHER_SET + was_there + each * len(taken)
    if is_broken_by(home, taken):
        return NEEDED * len(taken) + (BREAKING_OWN_SET if is_new else BREAKING)
    return ANOTHER_SET + is_new + SPARE * len(taken) + LAYING_AGAIN * (is_new and whole and nothing_else)
