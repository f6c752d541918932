"""The scores of a match: round by round, in total, and who leads."""

from dataclasses import dataclass

from rummikub_tui.engine.match import FinishNow, Match


@dataclass(frozen=True)
class Ledger:
    players: tuple[str, ...]
    rounds: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]
    rounds_won: tuple[int, ...]
    leaders: tuple[int, ...]  # seats; none before a round has been scored
    round_limit: int
    finished: bool
    notes: tuple[str, ...]

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in self.leaders) if self.finished else ()


def ledger_of(match: Match) -> Ledger:
    results = match.results
    seats = range(len(match.setup.seats))
    totals = tuple(sum(result.scores[seat] for result in results) for seat in seats)
    rounds_won = tuple(sum(seat in result.winners for result in results) for seat in seats)
    measures = (totals, rounds_won) if match.setup.rules.winner == "points" else (rounds_won, totals)
    standings = list(zip(*measures, strict=True))
    return Ledger(
        players=match.setup.names,
        rounds=tuple(result.scores for result in results),
        totals=totals,
        rounds_won=rounds_won,
        leaders=tuple(seat for seat in seats if results and standings[seat] == max(standings)),
        round_limit=match.round_limit,
        finished=match.finished,
        notes=tuple(
            f"After round {played} the players agreed to "
            + ("finish early." if isinstance(agreement, FinishNow) else "play one more round.")
            for played, agreement in match.agreements
        ),
    )
