"""The sentences on a phone: what is going on at the table, and what to tap next."""

from rummikub_tui.i18n.language import all_of, say, say_count, say_in
from rummikub_tui.session.overview import Overview
from rummikub_tui.session.phone_seat import Hand, PublicView
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.words.ledger import ledger_summary
from rummikub_tui.words.refusals import refusal_sentence, what_is_wrong
from rummikub_tui.words.turns import turn_report


def title_of(seen: PublicView) -> str:
    """Return the heading for a phone whose turn it is not."""
    if seen.view is None:
        return _who_won(seen.overview)
    return say_in("someone else", "{name} to play", name=seen.overview.roster.names[seen.view.to_play])


def status_of(hand: Hand, seen: PublicView, player: int) -> str:
    """Return the line above the rack."""
    if hand.is_turn and hand.editor.picked:
        return say("Tap more tiles, the + beside a set, or New set.")
    if hand.is_turn:
        return _how_the_turn_stands(hand.editor.draft) or say("Tap the tiles that you want to lay, or draw.")
    if hand.editor.picked:
        return say("Tap an empty place on your rack to move the tiles there.")
    if seen.is_paused:
        return say("The turn is paused.")
    return _news(hand, seen, player) or say("Drag your tiles to plan your turn.")


def _how_the_turn_stands(draft: Draft) -> str:
    if lock := draft.broken_lock(draft.table):
        return refusal_sentence(lock)
    if draft.broken:
        return what_is_wrong(draft.broken[-1])
    if not draft.played:
        needs_meld = draft.rules.meld and not draft.position.opened
        return (
            say("Tap tiles for a first meld of {points} points, or draw.", points=draft.rules.meld)
            if needs_meld
            else ""
        )
    if draft.refusal:
        return refusal_sentence(draft.refusal)
    if not draft.rack:
        return say("Your rack is empty! End your turn to win the round.")
    return say("Lay more tiles, or end your turn.")


def _news(hand: Hand, seen: PublicView, player: int) -> str:
    """Return a report of the last turn, in which only the player who drew a tile is told which."""
    if not (seen.view and seen.view.recent):
        return ""
    roster, turn = seen.overview.roster, seen.view.recent[-1]
    report = turn_report(roster.names[turn.seat], turn)
    if roster.seated[turn.seat] != player or not hand.newly_drawn:
        return report
    drew = say("You drew {tiles}.", tiles=hand.newly_drawn)
    return f"{report} {drew}" if turn.timed_out else drew


def _who_won(overview: Overview) -> str:
    if overview.ledger.finished or not (scored := overview.last_round):
        return ledger_summary(overview.ledger)
    names = [overview.ledger.players[scored.roster.seated[seat]] for seat in scored.result.winners]
    return say_count("{names} wins the round", "{names} share the round", len(names), names=all_of(names))
