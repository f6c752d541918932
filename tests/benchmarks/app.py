"""The game beside an empty Textual app, as real processes on a real terminal (Linux).

Run with `python -m tests.benchmarks.app`. A first frame may take three times as long as the empty
app's, and so may key to frame at 120x30.
"""

import compileall
import itertools
import operator
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import rummikub_tui
from rummikub_tui.engine.notation import parse_table
from rummikub_tui.i18n.catalogues import languages, use_language
from rummikub_tui.i18n.language import say
from tests.support import FULLEST_TABLE
from tests.terminal import GAME, Terminal

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self): yield Static("Nothing here")
    def on_key(self, event): self.query_one(Static).update(event.key)
Empty().run()
"""
EMPTY = (sys.executable, "-c", EMPTY_APP)
A_TURN = """
import sys
from rummikub_tui.session.clock import Time
from rummikub_tui.ui.app import RummikubApp
from rummikub_tui.ui.terminal.running import run
from rummikub_tui.ui.match.flow import match_scene
from tests.support import file_at
file = file_at(sys.argv[1], "r4-13 j j", seconds=600)
run(RummikubApp(lambda: match_scene(file, Time())))
"""
# The fullest table on a cover, which plays a move of twelve tiles again at every click on its button.
IN_MOTION = """
from rummikub_tui.engine.notation import parse_table
from rummikub_tui.engine.round import Play
from rummikub_tui.session.clock import Time
from rummikub_tui.ui.app import RummikubApp
from rummikub_tui.ui.match.flow import match_scene
from rummikub_tui.ui.terminal.running import run
from tests.support import FULLEST_TABLE, file_at
table = FULLEST_TABLE.removesuffix("r4-6 | r7-9 | r10-13")
file = file_at(table, "r4-13 j j", seconds=600)
file.record(Play(parse_table(table + "r4-6 | r7-9 | r10-12 j j")))
run(RummikubApp(lambda: match_scene(file, Time())))
"""
TRUE_COLOUR = {"COLORTERM": "truecolor"}
# No real match shows every tile at once, since the others hold some, so the tables are set by hand.
ALL_TILES = FULLEST_TABLE.removesuffix("r4-6 | r7-9 | r10-13")
# A late table that still has large numerals at 120x30. They are the dearest to draw.
LATE_TABLE = "k1-4 | k5-9 | b1-5 | b6-10 | y1-6 | y7-10 |" + "|".join(
    f"kby{number}" for number in range(1, 14)
)
PLAYS = [((120, 30), LATE_TABLE), ((120, 30), ALL_TILES), ((80, 24), ALL_TILES), ((200, 50), ALL_TILES)]
# Commands, and words of their first frames. The first leaves a match for the next ones to find.
FIRST_FRAMES = {
    "play Anna Bo": "Anna",
    "resume": "Anna",
    "": "New match",
    "play": "Rounds",
    "pad": "Rounds",
    "pad Anna Bo": "Anna",
    "practice": "Lessons",
}
STARTS = 21
IDLE_SECONDS = 10
# Picking, previewing, placing, undoing, moving the cursor and sorting: each changes the screen.
KEYS = [*"r4-6\rk1-3\ruUuuj\t\r", "\x1b[B", "\x1b[A", "\x1b[C", "\x1b[D", *"r7n\rxs"]
ROUNDS_OF_KEYS = 12
END_OF_FRAME = b"\x1b[1;1H"


def start(command, first_words, env=None):
    """Seconds until the words show, the processor time by then, and the memory once all is still."""
    began = time.perf_counter()
    with Terminal(*command, env=env) as terminal:
        while first_words.encode() not in terminal.output:
            assert terminal.read(10), terminal.text
        seconds, worked = time.perf_counter() - began, cpu_seconds(terminal)
        time.sleep(0.2)
        return seconds, worked, megabytes(terminal)


def compare_starts(language):
    """Each start is set against an empty one just before it, since the machine's speed drifts."""
    use_language(language)
    ratios = {arguments: [] for arguments in FIRST_FRAMES}
    for _ in range(STARTS):
        with tempfile.TemporaryDirectory() as home:
            env = {"RUMMIKUB_HOME": home, "LANGUAGE": language}
            for arguments, words in FIRST_FRAMES.items():
                empty, ours = (
                    start(EMPTY, "Nothing here"),
                    start((*GAME, *arguments.split()), say(words), env),
                )
                ratios[arguments].append(map(operator.truediv, ours, empty))
    for arguments, rows in ratios.items():
        seconds, worked, memory = map(statistics.median, zip(*rows, strict=True))
        print(
            f"{language}: rummikub {arguments:13} first frame {seconds:.2f}x"
            f" ({worked:.2f}x in processor time), memory {memory:.2f}x"
        )


