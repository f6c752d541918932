"""The home screen: the ways to play, and the saved matches."""

from dataclasses import replace
from itertools import cycle
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup
from textual.geometry import Region

from rummikub_tui.engine.rules import NO_CLOCK, STANDARD_RULES
from rummikub_tui.engine.setup import DEFAULT_ROUNDS
from rummikub_tui.i18n.catalogues import language_in_use, language_name, languages, use_language
from rummikub_tui.i18n.language import say
from rummikub_tui.session.dealing import fresh_dealer
from rummikub_tui.storage.library import saved_matches as library
from rummikub_tui.storage.library.copies import ListedMatch
from rummikub_tui.storage.library.saved_matches import UnreadableFile, resume_match
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.lettering import draw_headline
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.match.flow import match_scene
from rummikub_tui.ui.menus.home.saved_matches import MatchList, SavedMatchScreen
from rummikub_tui.ui.menus.home.setup import SetupScreen
from rummikub_tui.ui.menus.home.standings import StandingsScreen
from rummikub_tui.ui.menus.practice.practice_screen import PracticeScreen
from rummikub_tui.ui.menus.reading import MatchesFound, ProgressReader, find_matches
from rummikub_tui.ui.screens.menu import MenuScreen
from rummikub_tui.ui.screens.rules import RulesScreen
from rummikub_tui.ui.screens.settings import SettingsScreen
from rummikub_tui.ui.widgets.basics import Picture, Text
from rummikub_tui.ui.widgets.controls import Button

NAME = "RUMMIKUB"
LETTER_PAINTS = (Paint.RED, Paint.BLUE, Paint.YELLOW, Paint.BLACK)
# A face's width and height, and the margin round its letter. Largest first.
FACES = ((14, 9, 2), (12, 7, 1), (7, 4, 0))


