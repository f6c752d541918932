"""What all of the game's screens share: the felt's colours, the arrow keys, and asking yes or no."""

from collections.abc import Callable, Hashable
from typing import ClassVar, TypeVar

from textual import events, getters, on
from textual.binding import BindingType
from textual.geometry import Region
from textual.screen import Screen
from textual.widget import Widget

from rummikub_tui.i18n.catalogues import language_in_use
from rummikub_tui.i18n.language import Phrase
from rummikub_tui.ui import keys
from rummikub_tui.ui.base_app import BaseApp
from rummikub_tui.ui.drawing.room import WIDE_WINDOW, button_rows
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.screens.confirm import ConfirmScreen
from rummikub_tui.ui.widgets.arrows import neighbour

Result = TypeVar("Result")

TALL = 30  # the window's rows from which a menu's buttons are three rows high
BELOW_EVERYTHING = 10_000


class GameScreen(Screen[Result]):
    """The base of menus, pages and scenes.

    For its styles, a screen has the classes `-wide`, `-tall` and `-huge` as the window allows.
    """

    DEFAULT_CSS = """
    GameScreen {
        background: $game-felt !important;  /* over the terminal's own, which Textual would use */
        color: $game-text !important;
        overflow: hidden hidden;

        .scrolls { overflow-y: auto; }
        .scrolls, MenuList, NamesAndFigures, SelectOverlay {
            scrollbar-size-vertical: 1;
            scrollbar-color: $game-faint;
            scrollbar-color-hover: $game-gold;
            scrollbar-color-active: $game-gold;
            scrollbar-background: $game-bar;
            scrollbar-background-hover: $game-bar;
            scrollbar-background-active: $game-bar;
        }
        .faint { color: $game-faint; }
        .bad { color: $game-bad; }
        .centred { text-align: center; }
        .spaced { margin-bottom: 1; }
        .status-line { text-align: center; background: $game-bar; }
        .seat-1 { background: $game-seat-1; }
        .seat-2 { background: $game-seat-2; }
        .seat-3 { background: $game-seat-3; }
        .seat-4 { background: $game-seat-4; }
        .seat-5 { background: $game-seat-5; }
        .seat-6 { background: $game-seat-6; }
    }
    """
    # Translators: phrases in small letters say what a key does, in the help. At most 26 characters.
    BINDINGS: ClassVar[list[BindingType]] = [
        bind(keys.LEFT, "arrow(-1, 0)", Phrase("move the cursor"), Phrase("Arrows")),
        bind(keys.RIGHT, "arrow(1, 0)"),
        bind(keys.UP, "arrow(0, -1)"),
        bind(keys.DOWN, "arrow(0, 1)"),
        bind(keys.PAGE_UP, "page(-1)"),
        bind(keys.PAGE_DOWN, "page(1)"),
        bind(keys.QUIT, "app.quit", Phrase("save and quit")),
    ]
    ALLOW_SELECT = False
    REBUILD_ON_RESIZE: ClassVar[bool] = False  # for a screen whose `compose` looks at the window's size
    game: ClassVar = getters.app(BaseApp)

    def __init__(self) -> None:
        super().__init__()
        self._composed_for: Hashable = None

    # What a screen can use

    def confirm(self, question: str, on_yes: Callable[[], object], *, for_good: bool = False) -> None:
        """Ask a question, and call `on_yes` after a yes.

        The question about a loss `for_good` opens on No, where a held Enter does no harm.
        """

        def answered(yes: bool | None) -> None:
            if yes:
                on_yes()

        self.app.push_screen(ConfirmScreen(question, starts_on_no=for_good), answered)

    def rebuild(self) -> None:
        """Compose the screen afresh, and keep the focus on the widget with the same id."""
        self._composed_for = self._circumstances()
        self.call_next(self._rebuild)

    @property
    def is_in_front(self) -> bool:
        """Whether no other screen hides this one. The yes-or-no dialog hides nothing."""
        stack = [screen for screen in self.app.screen_stack if not isinstance(screen, ConfirmScreen)]
        return stack[-1:] == [self]

    # What a screen can override

    def fill(self) -> None:
        """Put into the widgets what can only be put there once they are mounted."""

    def tell(self, sentence: str, *, bad: bool = False) -> None:
        """Show a sentence on the status line, if the screen has one."""

    def before_input(self) -> None:
        """Let time pass, so that a key or click that comes too late finds that out."""

    def after_input(self) -> None:
        """Show what a key or click has changed, beyond what its widgets show by themselves."""

    def admits(self, event: events.Key | events.MouseDown | events.Paste) -> bool:
        """Return whether to handle a key, a click or a paste at all. The app asks before it sends one."""
        return True

    def save_and_close(self) -> None:
        """Save and close whatever is open, because the app is ending. It may be called more than once."""

    # The arrows and the page keys

    def action_arrow(self, dx: int, dy: int) -> None:
        """Move the focus. If there is no other row to go to, Up and Down scroll."""
        widgets = self.focus_chain
        places = [_unscrolled_place(widget) for widget in widgets]
        if dy and len({place.y for place in places}) < 2:
            for scroller in self.query(".scrolls"):
                scroller.scroll_relative(y=dy, animate=False)
        elif self.focused in widgets:
            self.set_focus(widgets[neighbour(places, widgets.index(self.focused), dx, dy, wrap=True)])
        else:
            self.focus_next()

    def action_page(self, step: int) -> None:
        for scroller in self.query(".scrolls"):
            scroller.scroll_relative(y=step * scroller.size.height, animate=False)

    # Following the window and the language

    def on_compose(self) -> None:
        self._composed_for = self._circumstances()
        self._follow_circumstances()  # Textual's own breakpoints would take hold only after a first frame

    def on_mount(self) -> None:
        self.fill()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # there is one theme, so styling every widget again would change nothing

    @on(events.Resize)
    @on(events.ScreenResume)
    def _follow_circumstances(self) -> None:
        window = self.app.size
        self.update_classes(
            {
                "-wide": window.width >= WIDE_WINDOW,
                "-tall": window.height >= TALL,
                "-huge": button_rows(window) > 1,
            }
        )
        if self._composed_for != self._circumstances():
            self.rebuild()

    def _circumstances(self) -> Hashable:
        """Return what `compose` depends on, besides the screen's own state."""
        return language_in_use(), self.REBUILD_ON_RESIZE and self.app.size

    async def _rebuild(self) -> None:
        focused = self.focused.id if self.focused else None
        await self.recompose()
        self.fill()
        selectors = filter(
            None, [focused and f"#{focused}", "*" if self.AUTO_FOCUS is None else self.AUTO_FOCUS]
        )
        wanted = (widget for selector in selectors for widget in self.query(selector))
        self.set_focus(next((widget for widget in wanted if widget in self.focus_chain), None))
        self.after_input()


def _unscrolled_place(widget: Widget) -> Region:
    """Return the cell at a widget's left edge as if nothing were scrolled, with a menu's buttons last."""
    nodes = [node for node in widget.ancestors_with_self if isinstance(node, Widget)]
    regions = [node.virtual_region for node in nodes[:-1]]
    y = sum(region.y for region in regions) + regions[0].height // 2
    below = BELOW_EVERYTHING * any(node.id == "buttons" for node in nodes)
    return Region(sum(region.x for region in regions), y + below, 1, 1)
