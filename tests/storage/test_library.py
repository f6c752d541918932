"""Copies of a match are one match, and the cache of summaries changes nothing but speed."""

import os
import shutil
import time
from dataclasses import replace

import pytest

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.notation import LETTERS_ONLY, parse_tiles
from rummikub_tui.engine.round import Draw, TimeOut
from rummikub_tui.session.standings import Standings
from rummikub_tui.storage.files import folders
from rummikub_tui.storage.files.folders import cache_folder
from rummikub_tui.storage.library import summary as summary_cache
from rummikub_tui.storage.library.saved_matches import delete_match, latest, list_matches, resume_match
from rummikub_tui.storage.library.summary import summarise
from rummikub_tui.storage.matches.deal_file import read_deals
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.matches.match_format import load_match
from rummikub_tui.storage.matches.turn_file import SavedTurn, turn_path
from tests.support import latest_match, new_file, play_round

FUTURE = (2**32, 2**32)


def with_a_stale_copy():
    file = play_round(new_file(), turns=4)
    copy = shutil.copy(file.path, file.path.with_stem(f"{file.path.stem} (conflicted copy)"))
    for _ in range(2):
        file.record(Draw())
    file.close()
    return file, copy


def resumed():
    return resume_match(latest(unfinished=True).entry.summary.path)


def test_the_furthest_copy_wins_whatever_its_time():
    file, copy = with_a_stale_copy()
    os.utime(copy, FUTURE)
    assert [set(entry.paths) for entry in list_matches()] == [{file.path, copy}]
    assert latest_match().match == file.match


def test_naming_the_stale_copy_goes_on_from_the_further_one_and_says_so():
    file, copy = with_a_stale_copy()
    again = resume_match(copy)
    assert (again.match, len(again.notices)) == (file.match, 1)
    assert f"{file.path.name}, a later copy of this match" in str(again.notices[0])


def test_a_damaged_file_is_forked_once_though_it_is_touched_and_resumed_again():
    old = play_round(new_file(), turns=4)
    old.close()
    old.path.write_bytes(old.path.read_bytes()[:-9])
    for resume in (resumed, resumed, lambda: resume_match(old.path)):
        os.utime(old.path, FUTURE)
        file = resume()
        file.record(Draw())
        file.close()
    [entry] = list_matches()
    assert (len(entry.paths), entry.summary.turns) == (2, 6)


def test_a_stale_copy_does_not_hide_that_the_last_moves_are_gone():
    file, copy = with_a_stale_copy()
    again = MatchFile.resume(file.path)
    again.save(SavedTurn(again.event_count, ()))
    again.close()
    shutil.copy(copy, file.path)
    for told in ([True], []):
        again = resumed()
        again.save(SavedTurn(again.event_count, ()))
        again.close()
        assert ["last moves are missing" in str(notice) for notice in again.notices] == told


def test_a_clock_that_is_set_back_does_not_change_which_match_is_the_latest(monkeypatch):
    for seed, now in enumerate((2 * 10**18, 10**18)):
        monkeypatch.setattr(time, "time_ns", lambda now=now: now)
        file = play_round(new_file(seed=seed), turns=2)
        file.save(SavedTurn(file.event_count, ()))
        file.close()
        os.utime(file.path, ns=(now, now))
    assert latest_match().path == file.path


def test_of_two_copies_that_are_equally_far_the_sound_one_stands_for_the_match():
    file = play_round(new_file(), turns=4)
    file.close()
    sound = shutil.copy(file.path, file.path.with_stem(f"{file.path.stem} (from the backup)"))
    file.path.write_bytes(file.path.read_bytes() + b'{"event": "dr')
    [entry] = list_matches()
    assert (entry.summary.path, entry.summary.damage) == (sound, None)
    again = resume_match(file.path)
    assert (again.path, again.damage) == (sound, None)


def test_a_damaged_turn_file_makes_one_new_file_however_often_its_match_is_named():
    old = play_round(new_file(), turns=4)
    old.close()
    turn_path(old.path).write_text("{")
    for _ in range(2):
        file = resume_match(old.path)
        file.save(SavedTurn(file.event_count, ()))
        file.close()
    assert set(next(list_matches()).paths) == {old.path, file.path}


def test_a_named_copy_that_is_as_far_as_any_is_played_where_it_lies(tmp_path):
    file = play_round(new_file(), turns=4)
    file.save(SavedTurn(file.event_count, ()))
    file.close()
    copy = shutil.copy(file.path, tmp_path / "ours.jsonl")
    assert resume_match(copy).path == copy


def with_a_rival_copy():
    file, copy = with_a_stale_copy()
    other = MatchFile.resume(copy)
    other.record(TimeOut(other.match.rounds[0].table))
    other.save(SavedTurn(other.event_count, ()))
    other.close()
    return file, other


