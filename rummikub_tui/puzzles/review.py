"""The review of a round that is over: what each player missed, and how the racks shrank and grew."""

from dataclasses import dataclass

from rummikub_tui.engine.agreements import Join, SetComputer
from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.match import Match
from rummikub_tui.engine.round import history
from rummikub_tui.puzzles.misses import Miss, misses_in

# These see every move, so whatever they keep back is a choice.
_ALL_SEEING = (Level.HARD, Level.EXPERT)


@dataclass(frozen=True)
class Review:
    round_index: int
    names: tuple[str, ...]  # by seat
    misses: tuple[Miss, ...]  # the biggest first
    by_people: tuple[Miss, ...]  # those of them that no computer made
    movers: tuple[int, ...]  # the seat that had each turn
    rack_sizes: tuple[tuple[int, ...], ...]  # by seat: at the deal, and after each turn

    def misses_of(self, seat: int) -> list[Miss]:
        return [miss for miss in self.misses if miss.seat == seat]


def rounds_to_review(match: Match) -> range:
    """A round under way is left out, because a review shows everyone's rack."""
    return range(len(match.rounds) - match.in_round)


def review_of(match: Match, round_index: int) -> Review:
    state, roster = match.rounds[round_index], match.roster_in(round_index)
    levels = {
        miss: _computer_at(match, roster.seated[miss.seat], round_index, miss.turn) for miss in misses_in(state)
    }
    sizes = (map(len, earlier.racks) for earlier in history(state))
    return Review(
        round_index,
        roster.names,
        misses=tuple(miss for miss, level in levels.items() if level not in _ALL_SEEING),
        by_people=tuple(miss for miss, level in levels.items() if level is None),
        movers=tuple(turn.seat for turn in state.turns),
        rack_sizes=tuple(zip(*sizes, strict=True)),
    )


def _computer_at(match: Match, player: int, round_index: int, turn: int) -> Level | None:
    """Who played for this player at that turn, as a seat can change hands in mid-round."""
    first_seats = match.setup.seats
    level = first_seats[player].computer if player < len(first_seats) else None
    ...
