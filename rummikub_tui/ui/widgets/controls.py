"""Textual's Button, Select, Checkbox and Collapsible, restyled under their own names.

Each is one row high, takes Space as well as Enter, and shows its label as text and never as markup, since a
label may be a player's name. With `inherit_css=False`, the styles here are the only ones that they have.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import ClassVar, TypeVar

from textual import events, widgets
from textual.binding import BindingType
from textual.content import Content
from textual.widget import Widget
from textual.widgets.button import ButtonVariant

from rummikub_tui.i18n.language import Phrase
from rummikub_tui.ui import keys
from rummikub_tui.ui.keys import bind

Value = TypeVar("Value")


class Button(widgets.Button, inherit_css=False):
    """A flat button. `key` only shows which key does the same: the screen binds that key itself.

    The variant "success" lights the natural thing to do next. The class "dim" marks a button that does
    not apply just now. Unlike a disabled one it can be pressed, so that the screen can say why.
    """

    DEFAULT_CSS = """
    Button {
        width: auto;
        height: auto;
        line-pad: 1;
        text-align: center;
        content-align-vertical: middle;
        text-wrap: nowrap;
        text-overflow: ellipsis;
        pointer: pointer;
        background: $game-button;
        color: $game-text;

        &.wide { width: 100%; margin-bottom: 1; text-wrap: wrap; }
        &.dim { color: $game-dim; }
        &.-primary { background: $game-ivory; color: $game-black; }
        &.-success { background: $game-good; color: $game-black; text-style: $game-strong; }
        &:hover { background: $game-sky; color: $game-black; }
        &:focus { background: $game-gold; color: $game-black; }
        &.dim:focus { background: $game-groove; color: $game-text; }
        &:nocolor { text-style: underline; }
        &:nocolor:focus, &.-success:nocolor { text-style: reverse; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        bind(keys.ENTER + keys.SPACE, "press", Phrase("press the button"), Phrase("Enter Space"))
    ]

    def __init__(
        self,
        label: str,
        variant: ButtonVariant = "default",
        *,
        action: str | None = None,
        key: keys.Keys = (),
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        hint = Content.assemble((keys.letter(key), "bold underline"), " ") if key else Content()
        super().__init__(hint + Content(label), variant, action=action, id=id, classes=classes)
        self.active_effect_duration = 0  # a button ignores presses while the effect lasts

    def watch_flat(self, flat: bool) -> None:
        """Do nothing. Textual would restyle each new button for one of its two looks, and neither is used."""

    def focus_on_click(self) -> bool:
        """Leave the focus where it is, so that a click does not change what Enter does."""
        return False

    def light(self, lit: bool, *, dim: bool = False) -> None:
        """Show whether this is the natural thing to do next, and whether it applies at all."""
        self.update_classes({"-success": lit, "dim": dim})


class Select(widgets.Select[Value], inherit_css=False):
    """One of a few values, from a list that drops down. `labels` has the text for each value.

    It posts `Changed` only for a real change, and not for the value that it starts with.
    """

    DEFAULT_CSS = """
    Select {
        width: 26;
        height: 1;

        & > SelectCurrent, & > SelectCurrent:ansi {
            height: 1;
            padding: 0 1;
            border: none;
            background: $game-button;
        }
        & > SelectCurrent Static#label { text-wrap: nowrap; text-overflow: clip; }
        & > SelectCurrent.-has-value Static#label, & > SelectCurrent .arrow { color: $game-text; }
        &:focus > SelectCurrent, &.-expanded > SelectCurrent { background: $game-gold; }
        &:focus > SelectCurrent.-has-value Static#label, &:focus > SelectCurrent .arrow,
        &.-expanded > SelectCurrent.-has-value Static#label, &.-expanded > SelectCurrent .arrow {
            color: $game-black;
        }
        &:nocolor Static { text-style: underline; }
        &:nocolor:focus Static { text-style: reverse; }
        .up-arrow, &.-expanded .down-arrow, & > SelectOverlay { display: none; }
        &.-expanded .up-arrow, &.-expanded > SelectOverlay { display: block; }

        & > SelectOverlay, & > SelectOverlay:focus, & > SelectOverlay:ansi {
            overlay: screen;
            constrain: inside inside;
            height: auto;
            max-height: 16;
            border: round $game-gold;
            background: $game-bar;
            background-tint: transparent;
            color: $game-text;
        }
        & > SelectOverlay > .option-list--option-hover { background: $game-button; }
        & > SelectOverlay:focus > .option-list--option-highlighted {
            background: $game-gold;
            color: $game-black;
            text-style: none;
        }
        & > SelectOverlay:nocolor:focus > .option-list--option-highlighted { text-style: bold underline; }
    }
    """
    # Up and Down lead to the next field, and do not open the list.
    BINDINGS: ClassVar[list[BindingType]] = [
        bind(keys.UP, "screen.arrow(0, -1)"),
        bind(keys.DOWN, "screen.arrow(0, 1)"),
    ]

    def __init__(self, labels: Mapping[Value, str], value: Value, *, id: str | None = None) -> None:
        options = [(Content(label), each) for each, label in labels.items()]
        super().__init__(options, value=value, allow_blank=False, type_to_search=False, id=id)
        self.set_reactive(Select.value, value)  # type: ignore[misc]

    @property
    def chosen(self) -> Value:
        """The value, which is never blank."""
        return self.value  # type: ignore[return-value]

    def on_mount(self) -> None:
        with self.prevent(self.Changed):
            self.mutate_reactive(Select.value)  # type: ignore[misc]  # shows its label

    def on_descendant_focus(self) -> None:
        if not self.expanded:  # the list closed when the window lost the focus, and is handed it back
            self.focus()

    def on_key(self, event: events.Key) -> None:
        """Choose with Space in the open list, and ignore letters: nobody who types there means q for Quit."""
        if self.expanded and event.is_printable:
            event.stop()
            if event.key in keys.SPACE:
                self.query_one(widgets.OptionList).action_select()


class Checkbox(widgets.Checkbox, inherit_css=False):
    """A box that shows a tick or nothing, where Textual's own differs by colour alone."""

    DEFAULT_CSS = """
    Checkbox {
        width: auto;
        height: 1;
        pointer: pointer;

        &:hover { color: $game-sky; }
        &:focus { background: $game-gold; color: $game-black; }
        &:nocolor:focus { text-style: reverse; }
    }
    """
    COMPONENT_CLASSES = widgets.Checkbox.COMPONENT_CLASSES | {"toggle--button", "toggle--label"}

    def render(self) -> Content:
        return Content(f"[{'✓' if self.value else ' '}] {self.label.plain}".rstrip())


class Collapsible(widgets.Collapsible, inherit_css=False):
    """What few people need. Its contents are made when it is first expanded, so that a form opens quickly."""

    DEFAULT_CSS = """
    Collapsible {
        height: auto;

        & > CollapsibleTitle { margin-bottom: 1; background: $game-button; color: $game-text; }
        & > CollapsibleTitle:hover { background: $game-sky; color: $game-black; }
        & > CollapsibleTitle:focus { background: $game-gold; color: $game-black; text-style: none; }
        & > CollapsibleTitle:nocolor:focus { text-style: reverse; }
        & > Contents { padding: 0; }
        &.-collapsed > Contents { display: none; }
        LabelledRow > .label { width: 48; padding-right: 2; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.SPACE, "expand_or_collapse")]

    def __init__(self, title: str, contents: Callable[[], Iterable[Widget]], collapsed: bool = True) -> None:
        self._make_contents = contents if collapsed else None
        super().__init__(
            *(() if collapsed else contents()),
            title=title,
            collapsed=collapsed,
            collapsed_symbol="▸",
            expanded_symbol="▾",
        )

    def watch_collapsed(self, collapsed: bool) -> None:
        if self._make_contents and not collapsed:
            self.query_one(self.Contents).mount_all(self._make_contents())
            self._make_contents = None

    def action_expand_or_collapse(self) -> None:
        self.collapsed = not self.collapsed
