"""Reading the saved matches in a thread, so that no key waits for them. The screen is sent what is found."""

import time
from collections.abc import Iterator
from contextlib import closing
from itertools import takewhile

from textual.message import Message
from textual.screen import Screen
from textual.worker import get_current_worker

from rummikub_tui.session.standings import Standings
from rummikub_tui.storage.library.copies import ListedMatch
from rummikub_tui.storage.library.saved_matches import UnreadableFile, list_matches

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


def find_matches(screen: Screen[None]) -> None:
    """It stops when the screen is left, or is asked again."""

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


def _until_cancelled() -> Iterator[ListedMatch | UnreadableFile]:
    worker = get_current_worker()
    with closing(list_matches()) as listed:
        yield from takewhile(lambda _: not worker.is_cancelled, listed)