def test_copies_that_went_two_ways_are_two_entries_with_the_last_played_first():
    file, other = with_a_rival_copy()
    entries = list(list_matches())
    assert [(entry.paths, entry.counts) for entry in entries] == [
        ((other.path,), False),
        ((file.path,), True),
    ]
    for one in (file, other):
        again = resume_match(one.path)
        again.close()
        assert (again.match, again.notices) == (one.match, [])
    delete_match(entries[0])
    assert [entry.paths for entry in list_matches()] == [(file.path,)]


@pytest.mark.parametrize("finished", [[1], [0, 1]])
def test_copies_that_went_two_ways_count_once_in_the_standings(finished):
    files = with_a_rival_copy()
    for index in finished:
        play_round(play_round(MatchFile.resume(files[index].path))).close()
    assert [person.matches for person in Standings(list_matches()).people] == [1, 1]


@pytest.mark.parametrize(("name", "content"), [("._x.jsonl", b"\0\5\26\7Mac OS X"), ("x.jsonl", b"")])
def test_a_stray_file_does_not_hide_a_sound_match(name, content):
    file = play_round(new_file(), turns=2)
    file.close()
    (stray := file.path.with_name(name)).write_bytes(content)
    os.utime(stray, FUTURE)
    found = latest(unfinished=True)
    assert (found.entry.summary.path, found.passed_over) == (file.path, ())


def test_a_warm_cache_replays_only_the_file_that_changed(monkeypatch):
    files = [play_round(new_file(seed=seed), turns=2) for seed in range(3)]
    cold, loaded = list(list_matches()), []
    monkeypatch.setattr(summary_cache, "read_match", lambda path: loaded.append(path) or load_match(path))
    assert (list(list_matches()), loaded) == (cold, [])
    files[1].record(Draw())
    assert sorted(entry.summary.turns for entry in list_matches()) == [2, 2, 3]
    assert loaded == [files[1].path]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: shutil.rmtree(path.parent),
        lambda path: path.write_bytes(path.read_bytes()[:-40]),
        lambda path: path.write_bytes(path.read_bytes().replace(b"Anna", b"Anne")),
        lambda path: path.unlink() or path.mkdir(),
    ],
)
def test_the_cache_may_be_deleted_or_damaged_at_any_time(spoil):
    play_round(new_file()).close()
    before = list(list_matches())
    spoil(cache_folder() / "summaries")
    assert list(list_matches()) == before


def test_the_cache_of_another_version_is_not_believed(monkeypatch):
    play_round(new_file()).close()
    with monkeypatch.context() as older:
        older.setattr(summary_cache, "VERSION", 2)
        older.setattr(summary_cache, "summarise", lambda saved: replace(summarise(saved), turns=-1))
        assert [entry.summary.turns for entry in list_matches()] == [-1]
    assert next(list_matches()).summary.turns > 0


def test_a_table_that_no_game_could_hold_is_damage():
    file = play_round(new_file(), turns=2)
    file.close()
    sound = file.path.read_bytes()
    for table in ("k1-13 " * 3, "k1-13 | " * 10_000):
        file.path.write_bytes(sound + f'{{"event": "timeout", "table": "{table}"}}\n'.encode())
        saved = load_match(file.path)
        assert (saved.match, saved.damage.slots["line"]) == (file.match, 5)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("comment", ["Bo", "Björn", "É", "“vår” åpning", "—" * 40])
def test_a_short_deal_file_is_read_in_every_encoding(comment, encoding, tmp_path):
    (path := tmp_path / "deals").write_bytes(f"# {comment}\nk1-3 b10-12 r4-8 kbr13\n".encode(encoding))
    assert read_deals(path, LETTERS_ONLY) == (parse_tiles("k1-3 b10-12 r4-8 kbr13"),)


@pytest.mark.parametrize(
    ("existing", "used"), [("", "usual"), ("usual", "usual"), ("xdg", "xdg"), ("usual xdg", "usual")]
)
def test_on_macos_xdg_data_home_hides_nothing(existing, used, tmp_path, monkeypatch):
    places = {"usual": tmp_path / "Library/Application Support/rummikub-tui", "xdg": tmp_path / "xdg"}
    for name in existing.split():
        places[name].mkdir(parents=True)
    with monkeypatch.context() as patch:
        patch.delenv("RUMMIKUB_HOME")
        patch.setattr(folders.Path, "home", lambda: tmp_path)
        patch.setattr(folders, "user_data_path", lambda *_, **__: places["xdg"])
        patch.setattr(folders.sys, "platform", "darwin")
        assert folders.data_folder() == places[used]


def test_a_huge_deal_file_is_refused_unread(tmp_path):
    (path := tmp_path / "deals").write_bytes(b"|\n" * 10**6)
    with pytest.raises(BadInput, match="larger than the limit"):
        read_deals(path, LETTERS_ONLY)
