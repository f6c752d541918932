"""Keys as terminals really send them, with and without the kitty protocol."""

import sys

import pytest

from tests.terminal import GAME, Terminal

# Shows the keys that a scene would get.
ECHO = """
import sys
from textual.screen import Screen
from textual.widgets import Static
from rummikub_tui.ui.app import RummikubApp
from rummikub_tui.ui.terminal.key_events import key_name
from rummikub_tui.ui.terminal.running import run

class Echo(Screen):
    keys = []
    def compose(self):
        yield Static("ready", markup=False)
    def on_key(self, event):
        self.keys.append(key_name(event))
        self.query_one(Static).update("<" + " ".join(self.keys) + ">")
        if self.keys[-1:] == ["."]:
            self.keys.clear()

sys.exit(run(RummikubApp(Echo)))
"""
SHIFT, CONTROL, CAPS_LOCK = "\x1b[57441;2u", "\x1b[57442;5u", "\x1b[57358;65u"
PLAIN_KEYS = {
    "\x1b7": "escape 7",
    "\x1bb10": "escape b 1 0",
    "\x1bf\x1bK": "escape f escape K",
    "\x1b-\x1b?": "escape - escape ?",
    "d\x1b\r": "d escape enter",
    "\x1b \x1b\x7f": "escape space escape backspace",
    "\x1b\x1b[D": "escape left",
    "\x1b\t": "shift+tab",
    "rød Å": "r ø d space Å",
    "k\x1b[1;5D": "k ctrl+left",
    "K1\rUU": "K 1 enter u u",
    "uUU": "u U U",
    "uK1\rU": "u K 1 enter U",
    b"k\xff7\xe5": "k 7",
}
KITTY_KEYS = {
    f"d{SHIFT}{CONTROL}{CAPS_LOCK}\x1b[57360;129u\x1b[13u": "d enter",
    "\x1b[117;65;85u\x1b[117;193;85u\x1b[117;65u": "u u u",
    "\x1b[117;66;117u": "U",
    f"{SHIFT}\x1b[107;2;75u\x1b[117;2;85u\x1b[117;2u": "K U U",
    "\x1b[127;2u\x1b[127;65u\x1b[13;2u\x1b[32;2;32u": "backspace backspace enter space",
    "\x1b[27u\x1b[55;;55u\x1b[45u": "escape 7 -",
    "\x1b[248;;248u\x1b[229;65;197u": "ø å",
    "\x1b[57406;129;55u\x1b[57412;129;45u\x1b[57414;129u": "7 - enter",
}


@pytest.mark.parametrize("cases", [PLAIN_KEYS, KITTY_KEYS], ids=["plain", "kitty"])
def test_a_scene_gets_the_keys_that_were_pressed(cases):
    with Terminal(sys.executable, "-c", ECHO) as echo:
        echo.expect("ready")
        for sent, keys in cases.items():
            echo.send(sent)
            echo.send(".")
            echo.expect(f"<{keys} .>")


def test_a_field_keeps_its_word_keys_and_capitals():
    plain, kitty = ("\x1bb", "\x1b\x7f", "Ø"), ("\x1b[98;3u", "\x1b[127;3u", "\x1b[248;65;216u")
    with Terminal(*GAME, "play") as form:
        form.expect("Rounds")
        for word_left, delete_word, capital in (plain, kitty):
            for sent, text in [
                ("ANNA Bo Cleo Dag", "ANNA Bo Cleo Dag"),
                ("\x17", "ANNA Bo Cleo"),
                (delete_word, "ANNA Bo"),
                (word_left + capital, "ANNA ØBo"),
            ]:
                form.send(sent)
                form.expect(f" {text}   ")
            form.send("\x05\x15")  # to the end, and delete all
            form.expect_gone("ANNA")


def test_shift_alone_does_not_call_off_a_draw(play):
    with Terminal(*GAME, *play) as game:
        game.lift(SHIFT + " ")
        game.send(f"d{SHIFT}\r")
        game.expect("You drew")
