"""Recovers two things that Textual's parser drops: an Escape just before a key, and Caps Lock.

This overrides a private method, because Textual has no setting for either. Under tmux, screen or ssh,
Escape often arrives together with the next key. Without it, `d` Escape Enter would draw a tile.
"""

import re
import sys
from collections.abc import Iterable

from textual.events import Key

if sys.platform == "win32":
    from textual.drivers import win32 as reader
else:
    from textual.drivers import linux_driver as reader

ESCAPE = "\x1b"
# After Escape, these begin a special key. With Tab it is how the Linux console sends Shift+Tab.
NOT_A_KEY_AFTER_ESCAPE = "[O\t"
NAMES = {"\r": "enter", " ": "space", "\x7f": "backspace", "\x08": "backspace", "\x03": "ctrl+c"}
KITTY_KEY = re.compile(r"\x1b\[(?P<code>\d{1,4});(?P<modifiers>\d{1,3})(;(?P<text>\d{1,4}))?u")
SHIFT, CAPS_LOCK, NUM_LOCK = 1, 64, 128


def key_for(sequence: str) -> Key | None:
    """Return the key for a sequence that Textual would misread, and None for any other."""
    if len(sequence) == 2 and sequence[0] == ESCAPE and sequence[1] not in NOT_A_KEY_AFTER_ESCAPE:
        char = sequence[1]
        return Key(f"alt+{NAMES.get(char, char)}", None) if char in NAMES or char.isprintable() else None
    if kitty := KITTY_KEY.fullmatch(sequence):
        letter, held = chr(int(kitty["code"])), (int(kitty["modifiers"]) - 1) & ~NUM_LOCK
        if letter.isalpha() and held in (CAPS_LOCK, CAPS_LOCK | SHIFT):
            key = letter.upper() if held & SHIFT else letter
            return Key(key, chr(int(kitty["text"])) if kitty["text"] else key.swapcase())
    return None


def amend_parser() -> None:
    """Make Textual's input thread ask `key_for` before its own parser."""

    class Parser(vars(reader)["XTermParser"]):  # type: ignore[misc]
        def _sequence_to_key_events(self, sequence: str, *args: object, **options: object) -> Iterable[Key]:
            key = key_for(sequence)
            return [key] if key else super()._sequence_to_key_events(sequence, *args, **options)

    vars(reader)["XTermParser"] = Parser
