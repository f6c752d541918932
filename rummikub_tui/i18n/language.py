"""Saying something in the language in use.

A message is a whole sentence or label with named slots. A slot may hold a tile, tiles or a `Message`.
A translation may write `{whose}` in place of `{name}`, to get the name in the possessive.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.tiles import Tile
from rummikub_tui.i18n.catalogues import catalogue_in_use
from rummikub_tui.i18n.tiles import name_tiles, tiles_are_in_words


def say(message: str, /, **slots: object) -> str:
    return _filled(catalogue_in_use().gettext(message), slots)


def say_count(one: str, many: str, count: int, /, **slots: object) -> str:
    """Translate the singular or the plural, as the count needs. The count also fills the slot `{count}`."""
    return _filled(catalogue_in_use().ngettext(one, many, count), {"count": count, **slots})


def say_in(context: str, message: str, /, **slots: object) -> str:
    """Translate text within a context, for an English word that other languages have two words for."""
    return _filled(catalogue_in_use().pgettext(context, message), slots)


@dataclass(frozen=True)
class Phrase:
    """A message kept in a constant. It is translated when called, so a new language shows at once."""

    message: str

    def __call__(self, **slots: object) -> str:
        return say(self.message, **slots)


def translate(message: Message) -> str:
    return say(message.text, **message.slots)


def all_of(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return say("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])


def _filled(sentence: str, slots: dict[str, object]) -> str:
    shown = {name: _shown(value) for name, value in slots.items()}
    if "{whose}" in sentence:
        shown["whose"] = _possessive(str(shown["name"]))
    filled = sentence.format_map(shown) if slots else sentence
    # Whole sentences that begin with tiles in words need a capital. A player's name is left as it is.
    first = slots.get(sentence[1:].partition("}")[0]) if sentence.startswith("{") else None
    needs_capital = tiles_are_in_words() and isinstance(first, tuple) and sentence.endswith((".", "!", "?"))
    return filled[0].upper() + filled[1:] if needs_capital else filled


def _possessive(name: str) -> str:
    """Return the name as an owner's, which in Norwegian is "Åses" but "Lars sin"."""
    if name[-1:].isalpha() and name[-1].lower() not in "sxz":
        return say_in("possessive", "{name}'s", name=name)
    # Translators: for a name that ends in s, x, z or something that is no letter.
    return say_in("awkward possessive", "{name}'s", name=name)


def _shown(value: object) -> object:
    if isinstance(value, Message):
        return translate(value)
    if isinstance(value, Tile):
        return name_tiles((value,))
    return name_tiles(value) if isinstance(value, tuple) else value
