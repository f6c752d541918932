"""How this household likes the game to look and behave, and the file that remembers it."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Literal

from rummikub_tui.storage.files.disk import replace_file
from rummikub_tui.storage.files.folders import data_folder

LARGEST_SETTINGS = 64 * 1024
CHOICES: dict[str, tuple[object, ...]] = {
    "tiles": ("ivory", "solid"),
    "drawing": ("automatic", "blocks", "cells", "plain"),
    "tile_names": (False, True),
    "motion": (True, False),
    "pace": ("slow", "normal", "fast"),
    "bell": (True, False),
}


@dataclass(frozen=True)
class Settings:
    tiles: Literal["ivory", "solid"] = "ivory"
    drawing: Literal["automatic", "blocks", "cells", "plain"] = "automatic"
    tile_names: bool = False  # they show anyway without colour
    motion: bool = True
    pace: Literal["slow", "normal", "fast"] = "normal"  # of the computer players
    bell: bool = True
    language: str | None = None  # None goes by the system


def settings_path() -> Path:
    return data_folder() / "settings.json"


def load_settings() -> Settings:
    """A setting that is missing or makes no sense has its default, so this file never stops a game."""
    stored = _stored() or {}
    if isinstance(plain := stored.get("plain_characters"), bool):  # as releases up to 1.2.0 stored it
        stored.setdefault("drawing", "plain" if plain else "blocks")
    return replace(Settings(), **{name: value for name, value in stored.items() if _allowed(name, value)})


def settings_are_damaged() -> bool:
    stored = _stored()
    return stored is None or not all(_allowed(name, stored[name]) for name in CHOICES if name in stored)


def save_settings(old: Settings, new: Settings) -> None:
    """Only what changed is written over, since another copy of the game may have changed the rest."""
    changed = {name: value for name, value in asdict(new).items() if value != getattr(old, name)}
    path = settings_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    text = json.dumps((_stored() or {}) | changed, indent=2) + "\n"
    replace_file(path, text.encode(), sync=False)


def _stored() -> dict[str, Any] | None:
    """None if there is a file that cannot be read."""
    with suppress(OSError, ValueError, RecursionError):
        path = settings_path()
        if not path.exists():
            return {}
        if path.is_file() and path.stat().st_size <= LARGEST_SETTINGS:
            stored = json.loads(path.read_bytes())
            if isinstance(stored, dict):
                return {
                    name: value.strip() if isinstance(value, str) else value for name, value in stored.items()
                }
    return None


def _allowed(name: str, value: object) -> bool:
    if name == "language":
        return isinstance(value, str)
    # Types are compared too, because Python takes 1 for True.
    return any(type(value) is type(choice) and value == choice for choice in CHOICES.get(name, ()))
