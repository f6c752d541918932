"""Years of matches, as real processes on a real terminal (Linux): `python -m tests.benchmarks.library`."""

import compileall
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

import rummikub_tui
from rummikub_tui.storage.files.folders import cache_folder, matches_folder
from tests.support import new_file, play_round
from tests.terminal import GAME, Terminal

REPEATS = 7


def fill_folder(count):
    """So many finished matches of three rounds, and an older one that is not. Returns a finished one."""
    unfinished = play_round(new_file(seed=0), turns=10)
    unfinished.close()
    file = new_file("Anna", "Bo", "Cleo", rounds=3)
    for _ in range(3):
        play_round(file)
    file.close()
    started, text = file.saved.header.started.isoformat(), file.path.read_text()
    assert started in text
    for number in range(1, count):
        later = (datetime.fromisoformat(started) + timedelta(seconds=number)).isoformat()
        (matches_folder() / f"{number}.jsonl").write_text(text.replace(started, later))
    return file.path


def seconds_until(words, *arguments, button=None):
    """From the start of the process, or from a click on a button of its home screen."""
    began = time.perf_counter()
    with Terminal(*GAME, *arguments) as terminal:
        if button:
            terminal.expect(button)
            terminal.rest(1)  # the buttons move until the list of matches has its full height
            y, row = next((y, row) for y, row in enumerate(terminal.text.splitlines(), 1) if button in row)
            began = time.perf_counter()
            terminal.send("".join(f"\x1b[<0;{row.index(button) + 1};{y}{action}" for action in "Mm"))
        while words not in terminal.output:
            assert terminal.read(60)
        return time.perf_counter() - began


def ledger_seconds(path):
    began = time.perf_counter()
    subprocess.run([*GAME, "ledger", path], capture_output=True, check=True)
    return time.perf_counter() - began


def measure(count):
    path = fill_folder(count)
    shutil.rmtree(cache_folder(), ignore_errors=True)
    cold = seconds_until(b"Motion", button="Settings")
    print(f"{count} matches; a click on the home screen, cold cache: {cold:.2f} s")
    began = time.perf_counter()
    subprocess.run([*GAME, "standings"], capture_output=True, check=True)
    print(f"  filling the cache: {time.perf_counter() - began:.1f} s")
    measures = {
        "ledger FILE": lambda: ledger_seconds(path),
        "resume, to its cover": lambda: seconds_until(b"Pass to", "resume"),
        "home screen, to its list": lambda: seconds_until(b"finished"),
        "standings, from its button to its figures": lambda: seconds_until(
            b"Matches won", button="Standings"
        ),
    }
    runs = [[run() for run in measures.values()] for _ in range(REPEATS)]
    medians = [statistics.median(column) for column in zip(*runs, strict=True)]
    for name, seconds in zip(measures, medians, strict=True):
        print(f"  {name}: {seconds:.2f} s ({seconds / medians[0]:.1f}x)")


if __name__ == "__main__":
    compileall.compile_dir(Path(rummikub_tui.__file__).parent, quiet=1)  # as an install does
    for matches in (500, 5000):
        with tempfile.TemporaryDirectory() as home:
            os.environ["RUMMIKUB_HOME"] = home
            measure(matches)
