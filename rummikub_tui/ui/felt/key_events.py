"""From Textual's key events to the keys that the player pressed.

A terminal sends Escape as the first byte of most special keys, so Escape with another key right
after it looks like one key. Players do type that fast, and a lost Escape could cost them a turn.
"""

from typing import cast

from textual import events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual.keys import Keys

# Not Tab: with Escape before it, that is how the Linux console sends Shift+Tab.
_AFTER_ESCAPE = {"\r": Keys.Enter, " ": Keys.Space, "\x7f": Keys.Backspace}


def keep_quick_escapes() -> None:
    """Textual has no setting for this, so its table is amended. A test on a real terminal checks it."""
    sequences = cast(dict[str, object], ANSI_SEQUENCES_KEYS)
    sequences.update({f"\x1b{char}": (Keys.Escape, key) for char, key in _AFTER_ESCAPE.items()})
    for letter in "bf":  # otherwise read as jumps by a word
        sequences.pop(f"\x1b{letter}", None)


def keys_in(event: events.Key) -> list[str]:
    key = event.key
    if key.startswith("alt+"):
        return ["escape", key[-1].upper() if key[:-1] == "alt+shift+" else key.removeprefix("alt+")]
    return [event.character if event.character and event.is_printable and key != "space" else key]
