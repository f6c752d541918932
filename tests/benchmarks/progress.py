"""Opening practice after 20,000 tries, on a real terminal (Linux): `python -m tests.benchmarks.progress`."""

import os
import statistics
import tempfile
import time
from dataclasses import replace
from datetime import date, timedelta

from rummikub_tui.engine.chance import Chance
from rummikub_tui.puzzles.maker import make_puzzle
from rummikub_tui.puzzles.progress import Attempt
from rummikub_tui.puzzles.puzzle import LEVELS
from rummikub_tui.storage.progress.progress_file import ProgressFile
from rummikub_tui.storage.progress.progress_format import attempt_record
from rummikub_tui.storage.progress.saving import append_records, progress_path
from tests.benchmarks.library import seconds_until

TRIES, TRIES_A_DAY, PUZZLES_A_LEVEL, REPEATS = 20_000, 20, 50, 7


def tries():
    """Yield one person's tries, of which a third fail. Shuffled sets and racks make the positions differ."""
    puzzles = [make_puzzle(level, seed) for level in LEVELS for seed in range(PUZZLES_A_LEVEL)]
    chance, first_day = Chance("tries"), date.today() - timedelta(TRIES // TRIES_A_DAY)
    for number in range(TRIES):
        puzzle = puzzles[number % len(puzzles)]
        table, rack = tuple(chance.shuffled(puzzle.table)), tuple(chance.shuffled(puzzle.rack))
        day = first_day + timedelta(number // TRIES_A_DAY)
        yield Attempt(replace(puzzle, table=table, rack=rack), day, bool(number % 3), 40, 0)


def seconds_in(home, *arguments, button=None):
    os.environ["RUMMIKUB_HOME"] = home
    return seconds_until(b"Daily puzzle", *arguments, button=button)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        os.environ["RUMMIKUB_HOME"] = full
        attempts = list(tries())
        append_records(progress_path(), map(attempt_record, attempts))
        file = ProgressFile()
        assert (len(file.progress.attempts), file.notice) == (TRIES, None)
        began = time.perf_counter()
        file.add_attempt(attempts[0])
        saving, megabytes = time.perf_counter() - began, file.path.stat().st_size / 2**20
        print(f"{TRIES} tries take {megabytes:.0f} MB, and saving one more takes {saving:.2f} s")
        for name, arguments, button in (("the command", ["practice"], None), ("its button", [], "Practice")):
            pairs = [
                [seconds_in(home, *arguments, button=button) for home in (empty, full)]
                for _ in range(REPEATS)
            ]
            none, many = map(statistics.median, zip(*pairs, strict=True))
            print(f"practice opens from {name} in {many:.2f} s, against {none:.2f} s ({many / none:.1f}x)")
