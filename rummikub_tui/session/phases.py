"""What the terminal can be showing during a match. Each phase holds only what may be seen in it."""

from dataclasses import dataclass

from rummikub_tui.engine.tiles import Table
from rummikub_tui.engine.view import View
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.turn.hints import Hints
from rummikub_tui.session.turn.workbench import Workbench
from rummikub_tui.solver import Step


@dataclass(eq=False)
class Cover:
    view: View
    paused: bool  # the turn has begun, so the table is hidden too
    after_time_out: bool


@dataclass(eq=False)
class Playing:
    view: View
    bench: Workbench
    clock: Clock
    hints: Hints | None


@dataclass(eq=False)
class ShowingDraw:
    view: View
    until: float


@dataclass(eq=False)
class ComputerTurn:
    view: View  # what the people at the table may see, not what the computer sees
    steps: tuple[Step, ...] | None = None  # None while it is thinking
    shown: int = 0
    next_at: float = 0.0

    @property
    def table(self) -> Table:
        return self.steps[self.shown - 1].table if self.steps and self.shown else self.view.table


@dataclass(eq=False)
class RoundOver:
    pass


Phase = Cover | Playing | ShowingDraw | ComputerTurn | RoundOver
