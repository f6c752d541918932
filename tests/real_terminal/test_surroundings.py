"""Job control, and what a shell may have left in the environment."""

import os
import shlex
import signal
import sys
import termios

import pytest

from tests.support import runs, some
from tests.terminal import GAME, Terminal

POOR_TERMINALS = [{"TERM": "linux"}, {"PYTHONIOENCODING": "latin-1"}]
NO_TRUE_COLOUR = [{"STY": "1.pts", "TERM": "screen"}, {"TERM_PROGRAM": "Apple_Terminal"}]


def colours_on(game):
    cells = [cell for row in game.screen.buffer.values() for cell in row.values()]
    return {colour for cell in cells for colour in (cell.fg, cell.bg)} - {"default"}


def test_no_colour_is_sent_under_no_color(play):
    with Terminal(*GAME, *play, env={"NO_COLOR": "1"}) as game:
        game.lift()
        assert not colours_on(game)


def test_an_exported_size_and_an_empty_no_color_change_nothing(play):
    with Terminal(*GAME, *play, size=(120, 36), env={"NO_COLOR": "", "COLUMNS": "70", "LINES": "10"}) as game:
        game.expect("Pass to Anna")
        assert colours_on(game)


@pytest.mark.parametrize("stop", runs([signal.SIGTSTP], [signal.SIGSTOP, signal.SIGTSTP]))
def test_after_a_stop_the_picture_comes_back_and_the_game_quits_cleanly(play, stop):
    with Terminal(*GAME, *play) as game:
        game.expect("Pass to Anna")
        game.process.send_signal(stop)
        game.wait_until(lambda _: os.waitpid(game.process.pid, os.WUNTRACED | os.WNOHANG)[0], "It ran on")
        while game.read(0.2):  # a write to the terminal would wait for ever behind an unread frame
            pass
        termios.tcsetattr(game.slave, termios.TCSANOW, game.modes_before)
        # The stop may cut a frame anywhere, so cancel any half-written code and fetch the cursor home.
        os.write(game.slave, b"\x18\x1b[H\x1b[2Jshell text")
        game.expect("shell text")
        game.process.send_signal(signal.SIGCONT)
        game.expect_gone("shell text")
        game.lift()
        game.send("q")
        assert game.exit_status() == 0
        assert game.left_as_found


def test_in_the_background_the_game_waits_for_fg(play, tmp_path):
    with Terminal(
        "bash", "--norc", "-ib", env={"PS1": "prompt> ", "HISTFILE": str(tmp_path / "history")}
    ) as shell:
        shell.expect("prompt>")
        shell.send(shlex.join([*GAME, *map(str, play)]) + "\n")
        shell.expect("Pass to Anna")
        shell.rest(1)  # so that no frame is half written
        game = os.tcgetpgrp(shell.master)
        try:
            os.kill(game, signal.SIGSTOP)
            shell.expect("Stopped")
            shell.send("clear; bg\n")
            shell.expect_gone("Pass to Anna")
            shell.expect("Stopped")
            assert "Pass to Anna" not in shell.text
            shell.send('fg; echo "status $?"\n')
            shell.expect_gone("prompt>")
            shell.lift()
            shell.send("q")
            shell.expect("status 0")
        except AssertionError:
            os.kill(game, signal.SIGKILL)
            raise


def test_a_home_that_is_not_known_is_bad_input(play):
    for command in runs([play], [(), play, ("ledger",)]):
        with Terminal(*GAME, *command, env={"RUMMIKUB_HOME": "~nobody-here/x"}) as game:
            assert game.exit_status() == 2
            assert b"Set RUMMIKUB_HOME to a full path" in game.output


def test_the_game_plays_with_standard_output_closed(play):
    with Terminal(*GAME, *play, before_start=lambda: os.close(1)) as game:
        game.expect("Pass to Anna")
        game.send("q")
        assert game.exit_status() == 0


@pytest.mark.parametrize("env", some(1, POOR_TERMINALS), ids=str)
def test_plain_characters_are_chosen_where_ours_would_not_show(env):
    with Terminal(*GAME, "play", "Anna", "Bo", env=env) as game:
        game.lift()
        game.expect("End turn")
        assert game.output.isascii()


@pytest.mark.parametrize("env", some(1, NO_TRUE_COLOUR), ids=str)
def test_no_true_colour_is_sent_where_colorterm_cannot_be_believed(env):
    with Terminal(*GAME, env=env | {"COLORTERM": "truecolor"}) as home:
        home.expect("New match")
        assert (b"48;5;" in home.output, b"48;2;" in home.output) == (True, False)


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac always has a clipboard")
def test_with_no_clipboard_copy_leaves_the_mouse_to_the_terminal_until_escape():
    def has_mouse():
        return game.output.rfind(b"\x1b[?1000h") > game.output.rfind(b"\x1b[?1000l")

    bare = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "PATH": ""}
    with Terminal(*GAME, "practice", "--table", "k1-3", "--rack", "k4", env=bare) as game:
        game.expect("Share")
        x = game.text.splitlines()[-1].index("Share") + 1
        game.send(f"\x1b[<0;{x};24M\x1b[<0;{x};24m")
        game.expect("Copy")
        assert has_mouse()
        game.send("\r")
        game.expect("Select the command")
        assert not has_mouse()
        game.send("\x1b")
        game.expect("Undo")
        game.wait_until(lambda _: has_mouse(), "The game never took the mouse back")
