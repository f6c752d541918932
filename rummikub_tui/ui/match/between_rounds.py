"""What the scenes after a round share: looking back at it, and what the table may agree to do next."""

from collections.abc import Sequence
from dataclasses import replace

from rummikub_tui.engine.agreements import CannotAgree, FinishNow
from rummikub_tui.session.phases import RoundOver
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.felt.commands import Action, Actions, Command
from rummikub_tui.ui.match.commands import MATCH_MENU, REVIEW
from rummikub_tui.ui.match.guarded import GuardedScene
from rummikub_tui.ui.match.panel import Line, draw_lines, lines_of
from rummikub_tui.ui.requests import ShowRacksForm
from rummikub_tui.words import pad as pad_words
from rummikub_tui.words import round_end as words
from rummikub_tui.words.match import HANDS_OFF

REPLAY = Command(("p",), words.REPLAYS, words.REPLAY)
CORRECT = Command(("e",), pad_words.CORRECTS, pad_words.CORRECT)
FINISH = Command(("f",), words.FINISHES, words.FINISH)
ONE_MORE = Command(("m",), words.ADDS_A_ROUND, words.ONE_MORE)
MENU_AT_THE_END = replace(MATCH_MENU, usual_keys=("c",))  # where its own key adds a round
CANNOT_TAKE_BACK = Command(("u",))
REMATCH = Command(("r",), words.STARTS_REMATCH, words.REMATCH)
QUESTIONS = {FINISH: words.ASK_TO_FINISH, ONE_MORE: words.ASK_FOR_ONE_MORE, REMATCH: words.ASK_FOR_REMATCH}


class BetweenRoundsScene(GuardedScene[RoundOver]):
    shows_tiles = False

    def actions(self) -> Actions:
        over, own = self.phase, self._looking_back()
        if not over.overview.ledger.finished:
            own[MATCH_MENU] = self.open_match_menu
            own[FINISH] = lambda: self._propose(FINISH, lambda: over.menu.agree(FinishNow()))
        else:
            own[REMATCH] = lambda: self._propose(REMATCH, lambda: self.context.rematch(self.host))
            if over.can_be_extended:
                own[ONE_MORE] = lambda: self._propose(ONE_MORE, over.next_round)
            own[MENU_AT_THE_END] = self.open_match_menu
        if over.ending:
            own[CANNOT_TAKE_BACK] = lambda: self.refuse(CannotAgree.ROUND_ENDED)
        return super().actions() | own

    def paint_guide(self, canvas: Canvas, bottom: int, guide: str, news: Sequence[Line] = ()) -> int:
        """The lines above the buttons. Returns the row where they start."""
        if self.question:
            lines = lines_of([QUESTIONS[self.question.about]()], canvas.width, Paint.GOLD, bold=True)
        else:
            guide = guide if self.phase.guard.ready else HANDS_OFF()
            lines = (
                self.refusal_lines(canvas.width) or self.warnings(canvas.width) or [Line(guide, Paint.FAINT)]
            )
        return draw_lines(canvas, bottom, [*news, *lines])

    def _looking_back(self) -> Actions:
        if not self.phase.overview.ledger.rounds:
            return {}
        if sheet := self.phase.sheet:
            return {CORRECT: lambda: self.host.open_menu(ShowRacksForm(sheet))}
        return {
            REPLAY: lambda: self.context.replay(self.host),
            REVIEW: lambda: self.context.review(self.host),
        }

    def _propose(self, command: Command, action: Action) -> None:
        """A stray letter from the last turn must not start anything. Walking to the button shows intent."""
        if self.admitted or self.cursor.on is command:
            self.ask(command, action)
