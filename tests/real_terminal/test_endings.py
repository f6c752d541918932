"""The game as a real process on a real terminal, ended in every way that it can end."""

import resource
import signal
import sys
import time

import pytest

from rummikub_tui.engine.notation import format_table
from rummikub_tui.storage.matches.turn_file import read_saved_turn
from tests.support import latest_match, runs, some
from tests.terminal import GAME, Terminal

TURNS = ["b10-12\re\r", "d\r", "k1-3\rr4-8\re\r", "d\r", "d\r", "d\r", "kbr13\re\r"]
ENDINGS = ["\x03", signal.SIGKILL, "hang up", "q", "\x11", signal.SIGTERM, signal.SIGHUP]
SIGNALS = [signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT]


def two_tiles_are_laid(text):
    return "k2" in text.partition("First meld")[0]


@pytest.mark.parametrize("ending", some(1, ENDINGS))
def test_the_unfinished_turn_comes_back_however_the_game_ended(play, ending):
    with Terminal(*GAME, *play) as game:
        game.lift()
        game.send("k1k2\r")
        game.expect("First meld")
        game.wait_until(two_tiles_are_laid, "They never reached the table")
        if ending == "hang up":
            game.hang_up()
        elif isinstance(ending, str):
            game.send(ending)
        else:
            game.process.send_signal(ending)
        status = game.exit_status()
        if ending not in ("hang up", signal.SIGKILL):
            assert game.left_as_found
            assert status == (0 if isinstance(ending, str) else 128 + ending)
            assert b"The match is saved" in game.output
    unfinished = read_saved_turn(latest_match().path)
    assert format_table(unfinished.table) == "k1 k2"
    assert unfinished.milliseconds_used > 0
    with Terminal(*GAME, "resume") as game:
        game.expect("Pass to Anna")
        assert "k1" not in game.text
        game.lift()
        game.wait_until(two_tiles_are_laid, "They never came back")


@pytest.mark.parametrize("number", some(1, SIGNALS))
def test_a_signal_in_the_menu_closes_the_match_under_it(play, number):
    with Terminal(*GAME, *play) as game:
        game.expect("Pass to Anna")
        game.send("m")
        game.expect("Paused")
        game.process.send_signal(number)
        assert game.exit_status() == 128 + number
        assert game.left_as_found
        assert b"The match is saved" in game.output


def test_killing_at_many_points_loses_no_finished_turn(play):
    """Each turn is killed once while its keys are still arriving, and once just after it has shown."""
    command = play
    for index, keys in enumerate(some(1, TURNS)):
        for wait_for_it in (False, True):
            with Terminal(*GAME, *command) as game:
                game.expect(f"Pass to {('Anna', 'Bo')[index % 2]}")
                game.lift()
                game.send("x" + keys)
                if wait_for_it:
                    game.expect("You drew" if keys == "d\r" else "Pass to Bo")
                else:
                    time.sleep(0.002 * index)
            command, saved = ("resume",), latest_match()
            turns = len(saved.match.rounds[0].turns)
            assert saved.damage is None
            assert turns == index + 1 or (turns == index and not wait_for_it)
            if turns > index:
                break
    table = "b10 b11 b12 | k1 k2 k3 | r4 r5 r6 r7 r8 | k13 b13 r13"
    assert format_table(saved.match.rounds[0].table) == runs("b10 b11 b12", table)


def test_a_kill_after_taking_back_keeps_the_turn_as_it_was_left(play):
    with Terminal(*GAME, *play) as game:
        game.lift()
        game.send("k1k2\rd\r\r")
        game.expect("Pass to Bo")
        game.send("u\r")
        game.expect("Pass to Anna")
    with Terminal(*GAME, "resume") as game:
        game.expect("Pass to Anna")
        game.lift()
        game.wait_until(two_tiles_are_laid, "They never came back")
    assert [len(rack) for rack in latest_match().match.rounds[0].racks] == [14, 14]


def test_a_killed_score_pad_keeps_its_clock_and_its_rounds():
    with Terminal(*GAME, "pad", "Anna", "Bo", "Cleo", "Dag") as game:
        game.expect("Who starts?")
        game.send("\r")
        game.expect("Anna to play")
        game.send(" ")
        game.expect("Bo to play")
    with Terminal(*GAME, "resume") as game:
        game.expect("Bo to play")
        game.send("e\r4\r21\r15\r")
        game.expect("Anna takes round 1")
    with Terminal(*GAME, "resume") as game:
        game.expect("+40")
    assert latest_match().match.scored[0].result.scores == (40, -4, -21, -15)


def test_a_second_copy_cannot_open_the_match(play):
    with Terminal(*GAME, *play) as first:
        first.expect("Pass to Anna")
        with Terminal(*GAME, "resume") as second:
            assert second.exit_status() == 2
            assert b"already open in another copy" in second.output


def test_a_file_that_cannot_grow_gives_a_warning_and_play_goes_on(play):
    with Terminal(*GAME, *play) as game:
        game.expect("Pass to Anna")
    path = latest_match().path
    good = path.read_bytes()

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(good) + 10,) * 2)

    with Terminal(*GAME, "resume", before_start=fill_disk, env={"PYTHONDONTWRITEBYTECODE": "1"}) as game:
        game.lift()
        game.send(TURNS[0])
        game.expect("Pass to Bo")
        game.expect("Not saved: File too large")
        game.send("q")
        assert game.exit_status() == 74
        assert b"The latest turns of the match (Anna, Bo) could not be saved" in game.output
    assert path.read_bytes() == good


def test_a_crash_names_no_tile_and_says_how_to_resume(play):
    sabotage = (
        "import sys; from rummikub_tui.cli import main; from rummikub_tui.session.turn.draft import Draft\n"
        "def fail(self): raise KeyError(self.rack)\n"
        "Draft.sort_rack = fail; sys.exit(main())"
    )
    with Terminal(sys.executable, "-c", sabotage, *play) as game:
        game.lift()
        game.send("s")
        assert game.exit_status() == 70
        assert game.left_as_found
        report = game.output.rpartition(b"\x1b[?1049l")[2].decode()
    assert "has crashed" in report
    assert "rummikub resume" in report
    assert "b10" not in report
    assert report.count("\n") < 10
