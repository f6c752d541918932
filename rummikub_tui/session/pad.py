"""The score pad: a clock and a ledger for a game that is played with real tiles."""

from typing import NamedTuple

from rummikub_tui.engine.agreements import Agreement, CorrectRound, Join, Leave, OneMoreRound, RemoveRound
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.match import Match
from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.pad import Leftover, RecordRound
from rummikub_tui.i18n.names import shown_name
from rummikub_tui.session.clock import Clock, InputGuard, Time
from rummikub_tui.session.overview import MatchMenu, Overview, PadRounds, overview_of
from rummikub_tui.session.phases import PadTurn, RoundOver
from rummikub_tui.session.turn_keeper import AutoSaver
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.matches.turn_file import RackOrder, SavedTurn

MORE_SECONDS = 30


class _Turn(NamedTuple):
    player: int
    clock: Clock


class PadSession:
    """The match hears of a round only when it is recorded. Until then the turn file keeps the clock."""

    phase: PadTurn | RoundOver

    def __init__(self, file: MatchFile, time: Time) -> None:
        self.file = file
        self.guard = InputGuard(time)
        self._time = time
        self._saver = AutoSaver(file, time)
        self._turns: list[_Turn] = []  # of the round under way, so that passing on can be undone
        self._typed: dict[int, tuple[str, ...]] = {}
        self._menu = MatchMenu(self._overview, self._agree, self._seat_to_take_back, self._take_back)
        saved = file.saved_turn if file.has_its_turn and not file.match.finished else None
        if saved and saved.pad_seat is not None and saved.pad_seat < len(file.match.roster.seated):
            used, given = saved.milliseconds_used / 1000, saved.milliseconds_given / 1000
            self._turns.append(self._turn_of(saved.pad_seat, used, given))
        elif not (file.match.scored or file.match.finished):
            self._turns.append(self._turn_of(0))
        self._show(paused=bool(saved))

    def tick(self) -> None:
        if self._turns and self._turns[-1].clock.look():
            self._show(paused=True)
        self._save()

    def close(self) -> None:
        if self._turns:
            self._turns[-1].clock.stop()
        self._save()
        self.file.close()

    @property
    def _match(self) -> Match:
        return self.file.match

    def _overview(self) -> Overview:
        overview = overview_of(self._match)
        if self._turns:
            return overview._replace(round_number=overview.round_number + 1, last_round=None)
        return overview

    def _pad_rounds(self) -> PadRounds:
        match, rounds = self._match, range(len(self._match.scored) + bool(self._turns))
        return PadRounds(
            match.setup.rules,
            tuple(tuple(map(shown_name, match.roster_in(index).names)) for index in rounds),
            tuple(scored.leftovers for scored in match.scored),
            self._write,
            self._remove,
            self._typed,
        )

    def _turn_of(self, seat: int, used: float = 0.0, given: float = 0.0) -> _Turn:
        clock = Clock.for_turn(self._time, self._match.setup_now.seconds_for(seat), used, given)
        return _Turn(self._match.roster.seated[seat], clock)

    def _show(self, *, paused: bool = False) -> None:
        """Every change makes a new phase. Its scene runs the clock, unless that is paused."""
        if self._turns:
            player, clock = self._turns[-1]
            clock.stop()
            self.phase = PadTurn(
                self._overview(),
                self._menu,
                self._match.roster.seated.index(player),
                clock,
                paused,
                self._pad_rounds(),
                pass_to=self._pass_to,
                go_on=self._show,
                give_time=self._give_time,
            )
        else:
            self.guard.touch()
            self.phase = RoundOver(
                self._overview(),
                self._menu,
                view=None,
                can_be_extended=self._match.can_be_extended,
                guard=self.guard,
                next_round=self._next_round,
                pad_rounds=self._pad_rounds(),
            )
        self._save()

    def _pass_to(self, seat: int) -> None:
        self.file.notices.clear()  # they have been shown
        self._turns[-1].clock.stop()
        self._turns.append(self._turn_of(seat))
        self._show()

    def _seat_to_take_back(self) -> int | Message:
        if len(self._turns) < 2:
            return Message("There is no turn to take back.")
        return self._match.roster.seated.index(self._turns[-2].player)

    def _take_back(self) -> None:
        if isinstance(why_not := self._seat_to_take_back(), Message):
            raise BadInput(why_not)
        self._turns.pop()
        self._show()

    def _give_time(self) -> None:
        clock = self._turns[-1].clock
        clock.stop()
        clock.leave_at_least(0)  # the time since it ran out is forgiven
        clock.given += MORE_SECONDS
        self._show()

    def _write(self, index: int, racks: tuple[Leftover, ...]) -> None:
        if index < len(self._match.scored):
            self._agree(CorrectRound(index, racks))
        else:
            self.file.record(RecordRound(racks))
            self._turns.clear()
            self._show()

    def _remove(self, index: int) -> None:
        self._agree(RemoveRound(index))
        # What was typed for later rounds follows them to their new numbers.
        kept = {at - (at > index): racks for at, racks in self._typed.items() if at != index}
        self._typed.clear()
        self._typed.update(kept)

    def _agree(self, agreement: Agreement) -> None:
        self.file.record(agreement)
        seated = self._match.roster.seated
        if isinstance(agreement, Join | Leave):  # the fields would belong to other seats
            self._typed.pop(len(self._match.scored), None)
        if self._match.finished:
            self._turns.clear()
        elif self._turns:
            player, clock = self._turns[-1]
            turn = self._turn_of(seated.index(player) if player in seated else 0)
            if (turn.player, turn.clock.limit) == (player, clock.limit):
                turn.clock.used, turn.clock.given = clock.used, clock.given
            self._turns = [turn]
        elif not self._match.scored:  # the only round was removed
            self._turns = [self._turn_of(0)]
        self._show()

    def _next_round(self) -> None:
        if self._match.finished:
            self.file.record(OneMoreRound())
        self._turns = [self._turn_of(0)]
        self._show()

    def _save(self) -> None:
        seat, used, given = None, 0, 0
        if isinstance(self.phase, PadTurn):
            seat, clock = self.phase.seat, self.phase.clock
            used, given = 1000 * int(clock.used), round(1000 * clock.given)
        orders = (RackOrder(),) * len(self._match.roster.players)
        saved_turn = SavedTurn(self.file.event_count, orders, milliseconds_used=used, pad_seat=seat)
        self._saver.save(saved_turn._replace(milliseconds_given=given))
