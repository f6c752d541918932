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
from rummikub_tui.session.phases import PadStart, PadTurn, RoundOver
from rummikub_tui.session.turn_keeper import LEAST_SECONDS, AutoSaver
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.matches.turn_file import RackOrder, SavedPadTurn, SavedTurn

MORE_SECONDS = 30
# The turn file is small, so it keeps only the latest of these.
TURNS_SAVED, TYPED_ROUNDS_SAVED = 20, 5


class _Turn(NamedTuple):
    player: int
    clock: Clock


class PadSession:
    """Moves a score pad from phase to phase.

    The match hears of a round only when it is recorded. Until then the turn file keeps the clock, the turns
    that can be taken back, and the racks that have been typed.
    """

    phase: PadStart | PadTurn | RoundOver

    def __init__(self, file: MatchFile, time: Time) -> None:
        self.file = file
        self.guard = InputGuard(time)
        self._time = time
        self._saver = AutoSaver(file, time)
        self._turns: list[_Turn] = []  # of the round under way, so that passing on can be undone
        self._typed: dict[int, tuple[str, ...]] = {}
        self._menu = MatchMenu(self._overview, self._agree, self._seat_to_take_back, self._take_back)
        if file.saved_turn and file.has_its_turn:
            self._restore(file.saved_turn)
        self._in_round = bool(self._turns) or not (file.match.scored or file.match.finished)
        self._show(paused=True)

    def tick(self) -> None:
        """Let time pass, and stop the clock if the machine has slept."""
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
        if self._in_round:
            return overview._replace(round_number=overview.round_number + 1, last_round=None)
        return overview

    def _pad_rounds(self) -> PadRounds:
        match, rounds = self._match, range(len(self._match.scored) + self._in_round)
        return PadRounds(
            match.setup.rules,
            tuple(tuple(map(shown_name, match.roster_in(index).names)) for index in rounds),
            tuple(scored.leftovers for scored in match.scored),
            self._write,
            self._remove,
            self._typed,
        )

    def _seat_of(self, turn: _Turn) -> int:
        return self._match.roster.seated.index(turn.player)

    def _turn_of(self, seat: int, used: float = 0.0, given: float = 0.0) -> _Turn:
        clock = Clock.for_turn(self._time, self._match.setup_now.seconds_for(seat), used, given)
        return _Turn(self._match.roster.seated[seat], clock)

    def _show(self, *, paused: bool = False) -> None:
        """Make the phase anew after a change. Its scene runs the clock, unless that is paused."""
        if self._turns:
            turn = self._turns[-1]
            turn.clock.stop()
            self.phase = PadTurn(
                self._overview(),
                self._menu,
                self._seat_of(turn),
                turn.clock,
                paused,
                self._pad_rounds(),
                pass_to=self._pass_to,
                go_on=self._show,
                give_time=self._give_time,
            )
        elif self._in_round:
            self.phase = PadStart(self._overview(), self._menu, self._pad_rounds(), start_with=self._pass_to)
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
        if self._turns:
            self._turns[-1].clock.stop()
        self._turns.append(self._turn_of(seat))
        self._show()

    def _seat_to_take_back(self) -> int | Message:
        if len(self._turns) < 2:
            return Message("There is no turn to take back.")
        return self._seat_of(self._turns[-2])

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
            self._turns, self._in_round = [], False
            self._show()

    def _remove(self, index: int) -> None:
        self._agree(RemoveRound(index))
        # What was typed for later rounds follows them to their new numbers.
        kept = {at - (at > index): racks for at, racks in self._typed.items() if at != index}
        self._typed.clear()
        self._typed.update(kept)

    def _agree(self, agreement: Agreement) -> None:
        seated_before = self._match.roster.seated
        self.file.record(agreement)
        match, this_round = self._match, len(self._match.scored)
        if isinstance(agreement, Join | Leave) and this_round in self._typed:
            # What was typed follows its player to their new seat.
            typed = dict(zip(seated_before, self._typed[this_round], strict=False))
            self._typed[this_round] = tuple(typed.get(player, "") for player in match.roster.seated)
        self._in_round = not match.finished and (self._in_round or not match.scored)
        self._turns = [turn for turn in self._turns if self._in_round and turn.player in match.roster.seated]
        for turn in self._turns:
            turn.clock.set_limit(match.setup_now.seconds_for(self._seat_of(turn)), LEAST_SECONDS)
        self._show()

    def _next_round(self) -> None:
        if self._match.finished:
            self.file.record(OneMoreRound())
        self._in_round = True
        self._show()

    def _save(self) -> None:
        turns = [
            SavedPadTurn(self._seat_of(turn), 1000 * int(turn.clock.used), round(1000 * turn.clock.given))
            for turn in self._turns[-TURNS_SAVED:]
        ]
        seat, used, given = turns.pop() if turns else (None, 0, 0)
        self._saver.save(
            SavedTurn(
                self.file.event_count,
                (RackOrder(),) * len(self._match.roster.players),
                milliseconds_used=used,
                milliseconds_given=given,
                pad_seat=seat,
                pad_earlier=tuple(turns),
                pad_typed=tuple(sorted(self._typed.items())[-TYPED_ROUNDS_SAVED:]),
            )
        )

    def _restore(self, saved: SavedTurn) -> None:
        self._typed.update(saved.pad_typed)
        if saved.pad_seat is not None and not self._match.finished:
            latest = SavedPadTurn(saved.pad_seat, saved.milliseconds_used, saved.milliseconds_given)
            self._turns = [
                self._turn_of(seat, used / 1000, given / 1000)
                for seat, used, given in (*saved.pad_earlier, latest)
                if seat < len(self._match.roster.seated)
            ]
