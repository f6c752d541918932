"""Where the game keeps its files."""

import os
from enum import auto
from pathlib import Path

from platformdirs import user_data_path

from rummikub_tui.engine.errors import BadInput, Cause, quoted


class Surroundings(Cause):
    """What the game was started with, and cannot run with."""

    NO_TERMINAL = auto()
    UNKNOWN_HOME = auto()


def data_folder() -> Path:
    chosen = os.environ.get("RUMMIKUB_HOME")
    try:
        return Path(chosen).expanduser() if chosen else user_data_path("rummikub-tui", appauthor=False)
    except RuntimeError:
        raise BadInput(Surroundings.UNKNOWN_HOME, folder=quoted(chosen or "~")) from None


def matches_folder() -> Path:
    return data_folder() / "matches"
