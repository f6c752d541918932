"""The move that hints lead to. It goes on from what the player has done, wherever that loses nothing."""

from dataclasses import dataclass

from rummikub_tui.engine.referee import Position, judge, tiles_played
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.sets import is_valid, same_table
from rummikub_tui.engine.tiles import JOKER, Table, Tiles, without
from rummikub_tui.solver import Idea, JokerAdvice, Step, advise, best_move, idea_of, steps_to

# A few more steps are better than being told to start again.
_STEPS_WORTH_GOING_ON = 2


@dataclass(frozen=True)
class Plan:
    # The table as it lay when the hint was asked for.
    asked_at: Table
    # Where the steps begin: that table, or else the one at the start of the turn.
    begins: Table
    joker: JokerAdvice
    # None if nothing is left to do.
    idea: Idea | None = None
    steps: tuple[Step, ...] = ()

    @property
    def tables(self) -> list[Table]:
        return [self.begins, *(step.table for step in self.steps)]

    @property
    def to_play(self) -> Tiles:
        return tiles_played(self.begins, self.tables[-1])


def plan_for(start: Position, now: Table, rules: Rules, *, ending: bool, solution: Table | None) -> Plan:
    """Slow enough to belong off the UI thread. Without a `solution` it leads to the advised move."""
    if solution is None:
        advice = advise(start, rules, ending=ending)
        solution, joker = advice.move.after if advice.move else None, advice.joker
    else:
        joker = _joker_advice(start, solution, rules)
    if solution is None or same_table(solution, start.table):
        return Plan(now, now, joker)

    def plan(begins: Table, after: Table) -> Plan:
        idea = idea_of(begins, after)
        return Plan(now, begins, joker, idea, steps_to(begins, after, idea.tile))

    def gain(table: Table) -> int:
        played = tiles_played(start.table, table)
        return len(played) - (played.count(JOKER) if joker is JokerAdvice.KEEP else 0)

    if same_table(now, start.table):
        return plan(now, solution)
    if judge(start, now, rules) is None and gain(now) >= gain(solution):
        return Plan(now, now, joker)
    sound = all(map(is_valid, now))
    if sound and start.opened:
        rest = Position(now, without(start.rack, tiles_played(start.table, now)))
        onward = advise(rest, rules, ending=ending).move
        if onward and gain(onward.after) >= gain(solution):
            return plan(now, onward.after)
    afresh = plan(start.table, solution)
    if tiles_played(solution, now) or (sound and not tiles_played(now, solution)):
        return afresh
    ends = [solution, *([_nearest_end(now, solution)] if start.opened else [])]
    going_on = min((plan(now, end) for end in ends), key=lambda plan: len(plan.steps))
    return going_on if len(going_on.steps) <= len(afresh.steps) + _STEPS_WORTH_GOING_ON else afresh


def _joker_advice(start: Position, solution: Table, rules: Rules) -> JokerAdvice:
    if JOKER not in tiles_played(start.table, solution):
        return JokerAdvice.KEEP if JOKER in start.rack else JokerAdvice.NONE
    must_go = not start.opened and advise(start, rules, tidy=False).joker is JokerAdvice.TO_OPEN
    return JokerAdvice.TO_OPEN if must_go else JokerAdvice.NONE


def _nearest_end(now: Table, solution: Table) -> Table:
    """A table of the solution's tiles that leaves most of the valid sets as they lie now."""
    whole = tuple(filter(is_valid, now))
    move = best_move(Position(whole, tiles_played(whole, solution)))
    return move.after if move else solution
