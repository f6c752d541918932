import pytest

from rummikub_tui.engine.notation import parse_table
from rummikub_tui.puzzles.lessons import LESSONS, LessonEnd

BY_NAME = {lesson.name: lesson for lesson in LESSONS}


@pytest.mark.parametrize("lesson", LESSONS, ids=BY_NAME)
def test_the_solution_solves_the_lesson_and_shows_all_its_moves(lesson):
    puzzle = lesson.puzzle
    assert puzzle.is_solved_by(puzzle.solution) == (lesson.ending is not LessonEnd.DRAW)
    assert lesson.uses_technique(puzzle.solution)
    assert (lesson.moves_made(puzzle.table), lesson.moves_made(puzzle.solution)) == (0, len(lesson.moves))


def test_one_long_run_is_legal_but_splits_nothing():
    lesson, table = BY_NAME["split"], parse_table("k1-6")
    assert lesson.puzzle.is_solved_by(table)
    assert not lesson.uses_technique(table)


def test_broken_sets_may_be_on_the_way():
    lesson = BY_NAME["regroup"]
    assert lesson.is_on_the_way(parse_table("kbyr5 | k6 k7 | y6 y7 | r6 r7"))
    assert not lesson.is_on_the_way(parse_table("k5-7 b7 | y5-7 | r5-7"))
