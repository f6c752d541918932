"""The end of a round, and of the match."""

from collections.abc import Hashable

from rummikub_tui.engine.agreements import FinishNow
from rummikub_tui.session.dealing import fresh_dealer
from rummikub_tui.session.sitting import Sitting
from rummikub_tui.storage.match_file import MatchFile
from rummikub_tui.ui import keys
from rummikub_tui.ui.scenes.drawing.canvas import Canvas
from rummikub_tui.ui.scenes.drawing.controls import Button, Press, draw_footer
from rummikub_tui.ui.scenes.drawing.palette import Paint
from rummikub_tui.ui.scenes.drawing.round_summary import CONFETTI_FRAMES, draw_round_summary
from rummikub_tui.ui.scenes.drawing.table_layout import TableLayout
from rummikub_tui.ui.scenes.guarded import GO_ON, GUARDED_KEYS, GuardedScene
from rummikub_tui.ui.scenes.match_scene import MatchContext

FINISH = keys.Command(("f",), "ask_finish", "Finish now", "finish the match now")
ONE_MORE = keys.Command(("m",), "ask_one_more", "One more round", "play one more round")
REMATCH = keys.Command(("r",), "ask_rematch", "Rematch", "a new match with the same players")
SAY_NO = keys.BACK._replace(help="answer no")
ANSWERING = (*keys.CHOOSE.keys, *keys.ARROWS.keys, *keys.NEXT.keys)
FRAMES_A_SECOND = 10


class RoundEndScene(GuardedScene):
    shows_tiles = False

    def __init__(self, context: MatchContext) -> None:
        super().__init__(context)
        match = self.sitting.file.match
        choices = [REMATCH] + [ONE_MORE] * match.can_be_extended if match.finished else [FINISH]
        self.actions = (keys.QUIT, *choices, keys.LEDGER, keys.REVIEW)
        self.commands = (*GUARDED_KEYS, *self.actions, keys.RULES, keys.HELP, SAY_NO)
        self._asking: tuple[str, Press] | None = None  # a proposal, and what agreeing to it does
        self._began: float | None = None

    @property
    def asks_to_confirm(self) -> bool:
        return self._asking is not None

    def moment(self) -> Hashable:
        return super().moment(), self._frame()

    def key(self, key: str) -> None:
        if key not in ANSWERING:
            self._asking = None
        super().key(key)

    def do_go_on(self) -> None:
        if self._asking:
            self.do_back()
        elif self.admitted and self.sitting.file.match.finished:
            self.host.back()
        elif self.admitted:
            self.do_next_round()

    def do_ask_finish(self) -> None:
        self._ask(FINISH, "finish the match now", Press("finish"))

    def do_ask_one_more(self) -> None:
        self._ask(ONE_MORE, "play one more round", Press("next_round"))

    def do_ask_rematch(self) -> None:
        self._ask(REMATCH, "a rematch", Press("rematch"))

    def do_back(self) -> None:
        self._asking = None

    def do_finish(self) -> None:
        self.sitting._agree(FinishNow())

    def do_next_round(self) -> None:
        self.context.layout = TableLayout()
        self.sitting._next_round()

    def do_rematch(self) -> None:
        self.close()
        sitting = Sitting(MatchFile.create(self.sitting.file.match.setup, fresh_dealer()), self.host.time)
        self.host.replace(self.context.current_scene(MatchContext(sitting, self.context.current_scene)))

    def do_review(self) -> None:
        # Loaded only now, since it brings in all of practice and the first frame need not wait for that.
        from rummikub_tui.ui.practice.review import ReviewScene

        self.host.open(ReviewScene(self.sitting.file.match, len(self.sitting.file.match.rounds) - 1))

    def paint(self, canvas: Canvas) -> None:
        draw_round_summary(canvas, self.sitting.file.match, self._frame())
        finished = self.sitting.file.match.finished
        buttons = [*(c.button() for c in self.actions), Button("Home" if finished else "Next round", GO_ON)]
        if self._asking:
            proposal, agree = self._asking
            answers = [Button("Yes", agree), Button("No", Press(SAY_NO.action))]
            draw_footer(canvas, answers, f"Does everyone agree to {proposal}?", Paint.GOLD)
        elif warning := self.file_notice or self.save_warning:
            draw_footer(canvas, buttons, warning, Paint.BAD)
        else:
            onward = "goes to the home screen" if finished else "deals the next round"
            draw_footer(
                canvas, buttons, f"Ready. Enter {onward}." if self.sitting.guard.ready else "One moment…"
            )

    def _ask(self, command: keys.Command, proposal: str, agree: Press) -> None:
        """A stray letter from the last turn must not start anything. Walking to the button shows intent."""
        if self.admitted or self.cursor == Press(command.action):
            self._asking, self.cursor = (proposal, agree), agree

    def _frame(self) -> int:
        now = self.host.time.steady()
        self._began = now if self._began is None else self._began
        return min(CONFETTI_FRAMES, int((now - self._began) * FRAMES_A_SECOND))
