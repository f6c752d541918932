"""The best legal move under the house rules."""

from dataclasses import dataclass
from typing import Literal

from rummikub_tui.engine.melds import meld_worth
from rummikub_tui.engine.referee import Position, tiles_played
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import arranged_table, changed_sets, value_of
from rummikub_tui.engine.tiles import JOKER, Table, Tiles, rack_value, tiles_on, without
from rummikub_tui.solver.sweep import lay_out

Goal = Literal["tiles", "value"]


@dataclass(frozen=True)
class Solution:
    after: Table
    played: Tiles
    changed_sets: int
    proven_fewest: bool


def best_move(
    position: Position, rules: Rules = STANDARD_RULES, *, goal: Goal = "tiles", tidy: bool = True
) -> Solution | None:
    table, rack = arranged_table(position.table), position.rack
    penalty = rules.joker_penalty if goal == "value" else None
    locked = not position.opened and not rules.play_on
    base = () if locked else table

    def rank(after: Table) -> tuple[int, int]:
        played = tiles_played(base, after)
        return -(len(played) if penalty is None else rack_value(played, penalty)), len(
            changed_sets(base, after)
        )

    def solve(must: Tiles, may: Tiles) -> Table | None:
        if not position.opened and not locked and meld_worth(must + may, rules.meld) < max(1, rules.meld):
            return None
        after = lay_out(base, must, may, penalty, 0, tidy)
        if after is None:
            return None
        played = tiles_played(base, after)
        if locked:
            if played and value_of(after) < rules.meld:
                return lay_out(base, must, may, penalty, rules.meld, tidy)
            return after
        if position.opened:
            return (
                after
                if played or penalty != 0 or JOKER not in may
                else solve((JOKER,), without(may, (JOKER,)))
            )
        if meld_worth(played, rules.meld) >= max(1, rules.meld):
            return after
        found = []
        for tile in sorted(set(without(must + may, played))):
            more = (tile,) * (played.count(tile) + 1 - must.count(tile))
            if option := solve(must + more, without(may, more)):
                found.append(option)
            may = without(may, (tile,) * ((must + may).count(tile) - played.count(tile)))
        return min(found, key=rank, default=None)

    after = solve((), rack)
    if after is None or len(tiles_on(after)) == len(tiles_on(base)):
        return None
    after = arranged_table(table + after if locked else after)
    changed = changed_sets(table, after)
    after = changed_sets(table, changed) + changed_sets(after, table)
    return Solution(after, tuple(sorted(tiles_played(table, after))), len(changed), tidy)
