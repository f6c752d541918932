"""The fields that describe a seat, in the set-up form and in the match menu."""

from enum import Enum, auto

from rich.cells import set_cell_size

from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.rules import STANDARD_RULES
from rummikub_tui.i18n.language import say
from rummikub_tui.ui.widgets.controls import Select
from rummikub_tui.ui.widgets.fields import NumberField
from rummikub_tui.words.levels import level_description, played_by

CLOCKS = (0, 15, 30, 45, 60, 90, 120, 180, 240, 300, 600)
LABEL_WIDTH = 30


class Occupant(Enum):
    """Who has a seat that no computer has."""

    NOBODY = auto()
    PERSON = auto()


class PlayedBy(Select[Occupant | Level]):
    """The choice of who plays a seat. Its list is wider than the field, and says what each level does."""

    DEFAULT_CSS = """
    PlayedBy { width: 32; }
    PlayedBy > SelectOverlay { width: 78; offset-x: -34; }
    """

    def __init__(self, value: Occupant | Level, *, may_be_empty: bool = False) -> None:
        labels: dict[Occupant | Level, str] = {Occupant.NOBODY: say("Nobody")} if may_be_empty else {}
        labels[Occupant.PERSON] = played_by(None)
        for level in Level:
            labels[level] = set_cell_size(played_by(level), LABEL_WIDTH) + level_description(level)
        super().__init__(labels, value)

    @property
    def computer(self) -> Level | None:
        return self.value if isinstance(self.value, Level) else None


def own_seconds(seconds: int | None, everyone: int = STANDARD_RULES.seconds) -> NumberField:
    """Return the field for a seat's own clock, which is empty while that is the same as everyone's."""
    # Translators: in an empty field for a player's seconds. At most 5 characters.
    return NumberField(seconds, CLOCKS, placeholder=say("same"), when_empty=everyone)
