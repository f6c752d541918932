"""The end of the match: the winner's name, a podium and confetti."""

from collections.abc import Hashable, Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Region, Size

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.ledger import Ledger
from rummikub_tui.i18n.language import all_of, say, say_count
from rummikub_tui.session.phases import RoundOver
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import SEATS, Paint, css_name, seat_number, seat_paint
from rummikub_tui.ui.drawing.room import HEADER_ROWS, button_rows
from rummikub_tui.ui.drawing.text import fit_name, fit_names, short_name
from rummikub_tui.ui.match.guarded import BetweenRoundsScene
from rummikub_tui.ui.match.panel import TextLine, as_content, draw_largest
from rummikub_tui.ui.match.scene import MatchContext
from rummikub_tui.ui.widgets.bars import TitleBar
from rummikub_tui.ui.widgets.basics import Picture, Text
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.words.common import signed
from rummikub_tui.words.ledger import match_verdict, rounds_played

CONFETTI_SECONDS, FRAMES_A_SECOND = 4, 20
FRAMES = CONFETTI_SECONDS * FRAMES_A_SECOND
LOWEST_STEP, NUMERAL_ROWS = 5, 7
NARROW_STEP, WIDEST_STEP = 14, 36


class PodiumScene(BetweenRoundsScene):
    """Widgets for the winner's name and the steps, in front of a canvas on which confetti falls."""

    DEFAULT_CSS = """
    PodiumScene {
        #verdict { text-align: center; color: $game-gold; text-style: bold; }
        #verdict.alone { height: 1fr; content-align-vertical: middle; }
        /* The confetti shows through a hidden container. */
        #steps { align: center bottom; visibility: hidden; }
        PodiumStep { visibility: visible; }
        &.-too-small PodiumStep { visibility: hidden; }
    }
    """
    REBUILD_ON_RESIZE = True

    def __init__(self, context: MatchContext, over: RoundOver) -> None:
        super().__init__(context, over)
        self._began: float | None = None
        self._frame = FRAMES

    def compose(self) -> ComposeResult:
        ledger, window = self.phase.overview.ledger, self.app.size
        verdict = match_verdict(ledger.winners and fit_names(ledger.winners, window.width - 40))
        yield TitleBar(say("Match over"), rounds_played(ledger))
        if ledger.rounds:
            rows = window.height - HEADER_ROWS - button_rows(window) - 1
            sky = Picture(self._paint_sky, id="sky")
            sky.styles.height = sky_rows = rows * 2 // 5 - 1
            yield sky
            yield Text(f"★ {verdict} ★", id="verdict")
            yield Horizontal(*_steps(ledger, Size(window.width - 2, rows - sky_rows - 3)), id="steps")
        else:
            yield Text(verdict, id="verdict", classes="alone")
        yield Text(id="status", classes="status-line")
        own = [Button(say("One more round"), action="screen.one_more")] if self.phase.can_be_extended else []
        yield self.button_bar(*own, Button(say("Rematch"), action="screen.rematch"))

    def update_widgets(self) -> None:
        super().update_widgets()
        self.query_one("#status", Text).show(as_content(self.status_lines(self.app.size.width)))
        for sky in self.query("#sky").results(Picture):
            sky.repaint()

    def action_one_more(self) -> None:
        self.phase.next_round()

    def action_rematch(self) -> None:
        self.context.rematch(self)

    def go_on(self) -> None:
        self.context.go_home(self)

    def go_on_label(self) -> str:
        return say("Home")

    def prompt(self) -> TextLine:
        """Return an empty line, since nobody is waiting for the players now."""
        return TextLine("")

    def on_mount(self) -> None:
        if self.game.motion and self.phase.overview.ledger.rounds:
            self._began = self.game.time.steady()

    def tick(self) -> Hashable:
        if self._began is not None:
            self._frame = min(FRAMES, int((self.game.time.steady() - self._began) * FRAMES_A_SECOND))
        return super().tick(), self._frame

    @property
    def moving(self) -> bool:
        return self._frame < FRAMES

    def paint(self, canvas: Canvas) -> None:
        if self.moving:
            _draw_confetti(canvas, self.app.size, self._frame)

    def _paint_sky(self, canvas: Canvas) -> None:
        self.paint(canvas)
        ledger = self.phase.overview.ledger
        first_names = [short_name(name, ledger.players) for name in ledger.winners]
        wordings = [_cheer(ledger.winners), _cheer(first_names), say("Match over")]
        paint = seat_paint(ledger.leaders[0]) if len(ledger.leaders) == 1 else Paint.GOLD
        margin = canvas.width // 40
        draw_largest(canvas, Region(margin, 0, canvas.width - 2 * margin, canvas.height), wordings, paint)


