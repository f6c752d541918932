"""The best way to put tiles on a table, before any rule about the first meld."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from rummikub_tui.engine.sets import arranged
from rummikub_tui.engine.tiles import Table, Tiles, tiles_on, without
from rummikub_tui.solver.search.build_sets import build_sets
from rummikub_tui.solver.search.exact import Decision, ExactSearch
from rummikub_tui.solver.search.exact_moves import ExactMoves
from rummikub_tui.solver.search.lower_bound import LowerBound
from rummikub_tui.solver.search.stock import NEVER, Prices, Stock, count_stock

# The states that may be visited to change fewer sets, and then to find moves that are just as good.
MOST_STATES = 40_000
MOST_STATES_FOR_TIES = 2_000
# To compare larger moves by the tiles that they lift would take longer than to find them.
MOST_CHANGED_TO_COMPARE = 4


class Task(NamedTuple):
    """A position as the search sees it. Leaving a tile on the rack has a price."""

    table: Table
    # The rack tiles that have to be played, and the others.
    required: Tiles
    optional: Tiles
    prices: Prices
    tidy: bool
    # What the sets must be worth together.
    worth: int = 0
    # Sets that are settled already, and are added to the result as they are.
    fixed: Table = ()

    def price_of(self, tiles: Tiles) -> int:
        """Return what it costs to leave these tiles on the rack."""
        return sum(self.prices[tile.number] for tile in tiles)

    def stock(self) -> Stock:
        return count_stock(tiles_on(self.table) + self.required, self.optional, self.prices)


class TaskResult(NamedTuple):
    """The table that solves a task, and the rack tiles that it plays."""

    after: Table
    played: Tiles
    # Whether no table changes fewer sets.
    proven: bool
    # Looks for other tables that leave out as little and change as few sets.
    ties: Callable[[], Iterable[Table]] = tuple


def least_left_out(task: Task) -> int:
    """Return a lower bound on the price of the tiles that have to stay on the rack."""
    stock = task.stock()
    return LowerBound(stock).cost(1, stock.jokers)


def solve_task(task: Task, limit: int = NEVER - 1, most_broken: int | None = None) -> TaskResult | None:
    """Return the table that leaves out the least, which may be the whole rack, or None if there is none.

    With a `limit` it may also give up and return None, once it is sure to leave out more than that, or just
    as much and to break more sets than `most_broken`.
    """
    stock = task.stock()
    lower_bound = LowerBound(stock)
    least = lower_bound.cost(1, stock.jokers, limit)
    if least > limit:
        return None
    if least == task.price_of(task.optional) and not (task.required or task.worth or stock.optional_jokers):
        return TaskResult(task.table + task.fixed, (), proven=True)
    exact_moves = ExactMoves(lower_bound, to_keep=task.table if task.tidy else ())
    search = ExactSearch(exact_moves)
    if least == limit and most_broken is not None and search.rules_out(limit, most_broken, MOST_STATES):
        return None
    found = search.cheapest(task.worth, MOST_STATES)
    if found is None:
        return None

    def table_after(decisions: list[Decision]) -> Table:
        return (*map(arranged, build_sets(exact_moves, decisions)), *task.fixed)

    after = table_after(found.decisions)
    played = without(tiles_on(after), tiles_on(task.table + task.fixed))
    return TaskResult(
        after, played, found.proven, lambda: map(table_after, search.ties(found, MOST_STATES_FOR_TIES))
    )
