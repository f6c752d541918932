"""What everyone at the table knows of a match, and how they change it."""

from collections.abc import Callable
from typing import NamedTuple

from rummikub_tui.engine.agreements import Agreement
from rummikub_tui.engine.ledger import Ledger, ledger_of
from rummikub_tui.engine.match import Match
from rummikub_tui.engine.pad import Leftover
from rummikub_tui.engine.roster import Roster
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.setup import Setup


class Overview(NamedTuple):
    setup: Setup  # as it is now
    roster: Roster
    ledger: Ledger
    round_number: int  # of the round under way, or else of the last one scored
    in_round: bool


class MatchMenu(NamedTuple):
    """All that the match menu may see and do."""

    overview: Callable[[], Overview]
    agree: Callable[[Agreement], None]  # raises BadInput to refuse


class Sheet(NamedTuple):
    """The score pad's rounds as they were written down, and how to write more."""

    rules: Rules
    names: tuple[tuple[str, ...], ...]  # by round and seat, with the round under way last if there is one
    racks: tuple[tuple[Leftover, ...], ...]  # of the rounds that are recorded
    write: Callable[[int, tuple[Leftover, ...]], None]  # records a round by its index, or corrects it
    typed: dict[int, tuple[str, ...]]  # by round: what stands in the form, kept if it is left unwritten

    def text_of(self, index: int) -> tuple[str, ...]:
        if len(typed := self.typed.get(index, ())) == len(self.names[index]):
            return typed
        if index < len(self.racks):
            return tuple(rack.typed for rack in self.racks[index])
        return ("",) * len(self.names[index])


def overview_of(match: Match) -> Overview:
    number = len(match.scored) + match.in_round
    return Overview(match.setup_now, match.roster, ledger_of(match), number, match.in_round)
