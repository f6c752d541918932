"""A rack must leave the terminal's own cells, and not only the picture that the game believes it shows.

The emulator has no alternate screen, so whatever the game leaves behind stays in sight.
"""

import re
import signal
import time

import pytest

from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.ui.match.rack_watch import AWAY_SECONDS
from tests.support import FIRST_RACK, SECOND_RACK, runs, some
from tests.terminal import GAME, Terminal

ANNAS, BOS = ({str(tile) for tile in parse_tiles(rack)} for rack in (FIRST_RACK, SECOND_RACK))
MELD = {"b10", "b11", "b12"}


def tiles_in(text):
    return set(re.findall(r"(?<![a-z])[kbyr]\d+", text))


def expect_only(game, tiles):
    game.wait_until(lambda text: tiles_in(text) == tiles, f"The screen should show just {sorted(tiles)}")


@pytest.mark.parametrize("size", some(1, [(80, 24), (120, 30)]))
def test_a_rack_disappears_at_the_hand_over(play, size):
    with Terminal(*GAME, *play, size=size) as game:
        game.lift()
        game.wait_until(lambda text: tiles_in(text) >= ANNAS, "Anna's rack never showed")
        game.send("b10-12\re\r")
        game.expect("Pass to Bo")
        expect_only(game, MELD)
        game.lift()
        game.wait_until(lambda text: tiles_in(text) >= BOS, "Bo's rack never showed")
        game.send("d\r")
        game.wait_until(lambda text: "b1" in tiles_in(text), "The drawn tile never showed")
        game.send("\r")
        game.expect("Pass to Anna")
        expect_only(game, MELD)


@pytest.mark.parametrize("ending", some(1, ["q", signal.SIGTERM, signal.SIGTSTP]))
def test_no_rack_stays_on_a_terminal_without_an_alternate_screen(play, ending):
    with Terminal(*GAME, *play) as game:
        game.lift()
        game.expect("r13")
        game.send(ending) if ending == "q" else game.process.send_signal(ending)
        expect_only(game, set())
        if ending == "q":
            game.expect("To play on, run:")
        assert b"\x1b[2J" not in game.output  # which tmux and others would keep in the scrollback


WAYS_OFF = {"suspend": (signal.SIGTSTP, signal.SIGCONT), "menu": ("m", "\r"), "hiding": ("w", "w")}


@pytest.mark.parametrize("way", runs(["suspend"], WAYS_OFF))
def test_not_one_frame_shows_a_rack_that_has_been_away(play, way):
    away, back = WAYS_OFF[way]
    with Terminal(*GAME, *play) as game:
        send = game.send if isinstance(away, str) else game.process.send_signal
        game.lift()
        game.expect("r13")
        send(away)
        expect_only(game, set())
        time.sleep(AWAY_SECONDS + 0.5)
        before = len(game.output)
        send(back)
        game.expect("Pass to Anna")
        assert b"r13" not in game.output[before:]
