"""A match at this terminal: whose turn it is, what may be shown, and what happens next."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import ParamSpec, TypeGuard

from rummikub_tui.engine.agreements import Agreement, Leave, OneMoreRound, SetComputer
from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.match import Match, next_deal
from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.round import Draw, Move, Play, Round, taking_back, timing_out
from rummikub_tui.engine.view import view_of
from rummikub_tui.players import choose_move
from rummikub_tui.session.clock import InputGuard, Time
from rummikub_tui.session.overview import MatchMenu, Overview, overview_of
from rummikub_tui.session.phases import (
    ComputerTurn,
    Cover,
    Covered,
    Drawn,
    Phase,
    PhoneTurn,
    Playing,
    RoundOver,
)
from rummikub_tui.session.taking_back import turns_to_take_back
from rummikub_tui.session.turn.table_editor import TableEditor
from rummikub_tui.session.turn_keeper import TurnKeeper
from rummikub_tui.solver import steps_to
from rummikub_tui.storage.matches.match_file import MatchFile

P = ParamSpec("P")

# How long a computer's move stays on the screen.
BEFORE_STEPS_SECONDS, STEP_SECONDS, DRAW_SECONDS = 0.6, 2.0, 1.6


class Pace(Enum):
    """A factor on the seconds for which a computer's move is shown."""

    SLOW = 1.75
    NORMAL = 1.0
    FAST = 0.4


