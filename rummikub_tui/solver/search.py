"""The exact search: leave out the least, and then break the fewest sets of the table.

It goes depth first through the numbers with an allowance that grows until it is enough, and the floor
keeps it to the states from which the least can still be left out.
"""

from typing import NamedTuple

from rummikub_tui.engine.tiles import COPIES, NUMBERS
from rummikub_tui.solver.board import FREEST_LANES, Board
from rummikub_tui.solver.columns import ColumnMove
from rummikub_tui.solver.lanes import LaneMove
from rummikub_tui.solver.packing import (
    BROKEN_AT,
    FLOOR_STATE_MASK,
    FOR_GROUPS_MASK,
    JOKERS_MASK,
    NEXT_STATE_AT,
    NEXT_STATE_MASK,
    OWED_AT,
)
from rummikub_tui.solver.stock import END, NEVER

# A cost is what is left out times this, plus the sets broken. No table has this many sets.
LEFT_OUT = 64
# The states that tidying may visit.
WORK_BOUND = 60_000
# A number that has had this many states is worth a bound of its own.
_CROWDED = 100


class Turn(NamedTuple):
    """What is done at one number."""

    lanes: tuple[LaneMove, ...]
    column: ColumnMove


class _OutOfWork(Exception):
    pass


class Search:
    def __init__(self, board: Board, work_bound: int | None) -> None:
        self.proven = True
        self._board = board
        self._work_left = work_bound
        # By number and state, and by number and jokers in hand: the rest costs at least this.
        self._known: list[dict[int, int]] = [{} for _ in range(END + 1)]
        self._at_least = [[0] * (COPIES + 1)] * (END + 1)
        self._visits = [0] * END
        self._turns: dict[int, Turn] = {}

    def cheapest(self, meld: int) -> list[Turn] | None:
        """A turn for each number, or None if the tiles that must be laid cannot be."""
        start = self._board.stock.jokers | meld << OWED_AT
        try:
            cost = self._deepen(1, start)
        except _OutOfWork:
            # Still leave out the least, but take the first way found: it breaks sets only reluctantly.
            self.proven, self._work_left = False, None
            cost = self._deepen(1, start, any_broken=LEFT_OUT - 1)
        return [self._turns[number] for number in NUMBERS] if cost < NEVER else None

    def _deepen(self, number: int, state: int, any_broken: int = 0) -> int:
        cost = self._board.floor.cost(number, state & FLOOR_STATE_MASK) * LEFT_OUT
        while cost < NEVER:
            limit = cost | any_broken
            cost = self._search(number, state, limit)
            if cost <= limit:
                break
        return cost

    def _search(self, number: int, state: int, limit: int) -> int:
        """The cost of a way on that is within the limit, or else a lower bound above the limit."""
        board, stock = self._board, self._board.stock
        jokers, owed = state & JOKERS_MASK, state >> OWED_AT
        if number == END:
            return NEVER if owed or jokers > stock.optional_jokers else jokers * stock.prices[0] * LEFT_OUT
        if self._work_left is not None:
            self._count_visit(number)

        blacks, blues, yellows, reds = board.moves(number, state)
        column_moves, price = board.columns[number], stock.prices[number] * LEFT_OUT
        known_next, floor_cost = self._known[number + 1], board.floor.cost
        # All that the limit allows will have to be left out, so none of it can pay for broken sets.
        may_break = limit % LEFT_OUT
        too_many = may_break + 1 << BROKEN_AT
        best, wanted_more = NEVER, False
        for black in blacks:
            for blue in blues:
                two = black + blue
                for yellow in yellows:
                    three = two + yellow
                    for red in reds:
                        move = three + red
                        if move >= too_many:
                            wanted_more = True
                            break
                        for column in column_moves(move & FOR_GROUPS_MASK):
                            if column.jokers > jokers:
                                break
                            broken = column.broken + (move >> BROKEN_AT)
                            cost = column.left_out * price + broken
                            if cost <= limit:
                                if broken > may_break:
                                    wanted_more = True
                                    continue
                                allowed, in_hand = limit - cost, jokers - column.jokers
                                following = move >> NEXT_STATE_AT & NEXT_STATE_MASK | in_hand
                                if owed:
                                    laid = sum(stock.may[number]) - column.left_out + column.jokers
                                    following |= max(0, owed - laid * number) << OWED_AT
                                rest = max(known_next.get(following, 0), self._at_least[number + 1][in_hand])
                                if rest <= allowed:
                                    floor_state = following & FLOOR_STATE_MASK
                                    rest = floor_cost(number + 1, floor_state, allowed // LEFT_OUT) * LEFT_OUT
                                    if rest <= allowed:
                                        rest = self._search(number + 1, following, allowed)
                                    if rest <= allowed:
                                        lanes = blacks[black], blues[blue], yellows[yellow], reds[red]
                                        self._turns[number] = Turn(lanes, column)
                                        return cost + rest
                                    known_next[following] = rest
                                cost += rest
                            if cost < best:
                                best = cost
        return min(best, limit + 1) if wanted_more else best

    def _count_visit(self, number: int) -> None:
        if not self._work_left:
            raise _OutOfWork
        self._work_left -= 1
        self._visits[number] += 1
        if self._visits[number] == _CROWDED:
            # No state does better than the one in which every run is long and none has to be kept.
            in_hand = range(self._board.stock.jokers + 1)
            self._at_least[number] = [self._deepen(number, FREEST_LANES | jokers) for jokers in in_hand]
