"""A turn whose rack is on a phone. The terminal shows the table to everyone, and the backs of the tiles."""

from textual import events

from rummikub_tui.i18n.language import say
from rummikub_tui.session.phases import PhoneTurn
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.match.scene import MatchContext
from rummikub_tui.ui.match.turn import TurnScene
from rummikub_tui.ui.match.who_starts import draw_who_starts
from rummikub_tui.ui.turn.status import Status
from rummikub_tui.words.turns import announcements, turn_report

NEED_THE_RACK = ("hide_rack", "sort", "hint", "nudge")
# With no cover between two turns, a second click on Draw would draw for the next player.
NO_DRAW_SECONDS = 1.5


class PhoneTurnScene(TurnScene):
    """A turn whose rack is on a phone. The mouse and the keys still work on the table, in the same draft."""

    phase: PhoneTurn

    def __init__(self, context: MatchContext, phase: PhoneTurn) -> None:
        super().__init__(context, phase)
        self._may_draw_at = 0.0

    def on_mount(self) -> None:
        self._may_draw_at = self.game.time.steady() + NO_DRAW_SECONDS
        self.query_one("#sort").visible = False

    def admits(self, event: events.Key | events.MouseDown | events.Paste) -> bool:
        """Ignore input just after a time-out, when the player before may still be typing."""
        return super().admits(event) and not self.phase.guard.deaf

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action not in NEED_THE_RACK and super().check_action(action, parameters)

    def action_draw(self) -> None:
        if self.game.time.steady() >= self._may_draw_at:
            super().action_draw()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        view, roster = self.phase.view, self.phase.overview.roster
        if not (view.recent or self.phase.editor.draft.sets):
            draw_who_starts(canvas, self.room.table.region, roster, self.phase.start_draws, view.to_play)

    def status_at_rest(self) -> Status:
        if self.phase.editor.draft.changed:
            return super().status_at_rest()
        name = self.names[self.phase.view.to_play]
        also = self.context.file_notice() or say("The mouse can move the tiles on the table too.")
        return Status(say("{name} is playing on a phone.", name=name), also)

    def news(self) -> str:
        """Return what a cover would have led with."""
        view = self.phase.view
        if not view.since_own_turn:
            return ""
        turn = view.since_own_turn[-1]
        new, _ = announcements(view, self.names, turn)
        return " ".join([turn_report(self.names[turn.seat], turn), *new])
