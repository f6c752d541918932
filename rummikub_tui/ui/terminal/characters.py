"""Swaps the lines, blocks and signs that a terminal cannot show for the nearest that it can."""

import unicodedata
from functools import cache

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from rummikub_tui.ui.drawing.palette import Drawing

BOX_DRAWING = [chr(code) for code in range(0x2500, 0x2580)]
BLOCKS = [chr(code) for code in range(0x2580, 0x25A0)]
HALF_BLOCKS = "▀▄█"
# Each key stands in for the characters of its value. These keys are in the fonts of every console.
COMMON_SIGNS = {"√": "✓✔", "×": "✗✘", "*": "★", "○": "☆", "♦": "◆", "▼": "▾", "▲": "▴", "◄": "◀", "►": "▶▸"}
ASCII_SIGNS = {
    "*": "★●•◆",
    "o": "○☆",
    "x": "✗✘×",
    "v": "✓✔▼▾↓",
    "^": "▲▴↑",
    "<": "◄◀‹←",
    ">": "►▶▸›→",
    ".": "·…",
    "-": "–—−",
    "'": "‘’",
    '"': "“”",
    "J": "☺",
}
# Thin lines, by the directions in which they leave the middle of the cell.
JOINTS = {
    "DOWN RIGHT": "┌",
    "DOWN LEFT": "┐",
    "UP RIGHT": "└",
    "UP LEFT": "┘",
    "UP DOWN RIGHT": "├",
    "UP DOWN LEFT": "┤",
    "DOWN LEFT RIGHT": "┬",
    "UP LEFT RIGHT": "┴",
    "UP DOWN LEFT RIGHT": "┼",
}


class CharacterFilter(LineFilter):
    """Swaps characters cell for cell. Every line passes through it, so Textual's own borders follow too."""

    def __init__(self, swaps: dict[str, str]) -> None:
        super().__init__()
        self._table = str.maketrans(swaps)

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(self._table), style, control) for text, style, control in segments]


@cache
def filters_for(drawing: Drawing) -> tuple[LineFilter, ...]:
    """Return the filters that keep the screen within what a drawing allows."""
    if drawing is Drawing.BLOCKS:
        return ()
    kept = HALF_BLOCKS if drawing is Drawing.HALF_BLOCKS else ""
    blocks = {block: " " for block in BLOCKS if block not in kept}
    lines, signs = {line: _thin_line(line) for line in BOX_DRAWING}, COMMON_SIGNS
    if drawing is Drawing.PLAIN:
        lines, signs = (
            {line: {"─": "-", "│": "|"}.get(thin, "+") for line, thin in lines.items()},
            ASCII_SIGNS,
        )
    return (CharacterFilter(blocks | lines | {old: new for new, olds in signs.items() for old in olds}),)


def _thin_line(line: str) -> str:
    """Return the thin, square and unbroken form of a heavy, rounded or dashed line."""
    name = unicodedata.name(line).replace("HORIZONTAL", "LEFT RIGHT").replace("VERTICAL", "UP DOWN")
    directions = " ".join(way for way in ("UP", "DOWN", "LEFT", "RIGHT") if way in name.split())
    return JOINTS.get(directions) or ("─" if "LEFT" in directions or "RIGHT" in directions else "│")
