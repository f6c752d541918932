"""The words that the page needs apart from a state, in the language in use."""

from rummikub_tui.engine.tiles import COLOURS, LETTERS
from rummikub_tui.i18n.catalogues import language_in_use
from rummikub_tui.i18n.language import say
from rummikub_tui.i18n.tiles import colour_name


def page_words() -> dict[str, str]:
    """Return each word by the name that the page knows it by. A tile's letter gives its colour."""
    return {
        "language": language_in_use(),
        "cut_off": say("This phone is cut off from the game. It keeps trying, so check the Wi-Fi."),
        "add_here": say("Put the picked tiles in this set"),
        "yes": say("Yes"),
        "no": say("No"),
        "j": say("the joker"),
        **{LETTERS[colour]: colour_name(colour) for colour in COLOURS},
    }
