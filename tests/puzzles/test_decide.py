import json
from dataclasses import replace
from itertools import islice

import pytest

from rummikub_tui.cli import main
from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.notation import format_table, format_tiles, parse_table
from rummikub_tui.engine.referee import judge, parse_position
from rummikub_tui.puzzles import decide
from rummikub_tui.puzzles.maker import puzzle_series
from rummikub_tui.puzzles.puzzle import LEVELS, PuzzleKind
from rummikub_tui.puzzles.rated import puzzle_near
from rummikub_tui.solver import best_move
from tests.puzzles.support import attempt, numbered, progress_after, puzzle
from tests.support import runs


@pytest.mark.parametrize("level", runs([2], LEVELS))
def test_a_near_miss_leaves_one_tile_over_and_differs_from_its_puzzle_in_one_tile_only(level):
    suitable = (one for one in puzzle_series(level, 1) if decide.has_near_miss(one.position))
    for solvable in islice(suitable, runs(1, 20)):
        near = decide.near_miss_of(solvable, Chance(level))
        assert near.position == parse_position(format_table(near.table), format_tiles(near.rack))
        assert len(near.played) == len(best_move(near.position).played) == len(solvable.rack) - 1
        assert judge(near.position, near.solution) is None
        assert replace(near, rack=solvable.rack, solution=solvable.solution) == solvable


def test_about_half_are_near_misses_and_a_near_miss_is_made_for_each(monkeypatch):
    solvable, near, made = numbered(), puzzle("kby1", "r1 r5", "kbyr1"), []
    monkeypatch.setattr(decide, "near_miss_of", lambda one, _: made.append(one) or near)
    answers = [decide.decide_puzzle(solvable, Chance(seed)).is_near_miss for seed in range(400)]
    assert 170 < sum(answers) < 230
    assert len(made) == 400


def test_a_rated_one_follows_its_seed_and_its_rating():
    made = puzzle_near(1200, 1, PuzzleKind.DECIDE)
    assert made == puzzle_near(1200, 1, PuzzleKind.DECIDE)
    assert (made.kind, made.rating) == ("decide", pytest.approx(1200, abs=150))


def test_a_near_miss_counts_for_no_technique():
    progress = progress_after(attempt(puzzle("kby1", "r1 r5", "kbyr1", PuzzleKind.DECIDE), solved=False))
    assert (progress.for_kind(PuzzleKind.DECIDE).tried, progress.for_tag("extend").tried) == (1, 0)


def test_json_has_no_solution_for_a_near_miss_and_paper_keeps_the_answers_for_the_end(capsys):
    command = ["puzzles", "--kind", "decide", "--level", "1", "--count", "5", "--seed", "1"]
    main([*command, "--json"])
    records = [*map(json.loads, capsys.readouterr().out.splitlines())]
    near_misses = sum(record["solution"] is None for record in records)
    assert 0 < near_misses < len(records)
    for record in records:
        position = parse_position(record["table"], record["rack"])
        assert (record["solution"] is None) == (len(best_move(position).played) < len(position.rack))
        assert record["solution"] is None or judge(position, parse_table(record["solution"])) is None
        assert (record["kind"], record["level"]) == ("decide", 1)
    main(command)
    questions, answers = capsys.readouterr().out.split("Solutions")
    assert questions.count("Can you go out?") == len(records)
    assert ("way out" in questions, answers.count("There is no way out.")) == (False, near_misses)
