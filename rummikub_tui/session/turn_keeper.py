"""What a match has besides its events: the turn under way, the racks' orders, and how the last turn was left.

It is kept in the turn file, so that it outlives the process.
"""

import math
from dataclasses import dataclass

from rummikub_tui.engine.match import Match
from rummikub_tui.engine.round import Draw, TimeOut, Turn
from rummikub_tui.engine.tiles import Table
from rummikub_tui.engine.view import View, view_of
from rummikub_tui.session.clock import Clock, Time
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.editor import TurnEditor
from rummikub_tui.session.turn.hints import Hints
from rummikub_tui.solver import round_is_ending
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.matches.turn_file import LeftTurn, RackOrder, SavedLayout, SavedTurn

LEAST_SECONDS = 15  # for a turn that was taken back, or whose clock was changed
SAVE_SECONDS = 1.0


class AutoSaver:
    """Saves on every change, and once a second besides, to retry a failed save and notice another machine."""

    def __init__(self, file: MatchFile, time: Time) -> None:
        self._file, self._time = file, time
        self._saved: SavedTurn | None = None
        self._save_at = 0.0

    def save(self, saved_turn: SavedTurn, *, at_once: bool = False) -> None:
        now = self._time.steady()
        # The layout follows each move a frame later. It can wait, so that a move is written once.
        essentials = saved_turn._replace(layout=None)
        if at_once or essentials != self._saved or now >= self._save_at:
            self._saved, self._save_at = essentials, now + SAVE_SECONDS
            self._file.save(saved_turn)


@dataclass
class OpenTurn:
    """A person's turn, from when their rack is uncovered. It outlives a pause."""

    view: View
    editor: TurnEditor
    clock: Clock
    hints: Hints
    is_begun: bool = True  # on a phone, not until a tile is touched


class TurnKeeper:
    """Opens and closes people's turns, and saves and restores them."""

    def __init__(self, file: MatchFile, time: Time) -> None:
        self.turn: OpenTurn | None = None
        self.layout: SavedLayout | None = None  # the screen's own business, kept here to be saved
        self._file = file
        self._time = time
        self._orders: dict[int, RackOrder] = {}  # by player
        self._drafts: dict[int, Draft] = {}  # the latest of each player, which holds their newest order
        self._left: LeftTurn | None = None
        self._saver = AutoSaver(file, time)
        if file.saved_turn:
            self._restore(file.saved_turn)

    @property
    def _match(self) -> Match:
        return self._file.match

    def editor_for(self, view: View) -> TurnEditor:
        """Return an editor with the view's rack in its player's order, and keep any new order."""
        return TurnEditor(self._new_draft(view, rack_only=view.seat != view.to_play))

    def draft_of(self, seat: int) -> Draft:
        """Return the draft of a seat's open turn, or else one in which its rack can only be arranged.

        That one lasts until the rack changes, so that other people's moves disturb no plan.
        """
        if self.turn and self.turn.view.seat == seat:
            return self.turn.editor.draft
        state = self._match.rounds[-1]
        draft = self._drafts.get(self._match.roster.seated[seat])
        if draft and draft.rack_only and draft.position.rack == state.racks[seat]:
            return draft
        return self._new_draft(view_of(state, seat), rack_only=True)

    def open_turn(self) -> OpenTurn:
        if self.turn is None:
            state = self._match.rounds[-1]
            view = view_of(state, state.to_play)
            editor, clock = self.editor_for(view), Clock.for_turn(self._time, self._seconds(state.to_play))
            self.turn = OpenTurn(view, editor, clock, Hints(editor, ending=round_is_ending(view)))
        return self.turn

    def close_turn(self) -> None:
        """End the open turn once its move is recorded, and remember how it was left for taking back."""
        if self.turn:
            index, table = len(self._match.rounds[-1].turns) - 1, self.turn.editor.draft.table
            clock = self.turn.clock
            self._left = LeftTurn(index, table, _milliseconds(clock.used), _milliseconds(clock.given))
        self.turn = None

    def reopen(self, turn: Turn) -> None:
        """Give a turn that was taken back to its player, as they left it."""
        left, self.turn, self._left = self._left, None, None
        if left and left.index == len(self._match.rounds[-1].turns):
            self._lay(left.table, left.milliseconds_used, left.milliseconds_given)
        else:  # the turn file was lost, or is older than taking back
            seconds_used = self._seconds(turn.seat) if isinstance(turn.move, TimeOut) else 0
            self._lay(turn.table if isinstance(turn.move, Draw) else turn.move.table, 1000 * seconds_used)
        self.open_turn().clock.leave_at_least(LEAST_SECONDS)

    def follow_clock_rule(self) -> None:
        """Give the open turn the limit that now holds for its seat."""
        if self.turn:
            self.turn.clock.set_limit(self._seconds(self._match.rounds[-1].to_play), LEAST_SECONDS)

    def clear(self) -> None:
        """Forget the round that is over. A way of sorting lasts, but an order of one's own does not."""
        self._orders = {player: order for player, order in self._orders_now().items() if order.sort != "own"}
        self._drafts.clear()
        self.turn = self._left = self.layout = None

    def save(self, *, exactly: bool = False) -> None:
        orders, table, used, given = self._orders_now(), None, 0, 0
        if self.turn:
            table, clock = self.turn.editor.draft.table, self.turn.clock
            # The time used is rounded up, so that killing the game never wins time.
            used = _milliseconds(clock.used if exactly else math.ceil(clock.used))
            given = _milliseconds(clock.given)
        racks = tuple(orders.get(player, RackOrder()) for player in range(len(self._match.roster.players)))
        saved_turn = SavedTurn(
            self._file.event_count,
            racks,
            table,
            used,
            self.layout,
            last_turn=self._left,
            milliseconds_given=given,
        )
        self._saver.save(saved_turn, at_once=exactly)

    def _orders_now(self) -> dict[int, RackOrder]:
        return self._orders | {player: draft.order for player, draft in self._drafts.items()}

    def _new_draft(self, view: View, *, rack_only: bool) -> Draft:
        assert view.seat is not None
        player = self._match.roster.seated[view.seat]
        order = self._orders_now().get(player, RackOrder())
        self._drafts[player] = Draft(view.position, view.rules, order, rack_only=rack_only)
        return self._drafts[player]

    def _seconds(self, seat: int) -> int:
        return self._match.setup_now.seconds_for(seat)

    def _lay(self, table: Table, milliseconds_used: int, milliseconds_given: int = 0) -> None:
        turn = self.open_turn()
        turn.clock.used, turn.clock.given = milliseconds_used / 1000, milliseconds_given / 1000
        if turn.editor.draft.can_lay(table):
            turn.editor.draft.lay(table)

    def _restore(self, saved_turn: SavedTurn) -> None:
        self._orders = dict(enumerate(saved_turn.orders))
        if self._match.in_round and self._file.has_its_turn:
            self.layout, self._left = saved_turn.layout, saved_turn.last_turn
            if saved_turn.table is not None:
                self._lay(saved_turn.table, saved_turn.milliseconds_used, saved_turn.milliseconds_given)


def _milliseconds(seconds: float) -> int:
    return round(seconds * 1000)
