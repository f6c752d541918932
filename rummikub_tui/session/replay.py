"""A saved match as moments to step through. Racks are in them only if their round is over."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial

from rummikub_tui.engine.agreements import Note
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.match import Match
from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.roster import Roster
from rummikub_tui.engine.round import history
from rummikub_tui.engine.scoring import Result
from rummikub_tui.engine.tiles import Tiles
from rummikub_tui.engine.view import View, view_of
from rummikub_tui.puzzles.misses import Miss, misses_in
from rummikub_tui.puzzles.review import turns_of_people
from rummikub_tui.storage.files.errors import file_error
from rummikub_tui.storage.matches.match_format import SavedMatch
from rummikub_tui.storage.progress.progress_file import ProgressFile


@dataclass(frozen=True)
class Moment:
    """The deal, or the end of a turn."""

    view: View  # of the player to move
    racks: tuple[Tiles, ...]
    drawn: Tiles  # in the turn just played
    agreed: tuple[Note, ...]  # before the next turn
    result: Result | None


@dataclass(frozen=True)
class PastRound:
    """One round, ready to be stepped through."""

    roster: Roster
    moments: tuple[Moment, ...]  # the deal, and then one for each turn
    turns_of_people: list[int]
    # Finds the round's misses, or none if it is not over. It is slow, so call it in a thread.
    find_misses: Callable[[], list[Miss]]


class Replay:
    """A place in a match, and the ways to move it."""

    def __init__(self, match: Match, round_index: int = 0) -> None:
        self.rounds = len(match.rounds)
        # The match is kept inside a function, so that no rack of a round under way is reached by accident.
        self._load: Callable[[int], PastRound] = lambda index: _past_round(match, index)
        self.round_index, self.round, self.turn = round_index, self._load(round_index), 0

    @property
    def turns(self) -> int:
        return len(self.round.moments) - 1

    @property
    def moment(self) -> Moment:
        return self.round.moments[self.turn]

    @property
    def before(self) -> Moment:
        """Return the moment at which this turn began. At the deal, that is the deal itself."""
        return self.round.moments[max(0, self.turn - 1)]

    @property
    def seat(self) -> int:
        """Return the seat whose turn this is."""
        return self.before.view.to_play

    def to_turn(self, turn: int) -> None:
        """Go to a turn. One past either end of the round leads into the round beside it."""
        if turn > self.turns:
            self.to_round(self.round_index + 1)
        elif turn >= 0:
            self.turn = turn
        elif self.round_index:
            self.to_round(self.round_index - 1)
            self.turn = self.turns

    def to_round(self, index: int) -> None:
        if index in range(self.rounds):
            self.round_index, self.round, self.turn = index, self._load(index), 0
        else:
            self.turn = 0 if index < 0 else self.turns


def require_replayable(saved: SavedMatch) -> None:
    if saved.match.setup.real_tiles:
        raise file_error(
            saved.path, BadInput("This is a score pad, which has scores but no moves to replay.")
        )
    if not saved.match.rounds:
        raise file_error(saved.path, BadInput("No round has been dealt, so there is nothing to replay."))


def keep_for_practice(misses: list[Miss], names: Sequence[str], day: date) -> Message | None:
    """Add the misses that a person could be expected to find to the puzzles that they are to repeat.

    Return a notice if that could not be saved.
    """
    file = ProgressFile()
    for seat, name in enumerate(names):
        if puzzles := [miss.puzzle for miss in misses if miss.seat == seat and miss.is_findable]:
            file.switch_to(name)
            file.add_misses(puzzles, day)
    return file.not_saved


def _past_round(match: Match, index: int) -> PastRound:
    roster, moments, state = match.roster_in(index), _moments_of(match, index), match.rounds[index]
    if state.result is None:
        return PastRound(roster, moments, [], list)
    turns = turns_of_people(match, index)
    return PastRound(roster, moments, turns, partial(misses_in, state, turns))


def _moments_of(match: Match, round_index: int) -> tuple[Moment, ...]:
    is_over = match.rounds[round_index].result is not None
    last = len(match.rounds[round_index].turns)
    # A note can be of a turn that was then taken back.
    notes = [(min(note.turns_played or 0, last), note) for note in match.notes_in(round_index)]
    # A round that was given up and dealt anew is gone, so what was agreed in it lies between the others.
    kept = {note for index in range(len(match.rounds)) for note in match.notes_in(index)}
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
