"""How this household likes the game to look and behave, and the file that remembers it."""

import json
import re
import unicodedata
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Literal, get_args, get_origin, get_type_hints

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.storage.files.disk import make_folder, replace_file
from rummikub_tui.storage.files.folders import data_folder
from rummikub_tui.storage.files.text import SMALL_FILE_LIMIT, encoding_of, read_whole

# A name and a simple value, or else a comment, which is matched only to be skipped.
_PAIR = re.compile(r"""["'](\w+)["']\s*:\s*("[^"\n]*"|[\w.-]+)|(?://|#).*""")


@dataclass(frozen=True)
class Settings:
    """The settings and their defaults. A field's type also says which stored values are allowed."""

    tiles: Literal["ivory", "solid"] = "ivory"
    drawing: Literal["automatic", "blocks", "cells", "plain"] = "automatic"
    tile_names: bool = False  # they show anyway without colour
    motion: bool = True
    pace: Literal["slow", "normal", "fast"] = "normal"  # of the computer players
    bell: bool = True
    language: str | None = None  # None goes by the system


_TYPES = get_type_hints(Settings)


def settings_path() -> Path:
    return data_folder() / "settings.json"


def load_settings() -> Settings:
    """Return the stored settings. One that is missing or makes no sense has its default."""
    stored = _as_meant(_read_stored()[0])
    if isinstance(plain := stored.get("plain_characters"), bool):  # as releases up to 1.2.0 stored it
        stored.setdefault("drawing", "plain" if plain else "blocks")
    return replace(Settings(), **{name: value for name, value in stored.items() if _allowed(name, value)})


def settings_are_damaged() -> bool:
    """Return whether the file is not proper JSON, or has a setting that makes no sense."""
    stored, is_json = _read_stored()
    known = {name: value for name, value in _as_meant(stored).items() if name in _TYPES}
    return not (is_json and all(_allowed(name, value) for name, value in known.items()))


def save_settings(old: Settings, new: Settings) -> None:
    """Store what changed and keep the rest, which another copy of the game may have changed."""
    changed = {name: value for name, value in asdict(new).items() if value != getattr(old, name)}
    path, (stored, is_json) = settings_path(), _read_stored()
    make_folder(path.parent)
    if not is_json and path.is_file():  # what could not be made out is kept for whoever wrote it
        replace_file(path.with_name(f"{path.name}.damaged"), path.read_bytes(), sync=False)
    replace_file(path, (json.dumps(stored | changed, indent=2) + "\n").encode(), sync=False)


def _read_stored() -> tuple[dict[str, Any], bool]:
    """Return what the file holds, and whether it is a proper JSON object. People edit it by hand."""
    try:
        raw = read_whole(settings_path(), SMALL_FILE_LIMIT) if settings_path().exists() else b"{}"
    except (BadInput, OSError):
        return {}, False
    text = raw.decode(encoding_of(raw), "replace").lstrip("\ufeff")
    with suppress(ValueError, RecursionError):
        if isinstance(stored := json.loads(text), dict):
            return stored, True
    return _sound_pairs(text), False


def _sound_pairs(text: str) -> dict[str, Any]:
    """Return the settings that can be made out in text that is not JSON, so that a slip costs no others."""
    stored = {}
    for name, value in _PAIR.findall(text):
        with suppress(ValueError):
            stored[name] = json.loads(value)
    return stored


def _as_meant(stored: dict[str, Any]) -> dict[str, Any]:
    """Return the settings with each word in its plain spelling, so that " Fast" is "fast"."""
    return {
        name: unicodedata.normalize("NFKC", value).strip(" .").lower() if isinstance(value, str) else value
        for name, value in stored.items()
    }


def _allowed(name: str, value: object) -> bool:
    if name not in _TYPES:
        return False
    kind = _TYPES[name]
    return value in get_args(kind) if get_origin(kind) is Literal else isinstance(value, kind)
