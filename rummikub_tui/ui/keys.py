"""Every key in the game. Each has one meaning, on whichever screen it works."""

from functools import cache

from rummikub_tui.i18n.language import say_in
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

_LETTERED = (
    MENU,
    SCORES,
    RULES,
    LOOK_BACK,
    QUIT,
    END,
    DRAW,
    UNDO,
    RESET,
    NEW_SET,
    OTHER_COPY,
    SORT,
    HINT,
    HIDE_RACK,
)
_TAKEN = "".join(key for keys in _LETTERED for key in keys)
_SPARE = "aftzg"  # one for each letter that a language can give to tiles


def in_language(keys: Keys) -> Keys:
    """A letter that names tiles in the language in use gives way to a spare one: in Norwegian, `a` sorts."""
    spare = _spare_letters(tile_letters())
    return tuple(spare.get(key, key) for key in keys)


@cache
def _spare_letters(letters: str) -> dict[str, str]:
    clashing = (letter for letter in letters if letter in _TAKEN)
    spare = dict(zip(clashing, (letter for letter in _SPARE if letter not in letters), strict=False))
    return spare | {letter.upper(): other.upper() for letter, other in spare.items()}


def yes() -> Keys:
    """Besides Enter. They count only while a question is asked."""
    # Translators: the letter that answers yes to a question. y works in every language.
    return say_in("key for yes", "y"), "y"


def name(key: str) -> str:
    if key == "space":
        return say_in("key", "Space")
    if key == "escape":
        return say_in("key", "Escape")
    return key if len(key) == 1 else "+".join(map(str.capitalize, key.split("+")))
