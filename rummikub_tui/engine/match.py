"""A match of several rounds, and the one door through which it changes."""

from dataclasses import dataclass, replace

from rummikub_tui.engine.deal import Deal
from rummikub_tui.engine.refusals import IllegalMove, Reason, Refusal
from rummikub_tui.engine.round import Draw, Move, Play, Round, TimeOut, make_move, start_round
from rummikub_tui.engine.scoring import Result
from rummikub_tui.engine.setup import ROUNDS, Setup


@dataclass(frozen=True)
class FinishNow:
    """Between rounds, the players agree to stop early."""


@dataclass(frozen=True)
class OneMoreRound:
    """At the end, the players agree to go on."""


Event = Deal | Move | FinishNow | OneMoreRound


@dataclass(frozen=True)
class Match:
    setup: Setup
    rounds: tuple[Round, ...] = ()
    agreements: tuple[tuple[int, FinishNow | OneMoreRound], ...] = ()  # each with the rounds played by then

    @property
    def round_limit(self) -> int:
        if not self.agreements:
            return self.setup.rounds
        played, agreement = self.agreements[-1]
        return played + isinstance(agreement, OneMoreRound)

    @property
    def results(self) -> tuple[Result, ...]:
        return tuple(state.result for state in self.rounds if state.result)

    @property
    def in_round(self) -> bool:
        return bool(self.rounds) and self.rounds[-1].result is None

    @property
    def finished(self) -> bool:
        return not self.in_round and len(self.rounds) == self.round_limit

    @property
    def can_be_extended(self) -> bool:
        return self.finished and self.round_limit + 1 in ROUNDS


def advance(match: Match, event: Event) -> Match:
    """The match after the event. People, computers, loading and replay all come through here."""
    between_rounds = not match.in_round and not match.finished
    match event:
        case Deal() if between_rounds:
            state = start_round(event, len(match.setup.seats), match.setup.rules)
            return replace(match, rounds=(*match.rounds, state))
        case Play() | Draw() | TimeOut() if match.in_round:
            return replace(match, rounds=(*match.rounds[:-1], make_move(match.rounds[-1], event)))
        case FinishNow() if between_rounds and match.rounds:
            return replace(match, agreements=(*match.agreements, (len(match.rounds), event)))
        case OneMoreRound() if match.can_be_extended:
            return replace(match, agreements=(*match.agreements, (len(match.rounds), event)))
    raise IllegalMove(Refusal(Reason.OUT_OF_TURN))
