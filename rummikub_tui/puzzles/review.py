"""The review of a round that is over: what each player missed, and how the racks shrank and grew."""

from dataclasses import dataclass

from rummikub_tui.engine.agreements import Join, Leave, SeatChange
from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.match import Match, start_match
from rummikub_tui.engine.round import history
from rummikub_tui.engine.tiles import Table
from rummikub_tui.puzzles.misses import Miss, misses_in

# These see every move, so whatever they keep back is a choice.
_ALL_SEEING = (Level.HARD, Level.EXPERT)


@dataclass(frozen=True)
class Review:
    round_index: int
    names: tuple[str, ...]  # by seat
    players: tuple[int, ...]  # each seat's place in the match, which gives it its colour
    misses: tuple[Miss, ...]  # the biggest first
    by_people: tuple[Miss, ...]  # those of them that no computer made
    last_table: Table
    rack_sizes: tuple[tuple[int, ...], ...]  # by seat: at the deal, and after each turn

    def misses_of(self, seat: int) -> list[Miss]:
        return [miss for miss in self.misses if miss.seat == seat]


def rounds_to_review(match: Match) -> list[int]:
    """Only those that were played to their end, because a review shows everyone's rack."""
    return [index for index, state in enumerate(match.rounds) if state.result]


def review_of(match: Match, round_index: int) -> Review:
    state, roster = match.rounds[round_index], match.roster_in(round_index)
    levels = {
        miss: _computer_at(match, roster.seated[miss.seat], round_index, miss.turn)
        for miss in misses_in(state)
    }
    sizes = (map(len, earlier.racks) for earlier in history(state))
    return Review(
        round_index,
        roster.names,
        roster.seated,
        misses=tuple(miss for miss, level in levels.items() if level not in _ALL_SEEING),
        by_people=tuple(miss for miss, level in levels.items() if level is None),
        last_table=state.table,
        rack_sizes=tuple(zip(*sizes, strict=True)),
    )


def _computer_at(match: Match, player: int, round_index: int, turn: int) -> Level | None:
    """Who played for this player at that turn, as a seat can change hands in mid-round."""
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
