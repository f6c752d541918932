"""What the scenes of a match share: each shows one phase, and gives way when the phase changes."""

from collections.abc import Callable, Hashable
from typing import ClassVar, Generic, NamedTuple, TypeVar

from textual.app import App
from textual.binding import BindingType
from textual.screen import Screen

from rummikub_tui.i18n.language import Phrase, say
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.phases import ComputerTurn, Cover, Drawn, PadTurn, Phase, Playing
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.clock import seconds_left
from rummikub_tui.ui.drawing.header import Title, draw_header
from rummikub_tui.ui.drawing.palette import Paint, seat_paint
from rummikub_tui.ui.drawing.table_layout import TableLayout
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.match.menus.match_menu import MatchMenuScreen
from rummikub_tui.ui.match.panel import TextLine, lines_of
from rummikub_tui.ui.match.players import match_facts, players_in
from rummikub_tui.ui.match.score_page import ScoresScreen
from rummikub_tui.ui.screens.rules import RulesScreen
from rummikub_tui.ui.widgets.controls import Button

P = TypeVar("P", bound=Phase)


class MatchContext(NamedTuple):
    """What a scene needs of the match besides its phase."""

    layout: TableLayout
    let_time_pass: Callable[[Scene], Scene | None]  # returns the new scene if the phase has changed
    save_warning: Callable[[], str]  # empty while all is saved
    file_notice: Callable[[], str]  # what was mended in the file, until a cover has shown it
    close: Callable[[Scene], None]
    go_home: Callable[[Scene], None]
    look_back: Callable[[Scene], None]  # these two only between rounds
    rematch: Callable[[Scene], None]
    pairing_screen: Callable[[App[object]], Screen[None]] | None  # the score pad has no phones
    opens_on_pairing: bool


def to_play(name: str) -> str:
    return say("{name} to play", name=name)


def menu_button() -> Button:
    return Button(say("Menu"), action="screen.menu", key=keys.MENU, id="menu")


class MatchScene(Scene, Generic[P]):
    """A scene that shows one phase, runs that phase's clock while in sight, and opens the menu."""

    # Translators: phrases in small letters say what a key does, in the help. At most 26 characters.
    BINDINGS: ClassVar[list[BindingType]] = [
        bind(keys.MENU, "menu", Phrase("open the menu")),
        bind(keys.SCORES, "scores", Phrase("the scores")),
        bind(keys.RULES, "rules", Phrase("the rules")),
    ]
    shows_tiles = True

    def __init__(self, context: MatchContext, phase: P) -> None:
        super().__init__()
        self.context, self.phase = context, phase
        self._clock: Clock | None = None
        if isinstance(phase, Playing | Drawn) or (isinstance(phase, PadTurn) and not phase.paused):
            self._clock = phase.clock

    @property
    def names(self) -> tuple[str, ...]:
        return self.phase.overview.roster.names

    def on_mount(self) -> None:
        if self.context.pairing_screen and self.context.opens_on_pairing:
            self.app.push_screen(self.context.pairing_screen(self.app))

    def action_scores(self) -> None:
        self.app.push_screen(ScoresScreen(self.phase.overview))

    def action_rules(self) -> None:
        setup = self.phase.overview.setup
        self.app.push_screen(RulesScreen(setup.rules, setup))

    def action_menu(self) -> None:
        menu = MatchMenuScreen(self.phase.menu, self.context.pairing_screen)
        self.app.push_screen(menu, self._back_from_menu)

    def _back_from_menu(self, go_home: bool | None) -> None:
        if go_home:
            self.context.go_home(self)
        else:
            self.phase.overview = self.phase.menu.overview()  # the language may have changed

    def tick(self) -> Hashable:
        """Let time pass in the match, and return the seconds left and the warnings."""
        self.context.let_time_pass(self)
        seconds = self._clock and seconds_left(self._clock)
        return seconds, self.context.save_warning(), self.context.file_notice()

    def shown(self) -> None:
        if self._clock:
            self._clock.start()

    def hidden(self) -> None:
        if self._clock:
            self._clock.stop()

    def close(self) -> None:
        self.context.close(self)

    def warnings(self, width: int) -> list[TextLine]:
        return lines_of([self.context.file_notice(), self.context.save_warning()], width, Paint.BAD)

    def paint_of(self, seat: int) -> Paint:
        """Return the colour of the player in a seat, who keeps it when others join or leave."""
        return seat_paint(self.phase.overview.roster.seated[seat])

    def title_about(self, sentence: Callable[[str], str], seat: int) -> Title:
        return Title(sentence, self.names[seat], self.paint_of(seat), self.names)

    def paint_header(self, canvas: Canvas, title: Title | str | None = None) -> None:
        """Paint the header, with "NAME to play" unless another title is given."""
        phase: Phase = self.phase
        assert isinstance(phase, Cover | Playing | Drawn | ComputerTurn)
        overview, view = phase.overview, phase.view
        players = players_in(view, overview.roster)
        title = title or self.title_about(to_play, view.to_play)
        draw_header(canvas, title, players, match_facts(overview, view.pool_size), self._clock)
