"""When files cannot be written nothing is lost without a word, and what is said on leaving is true."""

import errno
import io
import os
import re
import shutil
import tempfile
from pathlib import Path

import pytest

from rummikub_tui.engine.round import Draw
from rummikub_tui.session.standings import Standings
from rummikub_tui.storage.files import journal
from rummikub_tui.storage.files.folders import matches_folder
from rummikub_tui.storage.leaving import save_everything
from rummikub_tui.storage.library.saved_matches import delete_match, latest, list_matches, resume_match
from rummikub_tui.storage.matches.match_file import MatchFile, read_match
from rummikub_tui.storage.matches.match_format import load_match
from rummikub_tui.storage.matches.turn_file import SavedTurn, read_saved_turn
from rummikub_tui.storage.progress.progress_file import ProgressFile
from rummikub_tui.ui.base_app import leaving_sentences
from tests.support import new_file, play_round


class Blocks(set):
    """Files and folders that cannot be written. Real permissions would not stop the superuser."""

    def check(self, path):
        if self & {path, *path.parents}:
            raise PermissionError(errno.EACCES, "Permission denied")


@pytest.fixture
def blocked(monkeypatch, tmp_path):
    blocks, touch = Blocks(), Path.touch

    class Guarded(io.FileIO):
        def __init__(self, path, mode):
            if mode != "r":
                blocks.check(path)
            super().__init__(path, mode)

    monkeypatch.setattr(journal.io, "FileIO", Guarded)
    monkeypatch.setattr(Path, "touch", lambda path, *a, **k: blocks.check(path) or touch(path, *a, **k))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    return blocks


def leave(*files):
    """Return what is printed on leaving, and whether something was lost."""
    report = save_everything(files)
    return leaving_sentences(report), report.has_lost


def spare_in(text):
    return Path(re.search(r"spare copy: (.*)", text)[1])


def four_unsaved_turns(blocked, what=None):
    old = play_round(new_file(), turns=2)
    old.close()
    blocked.add(what or old.path)
    file = play_round(MatchFile.resume(old.path), turns=4)
    file.save(SavedTurn(file.event_count, (), table=(), milliseconds_used=7000))
    assert file.save_error
    return file


def test_saving_starts_again_when_a_block_is_lifted(blocked):
    file = four_unsaved_turns(blocked)
    blocked.clear()
    file.save()
    assert (file.save_error, load_match(file.path).match) == (None, file.match)


@pytest.mark.parametrize("is_mended", [False, True])
def test_a_match_that_was_left_unsaved_has_one_state_wherever_it_is_asked_for(blocked, home, is_mended):
    file = four_unsaved_turns(blocked, home)
    file.close()
    if is_mended:
        blocked.clear()
    assert (latest().entry.summary.turns, read_match(file.path).match) == (6, file.match)
    again = resume_match(latest().entry.summary.path)
    assert (len(again.match.rounds[0].turns), again.saved_turn.milliseconds_used) == (6, 7000)
    again.record(Draw())
    blocked.clear()
    assert leave(file, again)[0].startswith("The match is saved.")
    assert [load_match(path).match for path in matches_folder().glob("*.jsonl")] == [again.match]


def test_a_match_that_never_reached_the_disk_is_listed_counted_and_can_be_deleted(home):
    home.write_text("a file where the folder should be")
    file = play_round(new_file(rounds=1))
    file.close()
    assert [person.matches for person in Standings(list_matches()).people] == [1, 1]
    delete_match(latest().entry)
    assert (list(list_matches()), leave(file)) == ([], ("", False))


def test_if_only_its_own_file_is_blocked_the_spare_copy_is_found_unasked(blocked):
    file = four_unsaved_turns(blocked)
    text, has_lost = leave(file)
    [entry] = list_matches()
    assert (entry.summary.path, len(entry.paths), has_lost) == (spare_in(text), 2, False)
    assert load_match(spare_in(text)).match == file.match


@pytest.mark.parametrize("place", ["rummikub-spare", "temporary"])
def test_the_spare_copy_goes_where_it_can_and_comes_back_when_it_is_resumed(blocked, home, tmp_path, place):
    file = four_unsaved_turns(blocked, home)
    if place == "temporary":
        blocked.add(tmp_path / "rummikub-spare")
    text, has_lost = leave(file)
    spare = spare_in(text)
    assert (tmp_path / place in spare.parents, has_lost, text.count(str(spare))) == (True, False, 2)
    assert (load_match(spare).match, read_saved_turn(spare).milliseconds_used) == (file.match, 7000)
    blocked.clear()
    for turns in (7, 8):
        again = resume_match(spare)
        again.record(Draw())
        again.close()
        assert [(entry.summary.turns, len(entry.paths)) for entry in list_matches()] == [(turns, 2)]


def test_what_is_said_to_be_lost_is_what_was_lost(blocked, tmp_path):
    in_mid_turn, between_turns = play_round(new_file(), turns=2), play_round(new_file(), turns=2)
    behind = four_unsaved_turns(blocked, tmp_path)
    for file, table in ((in_mid_turn, ()), (between_turns, None)):
        file.record(Draw())  # a file that is open can still be added to
        file.save(SavedTurn(file.event_count, (), table))
    assert leave(between_turns)[0].startswith("The match is saved.")
    for file, start in (
        (in_mid_turn, "The unfinished turn of the match (Anna, Bo) could not be saved: Permission denied."),
        (behind, "The latest turns of the match (Anna, Bo) could not be saved"),
        (play_round(new_file(), turns=2), "The match (Anna, Bo) could not be saved at all"),
    ):
        text, has_lost = leave(file)
        assert (text[: len(start)], "is saved" in text, has_lost) == (start, False, True)


@pytest.mark.parametrize("is_freed", [True, False])
def test_what_a_full_disk_kept_out_is_tried_again_on_leaving(is_freed, monkeypatch, blocked):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    first = play_round(new_file(rounds=1), turns=2)
    with monkeypatch.context() as disk_is_full:
        disk_is_full.setattr(os, "fsync", full)
        play_round(first).close()
        rematch = play_round(new_file(), turns=1)
        ProgressFile().add_lesson("run")
        if is_freed:
            disk_is_full.undo()
        text, has_lost = leave(first, rematch)
    assert ("is saved" in text, has_lost) == (is_freed, not is_freed)
    assert text.count("No space left") == (0 if is_freed else 3)
    assert (load_match(first.path).match == first.match) == is_freed
    assert (b"run" in ProgressFile().path.read_bytes()) == is_freed


def test_practice_gets_a_spare_copy_too_which_counts_once_it_is_moved(blocked, home):
    ProgressFile().add_lesson("group")
    blocked.add(home)
    ProgressFile().add_lesson("run")
    text, has_lost = leave()
    assert (text.endswith(f"move it into {home}"), has_lost) == (True, False)
    assert ProgressFile().progress.lessons == {"group"}
    shutil.move(spare_in(text), home)
    assert ProgressFile().progress.lessons == {"group", "run"}
