"""A match of several rounds, and `advance`, the one function that changes it."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rummikub_tui.engine.agreements import (
    Agreement,
    CorrectRound,
    FinishNow,
    Join,
    Leave,
    Note,
    OneMoreRound,
    RemoveRound,
    SeatChange,
    SetMatchClock,
    SetRoundLimit,
    TakeBack,
)
from rummikub_tui.engine.deal import Deal, Dealer
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.notes import NoteLog
from rummikub_tui.engine.pad import Leftover, RecordRound, score_leftovers
from rummikub_tui.engine.refusals import IllegalMove, Reason, Refusal
from rummikub_tui.engine.roster import Roster
from rummikub_tui.engine.round import Move, Round, make_move, start_round, take_back
from rummikub_tui.engine.rules import require_seconds
from rummikub_tui.engine.scoring import Result
from rummikub_tui.engine.setup import ROUNDS, Setup, require_rounds

Event = Deal | Move | RecordRound | Agreement

_FINISHED = Message("The match is already over.")


class ScoredRound(NamedTuple):
    """A round that counts in the ledger."""

    roster: Roster  # as it was when the round ended
    result: Result  # by seat
    leftovers: tuple[Leftover, ...] = ()  # by seat, on the score pad

    def score_of(self, player: int) -> int:
        """Return the player's score in this round, which is 0 if they sat it out."""
        seated = self.roster.seated
        return self.result.scores[seated.index(player)] if player in seated else 0


@dataclass(frozen=True)
class Match:
    """All that has come of a match's events so far."""

    setup: Setup  # as the match began
    roster: Roster
    round_limit: int
    seconds: int  # the match's clock now
    rounds: tuple[Round, ...] = ()  # none on the score pad. Only the last can be without a result
    scored: tuple[ScoredRound, ...] = ()
    note_log: NoteLog = field(default_factory=NoteLog)
    deals: int = 0  # a round that was given up has used one too
    in_round: bool = False
    past_points: bool = False  # the score was reached, and the table chose to play on
    cut_short: bool = False  # the last word on the match's length was to finish now

    @property
    def notes(self) -> tuple[Note, ...]:
        """Return what has been agreed, oldest first."""
        return self.note_log.notes

    @property
    def totals(self) -> tuple[int, ...]:
        """Return each player's total, in the order of their numbers."""
        players = range(len(self.roster.players))
        return tuple(sum(scored.score_of(player) for scored in self.scored) for player in players)

    @property
    def points_to_go(self) -> int | None:
        """Return what the highest total lacks of the score that ends the match, or None if no score does."""
        points = self.setup.rules.points
        return None if points is None or self.past_points else max(0, points - max(self.totals))

    @property
    def finished(self) -> bool:
        return len(self.scored) == self.round_limit or self.points_to_go == 0

    @property
    def can_be_extended(self) -> bool:
        return self.finished and len(self.scored) + 1 in ROUNDS

    @property
    def setup_now(self) -> Setup:
        rules = replace(self.setup.rules, seconds=self.seconds)
        return replace(
            self.setup, seats=self.roster.seats, rules=rules, rounds=max(self.round_limit, ROUNDS[0])
        )

    @property
    def rematch_setup(self) -> Setup:
        """Return the set-up for a rematch: the seats as they ended, and the rounds as first agreed."""
        return replace(self.setup_now, rounds=self.setup.rounds)

    def roster_in(self, round_index: int) -> Roster:
        """Return who sat where in a round, under the names that they have now."""
        then = self.scored[round_index].roster if round_index < len(self.scored) else self.roster
        players = (
            replace(seat, name=now.name) for seat, now in zip(then.players, self.roster.players, strict=False)
        )
        return replace(then, players=tuple(players))

    def notes_in(self, round_index: int) -> tuple[Note, ...]:
        """Return what was agreed while this round was under way."""
        notes: list[Note] = []
        for note in self.notes:
            if note.rounds_scored == round_index and note.turns_played is not None:
                notes.append(note)
            elif note.rounds_scored == round_index and isinstance(
                note.agreement, OneMoreRound | SetRoundLimit
            ):
                notes.clear()  # any so far are of a round that was given up
        return tuple(notes)


def start_match(setup: Setup) -> Match:
    return Match(
        setup, Roster(setup.seats, tuple(range(len(setup.seats)))), setup.rounds, setup.rules.seconds
    )


def next_deal(match: Match, dealer: Dealer) -> Deal:
    return dealer.deal(match.deals, len(match.roster.seated))


