import errno
import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date, timedelta
from unittest.mock import Mock

import pytest

from rummikub_tui.engine.notation import parse_table, parse_tiles
from rummikub_tui.engine.rules import Rules
from rummikub_tui.puzzles.puzzle import Puzzle, PuzzleKind
from rummikub_tui.session.practice.supply import Drill, PuzzleSupply
from rummikub_tui.storage.files.text import Limit
from rummikub_tui.storage.leaving import save_everything
from rummikub_tui.storage.progress import progress_file, saving
from rummikub_tui.storage.progress.progress_file import ProgressFile
from rummikub_tui.words.practice import progress_warning
from tests.puzzles.support import TODAY, attempt, numbered
from tests.support import DATA

KEPT = DATA / "format-1" / "progress.jsonl"


def test_two_copies_of_the_game_both_keep_their_progress():
    one, other = ProgressFile(), ProgressFile()
    one.add_lesson("group")
    other.add_lesson("run")
    assert ProgressFile().progress.lessons == {"group", "run"}


def test_games_that_create_the_file_together_write_each_line_once(tmp_path):
    start = threading.Barrier(3)

    def practise(path, name):
        start.wait()
        saving.append_records(path, [{"lesson": name}])

    with ThreadPoolExecutor(3) as games:
        for trial in range(15):
            path = tmp_path / str(trial) / "progress.jsonl"
            list(games.map(practise, [path] * 3, "abc"))
            header, *lines = map(json.loads, path.read_bytes().splitlines())
            assert (header["version"], sorted(line["lesson"] for line in lines)) == (4, ["a", "b", "c"])
            assert list(path.parent.iterdir()) == [path]


def test_a_line_that_is_added_while_another_thread_writes_is_not_cleared_unwritten(monkeypatch):
    append, other = saving.append_records, threading.Thread(target=ProgressFile().add_lesson, args=["run"])

    def append_and_dawdle(path, records):
        append(path, records)
        monkeypatch.setattr(saving, "append_records", Mock(side_effect=OSError(errno.ENOSPC, "No space")))
        other.start()
        other.join(0.05)

    monkeypatch.setattr(saving, "append_records", append_and_dawdle)
    ProgressFile().add_lesson("group")
    other.join()
    assert ProgressFile().progress.lessons == {"group", "run"}


def test_progress_is_never_written_past_what_can_be_read_back(monkeypatch):
    for module in (saving, progress_file):
        monkeypatch.setattr(module, "PROGRESS_LIMIT", Limit(1024))
    file = ProgressFile()
    for solved in range(40):
        file.add_rush(solved, TODAY)
    assert "File too large" in progress_warning(file.notice)
    assert not save_everything([]).has_lost
    again = ProgressFile()
    assert (again.progress.rushes, again.notice) == ([*range(40)], None)


def test_a_file_that_an_earlier_release_wrote_past_its_own_limit_opens():
    file = ProgressFile()
    file.add_attempt(attempt())
    with file.path.open("ab") as stream:
        stream.write((b"#" * 99_000 + b"\n") * 340)
    assert ProgressFile().progress.attempts == [attempt()]


@pytest.mark.parametrize("change", [{"solution": "kby1"}, {"rack": "r1 r1 r1", "solution": "kby1"}], ids=str)
def test_a_repeat_that_cannot_be_played_is_dropped_when_its_turn_comes(change):
    file = ProgressFile()
    file.add_misses([numbered()], TODAY)
    header, line = file.path.read_text(encoding="utf-8").splitlines()
    file.path.write_text("\n".join([header, json.dumps(json.loads(line) | change)]), encoding="utf-8")
    progress = ProgressFile().progress
    assert (PuzzleSupply(Drill(), progress).take(TODAY), progress.repeats) == (None, [])


def test_conflicted_copies_count_each_line_once_and_in_order_of_day():
    file = ProgressFile()
    for _ in range(2):
        file.add_rush(5, TODAY)
    shared = file.path.read_bytes()
    file.add_lesson("run")
    file.add_rush(6, TODAY + timedelta(1))
    file.add_attempt(attempt())
    for name in ("progress (conflicted copy).jsonl", "progress.sync-conflict-20270314-A.jsonl"):
        shutil.copy(file.path, file.path.with_name(name))
    file.path.write_bytes(shared)
    ProgressFile().add_rush(7, TODAY + timedelta(2))
    file = ProgressFile()
    assert (file.progress.rushes, file.progress.attempts) == ([5, 5, 6, 7], [attempt()])
    assert (file.progress.lessons, file.notice) == ({"run"}, None)


@pytest.mark.parametrize("why", ["is from a newer version", "cannot be read"])
def test_a_conflicted_copy_that_does_not_count_is_named_with_the_first_result_and_then_no_more(why):
    ProgressFile().add_lesson("group")
    copy = ProgressFile().path.with_name("progress (conflicted copy).jsonl")
    if "newer" in why:
        copy.write_bytes(KEPT.read_bytes().replace(b'"version": 1', b'"version": 9'))
    else:
        copy.mkdir()
    file = ProgressFile()
    file.add_lesson("run")
    assert progress_warning(file.notice).startswith(f"{copy.name} {why}")
    file.add_lesson("twin")
    assert (file.notice, ProgressFile().progress.lessons) == (None, {"group", "run", "twin"})


