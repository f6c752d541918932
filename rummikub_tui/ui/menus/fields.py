"""The fields of a form. Each is one row high, and leaves Up and Down to the screen."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import ClassVar, Generic, TypeVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.suggester import SuggestFromList
from textual.widgets import Checkbox, Input, Select

from rummikub_tui.engine.setup import LONGEST_NAME

Value = TypeVar("Value")

LONGEST_TEXT = 1000


class TextField(Input):
    def __init__(
        self, text: str = "", *, placeholder: str = "", limit: int = LONGEST_TEXT, id: str | None = None
    ) -> None:
        super().__init__(text, placeholder, compact=True, id=id)
        self.limit = limit
        self.cursor_blink = False

    def replace(self, text: str, start: int, end: int) -> None:
        """All typing and pasting comes through here. What is too long or could steer a terminal is left out."""
        harmless = "".join(
            " " if char.isspace() else char
            for char in text[:LONGEST_TEXT]
            if char.isspace() or unicodedata.category(char) not in ("Cc", "Cs")
        )
        super().replace(harmless[: max(0, self.limit - len(self.value) + abs(end - start))], start, end)

    def on_key(self, event: events.Key) -> None:
        # Textual drops what is not printable, but Persian and many emoji are spelled with these two.
        if event.character in ("\N{ZERO WIDTH NON-JOINER}", "\N{ZERO WIDTH JOINER}"):
            self.replace(event.character, *self.selection)


class NameField(TextField):
    def __init__(self, name: str = "", *, placeholder: str = "", id: str | None = None) -> None:
        super().__init__(name, placeholder=placeholder, limit=LONGEST_NAME, id=id)

    def complete_from(self, names: Iterable[str]) -> None:
        """The rest of a known name is offered, and Right takes it."""
        self.suggester = SuggestFromList(names, case_sensitive=False)


class NumberField(TextField):
    def __init__(self, number: int | None, *, placeholder: str = "", id: str | None = None) -> None:
        super().__init__("" if number is None else str(number), placeholder=placeholder, limit=4, id=id)
        self.restrict = "[0-9]*"

    @property
    def number(self) -> int | None:
        return int(self.value) if self.value else None


class Choice(Select[Value], Generic[Value], inherit_bindings=False):
    """One of a few values, from a list that drops down. `labels` has the text for each."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "show_overlay")]

    def __init__(self, labels: Mapping[Value, str | Content], value: Value, *, id: str | None = None) -> None:
        options = [(Content(text) if isinstance(text, str) else text, each) for each, text in labels.items()]
        super().__init__(options, value=value, allow_blank=False, compact=True, id=id)

    @property
    def chosen(self) -> Value:
        assert not isinstance(self.value, type(Select.NULL))
        return self.value


class Tick(Checkbox, inherit_css=False):
    """On or off. Textual's own box tells that by colour alone."""

    def __init__(self, text: str, on: bool, *, id: str | None = None) -> None:
        super().__init__(Content(text), on, id=id)

    def render(self) -> Content:
        return Content.assemble("[✓]" if self.value else "[ ]", " " if self.label else "", self.label)
