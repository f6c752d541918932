"""Turns Textual's key events into the keys that the player meant."""

from textual.events import Key
from textual.keys import key_to_character

from rummikub_tui.ui import keys

MODIFIERS = frozenset(
    f"{side}_{name}"
    for side in ("left", "right")
    for name in ("shift", "control", "alt", "super", "hyper", "meta")
) | {"iso_level3_shift", "iso_level5_shift"}
LOCKS = frozenset({"caps_lock", "num_lock", "scroll_lock"})
UNREADABLE = "\N{REPLACEMENT CHARACTER}"
SAME_WITH_SHIFT = {"shift+backspace": "backspace", "shift+enter": "enter", "shift+escape": "escape"}
# What shells do with Alt, in the keys that Textual's fields know.
WORD_KEYS = {"alt+b": "ctrl+left", "alt+f": "ctrl+right", "alt+backspace": "ctrl+w"}


class Keyboard:
    """Corrects every key event on its way to any screen.

    Under Caps Lock a letter keeps its small key and types a capital, so commands and names both work.
    """

    def __init__(self) -> None:
        self._reports_modifiers = False
        self._last_letter = ""
        self._seems_locked = False
        self._last_undo_was_small = False

    def read(self, event: Key, *, in_form: bool) -> Key | None:
        key = event.key
        if key in MODIFIERS or key in LOCKS:
            self._reports_modifiers = True
            return None
        if event.character == UNREADABLE:
            return None
        if key in SAME_WITH_SHIFT:
            return Key(SAME_WITH_SHIFT[key], None)
        if in_form and key in WORD_KEYS:
            return Key(WORD_KEYS[key], None)
        # The kitty protocol may name a key without its text.
        if key[:-1] == "shift+":
            return Key(key[-1].upper(), None)
        if key == "shift+space":
            return Key("space", " ")
        character = "-" if key == "minus" else key_to_character(key)
        if event.character is None and character and character.isprintable():
            return Key(key, character)
        if len(key) == 1 and key.isalpha() and self._is_locked(key):
            return Key(key.lower(), event.character)
        return event

    def _is_locked(self, letter: str) -> bool:
        """Guess whether Caps Lock is on, from two different capitals in a row.

        Most terminals send the same for Shift and for Caps Lock. Whoever undid with a small `u` means to
        redo with a capital one, whatever they typed in between.
        """
        after_another_capital = self._last_letter.isupper() and self._last_letter != letter
        self._seems_locked = letter.isupper() and (self._seems_locked or after_another_capital)
        self._last_letter = letter
        if letter in keys.UNDO:
            self._last_undo_was_small = True
        if letter in keys.REDO and self._last_undo_was_small:
            return False
        return self._seems_locked and not self._reports_modifiers


def split_alt(event: Key) -> list[Key]:
    """Return Alt with a key as Escape and then that key, and any other key as it is.

    A terminal sends the same for both. Only text fields have a use for Alt, while players do type that
    fast after Escape, and a lost Escape could cost them a turn.
    """
    if not event.key.startswith("alt+"):
        return [event]
    key = event.key.removeprefix("alt+")
    key = key[-1].upper() if key[:-1] == "shift+" else key
    return [Key("escape", None), Key(key, key_to_character(key))]


def key_name(event: Key) -> str:
    """Return a sign such as - as itself, and any other key by Textual's name for it."""
    is_sign = event.is_printable and len(event.key) > 1 and event.key != "space"
    return (event.character or event.key) if is_sign else event.key
