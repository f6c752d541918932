"""A saved match as moments to step through. Racks are in them only if their round is over."""

from collections.abc import Callable
from dataclasses import dataclass

from rummikub_tui.engine.agreements import Note
from rummikub_tui.engine.match import Match
from rummikub_tui.engine.roster import Roster
from rummikub_tui.engine.round import history
from rummikub_tui.engine.scoring import Result
from rummikub_tui.engine.tiles import Tiles
from rummikub_tui.engine.view import View, view_of


@dataclass(frozen=True)
class Moment:
    """The deal, or the end of a turn."""

    view: View  # of the player to move
    racks: tuple[Tiles, ...]
    drawn: Tiles  # in the turn just played
    agreed: tuple[Note, ...]  # before the next turn
    result: Result | None


class Replay:
    """A place in a match, and the ways to move it."""

    def __init__(self, match: Match, round_index: int = 0) -> None:
        self.rounds = len(match.rounds)
        # A function, so that whoever holds a replay has no way to the racks of a round under way.
        self._load: Callable[[int], tuple[Roster, tuple[Moment, ...]]] = lambda index: (
            match.roster_in(index),
            _moments_of(match, index),
        )
        self._go_to(round_index, 0)

    @property
    def turns(self) -> int:
        return len(self._moments) - 1

    @property
    def moment(self) -> Moment:
        return self._moments[self.turn]

    @property
    def before(self) -> Moment:
        """How this turn began. At the deal, that is the deal."""
        return self._moments[max(0, self.turn - 1)]

    @property
    def seat(self) -> int:
        """Whose turn this is."""
        return self.before.view.to_play

    def forward(self) -> None:
        if self.turn < self.turns:
            self.turn += 1
        else:
            self.next_round()

    def backward(self) -> None:
        if self.turn:
            self.turn -= 1
        elif self.round_index:
            self._go_to(self.round_index - 1, -1)

    def next_round(self) -> None:
        if self.round_index + 1 < self.rounds:
            self._go_to(self.round_index + 1, 0)
        else:
            self.turn = self.turns

    def previous_round(self) -> None:
        self._go_to(max(0, self.round_index - (self.turn == 0)), 0)

    def to_start(self) -> None:
        self._go_to(0, 0)

    def to_end(self) -> None:
        self._go_to(self.rounds - 1, -1)

    def _go_to(self, round_index: int, turn: int) -> None:
        self.round_index = round_index
        self.roster, self._moments = self._load(round_index)
        self.turn = turn % len(self._moments)


def _moments_of(match: Match, round_index: int) -> tuple[Moment, ...]:
    is_over = match.rounds[round_index].result is not None
    last = len(match.rounds[round_index].turns)
    # A note can be of a turn that was then taken back.
    notes = [(min(note.turns_played or 0, last), note) for note in match.notes_in(round_index)]
    # A round that was given up and dealt anew is gone, so what was agreed in it lies between the others.
    kept = [note for index in range(len(match.rounds)) for note in match.notes_in(index)]
    between = [note for note in match.notes if note not in kept]
    notes = [
        *((0, note) for note in between if note.rounds_scored == round_index == 0),
        *notes,
        *((last, note) for note in between if note.rounds_scored == round_index + 1),
    ]
    return tuple(
        Moment(
            view_of(state, state.to_play if is_over else None),
            state.racks if is_over else (),
            state.turns[-1].drawn if is_over and turn else (),
            tuple(note for at, note in notes if at == turn),
            state.result,
        )
        for turn, state in enumerate(history(match.rounds[round_index]))
    )
