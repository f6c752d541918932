"""Practice at this terminal: one exercise in hand, and the supply of puzzles behind it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.puzzles.maker import levels_for, make_puzzle
from rummikub_tui.puzzles.progress import Attempt, Progress
from rummikub_tui.puzzles.puzzle import LEVELS, Puzzle
from rummikub_tui.session.clock import Clock, Time
from rummikub_tui.session.dealing import fresh_seed
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.hints import Hints
from rummikub_tui.session.turn.workbench import Workbench
from rummikub_tui.solver import best_move


class Exercise:
    """A position with an aim: any legal table that plays at least so many tiles is right."""

    def __init__(self, position: Position, aim: int, clock: Clock, rules: Rules = STANDARD_RULES) -> None:
        self.aim = aim
        self.clock = clock
        self.bench = Workbench(Draft(position, rules))
        self.hints = Hints(self.bench)

    @property
    def solved(self) -> bool:
        return len(self.bench.draft.played) >= self.aim and self.bench.draft.refusal is None

    def attempt_at(self, puzzle: Puzzle, time: Time) -> Attempt:
        """Being shown the steps, or running out of time, does not count as solving."""
        solved = self.solved and not self.hints.showed_steps and self.clock.left != 0
        return Attempt(puzzle, today(time), solved, round(self.clock.used), self.hints.given)


def most_tiles(position: Position, rules: Rules) -> int:
    solution = best_move(position, rules, tidy=False)
    return len(solution.played) if solution else 0


def require_rack(position: Position) -> None:
    if not position.rack:
        raise BadInput("The rack is empty. Give it at least one tile to practise with.")


def today(time: Time) -> date:
    return date.fromtimestamp(time.wall())


@dataclass(frozen=True)
class Drill:
    """Which puzzles the player asked for. With no level, it follows their results."""

    level: int | None = None
    tag: str | None = None
    seconds: int = 0

    def level_after(self, progress: Progress) -> int:
        wanted = self.level or progress.suggested_level
        return min(levels_for(self.tag) if self.tag else LEVELS, key=lambda level: abs(level - wanted))


class PuzzleSupply:
    """Keeps puzzles ready, so that the next one never has to be waited for."""

    def __init__(self, drill: Drill, progress: Progress) -> None:
        self.drill = drill
        self._progress = progress
        self._ready: dict[int, Puzzle] = {}
        self._busy = self._stopped = self._retried = False

    def take(self) -> tuple[Puzzle, bool] | None:
        """The next puzzle and whether it is a second try, or None if it is still being made."""
        drill = self.drill
        level = drill.level_after(self._progress)
        # Second tries never come twice in a row, nor from above the level that the player is at.
        for puzzle in [] if self._retried else self._progress.due_again():
            fits = puzzle.level == level if drill.level else puzzle.level <= level
            if fits and drill.tag in (None, *puzzle.tags):
                self._retried = True
                return puzzle, True
        fresh = self._ready.pop(level, None)
        self._retried &= fresh is None
        return (fresh, False) if fresh else None

    def next_order(self) -> Callable[[], Puzzle] | None:
        """Work for another thread, if any is needed. Hand its result to `deliver`."""
        level = self.drill.level_after(self._progress)
        possible = levels_for(self.drill.tag) if self.drill.tag else LEVELS
        # The suggested level may move by one with the next result.
        for wanted in (level,) if self.drill.level else (level, level + 1, level - 1):
            if wanted in possible and wanted not in self._ready and not (self._busy or self._stopped):
                self._busy = True
                return partial(make_puzzle, wanted, fresh_seed(), self.drill.tag)
        return None

    def deliver(self, puzzle: Puzzle) -> None:
        self._busy = False
        self._ready[puzzle.level] = puzzle

    def stop(self) -> None:
        self._stopped = True
