"""Output that nobody reads is no fault, and changes no exit status."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support import some

GAME = (sys.executable, "-m", "rummikub_tui")
LEGAL = ("check", "--rack", "k1-3", "--after", "k1-3")
ILLEGAL = (*LEGAL, "--not-opened")
MOVE = json.dumps({"table": "", "rack": "k1-3", "after": "k1-3"}) + "\n"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX file descriptors")


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def run(*arguments, typed="", **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    done = subprocess.run([*GAME, *arguments], input=typed.encode(), timeout=120, **streams)
    return done.returncode, (done.stderr or b"").decode()


@pytest.mark.parametrize(
    ("arguments", "status"),
    some(
        2,
        [
            (ILLEGAL, 1),
            (("puzzles", "--level", "1", "--count", "10000", "--json"), 0),
            (("--help",), 0),
            (LEGAL, 0),
            ((*ILLEGAL, "--json"), 1),
            (("puzzles", "--level", "1", "--count", "1"), 0),
        ],
    ),
)
def test_a_closed_pipe_is_quiet_and_keeps_the_verdict(closed_pipe, arguments, status):
    assert run(*arguments, stdout=closed_pipe) == (status, "")


def test_a_bad_line_counts_though_nobody_reads_of_it(closed_pipe):
    typed = MOVE * 3 + "nonsense\n"
    assert run("check", "--batch", "-", typed=typed, stdout=closed_pipe, stderr=closed_pipe)[0] == 2


def test_a_batch_with_no_reader_does_not_wait_for_its_input_to_end(closed_pipe):
    command = [*GAME, "check", "--batch", "-"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=closed_pipe, stderr=subprocess.PIPE, bufsize=0
    ) as batch:
        with suppress(OSError):
            batch.stdin.write(MOVE.encode() * 3000)
        assert batch.wait(timeout=120) == 0


@posix_only
def test_a_closed_standard_output_keeps_the_verdict():
    assert run(*ILLEGAL, preexec_fn=lambda: os.close(1)) == (1, "")


@pytest.mark.skipif(not Path("/dev/full").exists() or sys.platform == "win32", reason="needs /dev/full")
def test_a_full_disk_is_named_once():
    with Path("/dev/full").open("wb") as full:
        assert run(*LEGAL, "--json", stdout=full) == (2, "rummikub: No space left on device.\n")
        assert run(*LEGAL, "--json", "--language", "nb", stdout=full) == (2, "rummikub: Disken er full.\n")


def test_a_screen_needs_a_terminal():
    status, complaint = run("play", "Anna", "Bo")
    assert status == 2
    assert "needs a terminal" in complaint
