"""The terminal's editor for a turn whose rack is on a phone."""

from rummikub_tui.engine.messages import Message
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.editor import TurnEditor
from rummikub_tui.session.turn.picks import RACK_HIDDEN
from rummikub_tui.session.turn.pieces import Piece, Pieces


class TableEditor(TurnEditor):
    """Works on the phone's draft, but reaches only the table. Its picks are its own, so they can be shown."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.picks.rack_hidden = True

    def hide_rack(self, hidden: bool) -> None:
        """Do nothing, since this rack is never shown."""

    def toggle(self, piece: Piece) -> Message | None:
        return RACK_HIDDEN if piece in self.draft.rack else super().toggle(piece)

    def pick_up(self, pieces: Pieces) -> Message | None:
        """Pick table pieces. The phone may have taken back one that the mouse had grabbed."""
        return super().pick_up(pieces) if set(pieces).isdisjoint(self.draft.rack) else RACK_HIDDEN
