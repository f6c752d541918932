"""A match in play and its file. Every event is checked by the engine, then saved at once."""

import os
from contextlib import closing, suppress
from datetime import datetime
from enum import Enum, auto
from pathlib import Path

from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.match import Event, advance, start_match
from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.setup import Setup
from rummikub_tui.storage.files.disk import Busy
from rummikub_tui.storage.files.errors import InUse, NewerFormat, name_of
from rummikub_tui.storage.files.folders import matches_folder
from rummikub_tui.storage.files.journal import ChangedOnDisk, Journal
from rummikub_tui.storage.files.records import Record
from rummikub_tui.storage.files.text import MATCH_LIMIT
from rummikub_tui.storage.matches.match_format import (
    VERSION,
    Header,
    SavedMatch,
    event_record,
    header_record,
    load_match,
    parse_match,
)
from rummikub_tui.storage.matches.turn_file import SavedTurn, TurnFile, next_stamp, read_saved_turn

RETRIES_ON_CLOSING = 25

# The matches that were closed while their files could not be written. Each stands in for its file, so that
# a match has one state in this process, wherever it is asked for.
unsaved_matches: dict[Path, "MatchFile"] = {}


class Unsaved(Enum):
    """What the files of a match lack."""

    UNFINISHED_TURN = auto()
    LATEST_TURNS = auto()
    EVERYTHING = auto()


