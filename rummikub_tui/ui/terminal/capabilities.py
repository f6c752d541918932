"""Decides what this terminal can show, from what it says it is. No other module asks."""

import codecs
import ctypes
import os
import sys

from rummikub_tui.ui.drawing.palette import Depth, Drawing

DEPTHS: dict[str | None, Depth] = {"truecolor": Depth.TRUE_COLOUR, "256": Depth.EIGHT_BIT}
TRUE_COLOUR = ("truecolor", "24bit")  # as COLORTERM says it
# Windows Terminal's is "PseudoConsoleWindow". Its WT_SESSION is no help: it is unset when Windows
# opens it as the default terminal.
CLASSIC_CONSOLE = "ConsoleWindowClass"


def terminal_drawing() -> Drawing:
    """Return the finest drawing that comes out whole in this terminal."""
    if os.environ.get("TERM", "").partition("-")[0] == "linux" or screen_encoding() != "utf-8":
        return Drawing.PLAIN
    if _is_mac_terminal():
        return Drawing.CELLS  # it leaves a gap between rows, which cuts through every block
    if console_window_class() == CLASSIC_CONSOLE:
        return Drawing.HALF_BLOCKS  # its font has no quarter blocks, and it borrows from no other
    return Drawing.BLOCKS


def correct_colour_variables() -> None:
    """Make the environment promise 256 colours where its promise of true colour is false.

    Call it before Rich reads the environment. GNU screen inherits COLORTERM from the terminal around it,
    and on a Mac it is often set in a shell profile that was meant for another terminal.
    """
    if (os.environ.get("STY") or _is_mac_terminal()) and os.environ.pop("COLORTERM", "") in TRUE_COLOUR:
        os.environ["TERM"] = "xterm-256color"


def terminal_depth(color_system: str | None) -> Depth:
    """Return how many colours to use, given the colour system that Rich has found."""
    return DEPTHS.get(color_system, Depth.SIXTEEN)


def screen_encoding() -> str:
    """Return the encoding of the stream on which Textual draws."""
    stream = sys.__stdout__ if sys.platform == "win32" else sys.__stderr__
    return codecs.lookup(getattr(stream, "encoding", None) or "utf-8").name


def console_window_class() -> str:
    """Return the class name of the console's window on Windows, and an empty string elsewhere."""
    name = ctypes.create_unicode_buffer(64)
    if sys.platform == "win32":
        window = ctypes.c_void_p(ctypes.windll.kernel32.GetConsoleWindow())
        ctypes.windll.user32.GetClassNameW(window, name, len(name))
    return str(name.value)


def _is_mac_terminal() -> bool:
    return os.environ.get("TERM_PROGRAM") == "Apple_Terminal"
