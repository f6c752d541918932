"""The settings. Each takes effect as it is chosen."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from textual.app import ComposeResult

from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.i18n.catalogues import language_name, languages
from rummikub_tui.i18n.language import say, say_in
from rummikub_tui.storage.settings import settings_are_damaged, settings_path
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.tile_sizes import SIZES
from rummikub_tui.ui.drawing.tiles import draw_tiles
from rummikub_tui.ui.screens.menu import MenuScreen
from rummikub_tui.ui.widgets.basics import LabelledRow, Picture
from rummikub_tui.ui.widgets.controls import Select

SAMPLE = parse_tiles("k7 b7 y7 r7 j")


class Setting(NamedTuple):
    label: str
    choices: Mapping[object, str]
    about: str


def _settings() -> dict[str, Setting]:
    """Return the label, choices and guide of each setting, by its name in `storage.settings`."""
    on_off: dict[object, str] = {True: say("On"), False: say("Off")}
    return {
        "tiles": Setting(
            say("Tiles"),
            {"ivory": say("Ivory"), "solid": say("Solid colour")},
            say("Solid colours are easier to tell apart from a distance."),
        ),
        "tile_names": Setting(
            say("Names on tiles"),
            on_off,
            say("For those who cannot tell the colours apart."),
        ),
        "drawing": Setting(
            say("Drawing"),
            {
                "automatic": say("Automatic"),
                "blocks": say("Large numerals"),
                "cells": say("Simple"),
                "plain": say("Only ASCII"),
            },
            say("Choose Simple if the numerals are cut up, or if you see empty boxes."),
        ),
        "motion": Setting(say("Motion"), on_off, say("With motion, tiles glide to their places.")),
        "pace": Setting(
            say("The computers' pace"),
            {
                "slow": say_in("pace", "Slow"),
                "normal": say_in("pace", "Normal"),
                "fast": say_in("pace", "Fast"),
            },
            say("How long a computer's move is shown. It plays just as well at any pace."),
        ),
        "bell": Setting(say("Bell"), on_off, say("The terminal's bell rings when time has run out.")),
        "language": Setting(
            say("Language"),
            {None: say("Automatic")} | {code: language_name(code) for code in languages()},
            say("Automatic follows the language of your system."),
        ),
    }


class SettingsScreen(MenuScreen[None]):
    DEFAULT_CSS = """
    SettingsScreen {
        #sample { height: 3; margin-bottom: 1; }
        &.-tall #sample { height: 5; }
        LabelledRow > .label { width: 1fr; }
    }
    """
    WIDTH = 60

    def heading(self) -> str:
        return say("Settings")

    def guide(self) -> str:
        setting = _settings().get(self.focused_id)
        return setting.about if setting else say("Changes apply at once, and are saved.")

    def compose_body(self) -> ComposeResult:
        yield Picture(_draw_sample, id="sample")
        for name, (label, choices, _) in _settings().items():
            value = getattr(self.game.settings, name)
            # A language that is no longer installed counts as none.
            yield LabelledRow(
                label,
                Select(choices, value if value in choices else None, id=name),
            )

    def on_mount(self) -> None:
        if settings_are_damaged():
            file = settings_path().name
            self.tell(
                say("Part of {file} cannot be read, so default settings are used for it.", file=file),
                bad=True,
            )

    def on_select_changed(self, event: Select.Changed) -> None:
        change: dict[str, Any] = {str(event.select.id): event.value}
        self.change_settings(replace(self.game.settings, **change))
        self.rebuild()


def _draw_sample(canvas: Canvas) -> None:
    fitting = (s for s in SIZES if s.height <= canvas.height and len(SAMPLE) * s.across <= canvas.width)
    size = next(fitting, SIZES[-1])
    draw_tiles(canvas, (canvas.width - len(SAMPLE) * size.across) // 2, 0, SAMPLE, size)