class MatchFile:
    """Holds a match, and keeps its files up to date.

    A failure to save never stops play: it is kept in `save_error`, and the next save makes up for it.
    A file that another program has changed is left alone. If it holds every event of ours, the match has
    gone on elsewhere and this one steps aside. Otherwise play goes on in a new file.
    """

    def __init__(self, saved: SavedMatch, journal: Journal) -> None:
        self.dealer = saved.header.dealer
        self.match = saved.match
        self.damage = saved.damage  # why only part of the match could be read
        self.saved_turn: SavedTurn | None = None  # the latest, from its file or from `save`
        self.notices: list[Message] = []  # whoever has shown them clears them
        self.save_error: OSError | None = None
        self.stepped_aside = False  # the match has gone on somewhere else, so nothing more is written here
        self.stamp = 0  # from `next_stamp`: when it was opened or closed, if it has been played
        self._header = saved.header
        self._version = saved.version
        self._events = list(saved.events)
        self._journal = journal
        self._turn_file = TurnFile(journal.path)
        self._is_open = True

    @classmethod
    def create(cls, setup: Setup, dealer: Dealer) -> "MatchFile":
        """Begin a new match. The file itself appears with the first save."""
        header = Header(setup, dealer, datetime.now().astimezone())
        journal = _new_journal(matches_folder(), [header_record(header)])
        return cls(SavedMatch(journal.path, header, VERSION, start_match(setup), ()), journal)

    @classmethod
    def resume(cls, path: Path) -> "MatchFile":
        """Open this very file. If it is damaged it is left alone, and its sound part goes on in a new one."""
        if unsaved := unsaved_matches.pop(path, None):
            unsaved._is_open = True
            return unsaved
        journal = Journal.open(path.absolute(), MATCH_LIMIT)
        try:
            saved = parse_match(path, journal.content)
        except BadInput:
            journal.close()
            raise
        file = cls(saved, journal)
        turn_damage = file._read_turn()
        file.damage = _damage_of(saved, file.saved_turn)
        if damage := file.damage or turn_damage:
            file._move_to_a_new_file(
                Message("{damage} Play goes on from the last readable move, in a new file.", damage=damage)
            )
        return file

    @property
    def path(self) -> Path:
        return self._journal.path

    @property
    def saved(self) -> SavedMatch:
        """The match as loading it would give it."""
        return SavedMatch(self.path, self._header, self._version, self.match, tuple(self._events))

    @property
    def event_count(self) -> int:
        return len(self._events)

    @property
    def has_its_turn(self) -> bool:
        """Whether `saved_turn` is of the turn that the match stands at."""
        return self.saved_turn is not None and self.saved_turn.after_events == self.event_count

    @property
    def unsaved(self) -> Unsaved | None:
        """What would be lost if the game ended now."""
        if not self.save_error:
            return None
        if not self._journal.is_written:
            return Unsaved.LATEST_TURNS if self._journal.is_begun else Unsaved.EVERYTHING
        turn = self.saved_turn
        is_at_stake = turn and turn.holds_work and not self._turn_file.holds(turn)
        return Unsaved.UNFINISHED_TURN if is_at_stake else None

    def record(self, event: Event) -> None:
        """Advance the match by an event, and save it."""
        self.match = advance(self.match, event)
        self._events.append(event)
        if self._version < VERSION:
            # The old file stays as it is until the new one is whole and on the disk.
            self._journal.start_again(self._records())
            self._version = VERSION
        else:
            self._journal.append([event_record(event)])
        self.stepped_aside = False  # whatever has happened elsewhere, this move must not be lost
        self.save()

    def save(self, saved_turn: SavedTurn | None = None) -> None:
        """Write whatever the files lack, after looking at what other programs have done to them."""
        self.saved_turn = saved_turn or self.saved_turn
        self.stamp = self.stamp or next_stamp()
        try:
            self._save_events()
            # The next save makes up for a turn file that is being read just now.
            with suppress(Busy):
                self._save_turn(self.stamp)
        except OSError as error:
            self.save_error = error
        else:
            self.save_error = None

    def close(self) -> None:
        """Save, and let go of the file. Each further call tries again to write what could not be written."""
        unsaved_matches.pop(self.path, None)
        if (self._is_open and self.stamp) or self.save_error:
            stamp = next_stamp() if self._is_open else self.stamp  # another match may have begun meanwhile
            try:
                self._save_events()
                self._save_turn(stamp, RETRIES_ON_CLOSING)
                self.save_error = None
            except OSError as error:
                self.save_error = error
            self.stamp = stamp
        self._is_open = False
        self._journal.close()
        if self.unsaved:
            unsaved_matches[self.path] = self
        else:
            self.save_error = None

    def discard(self) -> None:
        """Give up what could not be saved, because the match is deleted or has been copied."""
        unsaved_matches.pop(self.path, None)
        self.save_error = None

    def write_copy(self, folder: Path) -> Path:
        """Write the match and its unfinished turn to new files in a folder, and return the match's path."""
        with closing(_new_journal(folder, self._records())) as copy:
            copy.flush()
        try:
            if self.saved_turn:
                TurnFile(copy.path).write(self.saved_turn._replace(played=next_stamp()))
        except OSError:
            copy.path.unlink()
            raise
        return copy.path

    def _read_turn(self) -> Message | None:
        """Read the turn file, and return its damage if it has any."""
        name = name_of(self._turn_file.path)
        try:
            self.saved_turn = self._turn_file.read()
        except NewerFormat:
            return Message("{file}: A newer version of the game saved the unfinished turn.", file=name)
        except BadInput:
            return Message("{file}: The unfinished turn is damaged or cut off.", file=name)
        return None

    def _save_events(self) -> None:
        if self.stepped_aside:
            return
        try:
            self._journal.flush()
        except (ChangedOnDisk, BadInput) as change:  # or a folder, a huge file or another game has the path
            if self._has_gone_on_elsewhere(change):
                self._step_aside()
            else:
                notice = Message("Another program changed {file}. Play goes on in a new file.")
                self._move_to_a_new_file(notice.filled(file=name_of(self.path)))
                self._journal.flush()

    def _has_gone_on_elsewhere(self, change: ChangedOnDisk | BadInput) -> bool:
        if not isinstance(change, ChangedOnDisk):
            return isinstance(change, InUse) and self._journal.is_written
        if change.found.startswith(self._journal.content + b"{"):  # its next line may still be arriving
            return True
        with suppress(BadInput):
            other = parse_match(self.path, change.found)
            theirs = [header_record(other.header), *map(event_record, other.events)]
            return len(other.events) > self.event_count and theirs[: self.event_count + 1] == self._records()
        return False

    def _save_turn(self, stamp: int, retries: int = 0) -> None:
        if self.stepped_aside or not self.saved_turn:
            return
        other = self._turn_file.read_if_changed()
        if other and (other.after_events, other.played) > (self.event_count, self.stamp):
            self._step_aside()
        else:
            self._turn_file.write(self.saved_turn._replace(played=stamp), retries)

    def _step_aside(self) -> None:
        self.stepped_aside = True
        self._journal.close()

    def _move_to_a_new_file(self, why: Message) -> None:
        self.notices.append(why)
        self._journal.close()
        self._journal, self._version = _new_journal(matches_folder(), self._records()), VERSION
        self._turn_file = TurnFile(self.path)
        if self.saved_turn and self.saved_turn.after_events > self.event_count:
            self.saved_turn = SavedTurn(self.event_count, self.saved_turn.orders)  # its moves are gone

    def _records(self) -> list[Record]:
        return [header_record(self._header), *map(event_record, self._events)]


def read_match(path: Path) -> SavedMatch:
    """Return a match as it stands, without locking it: from its file, or from memory if that holds more."""
    if unsaved := unsaved_matches.get(path):
        return unsaved.saved
    turn = None
    with suppress(BadInput):  # first, so that a match in play is never behind the turn that was read
        turn = read_saved_turn(path)
    saved = load_match(path)
    return saved._replace(damage=_damage_of(saved, turn))


def _damage_of(saved: SavedMatch, turn: SavedTurn | None) -> Message | None:
    """Return why only part of a match could be read. A cut between two lines shows only in the turn file."""
    if not saved.damage and turn and turn.after_events > len(saved.events):
        return Message("{file}: The file is cut off: its last moves are missing.", file=name_of(saved.path))
    return saved.damage


def _new_journal(folder: Path, records: list[Record]) -> Journal:
    journal = Journal(folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}.jsonl", MATCH_LIMIT)
    journal.append(records)
    return journal
