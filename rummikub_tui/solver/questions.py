"""Questions that are narrower than the best move, and much quicker to answer.

`may_all_be_laid` and `can_all_be_laid` see only loose tiles, and not the sets that they lie in. Under locked
jokers their "no" is therefore certain, but their "yes" is not.
"""

from rummikub_tui.engine.jokers import with_jokers_in_place
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import arranged_table, changed_sets
from rummikub_tui.engine.tiles import JOKER, Table, Tile, Tiles, without
from rummikub_tui.solver.best import laid_out, table_for
from rummikub_tui.solver.search.build_sets import build_sets
from rummikub_tui.solver.search.exact import ExactSearch
from rummikub_tui.solver.search.exact_moves import ExactMoves
from rummikub_tui.solver.search.locked_jokers import ordinary_tasks
from rummikub_tui.solver.search.lower_bound import LowerBound
from rummikub_tui.solver.search.stock import END, count_stock
from rummikub_tui.solver.search.task import Task

_FREE = (0,) * END


def may_all_be_laid(tiles: Tiles, helpers: Tiles = ()) -> bool:
    """Whether these tiles make sets with none left over, provided that a spare joker finds a place.

    Any of the `helpers` may join those sets, but need not.
    """
    stock = count_stock(tiles, helpers, _FREE)
    return LowerBound(stock).cost(1, stock.jokers, limit=0) == 0


def can_all_be_laid(tiles: Tiles) -> bool:
    """Whether these tiles make sets with none left over. Unlike `may_all_be_laid`, it places every joker."""
    if not may_all_be_laid(tiles):
        return False
    if JOKER not in tiles:
        return True
    exact_moves = ExactMoves(LowerBound(count_stock(tiles, (), _FREE)), to_keep=())
    return ExactSearch(exact_moves).breaking_at_most(0) is not None


def short_move(
    position: Position, tile: Tile, most_changed: int, rules: Rules = STANDARD_RULES
) -> Table | None:
    """Return the table after a move that plays this tile and changes so many sets at most, or None.

    The move may play other tiles too.
    """
    table = table_for(position, rules)
    task = Task(table, (tile,), without(position.rack, [tile]), _FREE, tidy=True)
    for ordinary in ordinary_tasks(task) if rules.jokers_locked else [task]:
        to_change = most_changed - len(changed_sets(table, ordinary.table + ordinary.fixed))
        if to_change < 0:
            continue
        exact_moves = ExactMoves(LowerBound(ordinary.stock()), to_keep=ordinary.table)
        if decisions := ExactSearch(exact_moves).breaking_at_most(to_change):
            sets = arranged_table((*build_sets(exact_moves, decisions), *ordinary.fixed))
            after = laid_out(arranged_table(table), sets)
            return with_jokers_in_place(table, after) if rules.jokers_locked else after
    return None
