"""The parts of a form: a line of text, a number and a choice."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from rich.cells import cell_len, set_cell_size
from textual.geometry import Offset, Region

from rummikub_tui.ui.scene import Scene
from rummikub_tui.ui.scenes.drawing.canvas import Canvas
from rummikub_tui.ui.scenes.drawing.controls import Button, Press, draw_button
from rummikub_tui.ui.scenes.drawing.palette import Paint

T = TypeVar("T")


class TextField:
    """Like a selected text, its content is replaced by the first thing typed after arriving."""

    def __init__(self, text: str = "", placeholder: str = "", limit: int = 1000) -> None:
        self.text, self.placeholder, self.limit = text, placeholder, limit
        self.caret: int | None = None  # None until the player starts to edit

    def insert(self, text: str) -> None:
        text = "".join(char if char.isprintable() else " " * char.isspace() for char in text[: self.limit])
        if self.caret is None:
            self.text, self.caret = "", 0
        text = text[: self.limit - len(self.text)]
        self.text = self.text[: self.caret] + text + self.text[self.caret :]
        self.caret += len(text)

    def key(self, key: str) -> bool:
        """Returns whether the key was used."""
        at = len(self.text) if self.caret is None else self.caret
        if len(key) == 1 or (key == "space" and self.caret is not None):
            self.insert(" " if key == "space" else key)
        elif key == "backspace":
            self.caret = max(0, at - 1)
            self.text = self.text[: self.caret] + self.text[at:]
        elif key == "delete":
            self.text, self.caret = self.text[:at] + self.text[at + 1 :], at
        elif key in ("home", "end"):
            self.caret = 0 if key == "home" else len(self.text)
        elif self.caret is not None and (
            (key == "left" and at > 0) or (key == "right" and at < len(self.text))
        ):
            self.caret = at + (1 if key == "right" else -1)
        else:
            return False
        return True

    def draw(self, canvas: Canvas, x: int, y: int, width: int) -> int:
        has_cursor = canvas.target(self, Region(x, y, width, 1))
        at = len(self.text) if self.caret is None else self.caret
        start = 0
        while has_cursor and cell_len(self.text[start:at]) > width - 3:
            start += 1
        shown = f"{self.text[start:at]}▏{self.text[at:]}" if has_cursor else self.text
        if not self.text:
            shown += self.placeholder
        left, right = "[]" if has_cursor else "▐▌"
        edge = (Paint.BLACK, Paint.GOLD) if has_cursor else (Paint.IVORY, None)
        canvas.put(x, y, left, *edge)
        canvas.put(
            x + 1, y, set_cell_size(shown, width - 2), Paint.BLACK if self.text else Paint.BLUE, Paint.IVORY
        )
        return canvas.put(x + width - 1, y, right, *edge)


class NumberField(TextField):
    """Typed, or stepped through the usual values with its two buttons."""

    def __init__(self, value: int | None, usual: Sequence[int | None], placeholder: str = "") -> None:
        super().__init__("" if value is None else str(value), placeholder, limit=3)
        self._usual = usual

    @property
    def value(self) -> int | None:
        return int(self.text) if self.text else None

    def insert(self, text: str) -> None:
        if digits := "".join(char for char in text if char in "0123456789"):
            super().insert(digits)

    def step(self, direction: int) -> None:
        def rank(value: int | None) -> int:
            return direction * (-1 if value is None else value)

        beyond = [value for value in self._usual if rank(value) > rank(self.value)]
        value = min(beyond, key=rank, default=self.value)
        self.text, self.caret = "" if value is None else str(value), None

    def draw(self, canvas: Canvas, x: int, y: int, width: int = 7) -> int:
        x = draw_button(canvas, x, y, Button("-", Press("step", (self, -1))))
        x = super().draw(canvas, x, y, width)
        return draw_button(canvas, x, y, Button("+", Press("step", (self, 1))))


class Choice(Generic[T]):
    """A button that goes round its options. A click on its left arrow goes back."""

    def __init__(self, options: dict[T, str], value: T) -> None:
        self._options, self.value = options, value

    def cycle(self, direction: int) -> None:
        values = list(self._options)
        self.value = values[(values.index(self.value) + direction) % len(values)]

    def draw(self, canvas: Canvas, x: int, y: int) -> int:
        label = self._options[self.value].center(max(map(len, self._options.values())))
        end = draw_button(canvas, x, y, Button(f"‹{label}›", Press("cycle", (self, 1))))
        canvas.target(Press("cycle", (self, -1)), Region(x, y, len("[‹"), 1), stop=False)
        return end


class Form(Scene):
    """Keys go to the field under the cursor first."""

    error = ""

    def key(self, key: str) -> None:
        before = self.cursor
        if key == "enter" and isinstance(before, TextField):
            self.leave(before)
        elif key == "escape" and isinstance(before, TextField) and before.caret is not None:
            before.caret = None  # it ends the editing; only a second one leaves the form
        elif not (isinstance(before, TextField) and before.key(key)):
            super().key(key)
        if isinstance(before, TextField) and self.cursor is not before:
            before.caret = None

    def leave(self, field: TextField) -> None:
        """Enter was pressed in a field."""
        self.do_move("tab")

    def paste(self, text: str) -> None:
        if isinstance(self.cursor, TextField):
            self.cursor.insert(text)

    def mouse_down(self, at: Offset) -> None:
        thing = self.thing_at(at)
        if isinstance(thing, TextField):
            thing.caret = len(thing.text) if thing is self.cursor else None
            self.cursor = thing
        else:
            super().mouse_down(at)

    def do_step(self, field: NumberField, direction: int) -> None:
        field.step(direction)

    def do_cycle(self, choice: Choice[object], direction: int) -> None:
        choice.cycle(direction)
        self.cursor = Press("cycle", (choice, 1))
