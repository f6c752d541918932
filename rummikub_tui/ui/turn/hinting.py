"""Asking for hints at a board. The solver thinks in the background, so that no key waits."""

from collections.abc import Callable
from functools import partial

from rummikub_tui.i18n.language import say
from rummikub_tui.session.turn.hint_plan import HintPlan
from rummikub_tui.session.turn.hints import HintMarks, Hints, NextStep
from rummikub_tui.session.turn.picks import RACK_HIDDEN
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.turn.pointing import Pointing
from rummikub_tui.words.hints import hint_text


class Hinting:
    """Shows a hint for each request. Those that come while the solver thinks are answered afterwards."""

    def __init__(self, hints: Hints | None, pointing: Pointing, on_step: Callable[[], None]) -> None:
        self.hints, self._pointing, self._on_step = hints, pointing, on_step
        self._unanswered = 0
        self._last_text: str | None = None

    @property
    def marked(self) -> HintMarks:
        return self.hints.marked if self.hints else HintMarks()

    @property
    def is_showing(self) -> bool:
        """Whether the status line holds a hint, which no other sentence may be added to."""
        return self._pointing.notice == self._last_text

    def ask(self, scene: Scene) -> None:
        if self.hints is None:
            self._pointing.notice = say("Hints are off for you. The menu can turn them on.")
        elif self._pointing.editor.picks.rack_hidden:
            self._pointing.tell(RACK_HIDDEN)
        else:
            self._unanswered += 1
            self._show(say("Thinking…"))
            if self._unanswered == 1:
                self._answer(scene)

    def call_off(self) -> None:
        """Forget the requests. The player has gone on, so their answers would be about another table."""
        self._unanswered = 0

    def _answer(self, scene: Scene, plan: HintPlan | None = None) -> None:
        """Give a hint for each request, and stop to think in the background whenever one needs a new plan."""
        assert self.hints
        if plan and plan.asked_at != self._pointing.editor.draft.table:
            return  # it was called off, and a later request has its own plan coming
        while self._unanswered:
            if not plan and (think := self.hints.thinking()):
                scene.in_background(think, partial(self._answer, scene))
                return
            hint, plan = self.hints.give(plan), None
            self._unanswered -= 1
            self._show(hint_text(hint))
            if isinstance(hint, NextStep):
                self._on_step()

    def _show(self, text: str) -> None:
        self._pointing.notice = self._last_text = text
