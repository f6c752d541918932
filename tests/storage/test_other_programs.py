"""Sync tools, backups and editors change the file of a match while it is being played."""

import errno
import os
import shutil
import sys
from pathlib import Path

import pytest

from rummikub_tui.engine.round import Draw, TimeOut
from rummikub_tui.storage.files import disk
from rummikub_tui.storage.files.folders import matches_folder
from rummikub_tui.storage.leaving import save_everything
from rummikub_tui.storage.library.saved_matches import delete_match, list_matches, resume_match
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.matches.match_format import load_match
from rummikub_tui.storage.matches.turn_file import SavedTurn, TurnFile, read_saved_turn, turn_path
from rummikub_tui.ui.base_app import leaving_sentences
from tests.support import new_file, play_round

swaps_open_files = pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps an open file in place")


def exit_text(*files):
    return leaving_sentences(save_everything(files))


def swap_in(path, content):
    spare = path.with_name("incoming")
    spare.write_bytes(content)
    spare.replace(path)


def without_last_lines(path):
    return b"".join(path.read_bytes().splitlines(keepends=True)[:-2])


@pytest.mark.parametrize(
    "meddle",
    [
        pytest.param(lambda path: swap_in(path, path.read_bytes()), marks=swaps_open_files, id="same copy"),
        pytest.param(
            lambda path: swap_in(path, without_last_lines(path)), marks=swaps_open_files, id="old copy"
        ),
        pytest.param(lambda path: path.rename(path.with_suffix(".bak")), marks=swaps_open_files, id="moved"),
        pytest.param(lambda path: path.unlink(), marks=swaps_open_files, id="deleted"),
        pytest.param(lambda path: shutil.rmtree(path.parent), marks=swaps_open_files, id="folder deleted"),
        pytest.param(lambda path: path.write_bytes(without_last_lines(path)), id="cut in place"),
        pytest.param(lambda path: path.write_bytes(b""), id="emptied"),
    ],
)
def test_the_file_is_made_whole_before_the_next_write(meddle):
    file = play_round(new_file(), turns=4)
    meddle(file.path)
    for _ in range(4):
        file.record(Draw())
        assert load_match(file.path).match == file.match
    assert (file.save_error, file.notices) == (None, [])


def left_open():
    file = play_round(new_file(), turns=4)
    file.save(SavedTurn(file.event_count, ()))
    return file


def in_place(path, content):
    path.write_bytes(content)


@pytest.mark.parametrize("deliver", [in_place, pytest.param(swap_in, marks=swaps_open_files)])
def test_a_match_that_goes_on_on_another_machine_is_left_to_it(deliver, tmp_path):
    here = left_open()
    there = MatchFile.resume(Path(shutil.copy(here.path, tmp_path)))
    for _ in range(30):
        there.record(Draw())
        there.save(SavedTurn(there.event_count, ()))
        for path in (there.path, turn_path(there.path)):
            deliver(matches_folder() / path.name, path.read_bytes())
        here.save()
        assert here.stepped_aside
    assert exit_text(here).startswith("The match is saved")
    assert {path.name: path.read_bytes() for path in matches_folder().iterdir()} == {
        path.name: path.read_bytes() for path in (there.path, turn_path(there.path))
    }
    assert resume_match(here.path).match == there.match


def test_a_match_that_has_gone_on_in_a_file_written_another_way_is_left_to_it():
    file = left_open()
    theirs = (file.path.read_bytes() + b'{"event": "draw"}\n').replace(b"\n", b"\r\n")
    file.path.write_bytes(theirs)
    file.save()
    assert (file.stepped_aside, file.path.read_bytes(), file.notices) == (True, theirs, [])


def test_a_line_that_is_still_arriving_is_no_rival():
    file = left_open()
    file.path.write_bytes(arriving := file.path.read_bytes() + b'{"event": "dr')
    file.save()
    assert (file.stepped_aside, file.path.read_bytes(), file.notices) == (True, arriving, [])


