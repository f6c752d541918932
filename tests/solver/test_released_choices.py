"""Stored seeds and the daily puzzle rest on the solver's choice among equal moves, so that never changes."""

from datetime import date

from rummikub_tui.engine.notation import format_table, format_tiles
from rummikub_tui.engine.rules import Rules
from rummikub_tui.puzzles.maker import daily_puzzle, make_puzzle
from rummikub_tui.solver import best_move
from tests.support import position_of, read_data


def test_tidy_moves_are_those_of_the_first_release():
    for record in read_data("released-moves"):
        move = best_move(position_of(record), Rules(**record["rules"]), goal=record["goal"])
        assert (move and format_table(move.after)) == record["after"], record


def test_puzzles_are_those_of_the_first_release():
    for record in read_data("released-puzzles"):
        if "day" in record:
            puzzle = daily_puzzle(date.fromisoformat(record["day"]))
        else:
            puzzle = make_puzzle(record["level"], record["seed"], record["tag"])
        assert format_table(puzzle.table) == record["table"]
        assert format_tiles(puzzle.rack) == record["rack"]
        assert format_table(puzzle.solution) == record["solution"]
        assert list(puzzle.tags) == record["tags"]
