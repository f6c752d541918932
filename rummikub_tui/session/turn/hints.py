"""Which hint comes next: a tile to start with, the idea that places it, where to look, and the steps.

A match begins with the simplest play and offers more afterwards. An exercise begins with its hardest tile.
Each later step has its own idea first, so that a long move can be finished by whoever has been given a start.
A hint is a value, which `words.hints` puts into sentences.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from functools import partial
from typing import NamedTuple

from rummikub_tui.engine.referee import rack_left, tiles_played
from rummikub_tui.engine.tiles import JOKER, Table, Tiles
from rummikub_tui.session.turn.editor import TurnEditor
from rummikub_tui.session.turn.hint_plan import HintPlan, lies_as, plan_for
from rummikub_tui.session.turn.pieces import Piece, take, tiles_of
from rummikub_tui.solver import Idea, JokerAdvice, Obstacle, Step, obstacle_to_other_kind


@dataclass(frozen=True)
class NoMove:
    """No tile can go down."""

    opened: bool
    keep_joker: bool


@dataclass(frozen=True)
class NoMore:
    """The move that the player has made cannot be bettered."""

    keep_joker: bool


class Offer(Enum):
    """What the first hint of a play says about the move as a whole."""

    NOTHING = auto()  # an exercise has told its aim already
    A_PLAY = auto()
    FIRST_MELD = auto()
    TILES = auto()
    MORE_TILES = auto()  # on top of those that the player has laid
    GOING_OUT = auto()


@dataclass(frozen=True)
class StartWith:
    """The first degree: which tile to start with. If that is easy to place, it tells the idea too."""

    idea: Idea
    offer: Offer
    playable: int
    joker: JokerAdvice


@dataclass(frozen=True)
class TheIdea:
    """The second degree: what gives that tile a place."""

    idea: Idea
    # Why no group works where the idea makes a run, or no run where it makes a group. None if one may.
    obstacle: Obstacle | None = None


@dataclass(frozen=True)
class LookAt:
    """The third degree: the sets to look at."""

    idea: Idea
    # The player has gone another way, and the sets are those at the start of the turn.
    put_back_first: bool


@dataclass(frozen=True)
class WrongWay:
    """What the player has done does not help, so the hints that follow begin at the start of the turn."""

    # Whether the table holds a legal move all the same, which is just not the best.
    may_stand: bool


@dataclass(frozen=True)
class PutBack:
    """The table was put back, because the steps begin there."""


@dataclass(frozen=True)
class NextStep:
    """The last degree: a step that the hint has made on the table."""

    step: Step
    number: int
    of: int
    # Whether these steps are only a simple part of the move, so that another play will be offered.
    more_to_come: bool


Hint = NoMove | NoMore | StartWith | TheIdea | LookAt | WrongWay | PutBack | NextStep


class HintMarks(NamedTuple):
    """What hints point at: rack tiles to play, and the sets that they need."""

    played: frozenset[Piece] = frozenset()
    involved: frozenset[Piece] = frozenset()


class _Degree(IntEnum):
    NONE = auto()
    TILE = auto()
    IDEA = auto()
    SETS = auto()
    STEPS = auto()


class Hints:
    """The hints of one turn. An exercise gives its `solution`, and a match says if the round is `ending`."""

    def __init__(self, editor: TurnEditor, *, ending: bool = False, solution: Table | None = None) -> None:
        self.given = 0
        self.showed_steps = False
        self._editor, self._ending, self._solution = editor, ending, solution
        self._plan: HintPlan | None = None
        self._degree = _Degree.NONE
        self._idea: Idea | None = None  # what the latest hint was about

    def thinking(self) -> Callable[[], HintPlan] | None:
        """Return work for another thread, if the next hint needs any. Hand its result to `give`."""
        draft, plan = self._editor.draft, self._plan
        if plan and not (plan.is_partial and self._lies(plan.tables[-1])):
            known = plan.tables if self._degree is _Degree.STEPS else [plan.begins]
            if any(map(self._lies, (plan.asked_at, *known))):
                return None
        start, now, rules = draft.position, draft.table, draft.rules
        return partial(plan_for, start, now, rules, ending=self._ending, solution=self._solution, last=plan)

    def give(self, new_plan: HintPlan | None = None) -> Hint:
        """Return the next hint. A step is also made on the editor's table, where it can be undone."""
        is_new = new_plan is not None and new_plan is not self._plan
        if new_plan and is_new:
            self._adopt(new_plan)
        plan, draft = self._plan, self._editor.draft
        assert plan, "the first hint needs the result of `thinking`"
        legal = draft.changed and draft.refusal is None
        if plan.idea is None or self._lies(plan.tables[-1]):
            keep_joker = plan.joker is JokerAdvice.KEEP and JOKER in tiles_of(draft.rack)
            return NoMore(keep_joker) if legal else NoMove(draft.position.opened, keep_joker)
        self.given += 1
        if is_new and not self._lies(plan.begins):
            return WrongWay(may_stand=legal)
        self._degree = _Degree(min(self._degree + 1, _Degree.STEPS))
        if self._degree is _Degree.TILE:
            if hint := self._start_with(plan, plan.idea):
                if hint.offer is not Offer.NOTHING and plan.idea.is_easy:
                    self._degree = _Degree.IDEA
                return hint
            self._degree = _Degree.IDEA
        if self._degree is _Degree.IDEA:
            return self._the_idea(plan, plan.idea)
        if self._degree is _Degree.SETS:
            return LookAt(plan.idea, not self._lies(plan.begins))
        return self._next_step(plan)

    @property
    def marked(self) -> HintMarks:
        """What the hints so far have pointed out."""
        idea, draft = self._idea, self._editor.draft
        if idea is None:
            return HintMarks()
        tiles: Tiles = () if idea.broken else (idea.tile,)
        if self._degree is _Degree.SETS:
            tiles += idea.partners
        sets = list(idea.sets) if self._degree is _Degree.SETS else []
        involved: list[Piece] = []
        for pieces in draft.sets:
            if tiles_of(pieces) in sets:
                sets.remove(tiles_of(pieces))
                involved += pieces
        return HintMarks(frozenset(take(tiles, list(draft.rack))), frozenset(involved))

    def _adopt(self, plan: HintPlan) -> None:
        """Follow a new plan: from the first degree if its idea is new, and never straight into the steps."""
        old, new = self._idea, plan.idea
        same = old and new and (old.tile, old.broken, old.sets) == (new.tile, new.broken, new.sets)
        self._degree = min(self._degree, _Degree.IDEA) if same else _Degree.NONE
        self._plan, self._idea = plan, plan.idea

    def _lies(self, table: Table) -> bool:
        return lies_as(table, self._editor.draft.table, self._editor.draft.rules)

    def _start_with(self, plan: HintPlan, idea: Idea) -> StartWith | None:
        """Return the first degree, or None if it would be no news."""
        start, rack = self._editor.draft.position, self._rack_at(plan.begins)
        goes_out = len(plan.to_play) == len(rack)
        if idea.broken or (self._solution is not None and len(rack) == 1):
            return None
        joker = plan.joker
        if self._solution is not None:
            return StartWith(idea, Offer.NOTHING, len(plan.to_play), joker)
        if goes_out:
            offer = Offer.GOING_OUT
        elif len(rack) < len(start.rack):
            offer = Offer.MORE_TILES
        elif not start.opened:
            offer = Offer.FIRST_MELD
        else:
            offer = Offer.A_PLAY if plan.is_partial else Offer.TILES
        # That a joker is kept is said once, at the start. That it is spent is said of the play that does so.
        spends_joker = JOKER in tiles_played(plan.begins, plan.tables[-1])
        is_news = len(rack) == len(start.rack) if joker is JokerAdvice.KEEP else spends_joker
        return StartWith(idea, offer, len(plan.to_play), joker if is_news else JokerAdvice.NONE)

    def _the_idea(self, plan: HintPlan, idea: Idea) -> TheIdea:
        if not idea.needs_a_new_place:
            return TheIdea(idea)
        going_out = len(plan.to_play) == len(self._rack_at(plan.begins))
        return TheIdea(idea, obstacle_to_other_kind(idea, self._rack_at(idea.table), going_out=going_out))

    def _rack_at(self, table: Table) -> Tiles:
        return rack_left(self._editor.draft.position, table)

    def _next_step(self, plan: HintPlan) -> Hint:
        draft = self._editor.draft
        done = next((at for at, table in enumerate(plan.tables) if self._lies(table)), None)
        if done and (idea := plan.steps[done].idea) and idea != self._idea:
            self._idea = idea
            return self._the_idea(plan, idea)
        self._editor.drop_picks()
        if done is None:
            draft.lay(plan.begins)
            return PutBack()
        self.showed_steps, self._idea = True, None
        draft.lay(plan.steps[done].table)
        return NextStep(plan.steps[done], done + 1, len(plan.steps), plan.is_partial)
