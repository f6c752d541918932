"""A lower bound on the price of the tiles that are left out, from any point on the way through the numbers.

This search lets jokers go unused for nothing and knows neither the table's sets nor the first meld, which
makes it quick. No real move leaves out less, and nearly always one leaves out just as much.
"""

from functools import partial

from rummikub_tui.engine.tiles import COPIES
from rummikub_tui.solver.search.bound_moves import Memo, bound_moves
from rummikub_tui.solver.search.groups import groupings
from rummikub_tui.solver.search.packing import (
    FOR_GROUPS_MASK,
    JOKERS_LAID_AT,
    JOKERS_MASK,
    NEXT_STATE_AT,
    RUNS_AT,
    RUNS_BITS,
    RUNS_MASK,
)
from rummikub_tui.solver.search.runs import FREEST, RUNS_INDEX
from rummikub_tui.solver.search.stock import END, NEVER, Stock

FREEST_STATE = sum(RUNS_INDEX[FREEST] << at for at in RUNS_AT)
# A number that has had this many states is worth a bound of its own.
_CROWDED = 150
_BLACK_AT, _BLUE_AT, _YELLOW_AT, _RED_AT = RUNS_AT


def _group_options(in_hand: int, move: int) -> list[tuple[int, int]]:
    """List the tiles left out and the jokers still in hand, for each further joker that gains a tile."""
    laid, tally = divmod(move, 1 << JOKERS_LAID_AT)
    options: list[tuple[int, int]] = []
    for jokers, grouping in zip(range(in_hand - laid, -1, -1), groupings(tally), strict=False):
        if grouping and not (options and options[-1][0] <= grouping.left_out):
            options.append((grouping.left_out, jokers))
    return options


_GROUP_OPTIONS = [Memo(partial(_group_options, in_hand)) for in_hand in range(COPIES + 1)]


class LowerBound:
    """The bound for one stock of tiles, worked out as far as it is asked for."""

    def __init__(self, stock: Stock) -> None:
        self.by_number = bound_moves(stock)
        self.stock = stock
        self._moves = [
            (black.moves[0], blue.moves[1], yellow.moves[2], red.moves[3])
            for black, blue, yellow, red in self.by_number[1:END]
        ]
        # By number and state: twice the cost, plus one if it is exact and not only a lower bound.
        self._known: list[dict[int, int]] = [{} for _ in range(END + 1)]
        # By number and jokers in hand: no state costs less.
        self._at_least = [[0] * (COPIES + 1)] * END
        self._visits = [0] * END

    def cost(self, number: int, state: int, limit: int = NEVER - 1) -> int:
        """Return the cost from this number on if it is within the limit, or else a bound above the limit."""
        if number == END:
            return 0
        known = self._known[number].get(state, 0)
        if known & 1 or known >> 1 > limit:
            return known >> 1
        return self._search(number, state, known >> 1, limit)

    def _search(self, number: int, state: int, at_least: int, limit: int) -> int:
        self._visits[number] += 1
        if self._visits[number] == _CROWDED:
            self._bound_all_states(number)
        jokers = state & JOKERS_MASK
        if self._at_least[number][jokers] > at_least:
            at_least = self._at_least[number][jokers]
            if at_least > limit:
                return at_least

        black, blue, yellow, red = self._moves[number - 1]
        in_hand = jokers << RUNS_BITS
        blues = blue[in_hand | state >> _BLUE_AT & RUNS_MASK]
        yellows = yellow[in_hand | state >> _YELLOW_AT & RUNS_MASK]
        reds = red[in_hand | state >> _RED_AT]
        group_options, price = _GROUP_OPTIONS[jokers], self.stock.prices[number]
        known_next, goes_on = self._known[number + 1], number + 1 < END
        best, exact = NEVER, 0
        # Nested loops, because this is where the time goes and they share the partial sums.
        for one in black[in_hand | state >> _BLACK_AT & RUNS_MASK]:
            for two in blues:
                two += one
                for three in yellows:
                    three += two
                    for move in reds:
                        move += three
                        for left_out, jokers_left in group_options[move & FOR_GROUPS_MASK]:
                            cost = left_out * price
                            if cost <= limit and goes_on:
                                following = move >> NEXT_STATE_AT | jokers_left
                                known = known_next.get(following, 0)
                                if known & 1 or cost + (known >> 1) > limit:
                                    cost += known >> 1
                                else:
                                    cost += self._search(number + 1, following, known >> 1, limit - cost)
                            if cost < best:
                                best = cost
                                if cost <= at_least:
                                    self._known[number][state] = 2 * cost + 1
                                    return cost
                                if cost <= limit:
                                    limit, exact = cost - 1, 1
        self._known[number][state] = 2 * best + exact
        return best

    def _bound_all_states(self, number: int) -> None:
        self._at_least[number] = [
            self.cost(number, FREEST_STATE | jokers) for jokers in range(self.stock.jokers + 1)
        ]
