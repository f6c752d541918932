"""One turn in the player's hands: picking, previewing and placing. Matches and practice share it."""

from enum import Enum, auto

from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.picks import LOCKED, Picks
from rummikub_tui.session.turn.pieces import Piece, Pieces
from rummikub_tui.session.turn.places import Area, Placement, Where, placement, places_for


class Final(Enum):
    """The two actions that cannot be undone, and so wait for Enter."""

    END_TURN = auto()
    DRAW = auto()


class Workbench:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.picks = Picks(draft)
        self.armed: Final | None = None
        self.notice: str | None = None  # an answer to the last action, gone with the next
        self._aim: Where | None = None  # a place that the player chose over the suggested one
        self._touched_at: dict[Piece, int] = {}

    @property
    def preview(self) -> Placement | None:
        picked = self.picks.read()
        if not picked.pieces or picked.problem:
            return None
        where = self._places(picked.pieces)[0] if self._aim is None else self._aim
        return placement(self.draft, picked.pieces, where)

    @property
    def can_go_out(self) -> bool:
        return not self.draft.rack and self.draft.refusal is None

    def calm(self) -> Final | None:
        """Begin a new action: drop the notice, and call off and return what was armed."""
        armed, self.armed, self.notice = self.armed, None, None
        return armed

    def arm(self, action: Final) -> None:
        if self.picks.read().unfinished:
            # A finger that slips in the middle of a name must not cost the turn.
            self.notice = "A tile's name is one letter and a number, like r5."
        else:
            self.armed = action

    def type(self, text: str) -> None:
        self.picks.type(text)
        self._picks_changed()

    def toggle(self, piece: Piece) -> None:
        if self.draft.is_locked(piece):
            self.notice = LOCKED
        else:
            self.picks.toggle(piece)
            self._picks_changed()

    def pick_up(self, pieces: Pieces) -> None:
        for piece in pieces:
            if piece not in self.picks.read().pieces:
                self.toggle(piece)

    def take_other_copy(self) -> None:
        if self.picks.take_other_copy():
            self._picks_changed()
        else:
            self.notice = "There is no other copy to take." if self.picks else "Pick a tile first."

    def delete_last(self) -> None:
        self.picks.delete_last()
        self._picks_changed()

    def drop_picks(self) -> None:
        self.picks.clear()
        self._aim = None

    def aim(self, where: Where | None) -> None:
        self._aim = where

    def aim_at_next(self, step: int = 1) -> None:
        preview = self.preview
        if preview is None:
            self.notice = None if self.picks else "Pick a tile first. Tab then shows where else it can go."
            return
        places = self._places(self.picks.read().pieces)
        at = places.index(preview.where) if preview.where in places else -1
        self._aim = places[(at + step) % len(places)]

    def place(self) -> bool:
        """Put the picked tiles at the previewed place, or say why not."""
        picked, preview = self.picks.read(), self.preview
        if preview is None or preview.refusal or picked.unfinished:
            self.notice = (preview and preview.refusal) or (None if self.picks else "Pick some tiles first.")
            return False
        if preview.where is Area.RACK and set(picked.pieces) <= set(self.draft.rack):
            self.draft.move_on_rack(picked.pieces, before=None)
        self.draft.put(preview.sets)
        now = max(self._touched_at.values(), default=0) + 1
        self._touched_at |= {piece: now for pieces in preview.made for piece in pieces}
        self.drop_picks()
        return True

    def place_on_rack(self, before: Piece | None) -> None:
        pieces = self.picks.read().pieces
        self.aim(Area.RACK)
        if all(piece.from_rack for piece in pieces):
            self.draft.put(placement(self.draft, pieces, Area.RACK).sets)
            self.draft.move_on_rack(pieces, before)
            self.drop_picks()
        else:
            self.place()

    def undo(self) -> None:
        self.drop_picks()
        if not self.draft.undo():
            self.notice = "There is nothing to undo."

    def redo(self) -> None:
        self.drop_picks()
        if not self.draft.redo():
            self.notice = "There is nothing to redo."

    def reset(self) -> None:
        self.drop_picks()
        if self.draft.changed:
            self.notice = "Everything is back as it was. Press u to have your changes again."
        self.draft.reset()

    def sort_rack(self) -> None:
        self.draft.sort_rack()
        self.notice = f"Your rack is sorted by {self.draft.sort}."

    def _picks_changed(self) -> None:
        """A chosen set may not suit the new picks. A new set stays asked for until the hands are empty."""
        if self._aim is not Area.FREE_TABLE or not self.picks:
            self._aim = None

    def _places(self, picked: Pieces) -> list[Where]:
        return places_for(self.draft, picked, self._touched_at)
