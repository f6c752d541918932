"""The first event in a match of an older version rewrites its file. A crash during that loses nothing."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rummikub_tui.engine.agreements import Rename
from rummikub_tui.engine.match import advance
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.matches.match_format import VERSION, load_match
from tests.support import DATA, runs

CRASHED = 9
# The process dies, with nothing cleaned up, just before its nth call that could touch the disk.
UPGRADER = f"""
import os, sys
from pathlib import Path
from rummikub_tui.engine.agreements import Rename
from rummikub_tui.storage.matches.match_file import MatchFile
file, calls_left = MatchFile.resume(Path(sys.argv[1])), int(sys.argv[2])
def crash(frame, event, function):
    global calls_left
    is_call = event == "c_call" and function.__qualname__ != "str.replace"
    if is_call and function.__name__ in "write flush fsync replace truncate unlink".split():
        if not calls_left:
            os._exit({CRASHED})
        calls_left -= 1
sys.setprofile(crash)
file.record(Rename(0, "Li"))
"""


@pytest.mark.parametrize("version", runs([2], [1, 2, 3]))
def test_a_crash_at_any_point_leaves_the_old_match_or_the_new_one(home, version):
    old = load_match(DATA / f"format-{version}" / "unfinished.jsonl").match
    outcomes = {version: old, VERSION: advance(old, Rename(0, "Li"))}
    versions_after_a_crash = set()
    for calls in range(40):
        path = shutil.copytree(DATA / f"format-{version}", home / str(calls)) / "unfinished.jsonl"
        command = [sys.executable, "-c", UPGRADER, str(path), str(calls)]
        status = subprocess.run(command, cwd=Path(__file__).parents[2], timeout=60, check=False).returncode
        saved = load_match(path)
        assert (saved.match, saved.damage) == (outcomes[saved.version], None)
        file = MatchFile.resume(path)
        file.record(Rename(1, "Mo"))
        file.close()
        assert load_match(path).match == advance(saved.match, Rename(1, "Mo"))
        if status != CRASHED:
            break
        versions_after_a_crash.add(saved.version)
    assert (status, versions_after_a_crash) == (0, {version, VERSION})
