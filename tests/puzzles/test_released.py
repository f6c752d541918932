"""A seed or a date must give the puzzle that it gave in the first release."""

from datetime import date
from itertools import islice

import pytest

from rummikub_tui.engine.notation import format_table, format_tiles
from rummikub_tui.puzzles.maker import daily_puzzle, puzzle_series
from tests.support import read_data


def name_of(record):
    return record.get("day") or "level {level} seed {seed} {tag} {index}".format(**record)


@pytest.mark.parametrize("record", read_data("released-puzzles"), ids=name_of)
def test_a_released_puzzle_stays_as_it_is(record):
    if "day" in record:
        puzzle = daily_puzzle(date.fromisoformat(record["day"]))
    else:
        series = puzzle_series(record["level"], record["seed"], record["tag"])
        puzzle = next(islice(series, record["index"], None))
    made = puzzle.level, format_table(puzzle.table), format_tiles(puzzle.rack)
    assert made == (record["level"], record["table"], record["rack"])
