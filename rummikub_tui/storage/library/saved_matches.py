"""The saved matches in the data folder: listing, resuming and deleting them.

Whatever goes through all of them belongs in a worker thread.
"""

import os
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from rummikub_tui.command_line import command_to_type
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.setup import Setup
from rummikub_tui.storage.files.disk import modified_at
from rummikub_tui.storage.files.errors import InUse, file_error, name_of, os_cause
from rummikub_tui.storage.files.folders import is_listed, is_spare_folder, jsonl_files, matches_folder
from rummikub_tui.storage.files.journal import Journal
from rummikub_tui.storage.files.text import MATCH_LIMIT
from rummikub_tui.storage.library.copies import Copies, ListedMatch, entries_of, how_far
from rummikub_tui.storage.library.summary import FileInfo, SummaryCache
from rummikub_tui.storage.matches.match_file import MatchFile, read_match, unsaved_matches
from rummikub_tui.storage.matches.match_format import load_header
from rummikub_tui.storage.matches.turn_file import read_saved_turn, turn_path

T = TypeVar("T")

FILES_IN_A_GUESS = 20


@dataclass(frozen=True)
class UnreadableFile:
    """A file that is named like a match, but cannot be opened at all."""

    path: Path
    error: BadInput

    @property
    def paths(self) -> tuple[Path, ...]:
        return (self.path,)

    @property
    def may_have_held_a_match(self) -> bool:
        """Whether a match may be lost in it. None is in a folder, or in an empty file with no turn file."""
        try:
            return (self.path.is_file() and self.path.stat().st_size > 0) or turn_path(self.path).exists()
        except OSError:
            return True


class Latest(NamedTuple):
    """The match that was played last."""

    entry: ListedMatch
    passed_over: tuple[Message, ...]  # a notice for each unreadable file that may be of a later match


# Listing


def list_matches() -> Generator[ListedMatch | UnreadableFile, None, None]:
    """Yield the matches, most recently played first. One that is not cached is replayed in its turn."""
    with closing(SummaryCache()) as cache:
        infos, unreadable = _read_each(cache.info, _match_paths())
        matches: dict[str, dict[Path, FileInfo]] = defaultdict(dict)
        for path, info in infos.items():
            matches[info.identity][path] = info
        listed: list[Copies | UnreadableFile] = [*matches.values(), *unreadable]
        for found in sorted(listed, key=_last_played, reverse=True):
            if isinstance(found, UnreadableFile):
                yield found
                continue
            summaries, failed = _read_each(cache.summary, found)
            yield from failed
            yield from entries_of([*summaries.values()], found)


def latest(*, unfinished: bool = False) -> Latest:
    """Return the match that was played last, or raise BadInput if there is none."""
    unreadable = []
    with closing(list_matches()) as listed:
        for entry in listed:
            if isinstance(entry, UnreadableFile):
                unreadable.append(entry)
            elif entry.can_go_on or not unfinished:
                errors = [file.error.message for file in unreadable if file.may_have_held_a_match]
                notice = Message("{error} That file was passed over.")
                return Latest(entry, tuple(notice.filled(error=error) for error in errors))
    if unreadable:
        raise unreadable[0].error
    raise BadInput(
        Message("There is no unfinished match. Start one with: {command}")
        if unfinished
        else Message("There is no saved match. Start one with: {command}"),
        command=command_to_type("play"),
    )


def _match_paths() -> list[Path]:
    """Return the files in the matches folder, and those that this process has not been able to write."""
    return [*dict.fromkeys([*jsonl_files(matches_folder()), *unsaved_matches])]


def _read_each(
    read: Callable[[Path], T], paths: Iterable[Path]
) -> tuple[dict[Path, T], list[UnreadableFile]]:
    """Return what could be read of each file, and the files that could not be read."""
    results, unreadable = {}, []
    for path in paths:
        try:
            results[path] = read(path)
        except BadInput as error:
            unreadable.append(UnreadableFile(path, error))
    return results, unreadable


def _last_played(found: Copies | UnreadableFile) -> tuple[float, float, str]:
    if not isinstance(found, UnreadableFile):
        return max((info.played, info.started, path.name) for path, info in found.items())
    played = modified_at(found.path)
    with suppress(OSError, BadInput):
        if turn := read_saved_turn(found.path):
            played = max(played, turn.played)
    return played, 0, found.path.name


# Resuming


def resume_match(path: Path) -> MatchFile:
    """Open this file for play, or instead a copy in the data folder that has got further."""
    if is_listed(path):
        path = matches_folder() / path.name
    furthest = _furthest_copy(path)
    file = MatchFile.resume(furthest)
    if furthest != path:
        further = Message("Play goes on in {file}, a later copy of this match.")
        file.notices.append(further.filled(file=name_of(furthest)))
    if is_spare_folder(file.path.parent):
        with suppress(OSError):  # it goes back among the other matches, if their folder takes it by now
            moved = file.write_copy(matches_folder())
            file.close()
            return MatchFile.resume(moved)
    return file


def _furthest_copy(path: Path) -> Path:
    with closing(SummaryCache()) as cache:
        identity = cache.info(path).identity
        infos, _ = _read_each(cache.info, {path, *_match_paths()})
        copies = {other: info for other, info in infos.items() if info.identity == identity}
        if len(copies) == 1:
            return path
        named = cache.summary(path)
        summaries, _ = _read_each(cache.summary, copies)
    carrying_on = [copy for copy in summaries.values() if copy.carries_on(named)]
    best = entries_of(carrying_on, copies)[0].summary
    is_further = how_far(best, copies[best.path]) > how_far(named, copies[path])
    return best.path if is_further or is_spare_folder(path.parent) else path


# The last players and rules


def last_setup(*, real_tiles: bool = False) -> Setup | None:
    """Return the players and rules of the latest match, or of the latest score pad."""
    with closing(list_matches()) as listed:
        return last_setup_of(listed, real_tiles=real_tiles)


def last_setup_of(listed: Iterable[ListedMatch | UnreadableFile], *, real_tiles: bool) -> Setup | None:
    """Return the same as `last_setup`, from entries that have been listed already."""
    for entry in listed:
        if isinstance(entry, ListedMatch) and entry.summary.pad == real_tiles:
            with suppress(BadInput):
                return setup_for_rematch(entry.summary.path)
    return None


def guess_last_setup(*, real_tiles: bool) -> Setup | None:
    """Return `last_setup` quickly, by the times of the files. Those may mislead, but it only fills a form."""
    for path in sorted(jsonl_files(matches_folder()), key=modified_at, reverse=True)[:FILES_IN_A_GUESS]:
        with suppress(BadInput):
            if load_header(path).setup.real_tiles == real_tiles:
                return setup_for_rematch(path)
    return None


def setup_for_rematch(path: Path) -> Setup:
    return read_match(path).match.rematch_setup


# Deleting


def delete_match(entry: ListedMatch | UnreadableFile) -> None:
    """Delete a match with its earlier copies, since one of those would otherwise take its place."""
    for path in entry.paths:
        try:
            Journal.open(path, MATCH_LIMIT).close()
        except InUse:
            raise
        except BadInput:
            pass  # A file that cannot be read may still be deleted.
    for path in entry.paths:
        try:
            for file in filter(os.path.lexists, (path, turn_path(path))):
                file.unlink()
        except OSError as error:
            failure = BadInput("Cannot delete this file ({cause}).", cause=os_cause(error))
            raise file_error(path, failure) from None
        if unsaved := unsaved_matches.get(path):
            unsaved.discard()
