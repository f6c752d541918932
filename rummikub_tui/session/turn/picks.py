"""What the player has picked up: pieces chosen by pointing, and typed text that is read afresh each time."""

from dataclasses import dataclass

from rummikub_tui.engine.notation import LETTERS_ONLY, read_typed
from rummikub_tui.engine.sets import is_valid
from rummikub_tui.engine.tiles import JOKER, Tile, Tiles
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.pieces import Piece, Pieces, left_after_taking, tiles_of
from rummikub_tui.session.turn.spelling import as_notation

LONGEST_TEXT = 600
LOCKED = "The table is locked until you have made your first meld, from your rack alone."


@dataclass(frozen=True)
class Picked:
    pieces: Pieces
    problem: str | None = None  # blocks placing
    unfinished: bool = False  # the text stops in the middle of a name


class Picks:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.text = ""
        self._held: list[Piece] = []
        self._swapped: set[tuple[int, Tile]] = set()  # typed tiles, by index, that take their other copy
        self._last_read: tuple[object, Picked] | None = None

    def __bool__(self) -> bool:
        return bool(self._held or self.text)

    def read(self) -> Picked:
        """Every frame asks several times, so the answer is kept for as long as it holds."""
        state = (self.text, tuple(self._held), frozenset(self._swapped), self._draft.sets, self._draft.slots)
        if self._last_read is None or self._last_read[0] != state:
            self._last_read = state, self._read_afresh()
        return self._last_read[1]

    def type(self, text: str) -> None:
        self.text = (self.text + text).lstrip()[:LONGEST_TEXT]

    def toggle(self, piece: Piece) -> None:
        self.hold_typed()
        if piece in self._held:
            self._held.remove(piece)
        else:
            self._held.append(piece)

    def hold_typed(self) -> None:
        """Turn the text into plain picks, as the player goes over to pointing."""
        pieces = self.read().pieces
        self.clear()
        self._held = list(pieces)

    def take_other_copy(self) -> bool:
        pieces = self.read().pieces
        copies = self._copies(pieces[-1].tile) if pieces else []
        other = next((piece for piece in copies if piece not in pieces), None)
        if not other:
            return False
        if pieces[-1] in self._held:
            self._held[-1] = other
        else:
            tiles = read_typed(as_notation(self.text), LETTERS_ONLY).tiles
            self._swapped ^= {max((index, tile) for index, tile in enumerate(tiles) if tile == other.tile)}
        return True

    def delete_last(self) -> None:
        if self.text:
            self.text = self.text[:-1]
        elif self._held:
            self._held.pop()
        if not self.text:
            self._swapped.clear()

    def clear(self) -> None:
        self.text, self._held, self._swapped = "", [], set()

    def _read_afresh(self) -> Picked:
        typed = read_typed(as_notation(self.text), LETTERS_ONLY)
        if typed.problem and not typed.lack:
            return Picked(tuple(self._held), str(typed.problem))
        chosen = self._choose(typed.tiles)
        pieces = (*self._held, *filter(None, chosen))
        missing = next((tile for tile, piece in zip(typed.tiles, chosen, strict=True) if not piece), None)
        return Picked(pieces, missing and self._why_not(missing, pieces), bool(typed.lack))

    def _choose(self, tiles: Tiles) -> list[Piece | None]:
        copies = {tile: self._copies(tile) for tile in set(tiles)}
        taken = list(self._held)
        chosen: list[Piece | None] = [None] * len(tiles)
        # Tiles with one copy go first: what they leave behind helps to choose among the others.
        for index, tile in sorted(enumerate(tiles), key=lambda item: len(copies[item[1]])):
            free = sorted(
                (p for p in copies[tile] if p not in taken), key=lambda p: self._reluctance(p, taken)
            )
            if free:
                chosen[index] = piece = free[-1 if (index, tile) in self._swapped else 0]
                taken.append(piece)
        return chosen

    def _copies(self, tile: Tile) -> list[Piece]:
        draft = self._draft
        everywhere = (piece for pieces in (draft.rack, *draft.sets) for piece in pieces)
        return [piece for piece in everywhere if piece.tile == tile and not draft.is_locked(piece)]

    def _reluctance(self, piece: Piece, taken: list[Piece]) -> tuple[int, bool, bool]:
        """Lowest for the copy that a person would reach for."""
        home = next((pieces for pieces in self._draft.sets if piece in pieces), None)
        if home is None:
            return 1, False, False
        if len(home) == 1:
            rank = 0
        elif all(is_valid(tiles_of(rest)) for rest in left_after_taking(home, [*taken, piece])):
            rank = 2
        else:
            rank = 4 if is_valid(tiles_of(home)) else 3
        return rank, not any(other in home for other in taken), not piece.from_rack

    def _why_not(self, tile: Tile, picked: Pieces) -> str:
        name = "joker" if tile == JOKER else tile
        if any(piece.tile == tile and self._draft.is_locked(piece) for s in self._draft.sets for piece in s):
            return f"You cannot take that {name}. {LOCKED}"
        other = "other " if tile in tiles_of(picked) else ""
        return f"There is no {other}{name} on your rack or the table."
