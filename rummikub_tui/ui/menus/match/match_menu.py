"""The one menu of a match or a score pad. While it is up no rack shows and no clock runs."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from rummikub_tui.engine.agreements import SetMatchClock
from rummikub_tui.engine.messages import Message, minutes
from rummikub_tui.engine.rules import NO_CLOCK
from rummikub_tui.i18n.language import say, translate
from rummikub_tui.session.overview import MatchMenu
from rummikub_tui.ui import keys
from rummikub_tui.ui.felt.rules import RulesPage
from rummikub_tui.ui.match.score_page import ScorePage
from rummikub_tui.ui.menus.match.players import PlayersScreen
from rummikub_tui.ui.menus.widgets.basics import Button, LabelledRow, bind
from rummikub_tui.ui.menus.widgets.fields import Choice
from rummikub_tui.ui.menus.widgets.screen import MenuScreen
from rummikub_tui.ui.menus.widgets.seat_fields import CLOCKS
from rummikub_tui.ui.requests import ShowSettings


class MatchMenuScreen(MenuScreen[bool]):
    """It is dismissed with True if the players want to go home."""

    DEFAULT_CSS = """
    MatchMenuScreen {
        LabelledRow > .label { width: 14; }
    }
    """
    WIDTH = 44
    AUTO_FOCUS = "#go-on"
    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.MENU, "back")]

    def __init__(self, menu: MatchMenu) -> None:
        super().__init__()
        self._menu = menu

    def heading(self) -> str:
        return say("Paused")

    def compose_body(self) -> ComposeResult:
        yield Button(say("Go on"), self.action_back, id="go-on", classes="wide primary")
        yield Button(say("Take back"), self._ask_to_take_back, key=keys.UNDO, id="take-back", classes="wide")
        yield Button(say("Scores"), self._show_scores, key=keys.SCORES, id="score-page", classes="wide")
        yield Button(say("Players and rounds"), self._show_players, id="players", classes="wide")
        yield LabelledRow(say("Clock"), self._clock())
        yield Button(say("Rules"), self._show_rules, key=keys.RULES, id="rules", classes="wide")
        yield Button(say("Settings"), self._show_settings, id="settings", classes="wide")

    def compose_buttons(self) -> ComposeResult:
        yield Button(say("Home"), partial(self.dismiss, True), id="home")
        yield self.quit_button()

    def _clock(self) -> Choice[int | None]:
        setup = self._menu.overview().setup
        common = setup.rules.seconds
        labels: dict[int | None, str] = {
            seconds: say("No clock") if seconds == NO_CLOCK else say("{time} a turn", time=minutes(seconds))
            for seconds in sorted({*CLOCKS, common})
        }
        if all(seat.seconds is None for seat in setup.seats):
            return Choice(labels, common, self._set_clock, id="clock")
        return Choice({None: say("Not the same")} | labels, None, self._set_clock, id="clock")

    def _set_clock(self, seconds: int | None) -> None:
        if seconds is not None:
            self._menu.agree(SetMatchClock(seconds))
            self.rebuild()

    def _ask_to_take_back(self) -> None:
        seat = self._menu.seat_to_take_back()
        if isinstance(seat, Message):
            self.tell(translate(seat), bad=True)
        else:
            name = self._menu.overview().roster.names[seat]
            self.ask(say("Shall {name} take the turn back?", name=name), self._take_back)

    def _take_back(self) -> None:
        # A computer that was still thinking may have ended the round meanwhile.
        with self.telling_errors():
            self._menu.take_back()
            self.dismiss()

    def _show_scores(self) -> None:
        self.open_felt(ScorePage(self._menu.overview()))

    def _show_players(self) -> None:
        self.app.push_screen(PlayersScreen(self._menu), self._back_from_players)

    def _back_from_players(self, finished: bool | None) -> None:
        if finished:
            self.dismiss()
        else:
            self.rebuild()

    def _show_rules(self) -> None:
        setup = self._menu.overview().setup
        self.open_felt(RulesPage(setup.rules, setup))

    def _show_settings(self) -> None:
        self.game.open_menu(ShowSettings(), lambda _: self.rebuild())
