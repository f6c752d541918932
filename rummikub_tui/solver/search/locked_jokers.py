"""The best move when jokers are locked, with no search of its own.

Each set with a joker is either freed, and then its tile has to be played, or kept with up to two more tiles
at each end. Three more would be a run of their own. What is left of the table is then an ordinary task.
"""

from collections.abc import Iterator
from itertools import combinations, product

from rummikub_tui.engine.jokers import freeings, locked_readings
from rummikub_tui.engine.sets import LARGEST_GROUP, SMALLEST_SET, Reading, changed_sets
from rummikub_tui.engine.tiles import COLOURS, JOKER, NUMBERS, Table, Tile, Tiles, tiles_on, without
from rummikub_tui.solver.search.stock import NEVER
from rummikub_tui.solver.search.task import (
    MOST_CHANGED_TO_COMPARE,
    Task,
    TaskResult,
    least_left_out,
    solve_task,
)


def solve_locked(task: Task) -> TaskResult | None:
    """Solve a task without breaking a lock. Its table must show where the jokers lie."""
    if JOKER not in tiles_on(task.table):
        return solve_task(task)
    rack = task.required + task.optional
    floor = least_left_out(task)
    best: list[TaskResult] = []
    best_cost, proven = (NEVER - 1, NEVER), True

    def surely_changed(ordinary: Task) -> int:
        return len(changed_sets(task.table, ordinary.table + ordinary.fixed))

    for ordinary in sorted(ordinary_tasks(task), key=surely_changed) if task.tidy else ordinary_tasks(task):
        # To leave out just as much is of use only if it changes fewer sets, or ties in a small move.
        most_changed = best_cost[1] if best_cost[1] <= MOST_CHANGED_TO_COMPARE else best_cost[1] - 1
        may_break = most_changed - surely_changed(ordinary) if task.tidy else -1
        limit, most_broken = (best_cost[0], may_break) if may_break >= 0 else (best_cost[0] - 1, None)
        if limit >= floor and (found := solve_task(ordinary, limit, most_broken)):
            played = without(tiles_on(found.after), tiles_on(task.table))
            cost = task.price_of(without(rack, played)), len(changed_sets(task.table, found.after))
            proven &= found.proven
            if cost < best_cost:
                best, best_cost = [], cost
            if cost == best_cost:
                best.append(found._replace(played=played))

    def ties() -> Iterator[Table]:
        for found in best:
            yield found.after
            yield from found.ties()

    return best[0]._replace(proven=proven, ties=ties) if best else None


def ordinary_tasks(task: Task) -> Iterator[Task]:
    """Yield one task without locks for each thing that can be done with the locked sets."""
    on_table = tiles_on(task.table)
    for freeing in freeings(task.table, task.required + task.optional):
        more = without(freeing.played, task.required)
        must, optional = (*on_table, *task.required, *more), without(task.optional, more)
        loose = without(must + optional, tiles_on(freeing.locked))
        free_sets = changed_sets(task.table, freeing.locked)
        for grown in product(*(_grown(tiles, loose) for tiles in freeing.locked)):
            from_rack = without(tiles_on(grown), must)
            if not without(from_rack, optional):
                rest = task._replace(
                    required=without(must, tiles_on(grown)),
                    optional=without(optional, from_rack),
                    fixed=grown,
                )
                yield from _with_sets_to_keep(rest, free_sets if task.tidy else ())


def _grown(locked: Tiles, loose: Tiles) -> list[Tiles]:
    """Return a locked set as it is, and with each choice of loose tiles added."""
    ways = (way for reading in locked_readings(locked) for way in _grown_as(reading, locked, loose))
    return list(dict.fromkeys(ways))


def _grown_as(reading: Reading, locked: Tiles, loose: Tiles) -> list[Tiles]:
    if reading.is_run:
        colour, low, high = min(locked).colour, reading.numbers[0], reading.numbers[-1]
        below = _ends([Tile(colour, low - step) for step in range(1, SMALLEST_SET)], loose)
        above = _ends([Tile(colour, high + step) for step in range(1, SMALLEST_SET)], loose)
        return [(*first[::-1], *locked, *last) for first in below for last in above]
    missing = without((Tile(colour, reading.numbers[0]) for colour in COLOURS), locked)
    fitting = [tile for tile in (*missing, JOKER) if tile in loose]
    room = range(LARGEST_GROUP - len(locked) + 1)
    return [(*locked, *added) for count in room for added in combinations(fitting, count)]


def _ends(wanted: list[Tile], loose: Tiles) -> list[Tiles]:
    """List what could go on one end of a run: nothing, one wanted tile or two, or jokers for them."""
    choices = [[one for one in (tile, JOKER) if one in loose] for tile in wanted if tile.number in NUMBERS]
    return [end for length in range(len(choices) + 1) for end in product(*choices[:length])]


def _with_sets_to_keep(task: Task, table: Table) -> Iterator[Task]:
    """Yield the task with these sets as its table.

    A set that has lost a tile to a locked one either counts as broken, or gets the other copy from the rack.
    """
    lacking = without(tiles_on(table), task.required)[:1]
    if not lacking:
        yield task._replace(table=table, required=without(task.required, tiles_on(table)))
        return
    if lacking[0] in task.optional:
        made_up = task._replace(required=task.required + lacking, optional=without(task.optional, lacking))
        yield from _with_sets_to_keep(made_up, table)
    for index, tiles in enumerate(table):
        if lacking[0] in tiles:
            yield from _with_sets_to_keep(task, table[:index] + table[index + 1 :])