@pytest.mark.parametrize(
    ("events", "time", "is_later"),
    [(1, -1, True), (0, 1, True), (0, 0, False), (0, -1, False), (-1, 1, False)],
)
def test_a_later_turn_from_elsewhere_is_left_alone_and_an_earlier_one_is_replaced(events, time, is_later):
    file = left_open()
    ours = read_saved_turn(file.path)
    theirs = SavedTurn(ours.after_events + events, (), (), 5000, played=ours.played + time)
    TurnFile(file.path).write(theirs)
    file.save()
    assert (file.stepped_aside, read_saved_turn(file.path)) == (is_later, theirs if is_later else ours)


def test_a_turn_stamped_by_a_clock_that_runs_ahead_can_be_resumed():
    old = left_open()
    old.close()
    TurnFile(old.path).write(SavedTurn(old.event_count, (), played=2**50))
    file = MatchFile.resume(old.path)
    file.save(SavedTurn(file.event_count, (), ()))
    assert (file.stepped_aside, read_saved_turn(file.path).table) == (False, ())


@swaps_open_files
def test_a_match_that_another_copy_of_the_game_has_opened_is_left_to_it():
    first = left_open()
    swap_in(first.path, first.path.read_bytes())
    second = MatchFile.resume(first.path)
    first.save()
    assert (first.stepped_aside, next(list_matches()).paths) == (True, (second.path,))


@pytest.mark.parametrize("has_looked", [False, True])
def test_other_moves_stay_where_they_are_and_ours_go_on_in_one_new_file(has_looked):
    file = left_open()
    shared = file.path
    theirs = shared.read_bytes() + b'{"event": "draw"}\n' * 3
    shared.write_bytes(theirs)
    if has_looked:
        file.save()
    file.record(TimeOut(file.match.rounds[0].table))
    for _ in range(5):
        shared.write_bytes(theirs := theirs + b'{"event": "draw"}\n')
        file.save()
    assert (shared.read_bytes(), load_match(file.path).match) == (theirs, file.match)
    assert ({entry.paths for entry in list_matches()}, file.stepped_aside) == (
        {(shared,), (file.path,)},
        False,
    )
    assert exit_text(file).count("Play goes on in a new file") == 1


def test_what_is_no_match_at_all_is_kept_too():
    file = play_round(new_file(), turns=2)
    (path := file.path).write_bytes(b"a shopping list")
    file.record(Draw())
    assert (path.read_bytes(), load_match(file.path).match) == (b"a shopping list", file.match)
    assert [path.name in str(notice) for notice in file.notices] == [True]


@swaps_open_files
def test_play_moves_on_when_a_folder_takes_the_path():
    file = play_round(new_file(), turns=2)
    file.path.unlink()
    file.path.mkdir()
    file.record(Draw())
    assert ["Play goes on in a new file" in str(notice) for notice in file.notices] == [True]
    assert load_match(file.path).match == file.match


def test_a_match_that_was_deleted_is_not_called_saved():
    file = left_open()
    file.close()
    delete_match(next(list_matches()))
    assert (exit_text(file), exit_text(), list(list_matches())) == ("", "", [])


def test_a_turn_file_that_is_being_read_is_retried_quietly(monkeypatch):
    file, replace, refusals = play_round(new_file(), turns=2), Path.replace, [1, 2, 3]

    def as_on_windows(self, target):
        if target.suffix == ".turn" and refusals:
            raise PermissionError(errno.EACCES, f"in use {refusals.pop()}")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    file.save(SavedTurn(file.event_count, ()))
    assert file.save_error is None
    file.close()
    assert (file.save_error, read_saved_turn(file.path).after_events) == (None, file.event_count)


def test_the_advice_on_leaving_finds_a_file_outside_the_data_folder(tmp_path):
    inside = play_round(new_file(), turns=2)
    inside.close()
    assert exit_text(inside).endswith("rummikub resume")
    outside = resume_match(Path(shutil.move(inside.path, tmp_path / "our match.jsonl")))
    outside.close()
    assert str(outside.path) in exit_text(outside)


@pytest.mark.skipif(sys.platform == "win32", reason="has no fcntl")
def test_on_macos_the_drive_is_asked_to_empty_its_cache(monkeypatch):
    import fcntl

    asked = []
    monkeypatch.setattr(disk.sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda *call: asked.append(call))
    monkeypatch.setattr(os, "fsync", asked.append)
    disk.force_to_disk(7)
    assert asked == [(7, 51)]
