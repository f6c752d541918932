"""Reading the saved matches and the practice progress in threads, so that no key waits for them."""

import threading
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import takewhile

from textual.message import Message
from textual.screen import Screen
from textual.worker import get_current_worker

from rummikub_tui.session.people import known_people
from rummikub_tui.session.standings import Standings
from rummikub_tui.storage.library.copies import ListedMatch
from rummikub_tui.storage.library.saved_matches import UnreadableFile, list_matches
from rummikub_tui.storage.progress.progress_file import ProgressFile

SECONDS_BETWEEN_REPORTS = 0.3


class MatchesFound(Message):
    """The saved matches that have been read so far, latest first."""

    def __init__(self, entries: list[ListedMatch | UnreadableFile], is_all: bool) -> None:
        super().__init__()
        self.entries, self.is_all = entries, is_all


class StandingsCounted(Message):
    def __init__(self, standings: Standings) -> None:
        super().__init__()
        self.standings = standings


class PeopleFound(Message):
    """The names to offer, and the standings that were counted on the way."""

    def __init__(self, names: list[str], standings: Standings) -> None:
        super().__init__()
        self.names, self.standings = names, standings


class ProgressReader:
    """Reads the practice progress once. Begun early in a thread, years of it are ready before the click."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._file: ProgressFile | None = None

    def read(self) -> ProgressFile:
        with self._lock:
            self._file = self._file or ProgressFile()
            self._file.add_up()
            return self._file


def find_matches(screen: Screen[None]) -> None:
    """Send the screen the saved matches as they are read, until it is left or asks again."""

    def read() -> None:
        found, report_at = [], 0.0
        for entry in _until_cancelled():
            if not screen.is_current:
                return
            found.append(entry)
            if time.monotonic() >= report_at:
                report_at = time.monotonic() + SECONDS_BETWEEN_REPORTS
                screen.post_message(MatchesFound(found.copy(), is_all=False))
        if not get_current_worker().is_cancelled:
            screen.post_message(MatchesFound(found, is_all=True))

    screen.call_after_refresh(screen.run_worker, read, thread=True, exclusive=True)


def count_standings(screen: Screen[None]) -> None:
    def count() -> None:
        screen.post_message(StandingsCounted(Standings(_until_cancelled())))

    screen.call_after_refresh(screen.run_worker, count, thread=True)


def find_people(screen: Screen[None], progress: ProgressFile | None = None) -> None:
    """Send the screen everyone who has played or practised. The progress is read unless it is given."""

    def find() -> None:
        standings = Standings(_until_cancelled())
        screen.post_message(PeopleFound(known_people(standings, progress or ProgressFile()), standings))

    screen.call_after_refresh(screen.run_worker, find, thread=True)


def _until_cancelled() -> Iterator[ListedMatch | UnreadableFile]:
    worker = get_current_worker()
    with closing(list_matches()) as listed:
        yield from takewhile(lambda _: not worker.is_cancelled, listed)
