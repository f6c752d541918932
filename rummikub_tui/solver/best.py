"""The best legal move in a position."""

from dataclasses import dataclass
from typing import Literal

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import arranged_table, value_of
from rummikub_tui.engine.tiles import JOKER, NUMBERS, Table, Tiles, without
from rummikub_tui.solver.opening import open_and_play_on, open_from_rack
from rummikub_tui.solver.origins import home_of, trace
from rummikub_tui.solver.placing import Placing, Task, place
from rummikub_tui.solver.polish import polished
from rummikub_tui.solver.stock import END

Goal = Literal["tiles", "value"]


@dataclass(frozen=True)
class Solution:
    # The whole table: each set at the place of the one that it mostly came from, and new sets last.
    after: Table
    played: Tiles
    changed_sets: int
    # False without tidying, or if tidying ran out of work before it was sure.
    proven_fewest: bool


def best_move(
    position: Position, rules: Rules = STANDARD_RULES, *, goal: Goal = "tiles", tidy: bool = True
) -> Solution | None:
    """The move that plays the most tiles or rack value, or None if no tile can be played.

    With `tidy` it is the one among those that changes the fewest sets.
    """
    table, rack = arranged_table(position.table), position.rack
    prices = (rules.joker_penalty, *NUMBERS) if goal == "value" else (1,) * END
    placing = _place(Task(table, (), rack, prices, tidy), position.opened, rules)
    if placing and not placing.played and JOKER in rack and not prices[JOKER.number]:
        # To play a joker that is worth nothing gains nothing, but it is a move.
        placing = _place(Task(table, (JOKER,), without(rack, [JOKER]), prices, tidy), position.opened, rules)
    if not placing or not placing.played:
        return None

    changed, new_sets = _differences(table, placing.after)
    if tidy and len(new_sets) > 1:
        easier = polished(changed, new_sets)
        # Polishing may move a joker to a lower number, which a first meld cannot always afford.
        if position.opened or rules.play_on or value_of(easier) >= rules.meld:
            changed, new_sets = _differences(changed, easier)
    after = _in_place(table, changed, new_sets)
    return Solution(after, tuple(sorted(placing.played)), len(changed), tidy and placing.proven)


def _place(task: Task, opened: bool, rules: Rules) -> Placing | None:
    if opened:
        return place(task)
    return open_and_play_on(task, rules.meld) if rules.play_on else open_from_rack(task, rules.meld)


def _differences(before: Table, after: Table) -> tuple[Table, Table]:
    """The arranged sets that are only in the one table, and those that are only in the other, in order."""
    gone, come = [], list(after)
    for tiles in before:
        if tiles in come:
            come.remove(tiles)
        else:
            gone.append(tiles)
    return tuple(gone), tuple(come)


def _in_place(table: Table, changed: Table, new_sets: Table) -> Table:
    heirs: dict[int | None, list[Tiles]] = {}
    for tiles, traced in zip(new_sets, trace(changed, new_sets), strict=True):
        heirs.setdefault(home_of(traced), []).append(tiles)
    after: list[Tiles] = []
    passed = 0
    for tiles in table:
        if passed < len(changed) and tiles == changed[passed]:
            after += sorted(heirs.get(passed, ()), key=min)
            passed += 1
        else:
            after.append(tiles)
    return (*after, *heirs.get(None, ()))
