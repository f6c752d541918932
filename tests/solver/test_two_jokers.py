"""With locked jokers, a tile followed by two jokers may become a run or a group."""

import pytest

from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.engine.referee import judge, judge_locks, parse_position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.solver import best_move, steps_to

LOCKED = Rules(jokers="locked")


@pytest.mark.parametrize(
    ("table", "rack", "played"),
    [
        ("b6 j j", "k6 r1", "k6"),
        ("b6 j j", "b9 r1", "b9"),
        ("b6 j j", "k6 r1 r2", "k6 r1 r2"),
        ("b6 j j | b4-7", "k6 b8", "k6 b8"),
        ("b6 j j | kbyr6", "k1 k2 y9", ""),
        ("j b6 j", "k6 b8", "b8"),
    ],
)
def test_the_best_move_uses_either_reading_and_its_steps_break_no_lock(table, rack, played):
    position = parse_position(table, rack)
    best = best_move(position, LOCKED)
    assert sorted(best.played if best else ()) == sorted(parse_tiles(played))
    if best:
        steps = steps_to(position.table, best.after, rules=LOCKED)
        assert not any(judge_locks(position.table, step.table, LOCKED) for step in steps)
        assert judge(position, steps[-1].table, LOCKED) is None
