"""The notes of a match, kept so that adding one takes the same time however many there are."""

from functools import cached_property

from rummikub_tui.engine.agreements import Note, RemoveRound
from rummikub_tui.engine.setup import ROUNDS


class NoteLog:
    """The notes of a match, as an immutable linked list.

    Copying a tuple for each note would make loading a match quadratic.
    """

    def __init__(self, earlier: "NoteLog | None" = None, last: Note | None = None) -> None:
        self._earlier, self._last = earlier, last

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, NoteLog) and self.notes == other.notes)

    def __hash__(self) -> int:
        return hash(self.notes)

    def __repr__(self) -> str:
        return f"NoteLog{self.notes}"

    def with_note(self, note: Note) -> "NoteLog":
        return NoteLog(self, note)

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        """Return all the notes, oldest first. Their counts of rounds leave out those removed later."""
        notes, log = [], self
        counts_now = list(range(ROUNDS[-1] + 1))  # by the count when the note was made
        while log._earlier and (note := log._last):
            notes.append(note._replace(rounds_scored=counts_now[note.rounds_scored]))
            if isinstance(note.agreement, RemoveRound):
                removed = note.agreement.round_index
                counts_now = [*counts_now[: removed + 1], *counts_now[removed:-1]]
            log = log._earlier
        return tuple(reversed(notes))
