"""Making text fit: shortening and wrapping, counted in the terminal's cells."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

SHORT_WORD = 4
_CONSOLE = Console()  # wrapping asks for one, and nothing is printed


@lru_cache(maxsize=256)
def fit(text: str, width: int) -> str:
    line = Text(text)
    line.truncate(max(1, width), overflow="ellipsis")
    return line.plain


def fit_name(name: str, width: int, among: Sequence[str] = ()) -> str:
    """Shorten a name to a width, keeping its beginning and whatever tells it from the others."""
    if cell_len(name) <= width:
        return name
    shared = max((_shared_start(name, other) for other in among if other != name), key=len, default="")
    if cell_len(shared) < width - 2:
        last_word = name.rpartition(" ")[2]
        tail = last_word if len(last_word) <= SHORT_WORD and width >= 3 * SHORT_WORD else ""
    else:
        word_start = shared.rfind(" ") + 1
        telling = name[word_start if len(shared) - word_start < width // 2 - 1 else len(shared) :]
        tail = set_cell_size(telling, width // 2).rstrip()
    return fit(name, width - cell_len(tail)) + tail


def fit_names(names: Sequence[str], room: int) -> list[str]:
    """Shorten the longest names, until all of them fit the room together."""
    widths = [cell_len(name) for name in names]
    limits = range(max(widths), 0, -1)
    most = next((limit for limit in limits if sum(min(width, limit) for width in widths) <= room), 1)
    return [fit_name(name, most, names) for name in names]


def short_name(name: str, among: Sequence[str]) -> str:
    """Return a name's first word, and any others that tell it from the rest at the table."""
    own = name.split()
    telling = {0}
    for other in (other.split() for other in among if other != name):
        differing = (at for at, word in enumerate(own) if other[at : at + 1] != [word])
        telling.add(next(differing, len(own) - 1))
    return " ".join(own[at] for at in sorted(telling))


def fit_sentence(sentence: Callable[[str], str], name: str, width: int, among: Sequence[str] = ()) -> str:
    """Return a sentence about someone, with the name shortened to make it fit."""
    return sentence(fit_name(name, width - cell_len(sentence("")), among))


def wrap(text: str, width: int) -> list[str]:
    """Break text into lines at spaces, and within any word that is too long for a line."""
    if cell_len(text) <= width:
        return [text]
    return [line.plain.rstrip() for line in Text(text).wrap(_CONSOLE, max(1, width))]


def _shared_start(one: str, other: str) -> str:
    return next(one[:end] for end in range(len(one), -1, -1) if other.startswith(one[:end]))
