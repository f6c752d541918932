"""The saved matches in the data folder."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.ledger import Ledger, ledger_of
from rummikub_tui.engine.setup import Setup
from rummikub_tui.storage.folders import matches_folder
from rummikub_tui.storage.journal import InUse, Journal
from rummikub_tui.storage.loading import SavedMatch, load_match
from rummikub_tui.storage.match_format import Header
from rummikub_tui.storage.text_files import cause_of, file_error
from rummikub_tui.storage.turn_file import turn_path


@dataclass(frozen=True)
class Entry:
    """A line in the list of matches. A file that cannot be opened at all has only a path and a problem."""

    path: Path
    header: Header | None = None
    ledger: Ledger | None = None
    problem: str | None = None
    carried_on: bool = False  # it was damaged, and a newer file has taken over

    @property
    def unfinished(self) -> bool:
        return self.ledger is not None and not (self.ledger.finished or self.carried_on)


def match_paths() -> list[Path]:
    """The most recently played first."""
    try:
        paths = list(matches_folder().glob("*.jsonl"))
    except OSError:
        return []
    return sorted(paths, key=_last_played, reverse=True)


def entries() -> Iterator[Entry]:
    continued = set()
    for path in match_paths():
        try:
            saved = load_match(path)
        except BadInput as error:
            yield Entry(path, problem=str(error).replace(str(path), path.name))
        else:
            problem = saved.warning and saved.warning.replace(str(path), path.name)
            continued.add(saved.header.continues)
            if carried_on := path.name in continued:
                problem = "This file was damaged. The match went on in a newer one."
            yield Entry(path, saved.header, ledger_of(saved.match), problem, carried_on)


def latest_match(*, unfinished: bool = False) -> SavedMatch:
    """A more recent file that cannot be opened is an error: passing over it would show the wrong match."""
    continued = set()
    for path in match_paths():
        saved = load_match(path)
        continued.add(saved.header.continues)
        if path.name not in continued and not (unfinished and saved.match.finished):
            return saved
    raise BadInput(
        f"There is no {'unfinished' if unfinished else 'saved'} match. Start one with: rummikub play"
    )


def last_setup() -> Setup | None:
    for path in match_paths():
        with suppress(BadInput):
            return load_match(path).header.setup
    return None


def delete_match(path: Path) -> None:
    try:
        Journal.open(path).close()
    except InUse:
        raise
    except BadInput:
        pass  # A file that cannot be read may still be deleted.
    try:
        path.unlink(missing_ok=True)
        turn_path(path).unlink(missing_ok=True)
    except OSError as error:
        raise file_error(path, f"Cannot delete this file ({cause_of(error)}).") from None


def _last_played(path: Path) -> tuple[int, str]:
    times = [0]
    for file in (path, turn_path(path)):
        with suppress(OSError):
            times.append(file.stat().st_mtime_ns)
    return max(times), path.name
