import random
from functools import cache
from types import SimpleNamespace

import pytest

from rummikub_tui.puzzles.maker import daily_puzzle
from rummikub_tui.puzzles.rated import puzzle_near, series_at_level
from rummikub_tui.session import dealing
from rummikub_tui.session.practice import rush, supply
from rummikub_tui.ui.practice import puzzle
from tests.support import runs

remembered_puzzle_near, remembered_daily_puzzle = cache(puzzle_near), cache(daily_puzzle)
first_at_level = cache(lambda *asked: next(series_at_level(*asked)))


def remembered_series(*asked):
    yield first_at_level(*asked)  # a drill takes one puzzle from each series


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Every test gets the same fresh seeds, so that it repeats, and so that a puzzle is made only once."""
    monkeypatch.setattr(dealing, "os", SimpleNamespace(urandom=random.Random(0).randbytes))
    monkeypatch.setattr(supply, "puzzle_near", remembered_puzzle_near)
    monkeypatch.setattr(supply, "series_at_level", remembered_series)
    monkeypatch.setattr(rush, "puzzle_near", remembered_puzzle_near)
    monkeypatch.setattr(puzzle, "daily_puzzle", remembered_daily_puzzle)
    monkeypatch.setattr(rush, "_KEPT_READY", runs(1, rush._KEPT_READY))  # the driver waits for them all
