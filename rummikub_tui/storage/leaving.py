"""The last try at saving, as the game ends. What its own folder will not take goes to a spare copy."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from rummikub_tui.engine.errors import printable
from rummikub_tui.engine.messages import Message
from rummikub_tui.storage.files.errors import os_cause
from rummikub_tui.storage.files.folders import data_folder, is_spare_folder, matches_folder, spare_folders
from rummikub_tui.storage.matches.match_file import MatchFile, Unsaved
from rummikub_tui.storage.progress.saving import progress_path, save_progress, write_spare_progress

_LOST = {
    Unsaved.EVERYTHING: Message("The match ({players}) could not be saved at all: {cause}."),
    Unsaved.LATEST_TURNS: Message(
        "The latest turns of the match ({players}) could not be saved: {cause}. The earlier ones are kept."
    ),
    Unsaved.UNFINISHED_TURN: Message(
        "The unfinished turn of the match ({players}) could not be saved: {cause}. "
        "Every finished turn is kept."
    ),
}


@dataclass
class ExitReport:
    """What there is to say about saving once the game has ended."""

    notices: list[Message] = field(default_factory=list)
    has_lost: bool = False  # something is in no file at all
    saved_in: Path | None = None  # where the last match is, if nothing of any match was lost
    is_finished: bool = False  # the last match


def save_everything(files: Sequence[MatchFile]) -> ExitReport:
    """Close the matches of this run, which come oldest first, and write whatever is still unwritten."""
    report = ExitReport()
    for file in reversed(files):  # a later one may hold the lock that an earlier one needs
        file.close()
    paths = [_secure_match(file, report) for file in files]
    if paths and not report.has_lost and os.path.lexists(paths[-1]):  # it may have been deleted since
        report.saved_in, report.is_finished = paths[-1], files[-1].match.finished
    _secure_progress(report)
    return report


def _secure_match(file: MatchFile, report: ExitReport) -> Path:
    """Make a spare copy of a closed match if it needs one, and return the file that holds the most of it."""
    report.notices += file.notices
    if not (file.unsaved and file.save_error):
        return file.path
    slots = {"players": ", ".join(file.match.roster.names), "cause": os_cause(file.save_error)}
    # The game's own folder is best if only the one file is blocked, since the match is found there unasked.
    spare = _write_spare(file.write_copy, [matches_folder(), *spare_folders()])
    if not spare:
        report.notices.append(_LOST[file.unsaved].filled(**slots))
        report.has_lost = True
        return file.path
    file.discard()
    report.notices += [
        Message("The usual file of the match ({players}) could not be written: {cause}.", **slots),
        Message("All of the match is saved in a spare copy: {file}", file=printable(str(spare))),
    ]
    return spare


def _secure_progress(report: ExitReport) -> None:
    if not (cause := save_progress(progress_path())):
        return
    spare = _write_spare(write_spare_progress, [data_folder(), *spare_folders()])
    if not spare:
        report.notices.append(Message("Practice progress could not be saved: {cause}", cause=cause))
        report.has_lost = True
        return
    report.notices += [
        Message("The usual file for practice progress could not be written: {cause}", cause=cause),
        Message("The latest practice is saved in a spare copy: {file}", file=printable(str(spare))),
    ]
    if spare.parent != data_folder():
        folder = printable(str(data_folder()))
        report.notices.append(Message("To make it count, move it into {folder}", folder=folder))


def _write_spare(write: Callable[[Path], Path], folders: Iterable[Path]) -> Path | None:
    """Write to the first of the folders that takes it. Return the new file, or None if none does."""
    for folder in folders:
        with suppress(OSError):
            return write(folder)
        if is_spare_folder(folder):
            with suppress(OSError):
                folder.rmdir()  # if the try left it empty
    return None
