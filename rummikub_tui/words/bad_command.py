"""Why a command line cannot be used. The causes are here since `cli` lies above the words for them."""

from enum import auto

from rummikub_tui.engine.errors import Cause


class BadCommand(Cause):
    UNPARSED = auto()
    NO_SUCH_FLAG = auto()
    TILES_UNQUOTED = auto()
    ONE_TOO_MANY = auto()
    NOT_A_NUMBER = auto()
    NOT_A_LEVEL = auto()
    NOT_A_LANGUAGE = auto()
    NOT_A_SEPARATOR = auto()
    NOT_PLAYING = auto()
    NOT_A_SEAT_CLOCK = auto()
    NO_POSITION = auto()
    POSITION_AND_BATCH = auto()
    NO_INPUT = auto()
    BAD_LINES = auto()
