"""What the player has picked up: pieces chosen by pointing, and typed text that is read afresh each time."""

from typing import NamedTuple

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.notation import LETTERS_ONLY, Doubt
from rummikub_tui.engine.notation.typed import Lack, read_typed
from rummikub_tui.engine.tiles import Tile, Tiles
from rummikub_tui.session.turn.copies import best_copies
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.notices import Notice, Told
from rummikub_tui.session.turn.pieces import Piece, Pieces, tiles_of
from rummikub_tui.session.turn.places import why_locked

LONGEST_TEXT = 600


class Hand(NamedTuple):
    """What the player did."""

    held: Pieces = ()
    text: str = ""
    pinned: tuple[tuple[int, Piece], ...] = ()  # the copy asked for, by its index among the typed tiles


class Picked(NamedTuple):
    """What that comes to."""

    pieces: Pieces
    problem: Told | BadInput | None = None  # blocks placing
    lack: Lack | None = None  # the text stops in the middle of a name
    doubts: tuple[Doubt, ...] = ()


class Picks:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.hand = Hand()
        self.vocabulary = LETTERS_ONLY  # the screen knows the language, and hands in a larger one
        self.rack_hidden = False
        self._last_read: tuple[object, Picked] | None = None

    def __bool__(self) -> bool:
        return bool(self.hand.held or self.hand.text)

    @property
    def text(self) -> str:
        return self.hand.text

    def read(self) -> Picked:
        """Every frame asks several times, so the answer is kept for as long as it holds."""
        state = (self.hand, self._draft.history, self.vocabulary, self.rack_hidden)
        if self._last_read is None or self._last_read[0] != state:
            self._last_read = state, self._read_afresh()
        return self._last_read[1]

    def type(self, text: str) -> None:
        self.hand = self.hand._replace(text=(self.text + text).lstrip()[:LONGEST_TEXT])

    def toggle(self, piece: Piece) -> None:
        pieces = self.read().pieces
        self.hand = Hand(tuple(p for p in pieces if p != piece) if piece in pieces else (*pieces, piece))

    def hold_typed(self) -> None:
        """Turn the text into plain picks, as the player goes over to pointing."""
        self.hand = Hand(self.read().pieces)

    @property
    def other_copy(self) -> Piece | None:
        """Of the last tile picked."""
        pieces = self.read().pieces
        return next((p for p in self._copies(pieces[-1].tile) if p not in pieces), None) if pieces else None

    def take_instead(self, other: Piece) -> None:
        held, text, pinned = self.hand
        if self.read().pieces[-1] in held:
            self.hand = Hand((*held[:-1], other), text, pinned)
        else:
            tiles = read_typed(text, self.vocabulary).tiles
            index = max(index for index, tile in enumerate(tiles) if tile == other.tile)
            self.hand = Hand(held, text, (*pinned, (index, other)))

    def delete_last(self) -> None:
        held, text, pinned = self.hand
        self.hand = Hand(held, text[:-1], pinned if text[:-1] else ()) if text else Hand(held[:-1])

    def clear(self) -> None:
        self.hand = Hand()

    def _read_afresh(self) -> Picked:
        typed = read_typed(self.text, self.vocabulary)
        if typed.problem and not typed.lack:
            return Picked(self.hand.held, typed.problem)
        chosen = self._choose(typed.tiles)
        pieces = (*self.hand.held, *(piece for _, piece in sorted(chosen.items())))
        missing = next((tile for index, tile in enumerate(typed.tiles) if index not in chosen), None)
        return Picked(pieces, missing and self._why_not(missing, pieces), typed.lack, typed.doubts)

    def _choose(self, tiles: Tiles) -> dict[int, Piece]:
        held, _, pinned = self.hand
        chosen = {index: piece for index, piece in pinned if tiles[index : index + 1] == (piece.tile,)}
        doubtful: dict[int, Pieces] = {}
        for index, tile in enumerate(tiles):
            free = tuple(p for p in self._copies(tile) if p not in held and p not in chosen.values())
            if index in chosen or not free:
                continue
            if len(free) > tiles[index:].count(tile):
                doubtful[index] = free
            else:
                chosen[index] = free[0]
        best = best_copies(self._draft, (*held, *chosen.values()), list(doubtful.values()))
        return chosen | dict(zip(doubtful, best, strict=True))

    def _copies(self, tile: Tile) -> list[Piece]:
        draft = self._draft
        within_reach = draft.sets if self.rack_hidden else (draft.rack, *draft.sets)
        return [p for pieces in within_reach for p in pieces if p.tile == tile and not draft.is_locked(p)]

    def _why_not(self, tile: Tile, picked: Pieces) -> Told:
        draft = self._draft
        if any(piece.tile == tile and draft.is_locked(piece) for pieces in draft.sets for piece in pieces):
            return why_locked(draft) if draft.rack_only else Told(Notice.TILE_LOCKED, tile)
        if self.rack_hidden:
            return Told(Notice.RACK_HIDDEN)
        return Told(Notice.NO_SECOND_TILE if tile in tiles_of(picked) else Notice.NO_SUCH_TILE, tile)
