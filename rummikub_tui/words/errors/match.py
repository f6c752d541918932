"""Set-ups, rules and agreements that cannot stand."""

from collections.abc import Callable

from rummikub_tui.engine.errors import Cause

SENTENCES: dict[Cause, Callable[..., str]] = {}