class HomeScreen(MenuScreen[None]):
    DEFAULT_CSS = """
    HomeScreen {
        #card, &.-tall #card { border: none; padding: 0; }
        #logo { height: 4; }
        &.-tall.-wide #logo { height: 7; }
        #tagline { margin: 1 0; }
        #ways { align-horizontal: center; margin-bottom: 1; }
        #ways > Button { min-width: 15; margin: 0 1; padding: 1; }
        #saved { align-horizontal: center; }
        &.-tall #buttons { height: 1; margin-top: 0; }
        &.-tall #buttons > Button { padding: 0; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.RULES, "rules")]
    AUTO_FOCUS = "#new"
    WIDTH = 124

    def __init__(self) -> None:
        super().__init__()
        self._listed: list[ListedMatch | UnreadableFile] = []  # what the list shows
        self._found = MatchesFound([], is_all=False)  # since this screen was last come back to
        self._progress = ProgressReader()

    def heading(self) -> str:
        return ""

    def guide(self) -> str:
        if self.focused_id == "pad":
            return say("A clock and a score sheet for a game with real tiles.")
        return "" if self._listed else say("New to the game? Practice has lessons.")

    def compose_body(self) -> ComposeResult:
        yield Picture(_draw_logo, id="logo")
        yield Text(say("Rummikub for 2 to 4 players at one terminal"), id="tagline", classes="faint centred")
        with HorizontalGroup(id="ways"):
            # Translators: four buttons in a row, of at most 14 characters each.
            yield Button(say("New match"), "primary", action="screen.set_up", id="new")
            yield Button(say("Resume"), action="screen.resume", id="resume")
            yield Button(say("Practice"), action="screen.practice", id="practice")
            yield Button(say("Score pad"), action="screen.set_up(True)", id="pad")
        yield HorizontalGroup(MatchList(), id="saved")

    def compose_buttons(self) -> ComposeResult:
        yield Button(say("Standings"), action="screen.standings", id="standings")
        yield Button(say("Rules"), action="screen.rules", key=keys.RULES, id="rules")
        yield Button(say("Settings"), action="screen.settings", id="settings")
        yield Button(language_name(_next_language()), action="screen.next_language", id="language")
        yield self.quit_button()

    def fill(self) -> None:
        self.query_one(MatchList).show(self._listed)
        matches = [entry for entry in self._listed if isinstance(entry, ListedMatch)]
        self.query_one("#resume").display = any(entry.can_go_on for entry in matches)
        self.query_one("#standings").display = any(
            entry.summary.finished and entry.summary.rounds for entry in matches
        )
        if self.focused and self.focused not in self.focus_chain:
            self.set_focus(self.query_one("#new"))
        self.show_status()

    def action_back(self) -> None:
        self.tell("")

    @on(events.ScreenResume)
    def _catch_up(self) -> None:
        self._found = MatchesFound([], is_all=False)
        find_matches(self)
        self._progress = ProgressReader()
        self.call_after_refresh(self.run_worker, self._progress.read, thread=True, group="progress")

    @on(events.ScreenSuspend)
    def _stop_reading(self) -> None:
        self.workers.cancel_node(self)

    @on(MatchesFound)
    def _show_found(self, found: MatchesFound) -> None:
        self._found = found
        # The old list stays until the new one is as long, so that the player keeps their place in it.
        if found.is_all or len(found.entries) >= len(self._listed):
            self._listed = found.entries
            self.fill()

    @on(MatchList.OptionSelected)
    def _open_entry(self, selected: MatchList.OptionSelected) -> None:
        self.app.push_screen(SavedMatchScreen(self.query_one(MatchList).entries[selected.option_index]))

    def action_resume(self) -> None:
        with self.telling_errors():
            # Not from the list, which may still be as it was before the match that has just been left.
            entry = library.latest(unfinished=True).entry
            self.app.push_screen(match_scene(resume_match(entry.summary.path), self.game.time))

    def action_set_up(self, real_tiles: bool = False) -> None:
        last = library.last_setup_of(self._found.entries, real_tiles=real_tiles)
        if not (last or self._found.is_all):
            last = library.guess_last_setup(real_tiles=real_tiles)
        remembered = (last.seats, last.rounds, last.rules) if last else ((), DEFAULT_ROUNDS, STANDARD_RULES)
        self.app.push_screen(SetupScreen(*remembered, fresh_dealer(), real_tiles))

    def action_practice(self) -> None:
        self.app.push_screen(PracticeScreen(self._progress.read(), replace(STANDARD_RULES, seconds=NO_CLOCK)))

    def action_standings(self) -> None:
        self.app.push_screen(StandingsScreen())

    def action_rules(self) -> None:
        self.app.push_screen(RulesScreen())

    def action_settings(self) -> None:
        self.app.push_screen(SettingsScreen())

    def action_next_language(self) -> None:
        use_language(_next_language())  # also where a flag has overruled that very setting
        self.change_settings(replace(self.game.settings, language=language_in_use()))
        self.rebuild()


def _next_language() -> str:
    codes = languages()
    return codes[(codes.index(language_in_use()) + 1) % len(codes)]


def _draw_logo(canvas: Canvas) -> None:
    fitting = (
        face for face in FACES if len(NAME) * (face[0] + 1) <= canvas.width and face[1] <= canvas.height
    )
    width, height, margin = next(fitting, FACES[-1])
    left = (canvas.width - len(NAME) * (width + 1)) // 2
    for index, (letter, colour) in enumerate(zip(NAME, cycle(LETTER_PAINTS))):
        face = Region(left + index * (width + 1), (canvas.height - height) // 2, width, height)
        canvas.fill(face.translate((1, 0)), Paint.IVORY_SIDE)
        canvas.fill(face, Paint.IVORY)
        if not draw_headline(canvas, face.shrink((margin, 1, margin, 1)), letter, colour):
            canvas.put(face.x + width // 2, face.y + (height - 1) // 2, letter, colour, bold=True)
            canvas.fill(face._replace(y=face.bottom - 1, height=1), colour)  # as on a simple tile
