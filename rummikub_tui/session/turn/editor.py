"""One turn as it is being made: picking, previewing and placing. Matches and practice share it.

An action that has a notice for the player returns it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rummikub_tui.engine.messages import Message
from rummikub_tui.session.turn.draft import Draft, History
from rummikub_tui.session.turn.picks import PickInput, Picks
from rummikub_tui.session.turn.pieces import Piece, Pieces
from rummikub_tui.session.turn.places import (
    Place,
    Placement,
    Where,
    Zone,
    placement,
    places_for,
    why_out_of_reach,
)
from rummikub_tui.session.turn.rack import Slot, slot_at_end
from rummikub_tui.storage.matches.turn_file import OWN

NOTHING_PICKED = Message("Pick some tiles first.")


class Checkpoint(NamedTuple):
    """A copy of all that typing a letter can change, so that it can be taken back."""

    history: History
    picks: PickInput
    aim: Place | None


class TurnEditor:
    """A draft, the tiles that are picked in it, and the place that they are aimed at."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.picks = Picks(draft)
        self._aim: Place | None = None  # a place that the player chose over the suggested one
        self._touched_at: dict[Piece, int] = {}
        self._last_preview: tuple[object, Placement] | None = None

    @property
    def picked(self) -> Pieces:
        return self.picks.read().pieces

    @property
    def preview(self) -> Placement | None:
        """What `place` would do now. It is worked out once, however many frames ask."""
        picked = self.picks.read()
        if not picked.pieces or picked.problem:
            return None
        state = (picked.pieces, self.draft.sets, self._aim)
        if self._last_preview is None or self._last_preview[0] != state:
            self._last_preview = (
                state,
                placement(self.draft, picked.pieces, self._aim or next(self._places())),
            )
        return self._last_preview[1]

    @property
    def all_on_rack(self) -> bool:
        """Whether nothing that is picked lies on the table."""
        return set(self.picked) <= set(self.draft.rack)

    @property
    def can_go_out(self) -> bool:
        return not self.draft.rack and self.draft.refusal is None

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.draft.history, self.picks.input, self._aim)

    def go_back_to(self, checkpoint: Checkpoint) -> None:
        self.draft.history, self.picks.input, self._aim = checkpoint

    # Picking

    def type(self, text: str) -> None:
        self.picks.type(text)
        self._picks_changed()

    def toggle(self, piece: Piece) -> Message | None:
        """Pick a piece, or put it down again if it is picked."""
        if self.draft.is_out_of_reach(piece):
            return why_out_of_reach(self.draft)
        self.picks.toggle(piece)
        self._picks_changed()
        return None

    def pick_up(self, pieces: Pieces) -> Message | None:
        """Add pieces to the picks, in this order, so that a set's joker keeps its end."""
        if any(map(self.draft.is_out_of_reach, pieces)):
            return why_out_of_reach(self.draft)
        if not set(pieces) <= set(self.picked):
            self.picks.input = PickInput((*(piece for piece in self.picked if piece not in pieces), *pieces))
            self._picks_changed()
        return None

    def pick_set(self, piece: Piece) -> Message | None:
        """Pick the set in which a piece lies on the table or stands ready on the rack, or else the piece."""
        return self.pick_up(self.draft.set_with(piece) or (piece,))

    def take_other_copy(self) -> Message | None:
        if (other := self.picks.other_copy) is None:
            return Message("There is no other copy to take.") if self.picks else NOTHING_PICKED
        self.picks.take_instead(other)
        self._picks_changed()
        return None

    def delete_last(self) -> None:
        self.picks.delete_last()
        self._picks_changed()

    def drop_picks(self) -> None:
        self.picks.clear()
        self._aim = None

    def hide_rack(self, hidden: bool) -> None:
        self.drop_picks()
        self.picks.rack_hidden = hidden

    # Placing

    def aim(self, where: Where | None, at_left: bool | None = None, joins: int | None = None) -> None:
        """Choose the place for the picked tiles, as `Place` describes it. None goes back to the best one."""
        self._aim = None if where is None else Place(where, at_left, joins)

    def aim_at_best_in(self, where: Where) -> None:
        """Choose the best place in a set or zone, for a finger that cannot point at an end or a gap."""
        places = self._places() if self.picked else ()
        self._aim = next((place for place in places if place.where == where), Place(where))

    def aim_at_next(self, step: int = 1) -> Message | None:
        """Preview the next place for the picked tiles, or with -1 the one before."""
        if self.preview is None:
            return None if self.picks else NOTHING_PICKED
        places = list(self._places())
        aim = self._aim or places[0]
        alike = (index for index, place in enumerate(places) if place.where == aim.where)
        at = places.index(aim) if aim in places else next(alike, -1)
        self._aim = places[(at + step) % len(places)]
        return None

    def place(self, slot: Slot | None = None) -> bool:
        """Put the picked tiles at the previewed place, and return whether they went.

        On the rack they go to `slot`, if one is given.
        """
        draft, preview = self.draft, self.preview
        if preview is None or preview.refusal or self.picks.read().next_to_type:
            return False
        if preview.where is Zone.RACK and slot is None and self.all_on_rack:
            slot = slot_at_end((draft.slots[p] for p in draft.rack if p not in self.picked), draft.shape)
        # A tile that comes back from the table does not upset a sorted rack.
        if preview.where is Zone.RACK and slot is not None and (self.all_on_rack or draft.sort == OWN):
            draft.move_on_rack(preview.returned, slot, preview.sets)
        else:
            draft.put(preview.sets)
        now = max(self._touched_at.values(), default=0) + 1
        self._touched_at |= {piece: now for pieces in preview.made for piece in pieces}
        self.drop_picks()
        return True

    def nudge(self, piece: Piece, rows: int, columns: int) -> None:
        """Move a tile one slot along the rack."""
        row, column = self.draft.slots[piece]
        if self.draft.shape.holds(to := Slot(row + rows, column + columns)):
            self.draft.move_on_rack((piece,), to)

    def sort_table(self) -> None:
        """Put the sets in order, as a step that can be undone."""
        self.aim(None)
        self.draft.sort_table()

    # Undoing

    def undo(self) -> Message | None:
        notice = None if self.draft.can_undo else Message("There is nothing to undo.")
        self.drop_picks()
        self.draft.undo()
        return notice

    def redo(self) -> Message | None:
        notice = None if self.draft.can_redo else Message("There is nothing to redo.")
        self.drop_picks()
        self.draft.redo()
        return notice

    def reset(self) -> Message | None:
        notice = (
            Message("Everything is as it was. Undo brings your changes back.") if self.draft.changed else None
        )
        self.drop_picks()
        self.draft.reset()
        return notice

    def _picks_changed(self) -> None:
        """Forget a chosen set, which may not suit the new picks. The choice of a new set lasts."""
        if not (self._aim and self._aim.where is Zone.FREE_TABLE) or not self.picks:
            self._aim = None

    def _places(self) -> Iterator[Place]:
        return places_for(self.draft, self.picked, self._touched_at)
