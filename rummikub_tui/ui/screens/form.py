"""A menu with fields, and one button that takes what is in them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from textual import on
from textual.widget import Widget
from textual.widgets import Input

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.ui.screens.menu import MenuScreen
from rummikub_tui.ui.widgets.controls import Collapsible

Result = TypeVar("Result")


class FormScreen(MenuScreen[Result]):
    """A menu in which Enter leads from field to field. A refusal is told, and nothing typed is lost."""

    def submit(self) -> None:
        """Act on what is in the fields, or raise `BadInput` to refuse it."""
        raise NotImplementedError

    def field_after(self, field: Input) -> Widget | None:
        """Return the field that Enter leads to, or None to submit the form."""
        fields = [widget for widget in self.focus_chain if isinstance(widget, Input)]
        return next(iter(fields[fields.index(field) + 1 :]), None)

    @contextmanager
    def checking(self, field: Widget | None) -> Iterator[None]:
        """Move the focus to a field if the block raises `BadInput`."""
        try:
            yield
        except BadInput:
            if field:
                for node in field.ancestors:
                    if isinstance(node, Collapsible):
                        node.collapsed = False
                self.set_focus(field)
            raise

    def action_submit(self) -> None:
        with self.telling_errors():
            self.submit()

    @on(Input.Submitted)
    def _go_on(self, event: Input.Submitted) -> None:
        if following := self.field_after(event.input):
            self.set_focus(following)
        else:
            self.action_submit()
