"""A match at this terminal: whose turn it is, what may be shown, and what happens next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rummikub_tui.engine.agreements import FinishNow, OneMoreRound
from rummikub_tui.engine.match import Match, next_deal
from rummikub_tui.engine.round import Draw, Move, Play, Round, TimeOut
from rummikub_tui.engine.view import view_of
from rummikub_tui.players import choose_move
from rummikub_tui.session.clock import Clock, Guard, Time
from rummikub_tui.session.phases import ComputerTurn, Cover, Phase, Playing, RoundOver, ShowingDraw
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.hints import Hints
from rummikub_tui.session.turn.pieces import tiles_of
from rummikub_tui.session.turn.workbench import Workbench
from rummikub_tui.solver import Step, round_is_ending, steps_to
from rummikub_tui.storage.match_file import MatchFile
from rummikub_tui.storage.turn_file import RackOrder, SavedLayout, Unfinished

SHOW_DRAW_SECONDS = 2.8
RETRY_SECONDS = 1.0
COMPUTER_PAUSE_SECONDS = 0.6
COMPUTER_STEP_SECONDS = 2.0
COMPUTER_DRAW_SECONDS = 1.2


class Sitting:
    def __init__(self, file: MatchFile, time: Time) -> None:
        self.file = file
        self.guard = Guard(time)
        self.orders = [RackOrder()] * len(file.match.setup.seats)
        self.layout: SavedLayout | None = None  # the screen's own business, kept here to be saved
        self.phase: Phase = RoundOver()
        self._time = time
        self._turn: Playing | None = None  # outlives a pause
        self._timed_out = False  # and nobody has lifted a cover since
        self._saved: Unfinished | None = None
        self._retry_at = 0.0
        self._restore(file.unfinished)
        if not self.match.rounds:
            self.next_round()
        elif self.match.in_round:
            self._cover()

    @property
    def match(self) -> Match:
        return self.file.match

    @property
    def round(self) -> Round:
        return self.match.rounds[-1]

    def lift_cover(self) -> None:
        self._timed_out = False
        self.file.notices.clear()
        self._begin_turn()

    def pause(self) -> None:
        if self._turn:
            self._turn.clock.stop()
            self._turn.bench.calm()
            self._cover()

    def end_turn(self) -> None:
        assert self._turn
        self._record(Play(self._turn.bench.draft.table))
        self._go_on()

    def draw(self) -> None:
        seat = self.round.to_play
        self._record(Draw())
        if self.round.turns[-1].drawn:
            self.phase = ShowingDraw(view_of(self.round, seat), self._time.steady() + SHOW_DRAW_SECONDS)
        else:
            self._go_on()

    def computer_thought(self) -> Callable[[], Play | Draw]:
        """The thinking, to be run off the UI thread. It can reach nothing but the computer's own view."""
        seat = self.round.to_play
        level = self.match.setup.seats[seat].computer
        assert level
        return partial(choose_move, level, view_of(self.round, seat))

    def computer_moves(self, move: Play | Draw) -> None:
        """The move is saved at once. What follows only shows it."""
        assert isinstance(self.phase, ComputerTurn)
        before = self.round.table
        self._record(move)
        self.phase.steps = (
            steps_to(before, move.table) if isinstance(move, Play) else (Step((), None, (), before, before),)
        )
        self.phase.next_at = self._time.steady() + COMPUTER_PAUSE_SECONDS

    def skip(self, *, to_cover: bool = False) -> None:
        """Cut short the showing of a drawn tile or of a computer's move."""
        phase = self.phase
        if isinstance(phase, ShowingDraw) or (isinstance(phase, ComputerTurn) and phase.steps):
            self._go_on(to_cover=to_cover)

    def next_round(self) -> None:
        if self.match.finished:
            self.file.record(OneMoreRound())
        self.file.record(next_deal(self.match, self.file.dealer))
        self.orders = [RackOrder() if order.sort == "own" else order for order in self.orders]
        self._timed_out = False
        self._cover()

    def finish_now(self) -> None:
        self.file.record(FinishNow())
        self._go_on()

    def tick(self) -> None:
        """Let time pass. Called often, and before every key, so that no late key can count."""
        phase, now = self.phase, self._time.steady()
        if isinstance(phase, Playing):
            if phase.clock.look():
                self.pause()
            elif phase.clock.left == 0:
                self._record(TimeOut(phase.bench.draft.table))
                self._timed_out = True
                self.guard.deafen()
                self._go_on()
        elif isinstance(phase, ShowingDraw) and now >= phase.until:
            self._go_on()
        elif isinstance(phase, ComputerTurn) and phase.steps and now >= phase.next_at:
            if phase.shown == len(phase.steps):
                self._go_on()
            else:
                phase.shown += 1
                drew = phase.table == phase.view.table
                phase.next_at = now + (COMPUTER_DRAW_SECONDS if drew else COMPUTER_STEP_SECONDS)
        self._save_unfinished(exactly=False)

    def close(self) -> None:
        if self._turn:
            self._turn.clock.stop()
        self._save_unfinished(exactly=True)
        self.file.close()

    @property
    def _lone_human(self) -> int | None:
        humans = [index for index, seat in enumerate(self.match.setup.seats) if not seat.computer]
        return humans[0] if len(humans) == 1 else None

    def _record(self, move: Move) -> None:
        seat = self.round.to_play
        self.file.record(move)
        if self._turn and (draft := self._turn.bench.draft).sort == "own":
            kept = draft.rack if self.round.turns[-1].played else draft.slots
            self.orders[seat] = RackOrder("own", tiles_of(kept))
        elif self._turn:
            self.orders[seat] = self._turn.bench.draft.order
        self._turn = None

    def _go_on(self, *, to_cover: bool = False) -> None:
        is_computer = self.match.setup.seats[self.round.to_play].computer
        nobody_to_hide_from = self._lone_human is not None and not self._timed_out
        if self.round.result:
            self.guard.touch()
            self.phase = RoundOver()
        elif (is_computer or nobody_to_hide_from) and not to_cover:
            self._begin_turn()
        else:
            self._cover()

    def _cover(self) -> None:
        self.guard.touch()
        self.phase = Cover(view_of(self.round, None), self._turn is not None, self._timed_out)

    def _begin_turn(self) -> None:
        if self.match.setup.seats[self.round.to_play].computer:
            self.phase = ComputerTurn(view_of(self.round, None if self._timed_out else self._lone_human))
        else:
            self.phase = self._turn = self._turn or self._new_turn()
            self._turn.clock.start()

    def _new_turn(self) -> Playing:
        seat, setup = self.round.to_play, self.match.setup
        view = view_of(self.round, seat)
        bench = Workbench(Draft(view.position, view.rules, self.orders[seat]))
        hints = Hints(bench, ending=round_is_ending(view)) if setup.seats[seat].hints else None
        return Playing(view, bench, Clock(self._time, setup.seconds_for(seat)), hints)

    def _restore(self, unfinished: Unfinished | None) -> None:
        if unfinished is None or len(unfinished.orders) != len(self.orders):
            return
        self.orders = list(unfinished.orders)
        is_this_turn = self.match.in_round and unfinished.after_events == self.file.event_count
        self.layout = unfinished.layout if is_this_turn else None
        if (
            is_this_turn
            and unfinished.table is not None
            and not self.match.setup.seats[self.round.to_play].computer
        ):
            self._turn = self._new_turn()
            self._turn.clock.used = unfinished.milliseconds_used / 1000
            if self._turn.bench.draft.can_lay(unfinished.table):
                self._turn.bench.draft.lay(unfinished.table)

    def _save_unfinished(self, *, exactly: bool) -> None:
        """Save on every change of the table, and once for each second on the clock."""
        unfinished = Unfinished(self.file.event_count, tuple(self.orders), layout=self.layout)
        if turn := self._turn:
            orders = [*self.orders]
            orders[self.round.to_play] = turn.bench.draft.order
            # Rounded up, so that killing the game never wins time.
            used = round(turn.clock.used * 1000) if exactly else (int(turn.clock.used) + 1) * 1000
            used = used if turn.clock.limit else 0
            unfinished = replace(
                unfinished, orders=tuple(orders), table=turn.bench.draft.table, milliseconds_used=used
            )
        now = self._time.steady()
        if unfinished != self._saved or exactly or now >= self._retry_at:
            self._saved, self._retry_at = unfinished, now + RETRY_SECONDS
            self.file.save(unfinished)
