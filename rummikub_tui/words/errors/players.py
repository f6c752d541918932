"""Computer players and programs that ask for the impossible."""

from collections.abc import Callable

from rummikub_tui.engine.errors import Cause

SENTENCES: dict[Cause, Callable[..., str]] = {}
