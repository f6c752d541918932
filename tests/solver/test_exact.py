import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.referee import judge, tiles_played
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import arranged_table, changed_sets
from rummikub_tui.engine.tiles import BOX, COLOURS, JOKER, rack_value
from rummikub_tui.solver import best_move
from tests.solver.brute_force import best_merit, merit
from tests.solver.positions import random_position
from tests.support import position_of, read_data


def solve_and_check(position, rules=STANDARD_RULES, **options):
    solution = best_move(position, rules, **options)
    if solution:
        assert judge(position, solution.after, rules) is None
        assert solution.after == arranged_table(solution.after)
        assert solution.played == tuple(sorted(tiles_played(position.table, solution.after)))
        assert solution.changed_sets == len(changed_sets(position.table, solution.after))
        assert solution.proven_fewest == options.get("tidy", True)
    return solution


def played(solution):
    return solution.played if solution else ()


@pytest.mark.parametrize("tidy", [False, True])
@pytest.mark.parametrize("name", ["positions", "extremes", "cases"])
def test_plays_the_most_tiles(name, tidy):
    for record in read_data(name):
        solution = solve_and_check(position_of(record), tidy=tidy)
        assert len(played(solution)) == record["best_tiles"], record
        if tidy and solution and name != "cases":
            assert solution.changed_sets == record["fewest_broken_sets"], record


@pytest.mark.parametrize("tidy", [False, True])
@pytest.mark.parametrize("name", ["positions", "extremes"])
def test_plays_the_most_value(name, tidy):
    for record in read_data(name):
        solution = solve_and_check(position_of(record), goal="value", tidy=tidy)
        assert rack_value(played(solution), 30) == record["best_value"], record


@st.composite
def small_positions(draw):
    """Tiles from a corner of the box, so that they have much to do with each other."""
    colours = COLOURS[: draw(st.integers(1, 4))]
    width = draw(st.integers(1, 12 // len(colours)))
    low = draw(st.integers(1, 14 - width))
    box = [tile for tile in BOX if tile.colour in colours and low <= tile.number < low + width]
    box += [JOKER] * draw(st.integers(0, 2))
    sets = draw(st.integers(0, 3))
    chance = Chance(draw(st.integers(0, 10**6)))
    return random_position(chance, sets, draw(st.integers(1, 10 - 2 * sets)), draw(st.booleans()), box)


house_rules = st.builds(
    Rules,
    meld=st.sampled_from([0, 10, 20, 30, 50]) | st.integers(0, 100),
    joker_penalty=st.sampled_from([0, 1, 30, 100]),
    play_on=st.booleans(),
)


@settings(max_examples=1000)
@given(small_positions(), house_rules, st.sampled_from(["tiles", "value"]))
def test_agrees_with_brute_force(position, rules, goal):
    best = best_merit(position, rules, goal)
    tidy = solve_and_check(position, rules, goal=goal)
    quick = solve_and_check(position, rules, goal=goal, tidy=False)
    if best is None:
        assert tidy is None and quick is None
    else:
        assert merit(position, tidy.after, rules, goal) == best
        assert merit(position, quick.after, rules, goal)[0] == best[0]
