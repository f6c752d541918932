"""Tiles and positions that cannot be read."""

from collections.abc import Callable

from rummikub_tui.engine.errors import Cause

SENTENCES: dict[Cause, Callable[..., str]] = {}
