"""How each person has done over all finished matches, on screen or on the score pad."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from rummikub_tui.engine.levels import Level
from rummikub_tui.storage.library.copies import ListedMatch
from rummikub_tui.storage.library.saved_matches import UnreadableFile
from rummikub_tui.storage.library.summary import Summary

FORM_MATCHES = 10


@dataclass
class Meetings:
    """How often one side won and the other did not. The rest were shared, or won by someone else."""

    played: int = 0
    won: int = 0
    lost: int = 0

    def add(self, won: bool, other_won: bool) -> None:
        self.played += 1
        self.won += won and not other_won
        self.lost += other_won and not won


@dataclass
class HeadToHead:
    """How a person has done against one other person or level."""

    matches: Meetings = field(default_factory=Meetings)
    rounds: Meetings = field(default_factory=Meetings)


@dataclass(eq=False)
class Standing:
    """One person's figures."""

    name: str  # as it was last spelled
    matches: int = 0
    matches_won: int = 0
    rounds: int = 0
    rounds_won: int = 0
    points: int = 0
    best_round: int | None = None
    form: tuple[int, ...] = ()  # the totals of the last matches, oldest first
    against: "defaultdict[Standing | Level, HeadToHead]" = field(
        default_factory=lambda: defaultdict(HeadToHead), repr=False
    )

    def add_round(self, score: int, won: bool) -> None:
        self.rounds += 1
        self.rounds_won += won
        self.points += score
        self.best_round = score if self.best_round is None else max(score, self.best_round)

    def add_earlier_match(self, total: int, won: bool) -> None:
        self.matches += 1
        self.matches_won += won
        if len(self.form) < FORM_MATCHES:
            self.form = (total, *self.form)

    @property
    def against_people(self) -> "list[tuple[Standing, HeadToHead]]":
        """Return the record against each other person, with the most often met first."""
        people = [(other, record) for other, record in self.against.items() if isinstance(other, Standing)]
        return sorted(people, key=lambda pair: (-pair[1].matches.played, pair[0].name.casefold()))

    @property
    def against_levels(self) -> list[tuple[Level, HeadToHead]]:
        return [(level, self.against[level]) for level in Level if level in self.against]


Side = Standing | Level  # a person, or all the computers of one level


class Standings:
    """Everyone's figures. A round counts for whoever finished it, and a match for whom the ledger names."""

    def __init__(self, entries: Iterable[ListedMatch | UnreadableFile]) -> None:
        """Count the library's entries, which come latest first."""
        self.damaged: list[ListedMatch | UnreadableFile] = []  # and so counted in part, or not at all
        self._names: dict[str, str] = {}
        self._people: dict[str, Standing] = {}
        for entry in entries:
            if isinstance(entry, UnreadableFile) or entry.summary.damage:
                self.damaged.append(entry)
            if isinstance(entry, ListedMatch) and entry.counts:
                self._add(entry.summary)

    @property
    def people(self) -> list[Standing]:
        """Return everyone's figures, in order of matches won and then of points."""
        return sorted(
            self._people.values(), key=lambda one: (-one.matches_won, -one.points, one.name.casefold())
        )

    @property
    def known_names(self) -> list[str]:
        """Return every person who has had a seat, in an unfinished match too. The latest come first."""
        return list(self._names.values())

    def record_against_levels(self, name: str) -> dict[Level, tuple[int, int]]:
        """Return the rounds that this person has won and lost against each level."""
        person = self._people.get(name.strip().casefold())
        met = person.against_levels if person else []
        return {level: (record.rounds.won, record.rounds.lost) for level, record in met}

    def _add(self, match: Summary) -> None:
        for name, level in zip(match.players, match.levels, strict=True):
            if not level:
                self._names.setdefault(name.casefold(), name)
        if not (match.finished and match.rounds):
            return
        holders: dict[int, Side] = {}  # who had each player's seat in its last round
        for scores, parts in zip(match.rounds, match.parts, strict=True):
            for part in parts:
                side = holders[part.player] = part.level or self._person(match.players[part.player])
                if isinstance(side, Standing):
                    side.add_round(scores[part.player], part.won)
            for record, won, other_won in _pairings((holders[part.player], part.won) for part in parts):
                record.rounds.add(won, other_won)
        # The ledger gives the match to a person even if a computer finished it for them, so this does too.
        holders |= {at: self._person(match.players[at]) for at in holders if at in match.people}
        for player, side in holders.items():
            if isinstance(side, Standing):
                side.add_earlier_match(match.totals[player], player in match.leaders)
        for record, won, other_won in _pairings((side, at in match.leaders) for at, side in holders.items()):
            record.matches.add(won, other_won)

    def _person(self, name: str) -> Standing:
        key = name.casefold()
        if key not in self._people:
            self._people[key] = Standing(self._names.setdefault(key, name))
        return self._people[key]


def _pairings(results: Iterable[tuple[Side, bool]]) -> list[tuple[HeadToHead, bool, bool]]:
    """Return each person's record against each other side, and whether each of the two won."""
    won: dict[Side, bool] = {}
    for side, has_won in results:
        won[side] = has_won or won.get(side, False)
    return [
        (person.against[other], won[person], won[other])
        for person in won
        if isinstance(person, Standing)
        for other in won
        if other is not person
    ]
