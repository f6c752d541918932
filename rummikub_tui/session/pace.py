"""How long a computer's move stays on the screen."""

from enum import Enum
from typing import TYPE_CHECKING

from rummikub_tui.session.phases import ComputerTurn

if TYPE_CHECKING:
    from rummikub_tui.solver import Step

BEFORE_STEPS_SECONDS = 0.6
STEP_SECONDS = 2.0
DRAW_SECONDS = 1.6


class Pace(Enum):
    """Each is a factor on the seconds above."""

    SLOW = 1.75
    NORMAL = 1.0
    FAST = 0.4

    def begin_showing(self, turn: ComputerTurn, steps: "tuple[Step, ...]", now: float) -> None:
        turn.steps = steps
        turn.next_at = now + self.value * (BEFORE_STEPS_SECONDS if steps else DRAW_SECONDS)

    def show_on(self, turn: ComputerTurn, now: float) -> bool:
        """Go to the next step if it is due. Returns False when the move has been shown to its end."""
        if turn.steps is None or now < turn.next_at:
            return True
        if turn.shown == len(turn.steps):
            return False
        turn.shown += 1
        turn.next_at = now + self.value * STEP_SECONDS
        return True
