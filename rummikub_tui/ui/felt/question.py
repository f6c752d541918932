"""Asking once more before something that cannot be undone."""

from collections.abc import Hashable
from typing import NamedTuple

from rummikub_tui.ui.felt.commands import Action, Command

# Any key calls a question off. These do nothing besides.
ONLY_CALL_OFF = ("escape", "backspace", "space")


class Question(NamedTuple):
    about: Command
    action: Action

    def is_answered_by(self, key: str, cursor: Hashable) -> bool:
        """Enter says yes, and so does the command itself once more: by its key or on its button."""
        return key == "enter" or key in self.about.keys or (key == "space" and cursor is self.about)
