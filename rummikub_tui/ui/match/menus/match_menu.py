"""The one menu of a match or a score pad. While it is up no rack shows and no clock runs."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import App, ComposeResult
from textual.binding import BindingType
from textual.screen import Screen

from rummikub_tui.engine.agreements import SetMatchClock
from rummikub_tui.engine.messages import Message, minutes
from rummikub_tui.engine.rules import NO_CLOCK
from rummikub_tui.i18n.language import say, translate
from rummikub_tui.session.overview import MatchMenu
from rummikub_tui.ui import keys
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.match.menus.players import PlayersScreen
from rummikub_tui.ui.match.score_page import ScoresScreen
from rummikub_tui.ui.screens.menu import MenuScreen
from rummikub_tui.ui.screens.rules import RulesScreen
from rummikub_tui.ui.screens.settings import SettingsScreen
from rummikub_tui.ui.widgets.basics import LabelledRow
from rummikub_tui.ui.widgets.controls import Button, Select
from rummikub_tui.ui.widgets.seat_fields import CLOCKS


class MatchMenuScreen(MenuScreen[bool]):
    """The pause menu. It is dismissed with True if the players want to go home."""

    DEFAULT_CSS = """
    MatchMenuScreen {
        LabelledRow > .label { width: 14; }
    }
    """
    WIDTH = 44
    AUTO_FOCUS = "#go-on"
    BINDINGS: ClassVar[list[BindingType]] = [
        bind(keys.MENU, "back"),
        bind(keys.UNDO, "take_back"),
        bind(keys.SCORES, "scores"),
        bind(keys.RULES, "rules"),
    ]

    def __init__(self, menu: MatchMenu, pairing_screen: Callable[[App[object]], Screen[None]] | None) -> None:
        super().__init__()
        self._menu, self._pairing_screen = menu, pairing_screen

    def heading(self) -> str:
        return say("Paused")

    def compose_body(self) -> ComposeResult:
        yield Button(say("Go on"), "primary", action="screen.back", id="go-on", classes="wide")
        yield Button(
            say("Take back"), action="screen.take_back", key=keys.UNDO, id="take-back", classes="wide"
        )
        yield Button(say("Scores"), action="screen.scores", key=keys.SCORES, id="score-page", classes="wide")
        yield Button(say("Players and rounds"), action="screen.players", id="players", classes="wide")
        if self._pairing_screen:
            yield Button(say("Phones"), action="screen.phones", id="phones", classes="wide")
        yield LabelledRow(say("Clock"), self._clock())
        yield Button(say("Rules"), action="screen.rules", key=keys.RULES, id="rules", classes="wide")
        yield Button(say("Settings"), action="screen.settings", id="settings", classes="wide")

    def compose_buttons(self) -> ComposeResult:
        yield Button(say("Home"), action="screen.dismiss(True)", id="home")
        yield self.quit_button()

    def _clock(self) -> Select[int | None]:
        setup = self._menu.overview().setup
        common = setup.rules.seconds
        labels: dict[int | None, str] = {
            seconds: say("No clock") if seconds == NO_CLOCK else say("{time} a turn", time=minutes(seconds))
            for seconds in sorted({*CLOCKS, common})
        }
        if all(seat.seconds is None for seat in setup.seats):
            return Select(labels, common, id="clock")
        return Select({None: say("Differs by player")} | labels, None, id="clock")

    def on_select_changed(self, event: Select.Changed) -> None:
        if isinstance(seconds := event.value, int):
            self._menu.agree(SetMatchClock(seconds))
            self.rebuild()

    def action_take_back(self) -> None:
        seat = self._menu.seat_to_take_back()
        if isinstance(seat, Message):
            self.tell(translate(seat), bad=True)
        else:
            name = self._menu.overview().roster.names[seat]
            self.confirm(say("Shall {name} take the turn back?", name=name), self._take_back)

    def _take_back(self) -> None:
        # A computer that was still thinking may have ended the round meanwhile.
        with self.telling_errors():
            self._menu.take_back()
            self.dismiss()

    def action_scores(self) -> None:
        self.app.push_screen(ScoresScreen(self._menu.overview()))

    def action_players(self) -> None:
        self.app.push_screen(PlayersScreen(self._menu), self._back_from_players)

    def _back_from_players(self, finished: bool | None) -> None:
        if finished:
            self.dismiss()
        else:
            self.rebuild()

    def action_phones(self) -> None:
        assert self._pairing_screen
        self.app.push_screen(self._pairing_screen(self.app), self._back_from_pairing)

    def _back_from_pairing(self, _: None) -> None:
        self.dismiss()

    def action_rules(self) -> None:
        setup = self._menu.overview().setup
        self.app.push_screen(RulesScreen(setup.rules, setup))

    def action_settings(self) -> None:
        self.app.push_screen(SettingsScreen())