class PodiumStep(Vertical):
    """A player's name, on a block with their place, their total and the rounds that they won."""

    DEFAULT_CSS = """
    PodiumStep {
        margin-right: 1;

        Text { text-align: center; text-wrap: nowrap; text-overflow: ellipsis; }
        .block Text { color: $game-dark; text-style: $game-strong; }
    }
    """

    def __init__(self, ledger: Ledger, player: int, place: int, size: Size, numeral_rows: int) -> None:
        paint = seat_paint(player)

        def paint_place(canvas: Canvas) -> None:
            whole = Region(0, 0, *canvas.size)
            canvas.fill(whole, paint)
            if not draw_largest(canvas, whole, [str(place)], Paint.BAR):
                canvas.centre(canvas.height // 2, str(place), Paint.DARK, bold=True)

        numeral = Picture(paint_place)
        numeral.styles.height = numeral_rows
        total = signed(ledger.totals[player])
        facts = [Text(total)]
        if size.width > NARROW_STEP:
            won = say_count("{count} round won", "{count} rounds won", ledger.rounds_won[player])
            points = say_count("{points} point", "{points} points", abs(ledger.totals[player]), points=total)
            facts = [Text(points), Text(won)]
        name = fit_name(ledger.players[player], size.width, ledger.players)
        super().__init__(
            Text(Content.styled(name, f"bold ${css_name(paint)}")),
            Vertical(numeral, *facts, classes=f"block seat-{seat_number(player)}"),
        )
        self.styles.width, self.styles.height = size.width, size.height + 1


def _steps(ledger: Ledger, room: Size) -> ComposeResult:
    """Yield the steps from left to right: the winner in the middle, and the others to both sides."""
    places = ledger.places
    ranked = sorted(range(len(places)), key=places.__getitem__)
    width = min(WIDEST_STEP, room.width // len(places)) - 1
    drop = min(room.height / 7, (room.height - LOWEST_STEP) / max(1, max(places) - 1))
    heights = [room.height - round(drop * (place - 1)) for place in places]
    for player in [*reversed(ranked[1::2]), *ranked[::2]]:
        numeral_rows = min(min(heights) - 2, NUMERAL_ROWS)
        step = PodiumStep(ledger, player, places[player], Size(width, heights[player]), numeral_rows)
        step.styles.offset = (0, room.height - heights[player])
        yield step


def _cheer(winners: Sequence[str]) -> str:
    # Translators: in very large letters, so keep it short.
    return say_count("{names} wins!", "{names} win!", len(winners), names=all_of(winners))


def _draw_confetti(canvas: Canvas, window: Size, frame: int) -> None:
    """Draw one frame of confetti. It falls for a few seconds and is gone, so a waiting game costs nothing."""
    chance = Chance("confetti")
    for _ in range(window.width):
        x, start, speed = chance.below(window.width), chance.below(window.height), 4 + chance.below(3)
        y = frame * speed * window.height // (2 * FRAMES) - start
        canvas.put(x, y, "•*◆·"[chance.below(4)], SEATS[chance.below(len(SEATS))])
