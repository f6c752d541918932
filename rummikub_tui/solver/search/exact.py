"""The exact search: leave out the least, and then break the fewest sets of the table.

It goes depth first through the numbers, and the lower bound keeps it to the states from which the least can
still be left out. Having found a way, it asks for one that breaks fewer sets, until there is none.
"""

from itertools import islice, product
from operator import getitem
from typing import NamedTuple

from rummikub_tui.engine.tiles import COPIES, NUMBERS
from rummikub_tui.solver.search.exact_moves import FREEST_EXACT_STATE, ExactMoves, Moves
from rummikub_tui.solver.search.groups import GroupMove
from rummikub_tui.solver.search.packing import (
    BOUND_STATE_MASK,
    BROKEN_AT,
    FOR_GROUPS_MASK,
    JOKERS_MASK,
    NEXT_STATE_AT,
    NEXT_STATE_MASK,
    OWED_AT,
)
from rummikub_tui.solver.search.runs import RunMove
from rummikub_tui.solver.search.stock import END, NEVER

# A cost is the price of the tiles left out times this, plus the sets broken. No table has so many sets.
_LEFT_OUT = 64
# A number that has had this many states is worth a bound of its own.
_CROWDED = 30


class Decision(NamedTuple):
    """What is done at one number."""

    runs: list[RunMove]
    groups: GroupMove


class Found(NamedTuple):
    """The cheapest way through the numbers."""

    decisions: list[Decision]
    # Whether no way breaks fewer sets.
    proven: bool
    cost: int


class _Place(NamedTuple):
    """A point on the way, with what the rest may cost."""

    number: int
    state: int
    limit: int


_Steps = dict[_Place, list[tuple[Decision, _Place]]]


class _Effects(NamedTuple):
    """What a way does to the table and the rack. Ways that agree in this differ only in their new sets."""

    broken_runs: tuple[tuple[int, int], ...] = ()  # by colour and end
    kept_and_left_out: tuple[object, ...] = ()  # groups and tiles, by number
    jokers: int = 0

    def after(self, number: int, decision: Decision) -> "_Effects":
        runs, groups = decision
        broken = [
            (colour, number + len(run.ahead)) for colour, move in enumerate(runs) for run in move.broken
        ]
        return _Effects(
            tuple(sorted([*self.broken_runs, *broken])) if broken else self.broken_runs,
            (*self.kept_and_left_out, groups.kept, groups.left_out),
            self.jokers + groups.jokers,
        )


class _TooManyStates(Exception):
    """The search has visited as many states as it may."""


