"""Where the game keeps its files."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("RUMMIKUB_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("rummikub-tui", appauthor=False)


def matches_folder() -> Path:
    return data_folder() / "matches"
