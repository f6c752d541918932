"""Saving and loading long matches. Run with `python -m tests.benchmarks.saving`."""

import json
import os
import statistics
import tempfile
import time
from timeit import repeat

from rummikub_tui.engine.agreements import RemoveRound, Rename, TakeBack
from rummikub_tui.engine.ledger import ledger_of
from rummikub_tui.engine.pad import Leftover, RecordRound
from rummikub_tui.engine.round import Draw
from rummikub_tui.storage.matches.match_format import event_record, load_match
from tests.support import new_file, new_pad, play_round

FEW_AGREEMENTS, MANY_AGREEMENTS = 4_000, 40_000


def measure(rounds):
    played = new_file("A", "B", "C", "D", rounds=rounds)
    for _ in range(rounds):
        play_round(played)
    events = load_match(played.path).events
    file, waits = new_file("A", "B", "C", "D", rounds=rounds), []
    for event in events:
        began = time.perf_counter()
        file.record(event)
        waits.append(1000 * (time.perf_counter() - began))
    loading = min(repeat(lambda: load_match(file.path), number=1, repeat=5))
    last_rounds = waits[-200:]
    print(
        f"{rounds} rounds, {len(events)} events, {file.path.stat().st_size // 1024} kB:"
        f" saving one of the last 200 moves takes {statistics.median(last_rounds):.2f} ms"
        f" (slowest {max(last_rounds):.1f} ms); loading takes {1000 * loading:.0f} ms"
    )
    return len(events), loading


def seconds_to_load(file, pair, times):
    """Return the CPU time from a file to its ledger, when this pair of events follows so many times."""
    file.save()
    lines = "".join(json.dumps(event_record(event)) + "\n" for event in pair)
    path = file.path.with_name("agreements")
    path.write_bytes(file.path.read_bytes() + lines.encode() * times)

    def load():
        assert len(ledger_of(load_match(path).match).notes) >= times

    return min(repeat(load, timer=time.process_time, number=1, repeat=3))


def measure_agreements():
    dealt, written = play_round(new_file(), turns=0), RecordRound((Leftover(), Leftover(total=9)))
    for name, file, pair in (
        ("renaming", dealt, [Rename(0, "Li"), Rename(0, "Mo")]),
        ("taking back", dealt, [Draw(), TakeBack(1, (0,))]),
        ("removing rounds", new_pad("A", "B"), [written, RemoveRound(0)]),
    ):
        few, many = (seconds_to_load(file, pair, times) for times in (FEW_AGREEMENTS, MANY_AGREEMENTS))
        print(
            f"{name}: {MANY_AGREEMENTS // FEW_AGREEMENTS}x the agreements load in {many / few:.1f}x the time"
        )


if __name__ == "__main__":
    # In the current folder, because the system's temporary folder may be in memory.
    with tempfile.TemporaryDirectory(dir=".") as home:
        os.environ["RUMMIKUB_HOME"] = home
        (short_events, short_loading), (long_events, long_loading) = measure(10), measure(99)
        measure_agreements()
    print(
        f"{long_events / short_events:.1f}x the events load in {long_loading / short_loading:.1f}x the time"
    )
