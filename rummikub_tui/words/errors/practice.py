"""Practice that cannot be given."""

from collections.abc import Callable

from rummikub_tui.engine.errors import Cause

SENTENCES: dict[Cause, Callable[..., str]] = {}
