"""What every screen may ask of the app: the time, the settings, and what the terminal can show."""

from collections.abc import Hashable, Sequence

from rich.color import Color
from textual import constants
from textual.filter import LineFilter

from rummikub_tui.i18n.catalogues import use_language
from rummikub_tui.i18n.language import say, translate
from rummikub_tui.i18n.preference import preferred_language
from rummikub_tui.i18n.tiles import use_tile_words
from rummikub_tui.session.clock import Time
from rummikub_tui.storage.files.errors import os_cause
from rummikub_tui.storage.files.folders import is_listed
from rummikub_tui.storage.leaving import ExitReport, save_everything
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.settings import Settings, load_settings, save_settings
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.palette import COLOURS, Depth, Drawing, Paint, Theme, css_name
from rummikub_tui.ui.terminal.capabilities import terminal_depth, terminal_drawing
from rummikub_tui.ui.terminal.characters import filters_for
from rummikub_tui.ui.terminal.running import TerminalApp
from rummikub_tui.words.files import resume_command


class BaseApp(TerminalApp):
    def __init__(self, time: Time) -> None:
        super().__init__()
        self.time = time
        self.by_mouse = True  # whether the mouse was used last, or the keys
        self.presses_in_a_row = 0  # of the mouse, quickly and in one place: 2 in a double click
        self.settings = self._settings_on_disk = load_settings()
        self._terminal_drawing = terminal_drawing()
        self._follow_settings()
        self.said_once: set[Hashable] = set()  # notices that are not to be repeated
        self.matches_left: list[MatchFile] = []  # oldest first
        self.at_exit["saving"] = self._save_everything
        use_tile_words(in_words=True)

    def on_mount(self) -> None:
        self.set_keymap(keys.keymap())

    def on_unmount(self) -> None:
        use_tile_words(in_words=False)

    @property
    def depth(self) -> Depth:
        return Depth.NONE if self.no_color else terminal_depth(self.console.color_system)

    @property
    def drawing(self) -> Drawing:
        chosen = self.settings.drawing
        return self._terminal_drawing if chosen == "automatic" else Drawing[chosen.upper()]

    @property
    def motion(self) -> bool:
        return self.animation_level != "none"

    @property
    def felt_theme(self) -> Theme:
        names = self.settings.tile_names or self.depth is Depth.NONE
        return Theme(self.depth, self.settings.tiles == "solid", self.drawing, names)

    def get_theme_variable_defaults(self) -> dict[str, str]:
        """Return the palette as variables for styles, where `Paint.GOLD` is `$game-gold`."""
        paints = {css_name(paint): paint for paint in Paint}
        # A field, and faint writing in one. Of sixteen colours only grey stands out from black and white.
        paints["game-field"] = Paint.GROOVE if self.depth is Depth.SIXTEEN else Paint.BAR
        paints["game-pencil"] = Paint.GROOVE if self.depth is Depth.SIXTEEN else Paint.AMBER
        colours = {name: _as_css(paint, self.depth) for name, paint in paints.items()}
        # The style of dark text that should stand out. With sixteen colours, bold would turn black into grey.
        return colours | {"game-strong": "none" if self.depth is Depth.SIXTEEN else "bold"}

    def change_settings(self, settings: Settings) -> None:
        """Apply the settings and save them. They hold even if saving raises OSError."""
        old, self.settings = self.settings, settings
        self._follow_settings()
        if settings.language != old.language:
            use_language(preferred_language(settings.language))
        self.set_keymap(keys.keymap())
        self._save_settings()

    def _save_settings(self) -> None:
        self.at_exit["settings"] = self._save_settings_at_last
        save_settings(self._settings_on_disk, self.settings)
        self._settings_on_disk = self.settings
        del self.at_exit["settings"]

    def _save_settings_at_last(self) -> str:
        try:
            save_settings(self._settings_on_disk, self.settings)
        except OSError as error:
            self.has_lost = True
            return say("The settings could not be saved: {cause}.", cause=os_cause(error))
        return ""

    def _save_everything(self) -> str:
        report = save_everything(self.matches_left)
        self.has_lost |= report.has_lost
        return leaving_sentences(report)

    def bell(self) -> None:
        if self.settings.bell:
            super().bell()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *filters_for(self.drawing)]

    def _follow_settings(self) -> None:
        self.animation_level = constants.TEXTUAL_ANIMATIONS if self.settings.motion else "none"


def leaving_sentences(report: ExitReport) -> str:
    lines = [*map(translate, report.notices)]
    if report.saved_in and report.is_finished:
        lines.append(say("The match is saved."))
    elif report.saved_in:
        command = resume_command(None if is_listed(report.saved_in) else report.saved_in)
        lines.append(say("The match is saved. To play on, run: {command}", command=command))
    return "\n".join(lines)


def _as_css(paint: Paint, depth: Depth) -> str:
    if depth is Depth.NONE:
        return "ansi_default"
    colour = COLOURS[paint][depth]
    return f"ansi_{colour}" if depth is Depth.SIXTEEN else Color.parse(colour).get_truecolor().hex