class ExactSearch:
    """The search for one task. What it has ruled out is kept from one question to the next."""

    def __init__(self, exact_moves: ExactMoves) -> None:
        self._moves = exact_moves
        self._states_left: int | None = None
        # By number and state, and by number and jokers in hand: the rest costs at least this.
        self._known: list[dict[int, int]] = [{} for _ in range(END + 1)]
        self._at_least = [[0] * (COPIES + 1)] * (END + 1)
        self._visits = [0] * END
        # The way that was found last, by number.
        self._way: dict[int, tuple[list[Moves], int, GroupMove]] = {}

    def cheapest(self, worth: int, most_states: int) -> Found | None:
        """Return the cheapest way to lay all that must be laid, in sets of at least this worth, or None.

        What is left out is always the least. To break fewer sets it visits at most `most_states` states.
        """
        start = self._moves.stock.jokers | worth << OWED_AT
        cost = self._deepen(1, start, any_broken=_LEFT_OUT - 1)
        if cost >= NEVER:
            return None
        way, proven, self._states_left = self._way.copy(), True, most_states
        try:
            while cost % _LEFT_OUT and (fewer := self._search(1, start, cost - 1)) < cost:
                cost, way = fewer, self._way.copy()
        except _TooManyStates:
            proven = False
        return Found([_decision(*way[number]) for number in NUMBERS], proven, cost)

    def rules_out(self, left_out: int, broken: int, most_states: int) -> bool:
        """Whether every way leaves out more than this, or just as much and breaks more sets."""
        limit = left_out * _LEFT_OUT + broken
        self._states_left = most_states
        try:
            return self._search(1, self._moves.stock.jokers, limit) > limit
        except _TooManyStates:
            return False
        finally:
            self._states_left = None

    def breaking_at_most(self, sets: int) -> list[Decision] | None:
        """Return any way that leaves out nothing with a price and breaks so many sets at most, or None."""
        if self._search(1, self._moves.stock.jokers, sets) > sets:
            return None
        return [_decision(*self._way[number]) for number in NUMBERS]

    def ties(self, found: Found, most_states: int) -> list[list[Decision]]:
        """Return ways that cost the same as `found`, but break other sets or leave out other numbers."""
        self._states_left = most_states
        start, own = _Place(1, self._moves.stock.jokers, found.cost), _Effects()
        steps: _Steps = {}
        try:
            self._find_steps(start, steps)
        except _TooManyStates:
            return []
        ways: dict[tuple[_Place, _Effects], list[Decision]] = {(start, _Effects()): []}
        for number, taken in enumerate(found.decisions, 1):
            own = own.after(number, taken)
            ways = {
                (following, effects.after(number, decision)): [*way, decision]
                for (place, effects), way in islice(ways.items(), most_states)
                for decision, following in steps[place]
            }
        return list({effects: way for (_, effects), way in ways.items() if effects != own}.values())

    def _find_steps(self, place: _Place, steps: _Steps) -> bool:
        """Note in `steps` every step from here that leads to the end, and return whether there is one."""
        number, state, limit = place
        if number == END:
            return self._search(number, state, limit) <= limit
        if place in steps:
            return True
        most_left_out, may_break = divmod(limit, _LEFT_OUT)
        if self._moves.lower_bound.cost(number, state & BOUND_STATE_MASK, most_left_out) > most_left_out:
            return False
        self._count_visit(number)
        by_colour, price = self._moves.of_runs(number, state), self._moves.stock.prices[number] * _LEFT_OUT
        known_next, at_least = self._known[number + 1], self._at_least[number + 1]
        for move in _joint_moves(by_colour, may_break)[0]:
            for groups in self._moves.of_groups[number](move & FOR_GROUPS_MASK):
                in_hand, broken = (state & JOKERS_MASK) - groups.jokers, groups.broken + (move >> BROKEN_AT)
                if in_hand < 0 or broken > may_break:
                    continue
                following = move >> NEXT_STATE_AT & NEXT_STATE_MASK | in_hand
                rest = limit - groups.left_out * price - broken
                if at_least[in_hand] > rest or known_next.get(following, 0) > rest:
                    continue
                if self._find_steps(next_place := _Place(number + 1, following, rest), steps):
                    steps.setdefault(place, []).append((_decision(by_colour, move, groups), next_place))
                else:
                    known_next[following] = rest + 1
        return place in steps

    def _deepen(self, number: int, state: int, any_broken: int = 0) -> int:
        """Return the least cost from this state, by raising the limit until a way is within it."""
        cost = self._moves.lower_bound.cost(number, state & BOUND_STATE_MASK) * _LEFT_OUT
        while cost < NEVER:
            limit = cost | any_broken
            cost = self._search(number, state, limit)
            if cost <= limit:
                break
        return cost

    def _search(self, number: int, state: int, limit: int) -> int:
        """Return the cost of a way to the end that is within the limit, or else a lower bound above it."""
        exact_moves, stock = self._moves, self._moves.stock
        jokers, owed = state & JOKERS_MASK, state >> OWED_AT
        if number == END:
            return NEVER if owed or jokers > stock.optional_jokers else jokers * stock.prices[0] * _LEFT_OUT
        bound = exact_moves.lower_bound.cost(number, state & BOUND_STATE_MASK, limit // _LEFT_OUT) * _LEFT_OUT
        if bound > limit:
            return bound
        self._count_visit(number)

        group_moves, price = exact_moves.of_groups[number], stock.prices[number] * _LEFT_OUT
        known_next, at_least = self._known[number + 1], self._at_least[number + 1]
        # All that the limit allows will have to be left out, so none of it can pay for broken sets.
        may_break = min(limit % _LEFT_OUT, limit - min(at_least[: jokers + 1]))
        by_colour = exact_moves.of_runs(number, state)
        moves, wants_more = _joint_moves(by_colour, may_break)
        best = limit + 1 if wants_more else NEVER
        for move in moves:
            for groups in group_moves(move & FOR_GROUPS_MASK):
                in_hand, broken = jokers - groups.jokers, groups.broken + (move >> BROKEN_AT)
                if in_hand < 0:
                    break
                if broken > may_break:
                    best = limit + 1
                    continue
                cost, rest = groups.left_out * price + broken, at_least[in_hand]
                if cost + rest <= limit:
                    following = move >> NEXT_STATE_AT & NEXT_STATE_MASK | in_hand
                    if owed:
                        laid = sum(stock.may[number]) - groups.left_out + groups.jokers
                        following |= max(0, owed - laid * number) << OWED_AT
                    rest = known_next.get(following, 0)
                    if cost + rest <= limit:
                        rest = self._search(number + 1, following, limit - cost)
                        if cost + rest <= limit:
                            self._way[number] = by_colour, move, groups
                            return cost + rest
                        known_next[following] = rest
                if cost + rest < best:
                    best = cost + rest
        return best

    def _count_visit(self, number: int) -> None:
        """Count a state against the budget, and work out a bound for a number that has had many."""
        if self._states_left is None:
            return
        if self._states_left == 0:
            raise _TooManyStates
        self._states_left -= 1
        self._visits[number] += 1
        if self._visits[number] == _CROWDED:
            # No state does better than the one in which every run is long and none has to be kept.
            in_hand = range(self._moves.stock.jokers + 1)
            self._at_least[number] = [self._deepen(number, FREEST_EXACT_STATE | jokers) for jokers in in_hand]


def _joint_moves(by_colour: list[Moves], may_break: int) -> tuple[list[int], bool]:
    """Return the moves of all colours together that break few enough runs, and whether others exist."""
    blacks, blues, yellows, reds = by_colour
    too_many = may_break + 1 << BROKEN_AT
    moves = [
        move
        for black in blacks
        for blue in blues
        if (two := black + blue) < too_many
        for yellow in yellows
        if (three := two + yellow) < too_many
        for red in reds
        if (move := three + red) < too_many
    ]
    return moves, len(moves) < len(blacks) * len(blues) * len(yellows) * len(reds)


def _decision(by_colour: list[Moves], move: int, groups: GroupMove) -> Decision:
    """Unpack a joint move into what each colour does."""
    parts = next(parts for parts in product(*by_colour) if sum(parts) == move)
    return Decision(list(map(getitem, by_colour, parts)), groups)
