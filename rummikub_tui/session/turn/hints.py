"""Hints by degrees: how many tiles, then which, then the steps one at a time."""

from dataclasses import dataclass

from rummikub_tui.engine.english import counted
from rummikub_tui.engine.notation import format_tiles
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.sets import changed_sets, same_table
from rummikub_tui.engine.tiles import Table, Tiles
from rummikub_tui.session.turn.workbench import Workbench
from rummikub_tui.solver import Step, best_move, steps_to


@dataclass(frozen=True)
class Plan:
    """The best move from the start of the turn. It is empty if no tile can be played."""

    played: Tiles = ()
    involved: Table = ()
    steps: tuple[Step, ...] = ()


def plan_for(position: Position, rules: Rules) -> Plan:
    """Slow enough to belong off the UI thread."""
    solution = best_move(position, rules)
    if solution is None:
        return Plan()
    involved = changed_sets(position.table, solution.after)
    return Plan(solution.played, involved, steps_to(position.table, solution.after))


class Hints:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self.plan: Plan | None = None
        self.given = 0

    @property
    def marked(self) -> Plan:
        """What the hints so far have pointed out."""
        return self.plan if self.plan and self.given > 1 else Plan()

    @property
    def showed_steps(self) -> bool:
        return self.given > 2

    def give(self, plan: Plan) -> None:
        self.plan = plan
        if not plan.played:
            needs = "" if self._bench.draft.position.opened else " for a first meld"
            self._bench.notice = f"Hint: no tile can go down{needs} this turn."
            return
        self.given += 1
        if self.given == 1:
            # A puzzle's aim already tells the number of tiles, so the number of sets is the news there.
            changing = f", changing {counted(len(plan.involved), 'set')}" if plan.involved else ""
            tiles = counted(len(plan.played), "tile")
            text = f"Hint: {tiles} can go down{changing}. Press h again to see which."
        elif self.given == 2:
            sets = "set" if len(plan.involved) == 1 else "sets"
            using = f", using the {sets} marked ?" if plan.involved else " from your rack alone"
            which = format_tiles(plan.played) if len(plan.played) < 16 else "the marked tiles"
            text = f"Hint: play {which}{using} (h again: the first step)"
        else:
            text = self._play_step(plan.steps)
        self._bench.notice = text

    def _play_step(self, steps: tuple[Step, ...]) -> str:
        draft = self._bench.draft
        self._bench.drop_picks()
        tables = [draft.position.table, *(step.table for step in steps)]
        done = next((index for index, table in enumerate(tables) if same_table(table, draft.table)), None)
        if done is None:
            draft.reset()
            return "The steps need the table as it was, so it is put back (u undoes that). Press h again."
        if done == len(steps):
            return "That was the last step."
        draft.lay(steps[done].table)
        onward = " (h: the next step)" if done + 1 < len(steps) else ""
        return f"Step {done + 1} of {len(steps)}: {steps[done].text}{onward}"