def test_a_repeat_under_locked_jokers_comes_back_with_its_rule_and_its_joker_in_place():
    table, solution = parse_table("j b6 b7"), parse_table("b5 b6 b7 | k10 r10 j")
    puzzle = Puzzle(
        table, parse_tiles("k10 b5 r10"), 2, ("joker",), solution, 900, rules=Rules(jokers="locked")
    )
    ProgressFile().add_misses([puzzle], TODAY)
    [repeat] = ProgressFile().progress.repeats
    assert replace(repeat.puzzle, rack=puzzle.rack) == puzzle


def test_a_file_cut_at_any_length_keeps_its_bytes_and_takes_more(home):
    home.mkdir()
    raw = KEPT.read_bytes()
    for length in range(0, len(raw), 7):
        (home / KEPT.name).write_bytes(raw[:length])
        ProgressFile().add_lesson("run")
        file = ProgressFile()
        assert file.path.read_bytes().startswith(raw[:length])
        assert file.progress.lessons == ({"run", "group"} if b'"group"}' in raw[:length] else {"run"})
        assert (file.notice is None) == (length == 0 or b"\n" in raw[length - 1 : length + 1])


def test_a_newer_file_is_not_touched(home):
    home.mkdir()
    (home / KEPT.name).write_bytes(newer := KEPT.read_bytes().replace(b'"version": 1', b'"version": 9'))
    file = ProgressFile()
    file.add_lesson("run")
    assert "newer version" in progress_warning(file.notice)
    assert file.path.read_bytes() == newer


def test_what_could_not_be_saved_is_saved_later(home):
    shutil.copy(KEPT, home)  # a file where the folder should be
    file = ProgressFile()
    file.add_lesson("group")
    assert "not saved" in progress_warning(file.notice)
    assert ProgressFile().progress.lessons == {"group"}
    home.unlink()
    file.add_lesson("run")
    assert (file.notice, ProgressFile().progress.lessons) == (None, {"group", "run"})


def test_progress_belongs_to_a_person_whatever_the_case_of_the_name():
    ProgressFile("Åse").add_attempt(attempt())
    ProgressFile("Bo").add_rush(7, TODAY)
    file = ProgressFile(" åSE ")
    assert (file.player, file.people) == ("Åse", ["Åse", "Bo"])
    assert (file.progress.attempts, file.progress.best_rush) == ([attempt()], 0)
    assert (ProgressFile("bo").progress.best_rush, ProgressFile().progress.attempts) == (7, [])


def test_what_the_first_release_stored_stays_as_it_is_and_is_the_default_persons(home):
    shutil.copytree(KEPT.parent, home)
    file = ProgressFile("Anna")
    assert (file.progress.lessons, file.progress.attempts) == (set(), [])
    file.add_lesson("run")
    file.add_lesson("twin")
    added = file.path.read_bytes().removeprefix(KEPT.read_bytes()).splitlines()
    assert [json.loads(line).get("version") for line in added] == [4, None, None]
    default = ProgressFile().progress
    assert (default.lessons, len(default.attempts), len(default.ratings)) == ({"group"}, 1, 2)


def test_a_miss_is_written_once():
    for _ in range(2):
        ProgressFile("Bo").add_misses([numbered(), numbered()], TODAY)
    file = ProgressFile("Bo")
    assert (len(file.path.read_bytes().splitlines()), len(file.progress.due(TODAY))) == (2, 1)


def test_two_copies_of_the_game_count_the_daily_puzzle_once():
    for file in [ProgressFile(), ProgressFile()]:
        file.add_attempt(attempt(daily=TODAY))
    assert ProgressFile().progress.streak == 1


@pytest.mark.parametrize(
    "change",
    [
        {"player": ""},
        {"player": 7},
        {"kind": "other"},
        {"rating": 10**9},
        {"level": 5},
        {"meld": "30"},
        {"daily": "yesterday"},
        {"solution": "kb1"},
        {"rush": -1},
    ],
    ids=str,
)
def test_a_line_that_makes_no_sense_costs_only_itself(change):
    file = ProgressFile()
    file.add_attempt(attempt())
    header, line = file.path.read_text(encoding="utf-8").splitlines()
    file.path.write_text("\n".join([header, json.dumps(json.loads(line) | change), line]), encoding="utf-8")
    file = ProgressFile()
    assert progress_warning(file.notice).startswith("progress.jsonl: line 2 is damaged")
    assert file.progress.attempts == [attempt()]


def test_a_kept_file_of_version_2(home):
    home.mkdir()
    shutil.copy(DATA / "format-2" / "progress.jsonl", home)
    file = ProgressFile()
    assert (file.notice, file.people, file.progress.lessons) == (None, ["Åse"], {"group", "run"})
    file.switch_to("Åse")
    progress = file.progress
    assert [one.puzzle.kind for one in progress.attempts] == [
        PuzzleKind.ALL,
        PuzzleKind.MELD,
        PuzzleKind.MOST,
    ]
    assert (progress.best_rush, progress.daily(date(2027, 3, 14)).solved) == (9, True)
    missed, failed = (repeat.puzzle for repeat in progress.repeats)
    assert (missed.opened, missed.rules.meld, missed.rules.play_on) == (False, 25, True)
    assert failed == progress.attempts[2].puzzle
