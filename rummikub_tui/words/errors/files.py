"""Files that cannot be read or written."""

from collections.abc import Callable

from rummikub_tui.engine.errors import Cause

SENTENCES: dict[Cause, Callable[..., str]] = {}
