"""A match as one player's phone may see it and act in it. Other racks are absent, not hidden."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from rummikub_tui.engine.tiles import Table, Tiles
from rummikub_tui.engine.view import View, view_of
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.match_session import MatchSession
from rummikub_tui.session.overview import Overview
from rummikub_tui.session.phases import ComputerTurn, Cover, Drawn, PhoneTurn, Playing, RoundOver
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.editor import TurnEditor
from rummikub_tui.session.turn.hints import Hints
from rummikub_tui.session.turn.rack import RackShape
from rummikub_tui.solver import round_is_ending

RACK_COLUMNS = 8  # as many fingertips as fit across a small phone
SPARE_SLOTS = 6

_hand_numbers = count(1)


@dataclass(eq=False, repr=False)
class Hand:
    """A rack as a phone holds it, for one turn or for one wait.

    A tap names the hand that it was made in, so a late one can never land in another turn.
    """

    editor: TurnEditor
    is_turn: bool  # the table may be changed, and the turn ended
    newly_drawn: Tiles
    has_hints: bool
    hints: Hints | None = None  # only in the player's turn
    notice: str = ""  # the answer to the last tap
    number: int = field(default_factory=lambda: next(_hand_numbers))


class PublicView(NamedTuple):
    """What everyone can see."""

    overview: Overview
    view: View | None  # holds no rack. None between rounds
    table: Table  # as it is being moved
    clock: Clock | None
    is_paused: bool


class PhoneSeat:
    """One player's place in a session, for as long as their phone is paired."""

    def __init__(self, session: MatchSession, player: int) -> None:
        self.player = player
        self._session = session
        self._hand: Hand | None = None
        session.phones[player] = False
        if self._draft_on_terminal():
            session.pause()  # from now on this rack shows there only through its cover

    @property
    def is_paired(self) -> bool:
        """Return whether the phone still has its seat. Leaving or handing the seat over loses it."""
        return self.player in self._session.phones

    def set_connected(self, connected: bool) -> None:
        if self.is_paired:
            self._session.phones[self.player] = connected

    def in_rematch(self, session: MatchSession) -> "PhoneSeat":
        """Return the same person's seat in a rematch, where players are numbered as they sat in the end."""
        return PhoneSeat(session, self._session.phase.overview.roster.seated.index(self.player))

    def public_view(self) -> PublicView:
        phase = self._session.phase
        if not isinstance(phase, Cover | Playing | Drawn | ComputerTurn):
            table = phase.view.table if isinstance(phase, RoundOver) and phase.view else ()
            return PublicView(phase.overview, None, table, None, is_paused=False)
        view, turn = phase.view.without_rack, self._session.keeper.turn
        if turn:
            is_paused = not (isinstance(phase, Playing) and turn.clock.is_running)
            return PublicView(phase.overview, view, turn.editor.draft.table, turn.clock, is_paused)
        table = phase.table if isinstance(phase, ComputerTurn) else view.table
        return PublicView(phase.overview, view, table, None, is_paused=False)

    @contextmanager
    def holding_rack(self) -> Iterator[Hand | None]:
        """Give the player's hand, with the rack in the phone's shape. Between rounds there is none."""
        if not (hand := self._current_hand()):
            yield None
            return
        draft = hand.editor.draft
        sets, shape = draft.sets, draft.shape
        draft.shape = _shape_for(draft)
        yield hand
        if draft is self._draft_on_terminal():
            draft.shape = shape
        if draft.sets != sets and isinstance(self._session.phase, Playing):
            self._session.phase.editor.drop_picks()  # what the mouse was holding may have moved

    def mark_turn_begun(self) -> None:
        """Note that the player has touched a tile, so that the turn before can no longer be taken back."""
        self._session.keeper.open_turn().is_begun = True

    def end_turn(self) -> None:
        """End the turn, or raise `IllegalMove`."""
        assert isinstance(self._session.phase, Playing)
        self._session.phase.end_turn()

    def draw(self) -> None:
        """Draw or pass, or raise `IllegalMove`. The turn is then over, as the phone shows the new tile."""
        assert isinstance(self._session.phase, Playing)
        self._session.phase.draw()
        phase = self._session.phase
        if isinstance(phase, Drawn):
            phase.go_on()

    def _current_hand(self) -> Hand | None:
        phase, keeper = self._session.phase, self._session.keeper
        if not (self.is_paired and phase.overview.in_round):
            return None
        seat = phase.overview.roster.seated.index(self.player)
        draft, hand = keeper.draft_of(seat), self._hand
        is_turn = isinstance(phase, Playing) and phase.editor.draft is draft and phase.clock.is_running
        has_hints = phase.overview.roster.seats[seat].hints
        if not hand or (hand.editor.draft, hand.is_turn, hand.has_hints) != (draft, is_turn, has_hints):
            view = view_of(self._session.file.match.rounds[-1], seat)
            hand = self._hand = Hand(TurnEditor(draft), is_turn, view.newly_drawn, has_hints)
            if is_turn and has_hints:
                hand.hints = Hints(hand.editor, ending=round_is_ending(view))
        return hand

    def _draft_on_terminal(self) -> Draft | None:
        """Return this player's draft if the terminal is showing its rack."""
        phase = self._session.phase
        if isinstance(phase, PhoneTurn) or not isinstance(phase, Playing | Drawn | ComputerTurn):
            return None
        editor = phase.own_rack if isinstance(phase, ComputerTurn) else phase.editor
        seat = phase.view.seat
        return (
            editor.draft
            if editor and seat is not None and phase.overview.roster.seated[seat] == self.player
            else None
        )


def _shape_for(draft: Draft) -> RackShape:
    """Return a shape with some room to spare, and with every row that the player has used."""
    needed = -(-(len(draft.position.rack) + SPARE_SLOTS) // RACK_COLUMNS)
    return RackShape(max([needed, *(row + 1 for row, _ in draft.order.places)]), RACK_COLUMNS)