def megabytes(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def cpu_seconds(terminal):
    """Of the main thread, in which all drawing is done."""
    return int(Path(f"/proc/{terminal.process.pid}/schedstat").read_text().split()[0]) / 1e9


def idle_share(terminal):
    before, until = cpu_seconds(terminal), time.monotonic() + IDLE_SECONDS
    while time.monotonic() < until:
        terminal.read(0.5)
    return (cpu_seconds(terminal) - before) / IDLE_SECONDS


def key_to_frame(terminal, key):
    """Milliseconds from writing a key to reading the end of its frame, at a fast typist's pace."""
    while terminal.read(0.05):
        pass
    terminal.output, began = b"", time.perf_counter()
    terminal.send(key)
    while not terminal.output.endswith(END_OF_FRAME):
        assert terminal.read(5), f"{key!r} changed nothing"
    return 1000 * (time.perf_counter() - began)


def keys_in_turn(game, empty):
    """The two apps get a key each in turn, so that a busy moment on the machine meets both."""
    ours, theirs = [], []
    for key, letter in zip(KEYS * ROUNDS_OF_KEYS, itertools.cycle("ab")):
        ours.append(key_to_frame(game, key))
        theirs.append(key_to_frame(empty, letter))
    return f"{summary(ours)} ({slow(ours) / slow(theirs):.1f}x); empty app {summary(theirs)}"


def slow(waits):
    return statistics.quantiles(waits, n=20)[-1]


def summary(waits):
    return f"median {statistics.median(waits):.1f} ms, 95th percentile {slow(waits):.1f} ms"


def in_motion(size):
    """Frames a second while tiles glide, and the time from a key that cuts in to the frame that shows it."""
    env = TRUE_COLOUR | {"TEXTUAL_ANIMATIONS": "full"}
    with Terminal(sys.executable, "-c", IN_MOTION, size=size, env=env) as game:
        game.expect("Pass to")
        game.rest(4)
        x, y = game.text.splitlines()[-1].index("Show again") + 1, size[1]
        rates, waits = [], []
        for attempt in range(40):
            game.output = b""
            game.send(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")
            game.rest(0.35)  # past the moment in which the table lies as it was
            game.output, began = b"", time.perf_counter()
            game.rest(0.3 + attempt / 2000)
            rates.append(game.output.count(END_OF_FRAME) / (time.perf_counter() - began))
            game.output, began = b"", time.perf_counter()
            game.send("u")
            while not (b"back?" in game.output and game.output.endswith(END_OF_FRAME)):
                assert game.read(5), "the key changed nothing"
            waits.append(1000 * (time.perf_counter() - began))
            game.send("\x1b")
            game.rest(0.3)
    return f"{statistics.median(rates):.0f} frames a second; key to frame {summary(waits)}"


def compare_play(size, table, empty, empty_memory):
    with Terminal(sys.executable, "-c", A_TURN, table, size=size, env=TRUE_COLOUR) as game:
        game.lift()
        tiles = sum(map(len, parse_table(table)))
        print(f"{tiles} tiles on the table at {size[0]}x{size[1]}: key to frame {keys_in_turn(game, empty)}")
        print(f"  waiting {idle_share(game):.1%} of a core; memory {megabytes(game) / empty_memory:.2f}x")


def main():
    compileall.compile_dir(Path(rummikub_tui.__file__).parent, quiet=1)  # as an install does
    for language in languages():
        compare_starts(language)
    seconds, _, empty_memory = start(EMPTY, "Nothing here")
    print(f"empty app: first frame {1000 * seconds:.0f} ms, memory {empty_memory:.1f} MB")
    with Terminal(*EMPTY) as empty:
        empty.expect("Nothing here")
        print(f"empty app: waiting {idle_share(empty):.1%} of a core")
    for size, position in PLAYS:
        with Terminal(*EMPTY, size=size, env=TRUE_COLOUR) as empty:
            empty.expect("Nothing here")
            compare_play(size, position, empty, empty_memory)
    print(f"106 tiles in motion at 120x30: {in_motion((120, 30))}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["RUMMIKUB_HOME"] = home
        main()
