"""Who leads or has won, and what the table agreed on."""

from collections.abc import Sequence

from rummikub_tui.engine.agreements import (
    CorrectRound,
    FinishNow,
    Join,
    Leave,
    Note,
    OneMoreRound,
    RemoveRound,
    Rename,
    SetClock,
    SetComputer,
    SetHints,
    SetMatchClock,
    SetRoundLimit,
    TakeBack,
)
from rummikub_tui.engine.ledger import Ledger
from rummikub_tui.engine.messages import minutes
from rummikub_tui.engine.rules import NO_CLOCK
from rummikub_tui.engine.setup import ROUNDS, clean_name
from rummikub_tui.i18n.language import all_of, say, say_count
from rummikub_tui.i18n.names import shown_name


def match_verdict(winners: Sequence[str]) -> str:
    if not winners:
        return say("The match ended before a round was scored")
    return say_count("{names} wins the match", "{names} share the match", len(winners), names=all_of(winners))


def ledger_summary(ledger: Ledger) -> str:
    """Return who leads or has won, as a heading with no full stop."""
    leaders = [ledger.players[player] for player in ledger.leaders]
    if ledger.finished:
        return match_verdict(leaders)
    if not leaders:
        return say("No round has been scored yet")
    return say_count("{names} leads", "{names} share the lead", len(leaders), names=all_of(leaders))


def rounds_played(ledger: Ledger) -> str:
    """Return how many rounds have been played, and of how many unless a score is to end the match."""
    if ledger.points and ledger.round_limit == ROUNDS[-1]:
        return say("Rounds played: {played}", played=len(ledger.rounds))
    return say("Rounds played: {played} of {limit}", played=len(ledger.rounds), limit=ledger.round_limit)


def how_far_to_go(ledger: Ledger) -> str:
    """Return how many points are left until the match ends, or nothing if no score is to end it."""
    if ledger.finished or not ledger.points_to_go:
        return ""
    if ledger.won_by_rounds:
        return say(
            "The match ends at {points} points, with {left} to go. Most rounds wins.",
            points=ledger.points,
            left=ledger.points_to_go,
        )
    return say_count(
        "First to {points}: {count} point to go.",
        "First to {points}: {count} points to go.",
        ledger.points_to_go,
        points=ledger.points,
    )


def note_sentence(note: Note) -> str:
    """Return what was agreed, and when."""
    played = note.rounds_scored
    match note.agreement:
        case FinishNow() if note.turns_played is not None:
            return say(
                "The players agreed to finish in round {round}, which was not scored.", round=played + 1
            )
        case FinishNow() if played:
            return say("After round {round} the players agreed to finish early.", round=played)
        case OneMoreRound() if played:
            return say("After round {round} the players agreed to play one more round.", round=played)
        case RemoveRound():
            return what_was_agreed(note)  # the rounds that are left have new numbers
    if note.turns_played is not None:
        return say("In round {round}: {agreed}", round=played + 1, agreed=what_was_agreed(note))
    if played:
        return say("After round {round}: {agreed}", round=played, agreed=what_was_agreed(note))
    return say("Before round 1: {agreed}", agreed=what_was_agreed(note))


def what_was_agreed(note: Note) -> str:
    name = shown_name(note.name)
    match note.agreement:
        case TakeBack():
            return say("{name} took a turn back.", name=name)
        case Rename(name=new_name):
            return say("{name} is now called {new_name}.", name=name, new_name=clean_name(new_name))
        case SetHints(hints=True):
            return say("{name} gets hints.", name=name)
        case SetHints():
            return say("{name} plays without hints.", name=name)
        case SetClock(seconds=seconds):
            return _clock_agreed(name, seconds)
        case SetMatchClock(seconds=seconds):
            if seconds == NO_CLOCK:
                return say("Everyone plays without a clock.")
            return say("Everyone has {time} for a turn.", time=minutes(seconds))
        case SetComputer(computer=level):
            if level is None:
                return say("A person plays for {name}.", name=name)
            return say("A computer plays for {name}, at level {level}.", name=name, level=level.number)
        case Join(seat=seat):
            return say("{name} joined.", name=shown_name(seat.name))
        case Leave():
            return say("{name} left.", name=name)
        case SetRoundLimit(rounds=rounds):
            return say_count("The match has {count} round.", "The match has {count} rounds.", rounds)
        case FinishNow():
            return say("The players agreed to finish early.")
        case OneMoreRound():
            return say("The players agreed to play one more round.")
        case CorrectRound(round_index=index):
            return say("Round {round} was corrected.", round=index + 1)
        case RemoveRound(round_index=index):
            return say("Round {round} was removed.", round=index + 1)


def _clock_agreed(name: str, seconds: int | None) -> str:
    if seconds is None:
        return say("{name} follows the match's clock.", name=name)
    if seconds == NO_CLOCK:
        return say("{name} plays without a clock.", name=name)
    return say("{name} has {time} for a turn.", name=name, time=minutes(seconds))
