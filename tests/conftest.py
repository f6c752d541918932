import gc
import os
import sys

import pytest
from hypothesis import settings

from rummikub_tui.i18n.catalogues import use_language
from rummikub_tui.i18n.tiles import use_tile_words
from rummikub_tui.storage.matches.match_file import unsaved_matches
from rummikub_tui.ui.terminal import capabilities

os.environ["TEXTUAL_FPS"] = "100000"  # so that no test waits for a frame's turn
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process of a test would compile the game anew

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# Windows has no pseudo-terminals of this kind.
collect_ignore = ["real_terminal"] if sys.platform == "win32" else []


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a data folder of its own, and a terminal with full colour and every character."""
    folder = tmp_path / "home"
    monkeypatch.setenv("RUMMIKUB_HOME", str(folder))
    for variable in ("HOME", "USERPROFILE"):  # where spare copies go
        monkeypatch.setenv(variable, str(tmp_path))
    unsaved_matches.clear()
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    for variable in ("NO_COLOR", "TERM_PROGRAM", "STY"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(capabilities, "screen_encoding", lambda: "utf-8")
    monkeypatch.setattr(capabilities, "console_window_class", lambda: "")
    return folder


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Every test, and every process that it starts, begins in English whatever the machine speaks."""
    monkeypatch.setenv("LANGUAGE", "en")
    use_language("en")
    use_tile_words(in_words=False)


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    """What a test copies goes into this list, and never onto the machine's clipboard."""
    copied = []
    monkeypatch.setattr("pyperclip.copy", copied.append)
    return copied


def pytest_collection_finish():
    gc.freeze()  # or the collector looks through every collected test again and again
    gc.set_threshold(50_000)  # widgets are many small objects, and the usual 700 costs a tenth of the time


def pytest_sessionfinish():
    gc.collect()
    gc.freeze()  # or pytest's own ten collections at the end would look through all that is left


def pytest_xdist_auto_num_workers():
    """One more worker than there are cores, since many tests wait for a terminal or the disk."""
    return os.cpu_count() + 1
