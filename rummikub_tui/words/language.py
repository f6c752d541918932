"""The language in use, and the four ways to say something in it.

A message is a whole sentence or label with named slots. A slot may be given a tile or tiles as they are.
"""

from dataclasses import dataclass
from gettext import NullTranslations

from rummikub_tui.engine.tiles import Tile

_catalogue = NullTranslations()


def say(message: str, /, **slots: object) -> str:
    return _filled(_catalogue.gettext(message), slots)


def say_count(one: str, many: str, count: int, /, **slots: object) -> str:
    """The count is also the slot `{count}`."""
    return _filled(_catalogue.ngettext(one, many, count), {"count": count, **slots})


def say_in(context: str, message: str, /, **slots: object) -> str:
    """For a word that is one in English but may be two elsewhere."""
    return _filled(_catalogue.pgettext(context, message), slots)


@dataclass(frozen=True)
class Phrase:
    """A message kept in a constant. It is translated when called, so a new language shows at once."""

    message: str

    def __call__(self, **slots: object) -> str:
        return say(self.message, **slots)


def tile_letters() -> str:
    # Translators: the letters of black, blue, yellow, red and the joker, in that order.
    return say_in("tile letters", "kbyrj")


def tile_name(tile: Tile) -> str:
    return f"{tile_letters()[tile.colour]}{tile.number or ''}"


def _filled(sentence: str, slots: dict[str, object]) -> str:
    return sentence.format_map({name: _shown(value) for name, value in slots.items()}) if slots else sentence


def _shown(value: object) -> object:
    if isinstance(value, Tile):
        return tile_name(value)
    if isinstance(value, tuple):
        return " ".join(str(_shown(item)) for item in value)
    return value
