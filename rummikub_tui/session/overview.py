"""What everyone at the table knows of a match, and what the menu and the score pad may change in it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from rummikub_tui.engine.agreements import Agreement
from rummikub_tui.engine.ledger import Ledger, ledger_of
from rummikub_tui.engine.match import Match, ScoredRound
from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.pad import Leftover
from rummikub_tui.engine.roster import Roster
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.setup import Setup
from rummikub_tui.engine.tiles import Tiles
from rummikub_tui.i18n.names import shown_name


class Overview(NamedTuple):
    """The roster and the ledger have the names as they are shown, in the language in use."""

    setup: Setup  # as it is now
    roster: Roster
    ledger: Ledger
    round_number: int  # of the round under way, or else of the last one scored
    in_round: bool
    saved_names: tuple[str, ...]  # by player
    last_round: ScoredRound | None  # only until the next one begins
    racks_left: tuple[Tiles, ...]  # in that round, by seat, unless it was played with real tiles


class MatchMenu(NamedTuple):
    """All that the menu may see and do."""

    overview: Callable[[], Overview]
    agree: Callable[[Agreement], None]  # raises BadInput to refuse
    seat_to_take_back: Callable[[], int | Message]  # the seat whose turn can be taken back, or why none can
    take_back: Callable[[], None]


class PadRounds(NamedTuple):
    """The score pad's rounds as they were written down, and how to write more."""

    rules: Rules
    names: tuple[tuple[str, ...], ...]  # by round and seat, with the round under way last if there is one
    racks: tuple[tuple[Leftover, ...], ...]  # of the rounds that are recorded
    write: Callable[[int, tuple[Leftover, ...]], None]  # records a round by its index, or corrects it
    remove: Callable[[int], None]  # a recorded round
    typed: dict[int, tuple[str, ...]]  # by round: what stands in the form, kept if it is left unwritten

    def text_of(self, index: int) -> tuple[str, ...]:
        if len(typed := self.typed.get(index, ())) == len(self.names[index]):
            return typed
        if index < len(self.racks):
            return tuple(rack.typed for rack in self.racks[index])
        return ("",) * len(self.names[index])


def overview_of(match: Match) -> Overview:
    saved_names = tuple(seat.name for seat in match.roster.players)
    players = tuple(replace(seat, name=shown_name(seat.name)) for seat in match.roster.players)
    # A round that is under way, or was given up, has no score.
    just_scored = bool(match.scored) and len(match.rounds) <= len(match.scored)
    return Overview(
        match.setup_now,
        replace(match.roster, players=players),
        ledger_of(match)._replace(players=tuple(seat.name for seat in players)),
        len(match.scored) + match.in_round,
        match.in_round,
        saved_names,
        match.scored[-1] if just_scored else None,
        match.rounds[-1].racks if just_scored and match.rounds else (),
    )
