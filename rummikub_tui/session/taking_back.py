"""Which turns the table may take back."""

from rummikub_tui.engine.agreements import SetComputer, TakeBack
from rummikub_tui.engine.match import Match
from rummikub_tui.engine.messages import Message


def turns_to_take_back(match: Match, next_has_begun: bool) -> int | Message:
    """Return how many turns would go back, or why none can.

    They are the last turn of a person, and the replies of computers.
    """
    if not match.in_round:
        return Message("A turn that ended the round cannot be taken back.")
    state, notes = match.rounds[-1], match.notes_in(len(match.rounds) - 1)
    for count, turn in enumerate(reversed(state.turns[-len(state.racks) :]), start=1):
        since = [note.agreement for note in notes if (note.turns_played or 0) > len(state.turns) - count]
        player = match.roster.seated[turn.seat]
        changed_hands = any(isinstance(it, SetComputer) and it.player == player for it in since)
        if match.roster.players[player].computer and not changed_hands:
            continue
        if any(isinstance(agreement, TakeBack) for agreement in since):
            return Message("Only the last turn can be taken back.")
        if len(state.turns) - count in state.taken_back:
            return Message("A turn can be taken back only once.")
        # Alone against computers, the next rack is one's own, and seeing it gives nothing away.
        if next_has_begun and turn.seat != state.to_play:
            return Message("It is too late to take back: the next player has begun.")
        return count
    return Message("There is no turn to take back.")
