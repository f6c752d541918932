"""What this terminal can show, and which tiles the household likes."""

from typing import NamedTuple

from rummikub_tui.ui.drawing.palette import Depth


class Theme(NamedTuple):
    depth: Depth = Depth.TRUE_COLOUR
    solid: bool = False  # tiles in their own colour, not ivory
    plain: bool = False  # no characters of ours but ASCII


# One for one, so that nothing moves.
_STAND_INS = {
    "✓": "v",
    "◄←": "<",
    "►→": ">",
    "↑▲": "^",
    "↓▼": "v",
    "●•★◆": "*",
    "○": "o",
    "…·┄": ".",
    "─–—−": "-",
    "━": "=",
    "│┃┆": "|",
    "┏┓┗┛╭╮╰╯┌┐└┘├┤┬┴┼": "+",
    "▁▂▃": "_",
    "▄▅▆▇█▀": "#",
    "▐▌": " ",
    "«»“”": '"',
    "’‘": "'",
    "×": "x",
}
PLAIN_CHARACTERS = {ord(char): plain for chars, plain in _STAND_INS.items() for char in chars}
