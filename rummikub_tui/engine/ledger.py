"""The scores of a match: round by round, in total, and who leads. Every list is by player."""

from typing import NamedTuple

from rummikub_tui.engine.agreements import Note
from rummikub_tui.engine.match import Match
from rummikub_tui.engine.rules import Rules


class Ledger(NamedTuple):
    """The figures that a score page shows."""

    players: tuple[str, ...]  # everyone who has had a seat
    rounds: tuple[tuple[int, ...], ...]  # 0 for a round sat out
    totals: tuple[int, ...]
    rounds_won: tuple[int, ...]
    places: tuple[int, ...]  # from 1, and equals share one
    leaders: tuple[int, ...]  # none before a round has been scored
    round_limit: int
    finished: bool
    notes: tuple[Note, ...]
    played_by: tuple[tuple[int, ...], ...]  # the players of each round
    points: int | None = None  # the score to reach
    points_to_go: int | None = None  # for the highest total. None once the table plays on past the score
    won_by_rounds: bool = False  # then reaching the score ends the match, but does not win it

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(self.players[player] for player in self.leaders) if self.finished else ()


def ledger_of(match: Match) -> Ledger:
    players = range(len(match.roster.players))
    rounds = tuple(tuple(scored.score_of(player) for player in players) for scored in match.scored)
    winners = [scored.roster.seated[seat] for scored in match.scored for seat in scored.result.winners]
    totals = match.totals
    rounds_won = tuple(map(winners.count, players))
    places = places_by(match.setup.rules, totals, rounds_won)
    return Ledger(
        players=tuple(player.name for player in match.roster.players),
        rounds=rounds,
        totals=totals,
        rounds_won=rounds_won,
        places=places,
        leaders=tuple(player for player in players if rounds and places[player] == 1),
        round_limit=match.round_limit,
        finished=match.finished,
        notes=match.notes,
        played_by=tuple(scored.roster.seated for scored in match.scored),
        points=match.setup.rules.points,
        points_to_go=match.points_to_go,
        won_by_rounds=match.setup.rules.winner == "rounds",
    )


def places_by(rules: Rules, totals: tuple[int, ...], rounds_won: tuple[int, ...]) -> tuple[int, ...]:
    """Return each player's place, from 1. Equals share one."""
    measures = (totals, rounds_won) if rules.winner == "points" else (rounds_won, totals)
    ranks = list(zip(*measures, strict=True))
    return tuple(1 + sum(other > own for other in ranks) for own in ranks)
