"""The best legal move in a position."""

from dataclasses import dataclass
from itertools import chain
from typing import Literal

from rummikub_tui.engine.jokers import with_jokers_in_place
from rummikub_tui.engine.referee import Position, judge, tiles_played
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import arranged_table, as_laid
from rummikub_tui.engine.tiles import JOKER, NUMBERS, Table, Tiles, without
from rummikub_tui.engine.tracing import effort, main_source, trace
from rummikub_tui.solver.search.easier_sets import easier_sets
from rummikub_tui.solver.search.fewest_lifted import fewer_lifted
from rummikub_tui.solver.search.first_meld import open_and_play_on, open_from_rack
from rummikub_tui.solver.search.locked_jokers import solve_locked
from rummikub_tui.solver.search.stock import END
from rummikub_tui.solver.search.task import MOST_CHANGED_TO_COMPARE, Task, TaskResult, solve_task

Goal = Literal["tiles", "value"]


@dataclass(frozen=True)
class Solution:
    """A move that the solver has found."""

    # The whole table: each set at the place of the one that it mostly came from, and new sets last.
    after: Table
    played: Tiles
    changed_sets: int
    # False without tidying, or if tidying reached its bound before it was sure.
    proven_fewest: bool


def best_move(
    position: Position, rules: Rules = STANDARD_RULES, *, goal: Goal = "tiles", tidy: bool = True
) -> Solution | None:
    """Return the move that plays the most tiles or rack value, or None if no tile can be played.

    With `tidy` it is the one among those that changes the fewest sets, and then lifts the fewest tiles.
    """
    table, rack = table_for(position, rules), position.rack
    prices = (rules.joker_penalty, *NUMBERS) if goal == "value" else (1,) * END
    outcome = _solve(Task(table, (), rack, prices, tidy), position.opened, rules)
    if outcome and not outcome.played and JOKER in rack and not prices[JOKER.number]:
        # To play a joker that is worth nothing gains nothing, but it is a move.
        outcome = _solve(Task(table, (JOKER,), without(rack, [JOKER]), prices, tidy), position.opened, rules)
    if not outcome or not outcome.played:
        return None

    plain_table, after = arranged_table(table), arranged_table(outcome.after)
    if tidy:
        after = _made_easier(position, rules, plain_table, after)
        after = _lifting_fewest(position, rules, after, outcome)
    changed, new_sets = _differences(plain_table, after)
    after = _in_place(plain_table, changed, new_sets)
    played = tuple(sorted(tiles_played(changed, new_sets)))
    if rules.jokers_locked:
        after = with_jokers_in_place(table, after)
    return Solution(after, played, len(changed), tidy and outcome.proven)


def table_for(position: Position, rules: Rules) -> Table:
    """Return the table in the order that the search needs. Only locked jokers keep their places."""
    return as_laid(position.table) if rules.jokers_locked else arranged_table(position.table)


def laid_out(before: Table, after: Table) -> Table:
    """Return the sets of `after`, each at the place of the set in `before` that it mostly came from."""
    return _in_place(before, *_differences(before, after))


def _made_easier(position: Position, rules: Rules, table: Table, after: Table) -> Table:
    """Trade tiles between the new sets of a move, so that it takes less effort to make."""
    changed, new_sets = _differences(table, after)
    if len(new_sets) < 2:
        return after
    easier = _differences(table, changed)[0] + easier_sets(changed, new_sets)
    # That may move a joker, which a lock or a first meld cannot always afford.
    return easier if _is_legal(position, easier, rules) else after


def _lifting_fewest(position: Position, rules: Rules, after: Table, outcome: TaskResult) -> Table:
    """Return the table that lifts the fewest tiles, among this move and those that are as good."""
    changed, new_sets = _differences(arranged_table(position.table), after)
    if len(changed) > MOST_CHANGED_TO_COMPARE or not any(to_beat := effort(changed, new_sets)):
        return after
    ties = (tie for tie in outcome.ties() if _is_legal(position, tie, rules))
    return fewer_lifted(position.table, chain([after], ties), to_beat, rules.jokers_locked) or after


def _is_legal(position: Position, after: Table, rules: Rules) -> bool:
    """Whether a move that the search takes to be as good as a legal one is legal too."""
    if position.opened and not rules.jokers_locked:
        return True
    return judge(position, with_jokers_in_place(position.table, after), rules) is None


def _solve(task: Task, opened: bool, rules: Rules) -> TaskResult | None:
    """Solve the task under the house rules for the first meld and for locked jokers."""
    solve = solve_locked if rules.jokers_locked else solve_task
    if opened:
        return solve(task)
    return open_and_play_on(task, rules.meld, solve) if rules.play_on else open_from_rack(task, rules.meld)


def _differences(before: Table, after: Table) -> tuple[Table, Table]:
    """Return the sets that are only in `before`, and those that are only in `after`, in table order."""
    gone, come = [], list(after)
    for tiles in before:
        if tiles in come:
            come.remove(tiles)
        else:
            gone.append(tiles)
    return tuple(gone), tuple(come)


def _in_place(table: Table, changed: Table, new_sets: Table) -> Table:
    """Return the table with each changed set replaced by the new sets that mostly came from it."""
    heirs: dict[int | None, list[Tiles]] = {}
    for tiles, traced in zip(new_sets, trace(changed, new_sets), strict=True):
        heirs.setdefault(main_source(traced), []).append(tiles)
    after: list[Tiles] = []
    passed = 0
    for tiles in table:
        if passed < len(changed) and tiles == changed[passed]:
            after += sorted(heirs.get(passed, ()), key=min)
            passed += 1
        else:
            after.append(tiles)
    return (*after, *heirs.get(None, ()))
