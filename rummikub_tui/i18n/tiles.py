"""Tiles in the language in use: their letters and colours, and how a sentence names them."""

from rummikub_tui.engine.tiles import JOKER, LETTERS, Colour, Tile, Tiles, plain_tiles
from rummikub_tui.i18n.catalogues import catalogue, catalogue_in_use

_in_words = False


def use_tile_words(in_words: bool) -> None:
    """Choose whether sentences say "blue 11", as screens do, or `b11`, which a command can read back."""
    global _in_words
    _in_words = in_words


def tiles_are_in_words() -> bool:
    return _in_words


def tile_letters() -> str:
    # Translators: the letters of black, blue, yellow, red and the joker, in that order.
    # k, b, y, o, r and j are read in every language, so none of them can be given to another colour.
    return catalogue_in_use().pgettext("tile letters", "kbyrj")


def in_own_letters(tiles: str) -> str:
    """Return tiles that are written in the plain form with the letters of the language in use."""
    return tiles.translate(str.maketrans(LETTERS, tile_letters()))


def tile_name(tile: Tile) -> str:
    return f"{tile_letters()[tile.colour]}{tile.number or ''}"


def colour_name(colour: Colour) -> str:
    pgettext = catalogue_in_use().pgettext
    names = (
        # Translators: this and the next three are a tile's colour, as in "blue 11".
        pgettext("colour", "black"),
        pgettext("colour", "blue"),
        pgettext("colour", "yellow"),
        pgettext("colour", "red"),
    )
    return names[colour]


def colour_words(code: str) -> dict[str, Colour]:
    """Return all that a speaker of this language may type for a colour."""
    pgettext = catalogue(code).pgettext
    listed = {
        # Translators: every word that people may type for this colour, in lower case, with spaces between.
        # They are understood whichever language is in use.
        Colour.BLACK: pgettext("colour words", "black"),
        Colour.BLUE: pgettext("colour words", "blue"),
        Colour.YELLOW: pgettext("colour words", "yellow orange"),
        Colour.RED: pgettext("colour words", "red"),
        Colour.JOKER: pgettext("colour words", "joker"),
    }
    return {word: colour for colour, words in listed.items() for word in words.split()}


def name_tiles(tiles: Tiles) -> str:
    """Name tiles for a sentence: `b7 b8 b9 j`, or in words "blue 7-9 and the joker"."""
    if not _in_words:
        return " ".join(map(tile_name, tiles))
    gettext, names = catalogue_in_use().gettext, _spoken(tiles)
    if JOKER in tiles:
        names.append(gettext("the joker") if tiles.count(JOKER) == 1 else gettext("both jokers"))
    if len(names) < 2:
        return "".join(names)
    return gettext("{others} and {last}").format(others=", ".join(names[:-1]), last=names[-1])


def stretches(tiles: Tiles) -> list[Tiles]:
    """Return the tiles in their order, cut wherever the next one does not follow as in a run."""
    found: list[Tiles] = []
    for tile in tiles:
        if found and found[-1][-1] == (tile.colour, tile.number - 1):
            found[-1] += (tile,)
        else:
            found.append((tile,))
    return found


def _spoken(tiles: Tiles) -> list[str]:
    """Name tiles in words, saying a shared number or colour once: "black, blue, red 11" or "blue 3, 7-9"."""
    if JOKER not in tiles and len({tile.number for tile in tiles}) == 1 and len(set(tiles)) == len(tiles):
        return [colour_name(tile.colour) for tile in tiles[:-1]] + [_with_colour(tiles[-1], tiles[-1].number)]
    tiles = plain_tiles(tiles)
    is_one_colour = len({tile.colour for tile in tiles}) == 1
    items, before = [], JOKER
    for stretch in stretches(tuple(sorted(tiles))):
        for first, *rest in [stretch] if len(stretch) > 2 else zip(stretch):
            numbers = f"{first.number}-{rest[-1].number}" if rest else str(first.number)
            goes_on = is_one_colour and before not in (JOKER, first)
            items.append(numbers if goes_on else _with_colour(first, numbers))
            before = (first, *rest)[-1]
    return items


def _with_colour(tile: Tile, numbers: object) -> str:
    # Translators: a tile, as in "blue 11", or some of one colour, as in "blue 7-9".
    pattern = catalogue_in_use().gettext("{colour} {numbers}")
    return pattern.format(colour=colour_name(tile.colour), numbers=numbers)
