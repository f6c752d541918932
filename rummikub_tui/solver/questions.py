"""Questions that are narrower than the best move, and much quicker to answer."""

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.sets import arranged_table
from rummikub_tui.engine.tiles import JOKER, Table, Tile, Tiles, tiles_on, without
from rummikub_tui.solver.best import laid_out
from rummikub_tui.solver.search.build_sets import build_sets
from rummikub_tui.solver.search.exact import ExactSearch
from rummikub_tui.solver.search.exact_moves import ExactMoves
from rummikub_tui.solver.search.lower_bound import LowerBound
from rummikub_tui.solver.search.stock import END, count_stock

_FREE = (0,) * END


def may_all_be_laid(tiles: Tiles) -> bool:
    """Whether these tiles make sets with none left over, provided that a spare joker finds a place."""
    stock = count_stock(tiles, (), _FREE)
    return LowerBound(stock).cost(1, stock.jokers, limit=0) == 0


def can_all_be_laid(tiles: Tiles) -> bool:
    """The same for certain. Only a joker can make the quick answer wrong."""
    if not may_all_be_laid(tiles):
        return False
    if JOKER not in tiles:
        return True
    exact_moves = ExactMoves(count_stock(tiles, (), _FREE), to_keep=())
    return ExactSearch(exact_moves).breaking_at_most(0) is not None


def short_move(position: Position, tile: Tile, most_changed: int) -> Table | None:
    """The table after a move that plays this tile, perhaps with others, and changes so many sets at most."""
    table = arranged_table(position.table)
    stock = count_stock((*tiles_on(table), tile), without(position.rack, [tile]), _FREE)
    exact_moves = ExactMoves(stock, to_keep=table)
    decisions = ExactSearch(exact_moves).breaking_at_most(most_changed)
    return laid_out(table, arranged_table(build_sets(exact_moves, decisions))) if decisions else None
