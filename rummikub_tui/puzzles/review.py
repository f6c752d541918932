"""The review of a round that is over: whose turns are looked at, and what they missed."""

from rummikub_tui.engine.agreements import Join, Leave, SeatChange
from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.match import Match, start_match
from rummikub_tui.puzzles.misses import Miss, misses_in

# These see every move, so whatever they keep back is a choice.
_ALL_SEEING = (Level.HARD, Level.EXPERT)


def rounds_to_review(match: Match) -> list[int]:
    """Return the rounds that were played to their end. Only those may be reviewed, as racks are shown."""
    return [index for index, state in enumerate(match.rounds) if state.result]


def review_of(match: Match, round_index: int) -> list[Miss]:
    """Return the misses of people and of the weaker computers."""
    levels = _computer_by_turn(match, round_index)
    turns = [turn for turn, level in enumerate(levels) if level not in _ALL_SEEING]
    return misses_in(match.rounds[round_index], turns)


def turns_of_people(match: Match, round_index: int) -> list[int]:
    return [turn for turn, level in enumerate(_computer_by_turn(match, round_index)) if level is None]


def _computer_by_turn(match: Match, round_index: int) -> list[Level | None]:
    seated, turns = match.roster_in(round_index).seated, match.rounds[round_index].turns
    return [_computer_at(match, seated[turn.seat], round_index, index) for index, turn in enumerate(turns)]


def _computer_at(match: Match, player: int, round_index: int, turn: int) -> Level | None:
    """Return the computer that played this turn, or None for a person. Seats change hands in mid-round."""
    roster = start_match(match.setup).roster
    later = [note for note in match.notes_in(round_index) if (note.turns_played or 0) > turn]
    for note in match.notes:
        if note.rounds_scored > round_index or (later and note is later[0]):
            break
        if isinstance(agreed := note.agreement, Join):
            roster = roster.joined(agreed.seat, agreed.place, match.setup.seat_limits[-1])
        elif isinstance(agreed, Leave):
            roster = roster.left(agreed.player)
        elif isinstance(agreed, SeatChange):
            roster = roster.changed(agreed)
    return roster.players[player].computer
