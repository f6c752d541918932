"""For consoles whose fonts lack our lines, blocks and signs: the nearest thing in ASCII, cell for cell."""

import codecs
import os
import sys
import unicodedata

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

SIGNS = {
    "*": "★●•◆",
    "o": "○☆",
    "x": "✗×",
    "v": "✓▼▾↓",
    "^": "▲▴↑",
    "<": "◄◀‹←",
    ">": "►▶▸›→",
    ".": "·…░▁▂",
    "-": "–—−▃▄▔",
    "=": "▅▆",
    "#": "▇█▒▓",
    "'": "‘’",
    '"': "“”",
    " ": "▐▌▊▎▏▕",
}
BOX_DRAWING = range(0x2500, 0x2580)
BLOCKS = range(0x2580, 0x25A0)


def terminal_needs_plain_characters() -> bool:
    """The Linux console has few signs, and output that is not UTF-8 has none. Windows consoles have them."""
    return os.environ.get("TERM", "").partition("-")[0] == "linux" or screen_encoding() != "utf-8"


def screen_encoding() -> str:
    drawn_on = sys.__stdout__ if sys.platform == "win32" else sys.__stderr__
    return codecs.lookup(getattr(drawn_on, "encoding", None) or "utf-8").name


def _plain_line(code: int) -> str:
    name = unicodedata.name(chr(code))
    if " AND " in name:
        return "+"
    return "-" if any(way in name for way in ("HORIZONTAL", " LEFT", " RIGHT")) else "|"


class PlainCharacters(LineFilter):
    """Textual passes every line through this, so borders and scroll bars are covered too."""

    def __init__(self) -> None:
        super().__init__()
        self._table = (
            {code: _plain_line(code) for code in BOX_DRAWING}
            | dict.fromkeys(BLOCKS, "#")
            | {ord(sign): plain for plain, signs in SIGNS.items() for sign in signs}
        )

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(self._table), style, control) for text, style, control in segments]
