"""The move that hints lead to. It goes on from what the player has done, wherever that loses nothing.

In an exercise the plan is the whole solution. In a match it is the simplest part of the advised move, and a
new plan is made when that part lies on the table.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rummikub_tui.engine.jokers import stands_for, with_jokers_in_place
from rummikub_tui.engine.referee import Position, judge, judge_locks, rack_left, tiles_played
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.sets import is_valid, same_table
from rummikub_tui.engine.tiles import JOKER, Table, Tiles
from rummikub_tui.session.turn.simplest_play import growing_melds, ready_plays, small_rearrangements
from rummikub_tui.solver import Idea, JokerAdvice, Step, advise, best_move, idea_of, steps_to

# A few more steps are better than being told to start again.
_STEPS_WORTH_GOING_ON = 2


@dataclass(frozen=True)
class HintPlan:
    """A move or a part of one, as the steps that hints will give."""

    # The table as it lay when the hint was asked for.
    asked_at: Table
    # Where the steps begin: that table, or else the one at the start of the turn.
    begins: Table
    joker: JokerAdvice
    # None if nothing is left to do.
    idea: Idea | None = None
    steps: tuple[Step, ...] = ()
    # The tiles that the whole move plays from where the steps begin.
    to_play: Tiles = ()
    # Whether the steps make only a simple part of that move.
    is_partial: bool = False

    @property
    def tables(self) -> list[Table]:
        return [self.begins, *(step.table for step in self.steps)]


def plan_for(
    start: Position, now: Table, rules: Rules, *, ending: bool, solution: Table | None, last: HintPlan | None
) -> HintPlan:
    """Plan the hints for a turn that began at `start`, whose table lies as `now`. This can take a second.

    Without a `solution` the hints lead to the advised move. `last` is the plan that they followed so far.
    """
    if solution is not None:
        planner = _Planner(start, now, rules, ending, solution, _joker_advice(start, solution, rules))
        return planner.whole_move()
    advice = advise(start, rules, ending=ending)
    planner = _Planner(
        start, now, rules, ending, advice.move.after if advice.move else start.table, advice.joker
    )
    whole = planner.whole_move()
    return planner.simplest_part(whole, last) or whole


def lies_as(one: Table, other: Table, rules: Rules) -> bool:
    """Whether two tables are the same, which under locked jokers includes what those stand for."""
    jokers_agree = not rules.jokers_locked or sorted(map(stands_for, one)) == sorted(map(stands_for, other))
    return same_table(one, other) and jokers_agree


@dataclass(frozen=True)
class _Planner:
    """Finds a way from the table as it lies `now` to one that is as good as the `best`."""

    start: Position
    now: Table
    rules: Rules
    ending: bool
    best: Table
    joker: JokerAdvice

    def whole_move(self) -> HintPlan:
        """Plan the rest of the move. It begins again only if what the player has done is in the way."""
        start, now, best = self.start, self.now, self.best
        if same_table(best, start.table) or self._is_as_good(now):
            return HintPlan(now, now, self.joker)
        if lies_as(now, start.table, self.rules):
            return self._plan(now, best)
        if self._may_build_on_table():
            onward = advise(self._position_at(now), self.rules, ending=self.ending).move
            if onward and self._will_do(going_on := self._plan(now, onward.after)):
                return going_on
        afresh = self._plan(start.table, best)
        if tiles_played(best, now) or (all(map(is_valid, now)) and not tiles_played(now, best)):
            return afresh
        ends = [best, *([_nearest_end(now, best, self.rules)] if start.opened else [])]
        plans = filter(self._will_do, (self._plan(now, end) for end in ends))
        going_on = min(plans, key=lambda plan: len(plan.steps), default=afresh)
        return going_on if len(going_on.steps) <= len(afresh.steps) + _STEPS_WORTH_GOING_ON else afresh

    def simplest_part(self, whole: HintPlan, last: HintPlan | None) -> HintPlan | None:
        """Plan the simplest play on the way to the `whole` move, or return None if it has no such part."""
        if whole.idea is None:
            return None
        for after in self._simple_plays(whole, last):
            part = self._plan(self.now, with_jokers_in_place(self.now, after))
            if self._is_legal(part):
                is_all = whole.begins == self.now and sorted(part.to_play) == sorted(whole.to_play)
                to_play = whole.to_play if whole.begins == self.now else part.to_play
                return whole if is_all else replace(part, to_play=to_play, is_partial=True)
        return None

    def _simple_plays(self, whole: HintPlan, last: HintPlan | None) -> Iterator[Table]:
        """Yield tables that simple plays lead to, the best to offer first."""
        now = self.now
        if not all(map(is_valid, now)):
            # Whoever is halfway through the play that was hinted at is helped to finish just that.
            if last and last.is_partial and not tiles_played(last.tables[-1], now):
                yield _nearest_end(now, last.tables[-1], self.rules) if self.start.opened else last.tables[-1]
        elif whole.begins != now:
            return
        elif not self._may_build_on_table():
            yield from growing_melds(now, whole.tables[-1])
        else:
            position = self._position_at(now)
            yield from filter(self._loses_nothing, ready_plays(position, self.rules))
            # The very first hint is a ready play even if a cleverer move needs its tiles, unless that move
            # wins the round. Later hints lose nothing, so they always end at the best move.
            if last is None and now == self.start.table and len(whole.to_play) < len(position.rack):
                yield from ready_plays(position, self.rules)
            yield from filter(self._loses_nothing, small_rearrangements(position, self.rules))

    def _plan(self, begins: Table, after: Table) -> HintPlan:
        if not self.rules.jokers_locked:
            after = with_jokers_in_place(tuple(filter(is_valid, begins)), after)
        idea = idea_of(begins, after, rules=self.rules)
        steps = steps_to(begins, after, idea.tile, self.rules)
        return HintPlan(self.now, begins, self.joker, idea, steps, tiles_played(begins, after))

    def _may_build_on_table(self) -> bool:
        """Whether every set is valid, and the player may use them all."""
        has_opened = self.start.opened or (self.rules.play_on and not judge(self.start, self.now, self.rules))
        return has_opened and all(map(is_valid, self.now))

    def _position_at(self, table: Table) -> Position:
        return Position(table, rack_left(self.start, table))

    def _loses_nothing(self, table: Table) -> bool:
        """Whether a move as good as the best can still be made from this table."""
        table = with_jokers_in_place(self.now, table)
        onward = advise(self._position_at(table), self.rules, ending=self.ending, tidy=False).move
        return self._is_as_good(onward.after if onward else table)

    def _will_do(self, plan: HintPlan) -> bool:
        return self._is_legal(plan) and self._is_as_good(plan.tables[-1])

    def _is_legal(self, plan: HintPlan) -> bool:
        """Whether the plan ends in a legal move, and no step breaks a set that was locked at the start."""
        breaks_lock = any(judge_locks(self.start.table, table, self.rules) for table in plan.tables)
        return not breaks_lock and judge(self.start, plan.tables[-1], self.rules) is None

    def _is_as_good(self, table: Table) -> bool:
        return self._gain(table) >= self._gain(self.best) and judge(self.start, table, self.rules) is None

    def _gain(self, table: Table) -> int:
        """Count the tiles that this table plays, but not a joker that should have been kept."""
        played = tiles_played(self.start.table, table)
        return len(played) - (played.count(JOKER) if self.joker is JokerAdvice.KEEP else 0)


def _joker_advice(start: Position, solution: Table, rules: Rules) -> JokerAdvice:
    if JOKER not in tiles_played(start.table, solution):
        return JokerAdvice.KEEP if JOKER in start.rack else JokerAdvice.NONE
    must_go = not start.opened and advise(start, rules, tidy=False).joker is JokerAdvice.TO_OPEN
    return JokerAdvice.TO_OPEN if must_go else JokerAdvice.NONE


def _nearest_end(now: Table, solution: Table, rules: Rules) -> Table:
    """Return a table of the solution's tiles that leaves most of the valid sets as they lie now."""
    whole = tuple(filter(is_valid, now))
    move = best_move(Position(whole, tiles_played(whole, solution)), rules)
    return move.after if move else solution
