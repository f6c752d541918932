"""Fields for text, names and numbers. Each is one row high."""

import unicodedata
from collections.abc import Iterable, Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.suggester import SuggestFromList
from textual.widgets import Input

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.setup import LONGEST_NAME
from rummikub_tui.ui.widgets.controls import Button

LONGEST_TEXT = 1000


class TextField(Input, inherit_css=False):
    """One line of text, of at most `limit` characters."""

    DEFAULT_CSS = """
    TextField {
        width: 1fr;
        height: 1;
        padding: 0 1;
        overflow-x: auto;
        scrollbar-size-horizontal: 0;
        pointer: text;
        background: $game-field;
        color: $game-text;

        & > .input--placeholder, & > .input--suggestion { color: $game-faint; }
        & > .input--cursor { background: $game-black; color: $game-ivory; }
        & > .input--selection { background: $game-sky; color: $game-black; }
        &:focus { background: $game-ivory; color: $game-black; }
        &:focus > .input--placeholder, &:focus > .input--suggestion { color: $game-pencil; }
        &:nocolor { text-style: underline; }
        &:nocolor > .input--placeholder, &:nocolor > .input--suggestion { text-style: dim; }
        &:nocolor > .input--cursor, &:nocolor > .input--selection { text-style: reverse; }
    }
    """
    COMPONENT_CLASSES = Input.COMPONENT_CLASSES

    def __init__(
        self, text: str = "", *, placeholder: str = "", limit: int = LONGEST_TEXT, id: str | None = None
    ) -> None:
        super().__init__(text, placeholder, validate_on=(), id=id)
        self.limit = limit
        self.cursor_blink = False

    def replace(self, text: str, start: int, end: int) -> None:
        """Insert typed or pasted text, without control characters or what is beyond the limit."""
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
        self._known: list[str] = []

    def complete_from(self, names: Iterable[str]) -> None:
        """Offer the rest of any of these names as it is typed. Right takes the offer."""
        self._known = list(names)
        self.suggester = SuggestFromList(self._known, case_sensitive=False)

    @property
    def offers_more(self) -> bool:
        typed = self.value.casefold()
        offered = next((name for name in map(str.casefold, self._known) if name.startswith(typed)), typed)
        return bool(typed) and offered != typed


class NumberField(TextField):
    """A field for any whole number, in which plus and minus step through the usual ones.

    An empty field stands for `when_empty`: stepping starts from there, and empties the field on reaching it.
    """

    DEFAULT_CSS = "NumberField { width: 7; }"

    def __init__(
        self, number: int | None, usual: Sequence[int], *, placeholder: str = "", when_empty: int = -1
    ) -> None:
        super().__init__("" if number is None else str(number), placeholder=placeholder, limit=4)
        self._usual, self.when_empty = usual, when_empty

    @property
    def number(self) -> int | None:
        return int(self.value) if self.value else None

    @property
    def required(self) -> int:
        if self.number is None:
            raise BadInput("One of the numbers is empty. Type one in, or use - and +.")
        return self.number

    def replace(self, text: str, start: int, end: int) -> None:
        if text in ("+", "-"):
            self.step(1 if text == "+" else -1)
        elif not text or text.strip().isdecimal():
            super().replace(text.strip(), start, end)

    def on_click(self) -> None:
        self.select_all()

    def step(self, direction: int) -> None:
        now = self.when_empty if self.number is None else self.number
        stops = sorted(each for each in {*self._usual, self.when_empty} if each >= 0)
        further = [each for each in stops[::direction] if (each - now) * direction > 0]
        if further:
            self.value = "" if further[0] == self.when_empty else str(further[0])
        self.select_all()


class Stepper(HorizontalGroup):
    """A number between two buttons, for the mouse."""

    DEFAULT_CSS = "Stepper { width: auto; height: 1; }"

    def __init__(self, field: NumberField) -> None:
        super().__init__()
        self._field = field

    def compose(self) -> ComposeResult:
        less, more = Button("-", action="step(-1)"), Button("+", action="step(1)")
        less.can_focus = more.can_focus = False
        yield from (less, self._field, more)

    def action_step(self, direction: int) -> None:
        self.screen.set_focus(self._field)
        self._field.step(direction)
