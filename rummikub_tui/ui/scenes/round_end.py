"""The end of a round, and of the match."""

from collections.abc import Hashable

from textual.geometry import Region

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.ledger import Ledger, ledger_of
from rummikub_tui.engine.tiles import rack_value
from rummikub_tui.session.dealing import fresh_dealer
from rummikub_tui.session.sitting import Sitting
from rummikub_tui.session.words import listed, match_verdict, signed
from rummikub_tui.storage.match_file import MatchFile
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas, fit, wrap
from rummikub_tui.ui.drawing.controls import Button, Press, draw_footer
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.scores import TABLE_FRAME_ROWS, draw_chart, draw_ledger, paint_for
from rummikub_tui.ui.drawing.table_layout import TableLayout
from rummikub_tui.ui.drawing.tiles import FLAT, draw_tiles, draw_word, word_size
from rummikub_tui.ui.scenes.guarded import GO_ON, GUARDED_KEYS, GuardedScene
from rummikub_tui.ui.scenes.match_scene import MatchContext
from rummikub_tui.ui.scenes.review import REVIEW, ReviewScene

FINISH = keys.Command(("f",), "ask_finish", "Finish now", "finish the match now")
ONE_MORE = keys.Command(("m",), "one_more", "One more round", "play one more round")
REMATCH = keys.Command(("r",), "rematch", "Rematch", "a new match, same players")
CONFETTI_FRAMES = 40
FRAMES_A_SECOND = 10
NAME_COLUMNS = 20