def advance(match: Match, event: Event) -> Match:
    """Return the match after the event. People, computers, loading and replay all come through here.

    Raises IllegalMove for a move and BadInput for anything else that cannot be.
    """
    if isinstance(event, Agreement):
        return _noted(match, event, _agree(match, event))
    between_rounds = not match.in_round and not match.finished
    if isinstance(event, Deal) and between_rounds and not match.setup.real_tiles:
        state = start_round(event, len(match.roster.seated), match.setup.rules)
        return replace(match, rounds=(*match.rounds, state), deals=match.deals + 1, in_round=True)
    if isinstance(event, RecordRound) and between_rounds and match.setup.real_tiles:
        return replace(match, scored=(*match.scored, _written_down(match, match.roster, event.racks)))
    if isinstance(event, Move) and match.in_round:
        state = make_move(match.rounds[-1], event)
        scored = (*match.scored, ScoredRound(match.roster, state.result)) if state.result else match.scored
        return replace(match, rounds=(*match.rounds[:-1], state), scored=scored, in_round=not state.result)
    raise IllegalMove(Refusal(Reason.OUT_OF_TURN))


def _agree(match: Match, agreement: Agreement) -> Match:
    played = len(match.scored)
    match agreement:
        case TakeBack(turns, places):
            _require(match.in_round, Message("A turn that ended the round cannot be taken back."))
            return replace(match, rounds=(*match.rounds[:-1], take_back(match.rounds[-1], turns, places)))
        case Join(seat, place):
            _require(not match.in_round, Message("Someone can join only between rounds."))
            _require(not match.finished, _FINISHED)
            return _with_roster(match, match.roster.joined(seat, place, match.setup.seat_limits[-1]))
        case Leave(player):
            _require(
                not match.in_round,
                Message("Someone can leave only between rounds. A computer can take their seat until then."),
            )
            _require(not match.finished, _FINISHED)
            return _with_roster(match, match.roster.left(player))
        case SetRoundLimit(rounds):
            _require(not match.in_round, Message("The number of rounds can change only between rounds."))
            require_rounds(rounds)
            _require(
                rounds >= played,
                Message("There cannot be fewer rounds than the {played} already played.", played=played),
            )
            return _with_limit(match, rounds)
        case FinishNow():
            _require(not match.finished, _FINISHED)
            return replace(match, round_limit=played, in_round=False)
        case OneMoreRound():
            _require(match.finished, Message("The match is not over yet."))
            _require(match.can_be_extended, Message("A match has at most {most} rounds.", most=ROUNDS[-1]))
            past_points = match.past_points or match.points_to_go == 0
            return _with_limit(replace(match, past_points=past_points), played + 1)
        case SetMatchClock(seconds):
            require_seconds(seconds)
            return replace(match, seconds=seconds, roster=match.roster.without_own_clocks())
        case RemoveRound(index):
            _require(
                match.setup.real_tiles and index in range(played),
                Message("Only a round that was written on the score pad can be removed."),
            )
            return _without_round(match, index)
        case CorrectRound(index, racks):
            _require(
                match.setup.real_tiles and index in range(played),
                Message("Only a round that was written on the score pad can be corrected."),
            )
            corrected = _written_down(match, match.scored[index].roster, racks)
            return replace(match, scored=(*match.scored[:index], corrected, *match.scored[index + 1 :]))
    return _with_roster(match, match.roster.changed(agreement))


def _noted(before: Match, agreement: Agreement, after: Match) -> Match:
    if after == before:
        return before
    name = before.roster.players[agreement.player].name if isinstance(agreement, SeatChange | Leave) else ""
    turns = len(after.rounds[-1].turns) if before.in_round else None
    if isinstance(agreement, TakeBack):
        name = after.roster.names[after.rounds[-1].to_play]
    if isinstance(agreement, FinishNow | OneMoreRound | SetRoundLimit):
        after = replace(after, cut_short=isinstance(agreement, FinishNow))
    return replace(after, note_log=after.note_log.with_note(Note(agreement, len(after.scored), turns, name)))


def _with_limit(match: Match, limit: int) -> Match:
    """Return the match with another round limit.

    If play goes on, a round that was given up is forgotten, and the next deal takes its number.
    """
    if limit == match.round_limit:
        return match
    return replace(match, round_limit=limit, rounds=match.rounds[: len(match.scored)])


def _without_round(match: Match, index: int) -> Match:
    """Return the match without a scored round, which is played again unless the table agreed to finish."""
    scored = (*match.scored[:index], *match.scored[index + 1 :])
    return replace(match, scored=scored, round_limit=match.round_limit - match.cut_short)


def _with_roster(match: Match, roster: Roster) -> Match:
    replace(match.setup, seats=roster.seats)  # refuses seats that a match could not begin with
    return replace(match, roster=roster)


def _written_down(match: Match, roster: Roster, racks: tuple[Leftover, ...]) -> ScoredRound:
    if len(racks) != len(roster.seated):
        raise BadInput("A round needs a rack for each of its {players} players.", players=len(roster.seated))
    return ScoredRound(roster, score_leftovers(racks, match.setup.rules.joker_penalty), racks)


def _require(holds: bool, why_not: Message) -> None:
    if not holds:
        raise BadInput(why_not)
