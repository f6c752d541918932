"""The best way to put tiles on a table, before any rule about the first meld."""

from typing import NamedTuple

from rummikub_tui.engine.sets import arranged
from rummikub_tui.engine.tiles import Table, Tiles, tiles_on, without
from rummikub_tui.solver.search.build_sets import build_sets
from rummikub_tui.solver.search.exact import ExactSearch
from rummikub_tui.solver.search.exact_moves import ExactMoves
from rummikub_tui.solver.search.stock import Prices, count_stock

# The states that tidying may visit.
WORK_BOUND = 40_000


class Task(NamedTuple):
    table: Table
    # The rack tiles that have to be played, and the others.
    required: Tiles
    optional: Tiles
    prices: Prices
    tidy: bool
    # What the sets must be worth together.
    worth: int = 0


class TaskResult(NamedTuple):
    after: Table
    played: Tiles
    proven: bool


def solve_task(task: Task) -> TaskResult | None:
    """The table that leaves out the least, which may be all. None if the task cannot be done."""
    on_table = tiles_on(task.table)
    stock = count_stock(on_table + task.required, task.optional, task.prices)
    exact_moves = ExactMoves(stock, to_keep=task.table if task.tidy else ())
    if not (task.required or task.worth or stock.optional_jokers):
        everything = sum(task.prices[tile.number] for tile in task.optional)
        if exact_moves.lower_bound.cost(1, stock.jokers) == everything:
            return TaskResult(task.table, (), proven=True)
    found = ExactSearch(exact_moves).cheapest(task.worth, WORK_BOUND)
    if found is None:
        return None
    after = tuple(map(arranged, build_sets(exact_moves, found.decisions)))
    return TaskResult(after, without(tiles_on(after), on_table), found.proven)