class RoundEndScene(GuardedScene):
    shows_tiles = False

    def __init__(self, context: MatchContext) -> None:
        super().__init__(context)
        match = self.sitting.match
        choices = [ONE_MORE] * match.can_be_extended + [REMATCH] if match.finished else [FINISH]
        self.actions = (REVIEW, *choices, keys.LEDGER, keys.QUIT)
        self.commands = (
            *GUARDED_KEYS,
            *self.actions,
            keys.RULES,
            keys.HELP,
            keys.BACK._replace(help="do not finish"),
        )
        self._asking = False
        self._began: float | None = None

    def moment(self) -> Hashable:
        return super().moment(), self._frame()

    def do_go_on(self) -> None:
        if self._asking:
            self.do_back()
        elif self.admitted and self.sitting.match.finished:
            self.host.back()
        elif self.admitted:
            self._next_round()

    def do_one_more(self) -> None:
        if self._meant(ONE_MORE):
            self._next_round()

    def do_rematch(self) -> None:
        if self._meant(REMATCH):
            self.close()
            sitting = Sitting(MatchFile.create(self.sitting.match.setup, fresh_dealer()), self.host.time)
            self.host.replace(self.context.current_scene(MatchContext(sitting, self.context.current_scene)))

    def do_ask_finish(self) -> None:
        self._asking, self.cursor = True, Press("finish")

    def do_finish(self) -> None:
        self.sitting.finish_now()

    def do_back(self) -> None:
        self._asking = False

    def do_review(self) -> None:
        self.host.open(ReviewScene(self.sitting.match, len(self.sitting.match.rounds) - 1))

    def _meant(self, command: keys.Command) -> bool:
        """A stray letter from the last turn must not start anything. Walking to the button shows intent."""
        return self.admitted or self.cursor == Press(command.action)

    def _next_round(self) -> None:
        self.context.layout = TableLayout()
        self.sitting.next_round()

    def _frame(self) -> int:
        now = self.host.time.steady()
        self._began = now if self._began is None else self._began
        return min(CONFETTI_FRAMES, int((now - self._began) * FRAMES_A_SECOND))

    def paint(self, canvas: Canvas) -> None:
        result, ledger = self.sitting.match.results[-1], ledger_of(self.sitting.match)
        width = min(canvas.width - 2, 110)
        per_row = (width - NAME_COLUMNS) // FLAT.width
        headlines = [(line, bold) for text, bold in self._headlines(ledger) for line in wrap(text, width)]
        rack_rows = sum(max(1, -(-len(rack) // per_row)) for rack in self.sitting.round.racks)
        # What must be shown comes first. The banner, more rounds and the chart share what is left.
        spare = canvas.height - 2 - (len(headlines) + rack_rows + TABLE_FRAME_ROWS + 3)
        banner = word_size(canvas).height + 1 if result.went_out and spare > word_size(canvas).height else 0
        older = min(len(ledger.rounds) - 1, max(0, spare - banner))
        chart = len(self.names) + 1 if spare - banner - older > len(self.names) + 1 else 0
        y = max(0, spare - banner - older - chart) // 2

        if result.went_out or ledger.finished:
            _draw_confetti(canvas, self._frame())
        if banner:
            draw_word(canvas, y, "RUMMIKUB!")
        for row, (line, bold) in enumerate(headlines):
            canvas.centre(y + banner + row, f" {line} ", Paint.GOLD if bold else Paint.TEXT, bold)
        y = self._paint_racks(canvas, y + banner + len(headlines) + (spare > -2), per_row) + (spare > -1)
        area = Region((canvas.width - width) // 2, y, width, TABLE_FRAME_ROWS + 1 + older)
        y = draw_ledger(canvas, area, ledger)
        if chart:
            draw_chart(canvas, Region((canvas.width - 76) // 2, y + 1, 76, chart), ledger)
        self._paint_footer(canvas)

    def _headlines(self, ledger: Ledger) -> list[tuple[str, bool]]:
        result = self.sitting.match.results[-1]
        winners = listed([self.names[seat] for seat in result.winners])
        round_name = f"round {len(ledger.rounds)} of {ledger.round_limit}"
        if result.went_out:
            headline = f"Rummikub! {winners} takes {round_name}."
        else:
            verb = "takes" if len(result.winners) == 1 else "share"
            headline = f"Pool empty: nobody could move. {winners} {verb} {round_name} with the lowest rack."
        if ledger.finished:
            return [(headline, False), (f"★ {match_verdict(ledger.winners)} ★", True)]
        return [(headline, True)]

    def _paint_racks(self, canvas: Canvas, y: int, per_row: int) -> int:
        state, result = self.sitting.round, self.sitting.match.results[-1]
        longest = max(3, min(per_row, max(map(len, state.racks))))
        x = (canvas.width - NAME_COLUMNS - longest * FLAT.width) // 2
        for name, rack, score in zip(self.names, state.racks, result.scores, strict=True):
            canvas.fill(
                Region(x - 1, y, NAME_COLUMNS + longest * FLAT.width, 1), Paint.FELT
            )  # no confetti here
            canvas.put(x, y, fit(name, NAME_COLUMNS - 7), bold=True)
            canvas.right(x + NAME_COLUMNS - 1, y, signed(score), paint_for(score), bold=True)
            if not rack:
                canvas.put(x + NAME_COLUMNS + 1, y, "went out", Paint.FAINT)
            elif not result.went_out and len(rack) % per_row in range(1, per_row - 1):
                after = x + NAME_COLUMNS + len(rack) % per_row * FLAT.width
                value = rack_value(rack, state.rules.joker_penalty)
                canvas.put(after + 1, y + len(rack) // per_row, f"= {value}", Paint.FAINT)
            for start in range(0, max(1, len(rack)), per_row):
                draw_tiles(canvas, x + NAME_COLUMNS, y, sorted(rack)[start : start + per_row])
                y += 1
        return y

    def _paint_footer(self, canvas: Canvas) -> None:
        if self._asking:
            buttons = [Button("Yes, finish", Press("finish")), Button("No, play on", Press("back"))]
            draw_footer(canvas, buttons, "Does everyone agree to finish the match now?", Paint.GOLD)
            return
        finished = self.sitting.match.finished
        buttons = [Button("Home" if finished else "Next round", GO_ON), *(c.button() for c in self.actions)]
        onward = "goes to the home screen" if finished else "deals the next round"
        text = f"Ready. Enter {onward}." if self.sitting.guard.ready else "One moment…"
        if warning := self.sitting.file.notice or self.save_warning:
            draw_footer(canvas, buttons, warning, Paint.BAD)
        else:
            draw_footer(canvas, buttons, text)


def _draw_confetti(canvas: Canvas, frame: int) -> None:
    """It falls for a few seconds and is gone, so that a waiting game costs nothing."""
    chance = Chance("confetti")
    for _ in range(canvas.width):
        x, start, speed = chance.below(canvas.width), chance.below(canvas.height), 4 + chance.below(3)
        y = frame * speed * canvas.height // (2 * CONFETTI_FRAMES) - start
        canvas.put(
            x, y, "•*▪·"[chance.below(4)], (Paint.GOLD, Paint.SKY, Paint.BAD, Paint.TEXT)[chance.below(4)]
        )
