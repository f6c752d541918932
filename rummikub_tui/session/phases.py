"""What the terminal can be showing during a match.

A phase holds what may be seen in it and the few actions that may be taken, and nothing else.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.tiles import Table, Tile
from rummikub_tui.engine.view import View
from rummikub_tui.session.clock import Clock, InputGuard
from rummikub_tui.session.overview import MatchMenu, Overview, PadRounds
from rummikub_tui.session.turn.editor import TurnEditor
from rummikub_tui.session.turn.hints import Hints
from rummikub_tui.solver import Step

Action = Callable[[], None]


class Covered(Enum):
    """Why the racks are covered."""

    HAND_OVER = auto()
    PAUSE = auto()  # a rack left the screen in mid-turn, so the table is hidden too
    TAKE_BACK = auto()


# No phase has a repr, which could put a rack into a log.
@dataclass(eq=False, repr=False)
class Phase:
    overview: Overview
    menu: MatchMenu


@dataclass(eq=False, repr=False)
class Cover(Phase):
    """The phase in which no rack shows, so that the terminal can be handed over."""

    view: View
    seat: int  # of the player who is called
    why: Covered
    after_time_out: bool
    start_draws: tuple[tuple[int, Tile], ...]
    opens_on: int | None  # the seat whose rack shows once it is lifted
    guard: InputGuard
    lift: Action


@dataclass(eq=False, repr=False)
class Playing(Phase):
    """A person's turn, with their rack showing."""

    view: View
    editor: TurnEditor
    clock: Clock
    hints: Hints | None
    can_take_back: bool  # from the menu
    end_turn: Action  # these two raise IllegalMove, and then nothing has changed
    draw: Action


@dataclass(eq=False, repr=False)
class PhoneTurn(Playing):
    """A person's turn with their rack on a phone. The view has no rack, and the editor keeps it hidden."""

    guard: InputGuard
    start_draws: tuple[tuple[int, Tile], ...]


@dataclass(eq=False, repr=False)
class Drawn(Phase):
    """The turn is over, but its player may see the new tile and arrange the rack while the clock lasts."""

    view: View
    editor: TurnEditor
    clock: Clock
    go_on: Action


@dataclass(eq=False, repr=False)
class ComputerTurn(Phase):
    view: View  # what the people at the table may see, not what the computer sees
    own_rack: TurnEditor | None  # of the one person who plays against computers
    guard: InputGuard
    think: Callable[[], Play | Draw]  # slow, and safe to run in a thread
    make_move: Callable[[Play | Draw], None]
    skip: Action
    steps: tuple[Step, ...] | None = None  # None while it is thinking, and none at all for a draw
    shown: int = 0
    next_at: float = 0.0

    @property
    def table(self) -> Table:
        return self.steps[self.shown - 1].table if self.steps and self.shown else self.view.table


@dataclass(eq=False, repr=False)
class RoundOver(Phase):
    view: View | None  # of the final table, while that is still news
    can_be_extended: bool
    guard: InputGuard
    next_round: Action
    pad_rounds: PadRounds | None = None  # on the score pad


@dataclass(eq=False, repr=False)
class PadStart(Phase):
    """A round with real tiles is being dealt. No clock runs until someone says who starts."""

    pad_rounds: PadRounds
    start_with: Callable[[int], None]  # takes the seat


@dataclass(eq=False, repr=False)
class PadTurn(Phase):
    """A turn with real tiles, of which the game knows only whose it is and how long it has lasted."""

    seat: int
    clock: Clock
    paused: bool  # the game was quit or slept
    pad_rounds: PadRounds
    pass_to: Callable[[int], None]
    go_on: Action
    give_time: Action
