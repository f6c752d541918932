import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.referee import Position, judge, tiles_played
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import arranged_table, as_laid, changed_sets, layouts
from rummikub_tui.engine.tiles import BOX, COLOURS, JOKER, rack_value, tiles_on
from rummikub_tui.engine.tracing import effort
from rummikub_tui.solver import best_move
from tests.solver.brute_force import best_moves, lifted, merit
from tests.solver.positions import random_position
from tests.support import position_of, read_data, runs


def solve_and_check(position, rules=STANDARD_RULES, **options):
    solution = best_move(position, rules, **options)
    if solution:
        assert judge(position, solution.after, rules) is None
        assert solution.after == (as_laid if rules.jokers_locked else arranged_table)(solution.after)
        assert solution.played == tuple(sorted(tiles_played(position.table, solution.after)))
        assert solution.changed_sets == len(changed_sets(position.table, solution.after))
        assert solution.proven_fewest == options.get("tidy", True)
    return solution


def played(solution):
    return solution.played if solution else ()


@pytest.mark.parametrize("tidy", [False, True])
@pytest.mark.parametrize("name", ["positions", "extremes", "cases"])
def test_plays_the_most_tiles(name, tidy):
    for record in read_data(name)[:: runs(25, 1)]:
        solution = solve_and_check(position_of(record), tidy=tidy)
        assert len(played(solution)) == record["best_tiles"], record
        if tidy and solution and name != "cases":
            assert solution.changed_sets == record["fewest_broken_sets"], record


@pytest.mark.parametrize("tidy", [False, True])
@pytest.mark.parametrize("name", ["positions", "extremes"])
def test_plays_the_most_value(name, tidy):
    for record in read_data(name)[:: runs(11, 1)]:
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


@settings(max_examples=runs(80, 1000))
@given(small_positions(), house_rules, st.sampled_from(["tiles", "value"]))
def test_agrees_with_brute_force(position, rules, goal):
    check_against_brute_force(position, rules, goal)


def small_locked_position(chance):
    """A joker on the table, at either end of its set. The other is in that set, in another or on the rack."""
    colours = COLOURS[: 1 + chance.below(4)]
    width = max(2, 2 + chance.below(12 // len(colours) - 1))
    low = 1 + chance.below(14 - width)
    box = [tile for tile in BOX if tile.colour in colours and low <= tile.number < low + width]
    start = random_position(chance, 1 + chance.below(2), 1 + chance.below(4), chance.below(4) > 0, box)
    table, rack = [list(tiles[:5]) for tiles in start.table], list(start.rack)
    for holders in (table or [rack], [*table, rack, []]):
        tiles = holders[chance.below(len(holders))]
        if tiles:
            replaced = chance.below(len(tiles))
            if tiles is not rack and tiles[replaced] != JOKER and chance.below(2):
                rack.append(tiles[replaced])
            tiles[replaced] = JOKER
    laid = tuple(chance.shuffled(layouts(tuple(tiles)))[0] for tiles in table)
    return Position(laid, tuple(rack), start.opened)


def test_agrees_with_brute_force_when_jokers_are_locked():
    two_in_one_set = locks_that_mattered = 0
    for seed in range(runs(80, 4000)):
        chance = Chance("locked", seed)
        position, goal = small_locked_position(chance), ("tiles", "value")[seed % 2]
        house = {"meld": 10 * chance.below(4), "joker_penalty": 30 * chance.below(2), "play_on": seed % 3 > 0}
        best = check_against_brute_force(position, Rules(jokers="locked", **house), goal)
        free = best_move(position, Rules(**house), goal=goal)
        two_in_one_set += any(tiles.count(JOKER) == 2 for tiles in position.table)
        locks_that_mattered += (free and merit(position, free.after, Rules(**house), goal)) != best
    assert two_in_one_set > 5 and locks_that_mattered > 5


@pytest.mark.parametrize("tidy", [False, True])
def test_plays_the_most_tiles_when_jokers_are_locked(tidy):
    best = {position_of(record): record["best_tiles"] for record in read_data("locked")}
    for position in list(best)[:: runs(20, 1)]:
        assert len(played(solve_and_check(position, Rules(jokers="locked"), tidy=tidy))) == best[position]


def check_against_brute_force(position, rules, goal):
    moves = best_moves(position, rules, goal)
    best = merit(position, moves[0], rules, goal) if moves else None
    tidy = solve_and_check(position, rules, goal=goal)
    quick = solve_and_check(position, rules, goal=goal, tidy=False)
    if best is None:
        assert tidy is None and quick is None
    else:
        assert merit(position, tidy.after, rules, goal) == best
        assert merit(position, quick.after, rules, goal)[0] == best[0]
        # Whether a joker stayed or was carried can depend on which copy its neighbour is taken to be.
        spare = JOKER in tiles_on(position.table)
        fewest = min(effort(position.table, after)[0] for after in moves)
        assert lifted(position.table, tidy.after) <= fewest + spare
    return best
