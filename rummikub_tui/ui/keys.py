"""Every key in the game, and how a screen binds one. A key has one meaning, on whichever screen it works."""

from functools import cache

from textual.binding import Binding
from textual.keys import key_to_character

from rummikub_tui.i18n.language import Phrase, say_in
from rummikub_tui.i18n.tiles import tile_letters

Keys = tuple[str, ...]

LEFT, RIGHT, UP, DOWN = ("left",), ("right",), ("up",), ("down",)
NEXT, PREVIOUS = ("tab",), ("shift+tab",)
PAGE_UP, PAGE_DOWN, FIRST, LAST = ("pageup",), ("pagedown",), ("home",), ("end",)
ENTER, SPACE = ("enter",), ("space",)
BACK = ("escape", "^")  # Textual reports an Escape as ^ when a second escape sequence follows closely
DELETE = ("backspace",)

MENU = ("m", "p")
SCORES = ("l",)
RULES = ("i",)
LOOK_BACK = ("v",)
HELP = ("?", "f1")
QUIT = ("q",)

END = ("e",)  # the turn, or on the score pad the round
DRAW = ("d",)
UNDO, REDO, RESET = ("u",), ("U",), ("x",)
NEW_SET = ("n",)
OTHER_COPY = ("c",)
SORT, TIDY = ("s",), ("=",)  # the rack, and the table
HINT = ("h",)
HIDE_RACK = ("w",)
MOVE_LEFT, MOVE_RIGHT, MOVE_UP, MOVE_DOWN = ("shift+left",), ("shift+right",), ("shift+up",), ("shift+down",)

# In the order of the help.
TABLE = (
    *(LEFT, RIGHT, UP, DOWN, PAGE_UP, PAGE_DOWN, FIRST, LAST, SPACE, ENTER, NEXT, PREVIOUS),
    *(NEW_SET, OTHER_COPY, DELETE, BACK, MOVE_LEFT, MOVE_RIGHT, MOVE_UP, MOVE_DOWN),
    *(UNDO, REDO, RESET, SORT, TIDY, HINT, HIDE_RACK, END, DRAW, LOOK_BACK, MENU, SCORES, RULES, HELP, QUIT),
)
_TAKEN = "".join(key for keys in TABLE for key in keys if len(key) == 1)
_SPARE = "aftzg"  # one for each letter that a language can give to tiles


def bind(
    keys: Keys,
    action: str,
    description: Phrase | None = None,
    shown_as: Phrase | None = None,
    *,
    priority: bool = False,
) -> Binding:
    """Return Textual's binding of some keys to an action. It also works with Caps Lock on.

    The help lists a binding that has a description, under `shown_as` or else its first key's name.
    """
    return Binding(
        _with_capitals(keys),
        action,
        description.message if description else "",
        show=bool(description),
        key_display=shown_as.message if shown_as else None,
        priority=priority,
        id=",".join(keys),
    )


def keymap() -> dict[str, str]:
    """Return the app's keymap, which moves the bindings whose letters name tiles in the language in use."""
    return {",".join(keys): _with_capitals(in_language(keys)) for keys in TABLE if in_language(keys) != keys}


def help_line(binding: Binding) -> tuple[str, str]:
    """Return how the help writes a binding's key, and what it does, in the language in use."""
    key = name(_as_in_table(binding.key))
    return Phrase(binding.key_display)(key=key) if binding.key_display else key, Phrase(binding.description)()


def position_in_help(key: str) -> int:
    """Return how far down the table a bound key stands. Textual's own keys come last."""
    every_key = [key for keys in TABLE for key in in_language(keys)]
    key = _as_in_table(key)
    return next((every_key.index(each) for each in (key, key.lower()) if each in every_key), len(every_key))


def _as_in_table(key: str) -> str:
    """Return a sign such as ? as itself, where Textual has given it a name."""
    character = key_to_character(key)
    return character if character and character.isprintable() and character != " " else key


def _with_capitals(keys: Keys) -> str:
    return ",".join([*keys, *(key.upper() for key in keys if len(key) == 1 and key.islower())])


def in_language(keys: Keys) -> Keys:
    """Return the keys with a spare letter for each one that names tiles: in Norwegian, `a` sorts."""
    spare = _spare_letters(tile_letters())
    return tuple(spare.get(key, key) for key in keys)


@cache
def _spare_letters(letters: str) -> dict[str, str]:
    clashing = (letter for letter in letters if letter in _TAKEN)
    spare = dict(zip(clashing, (letter for letter in _SPARE if letter not in letters), strict=False))
    return spare | {letter.upper(): other.upper() for letter, other in spare.items()}


def yes() -> Keys:
    """Return the letters that answer yes. They count only while a question is asked."""
    # Translators: the letter that answers yes to a question. y works in every language.
    return say_in("key for yes", "y"), "y"


def letter(keys: Keys) -> str:
    """Return the first of the keys in the language in use, for a sentence that names it."""
    return in_language(keys)[0]


def name(key: str) -> str:
    """Return a key's name as it is written on the screen."""
    if key == "space":
        return say_in("key", "Space")
    if key == "escape":
        return say_in("key", "Escape")
    return key if len(key) == 1 else "+".join(map(str.capitalize, key.split("+")))