class MatchSession:
    """Moves a match from phase to phase. Screens see only the `phase`, and act through it."""

    phase: Phase

    def __init__(self, file: MatchFile, time: Time, pace: Pace = Pace.NORMAL) -> None:
        self.file = file
        self.keeper = TurnKeeper(file, time)
        self.guard = InputGuard(time)
        self.pace = pace
        self.phones: dict[int, bool] = {}  # the players who have a phone, and whether it is connected
        self._time = time
        self._timed_out = False  # and no person has lifted their cover since
        # Whoever gave up their seat may be at the keys, until a person lifts their own cover.
        self._seat_changed_hands = any(_gives_up_a_seat(note.agreement) for note in self._match.notes)
        self._menu = MatchMenu(self._overview, self._agree, self._seat_to_take_back, self._take_back)
        if self._match.rounds or self._match.notes:
            self._cover()
        else:
            self._next_round()

    def tick(self) -> None:
        """Let time pass. Called often, and before every key, so that no late key can count."""
        phase = self.phase
        if isinstance(phase, Playing | Drawn):
            if phase.clock.look():
                self.pause()
            elif phase.clock.left == 0:
                self._time_out(phase)
        elif isinstance(phase, ComputerTurn):
            self._show_next_step(phase)
        self._follow_phones()
        self.keeper.save()

    def pause(self) -> None:
        """Cover the racks in mid-turn, when there is no telling who will come to the keys."""
        phase = self.phase
        if isinstance(phase, Playing | Drawn):
            phase.clock.stop()
        self._cover()
        if isinstance(phase, Drawn) and isinstance(self.phase, Cover):
            # The turn has passed on, but the player who drew has not finished looking.
            seat, lift = self._round.turns[-1].seat, self._offer(partial(self._return_to, phase))
            self.phase = replace(self.phase, seat=seat, why=Covered.PAUSE, opens_on=seat, lift=lift)

    def close(self) -> None:
        if self.keeper.turn:
            self.keeper.turn.clock.stop()
        self.keeper.save(exactly=True)
        self.file.close()

    @property
    def _match(self) -> Match:
        return self.file.match

    @property
    def _round(self) -> Round:
        return self._match.rounds[-1]

    @property
    def _lone_person(self) -> int | None:
        """Return the seat of the only person at the table, who has nobody to hide from, or None."""
        people = [index for index, seat in enumerate(self._match.roster.seats) if not seat.computer]
        needs_cover = self._timed_out or self._seat_changed_hands or self.phones
        return people[0] if len(people) == 1 and not needs_cover else None

    def _phone_is_in(self, seat: int) -> bool:
        return self.phones.get(self._match.roster.seated[seat], False)

    def _overview(self) -> Overview:
        return overview_of(self._match)

    def _offer(self, action: Callable[P, None]) -> Callable[P, None]:
        """Wrap an action so that it works only while its phase lasts, and saves afterwards.

        A computer's move may come after the phase is over, and is then dropped.
        """

        def offered(*args: P.args, **kwargs: P.kwargs) -> None:
            if offered in vars(self.phase).values():
                action(*args, **kwargs)
                self.keeper.save()

        return offered

    # The phases

    def _go_on(self) -> None:
        if self._match.in_round and (
            self._match.roster.seats[self._round.to_play].computer or self._lone_person is not None
        ):
            self._begin_turn()
        else:
            self._cover()

    def _cover(self, *, taken_back: bool = False, is_news: bool = True) -> None:
        self.guard.touch()
        match, overview = self._match, self._overview()
        if not match.in_round:
            final = view_of(self._round, None) if is_news and overview.last_round else None
            self.phase = RoundOver(
                overview, self._menu, final, match.can_be_extended, self.guard, self._offer(self._next_round)
            )
            return
        to_play = self._round.to_play
        self.phase = Cover(
            overview,
            self._menu,
            view_of(self._round, None),
            to_play,
            Covered.TAKE_BACK if taken_back else Covered.PAUSE if self.keeper.turn else Covered.HAND_OVER,
            self._timed_out,
            self._round.deal.start_draws,
            self._lone_person if match.roster.seats[to_play].computer else to_play,
            self.guard,
            self._offer(self._lift),
        )

    def _begin_turn(self) -> None:
        seat = self._match.roster.seats[self._round.to_play]
        if seat.computer:
            self.keeper.turn = None  # a person's turn that was handed over
            view = view_of(self._round, self._lone_person)
            self.phase = ComputerTurn(
                self._overview(),
                self._menu,
                view,
                None if view.seat is None else self.keeper.editor_for(view),
                self.guard,
                partial(choose_move, seat.computer, view_of(self._round, self._round.to_play)),
                self._offer(self._computer_moves),
                self._offer(self._skip),
            )
            return
        turn = self.keeper.open_turn()
        turn.is_begun = True
        turn.clock.start()
        self.phase = Playing(
            self._overview(),
            self._menu,
            turn.view,
            turn.editor,
            turn.clock,
            turn.hints if seat.hints else None,
            isinstance(self._seat_to_take_back(), int),
            self._offer(lambda: self._end_turn(Play(turn.editor.draft.table))),
            self._offer(self._draw),
        )

    def _begin_phone_turn(self) -> None:
        is_new, turn = self.keeper.turn is None, self.keeper.open_turn()
        turn.is_begun &= not is_new
        turn.editor.drop_picks()
        turn.clock.start()
        self._timed_out = False
        editor = TableEditor(turn.editor.draft)
        self.phase = PhoneTurn(
            self._overview(),
            self._menu,
            view_of(self._round, None),
            editor,
            turn.clock,
            None,
            isinstance(self._seat_to_take_back(), int),
            self._offer(lambda: self._end_turn(Play(editor.draft.table))),
            self._offer(lambda: self._end_turn(Draw())),
            self.guard,
            self._round.deal.start_draws,
        )

    def _follow_phones(self) -> None:
        """Cover a turn whose phone has gone away, and lift a cover that a phone makes needless."""
        phase = self.phase
        if isinstance(phase, PhoneTurn):
            self.keeper.open_turn().is_begun |= bool(phase.editor.picks) or phase.editor.draft.changed
            if not self._phone_is_in(phase.view.to_play):
                self.pause()
        elif isinstance(phase, Cover) and any(self.phones.values()):
            if self._phone_is_in(phase.seat) and phase.seat == phase.view.to_play:
                self._begin_phone_turn()
            elif self._phone_is_in(phase.seat) or phase.opens_on is None:
                self._go_on()

    # The actions

    def _lift(self) -> None:
        self.file.notices.clear()  # the cover has shown them
        if not self._match.roster.seats[self._round.to_play].computer:
            self._timed_out = self._seat_changed_hands = False
        self._begin_turn()

    def _return_to(self, drawn: Drawn) -> None:
        drawn.clock.start()
        self.phase = drawn

    def _end_turn(self, move: Move) -> None:
        self._record(move)
        self._go_on()

    def _draw(self) -> None:
        seat, turn = self._round.to_play, self.keeper.open_turn()
        # Alone against computers the rack stays in sight, so nobody need wait to see the new tile.
        if not self._round.pool or self._lone_person is not None:
            self._end_turn(Draw())
            return
        self._record(Draw())
        view = view_of(self._round, seat)
        editor = self.keeper.editor_for(view)
        self.phase = Drawn(self._overview(), self._menu, view, editor, turn.clock, self._offer(self._go_on))

    def _time_out(self, phase: Playing | Drawn) -> None:
        if isinstance(phase, Playing):
            self._record(timing_out(self._round, phase.editor.draft.table))
        self._timed_out = True
        self.guard.deafen()
        self._go_on()

    def _computer_moves(self, move: Play | Draw) -> None:
        """Record a computer's move at once, and start to show it step by step."""
        turn = self.phase
        assert isinstance(turn, ComputerTurn)
        self._record(move)
        turn.steps = (
            steps_to(turn.view.table, move.table, rules=turn.view.rules) if isinstance(move, Play) else ()
        )
        self._show_for(turn, BEFORE_STEPS_SECONDS if turn.steps else DRAW_SECONDS)

    def _show_next_step(self, turn: ComputerTurn) -> None:
        if turn.steps is None or self._time.steady() < turn.next_at:
            return
        if turn.shown == len(turn.steps):
            self._go_on()
        else:
            turn.shown += 1
            self._show_for(turn, STEP_SECONDS)

    def _show_for(self, turn: ComputerTurn, seconds: float) -> None:
        turn.next_at = self._time.steady() + self.pace.value * seconds

    def _skip(self) -> None:
        if isinstance(self.phase, ComputerTurn) and self.phase.steps is not None:
            self._go_on()

    def _next_round(self) -> None:
        if self._match.finished:
            self.file.record(OneMoreRound())
        self.file.record(next_deal(self._match, self.file.dealer))
        self.keeper.clear()
        self._timed_out = False
        self._cover()

    def _record(self, move: Move) -> None:
        if isinstance(self.phase, PhoneTurn):
            self.file.notices.clear()  # with no cover, the turn has shown them
        self.file.record(move)
        self.keeper.close_turn()

    # What the menu can do, in any phase

    def _agree(self, agreement: Agreement) -> None:
        self.file.record(agreement)
        if _gives_up_a_seat(agreement):
            self._seat_changed_hands = True
            self.phones.pop(agreement.player, None)  # whoever plays the seat next may be somebody else
        phase, match, turn = self.phase, self._match, self.keeper.turn
        if match.in_round:
            self.keeper.follow_clock_rule()
        else:
            self.keeper.clear()
        if isinstance(phase, Playing) and turn and match.in_round and not _gives_up_a_seat(agreement):
            has_hints = match.roster.seats[self._round.to_play].hints and not isinstance(phase, PhoneTurn)
            hints = turn.hints if has_hints else None
            self.phase = replace(phase, overview=self._overview(), hints=hints)
        else:
            self._cover(taken_back=isinstance(phase, Cover) and phase.why is Covered.TAKE_BACK, is_news=False)
        self.keeper.save()

    def _turns_to_take_back(self) -> int | Message:
        return turns_to_take_back(self._match, bool(self.keeper.turn and self.keeper.turn.is_begun))

    def _seat_to_take_back(self) -> int | Message:
        turns = self._turns_to_take_back()
        return turns if isinstance(turns, Message) else self._round.turns[-turns].seat

    def _take_back(self) -> None:
        turns = self._turns_to_take_back()
        if isinstance(turns, Message):
            raise BadInput(turns)
        turn = self._round.turns[-turns]
        chance = Chance("take back", self.file.dealer.seed, self.file.event_count)
        self.file.record(taking_back(self._round, turns, chance))
        self.keeper.reopen(turn)
        self._timed_out = False
        self._cover(taken_back=True)
        self.keeper.save()


def _gives_up_a_seat(agreement: Agreement) -> TypeGuard[SetComputer | Leave]:
    return isinstance(agreement, SetComputer | Leave)
