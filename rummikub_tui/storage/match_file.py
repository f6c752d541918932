"""A match in play and its file. Every event is checked by the engine, then saved at once."""

import os
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.errors import BadInput, printable
from rummikub_tui.engine.match import Event, advance, start_match
from rummikub_tui.engine.setup import Setup
from rummikub_tui.storage.folders import matches_folder
from rummikub_tui.storage.journal import Journal, NewerFormat
from rummikub_tui.storage.loading import SavedMatch, parse_match
from rummikub_tui.storage.match_format import Header, event_record, header_record
from rummikub_tui.storage.text_files import cause_of
from rummikub_tui.storage.turn_file import Unfinished, read_unfinished, turn_path, write_unfinished


class MatchFile:
    def __init__(self, saved: SavedMatch, journal: Journal) -> None:
        self.dealer = saved.header.dealer
        self.match = saved.match
        self.event_count = len(saved.events)
        self.unfinished: Unfinished | None = None  # as it was found on resuming
        self.notice: str | None = None  # what was wrong on resuming
        self.trouble: str | None = None  # why the latest save failed
        self._journal = journal

    @classmethod
    def create(cls, setup: Setup, dealer: Dealer) -> "MatchFile":
        """The file itself appears with the first event."""
        header = Header(setup, dealer, datetime.now().astimezone())
        journal = _new_journal(header)
        return cls(SavedMatch(journal.path, header, start_match(setup), ()), journal)

    @classmethod
    def resume(cls, path: Path) -> "MatchFile":
        """Open a match to play on. A damaged file is left alone: its sound part goes on in a new one."""
        journal = Journal.open(path)
        try:
            saved = parse_match(path, bytes(journal.content))
        except BadInput:
            journal.close()
            raise
        problem = saved.damage and f"{printable(path.name)}: {saved.damage}"
        try:
            unfinished = read_unfinished(path)
        except BadInput as error:
            unfinished = None
            cause = error if isinstance(error, NewerFormat) else "The unfinished turn is damaged or cut off."
            problem = problem or f"{printable(turn_path(path).name)}: {cause}"
        if unfinished and unfinished.after_events > len(saved.events):
            # A cut between two lines leaves no trace in the file itself.
            problem = problem or f"{printable(path.name)}: The file is cut off: its last moves are missing."
        if problem:
            journal.close()
            journal = _new_journal(replace(saved.header, continues=path.name))
            for event in saved.events:
                journal.append(event_record(event))
        file = cls(saved, journal)
        file.unfinished = unfinished
        file.notice = problem and f"{problem} Play goes on from the last sound move, in a new file."
        return file

    @property
    def path(self) -> Path:
        return self._journal.path

    def record(self, event: Event) -> None:
        self.match = advance(self.match, event)
        self.event_count += 1
        self._journal.append(event_record(event))
        self.save()

    def save(self, unfinished: Unfinished | None = None) -> None:
        """Write whatever is not on disk yet. A failure is kept in `trouble`, and play goes on."""
        try:
            self._journal.flush()
            if unfinished:
                write_unfinished(self.path, unfinished)
        except OSError as error:
            self.trouble = cause_of(error)
        else:
            self.trouble = None

    def close(self) -> None:
        self._journal.close()


def _new_journal(header: Header) -> Journal:
    journal = Journal(matches_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}.jsonl")
    journal.append(header_record(header))
    return journal
