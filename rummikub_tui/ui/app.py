"""The app: its first screens, and input on its way to the screen in front."""

from collections.abc import Callable
from typing import Any, ClassVar

from textual import events
from textual.await_complete import AwaitComplete
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Input

from rummikub_tui.session.clock import Time
from rummikub_tui.ui.base_app import BaseApp
from rummikub_tui.ui.menus.home.home_screen import HomeScreen
from rummikub_tui.ui.screens.base import GameScreen
from rummikub_tui.ui.terminal.input_queue import InputQueue
from rummikub_tui.ui.terminal.key_events import Keyboard, split_alt

MakeScreen = Callable[[], Screen[Any]]
INTERRUPT = "ctrl+c"


class RummikubApp(BaseApp):
    """Opens on the last of the screens given. Going back leads through the others, and then home."""

    TITLE = "Rummikub"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding(INTERRUPT, "quit", priority=True, show=False)]

    def __init__(self, *screens: MakeScreen, time: Time | None = None) -> None:
        super().__init__(time or Time())
        self._way_back = list(screens)
        self.input_queue = InputQueue(self, self._handle_input)
        self._keyboard = Keyboard()
        self._last_press: tuple[events.MouseDown, Screen[object], float] | None = None
        self._ignoring_click = False

    def on_mount(self) -> None:
        self.run_worker(self.input_queue.run, group="input")  # type: ignore[arg-type]
        self.call_later(self._open_next_screen)  # while the app mounts, Textual throws away what is drawn

    def pop_screen(self) -> AwaitComplete:
        popping = super().pop_screen()
        if len(self.screen_stack) == 1:  # only Textual's own blank screen is left
            self._open_next_screen()
        return popping

    def close_screens(self) -> None:
        for screen in reversed(self._game_screens()):
            screen.save_and_close()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self.input_queue.add(event)
        else:
            await super().on_event(event)

    async def _handle_input(self, event: events.Event) -> None:
        """Send on one event from the terminal, as the keys that the player meant by it."""
        if isinstance(event, events.MouseMove):
            await super().on_event(event)
        elif not isinstance(event, events.Key):
            await self._send(event)
        elif key := self._keyboard.read(event, in_form=(in_form := isinstance(self.focused, Input))):
            for each in [key] if in_form and key.key != f"alt+{INTERRUPT}" else split_alt(key):
                await self._send(each)

    async def _send(self, event: events.Event) -> None:
        """Give an event to the screen in front, and wait until it has had its effect."""
        in_front = self.screen
        for screen in self._game_screens():
            screen.before_input()  # first, so that a key that comes too late meets the cover
        if self.screen is not in_front:
            await self.input_queue.until_idle()
        if self.return_code is None and self._admits(event):
            await super().on_event(event)
            await self.input_queue.until_idle()
        if self.return_code is None:
            for screen in self._game_screens()[-1:]:
                screen.after_input()

    def _admits(self, event: events.Event) -> bool:
        if not isinstance(event, events.Key | events.MouseDown | events.Paste):
            return not (isinstance(event, events.MouseUp) and self._ignoring_click)
        self.by_mouse = isinstance(event, events.MouseDown)
        admitted = not isinstance(self.screen, GameScreen) or self.screen.admits(event)
        if isinstance(event, events.MouseDown):
            self._ignoring_click = self._was_meant_for_another_screen(event) or not admitted
            return not self._ignoring_click
        return admitted or (isinstance(event, events.Key) and event.key == INTERRUPT)

    def _was_meant_for_another_screen(self, press: events.MouseDown) -> bool:
        """Count a press, and return whether it ends a double click whose first half changed the screen."""
        now, is_repeat = self.time.steady(), False
        if self._last_press:
            first, screen, then = self._last_press
            is_quick = now - then < self.CLICK_CHAIN_TIME_THRESHOLD
            is_repeat = is_quick and (first.screen_offset, first.button) == (
                press.screen_offset,
                press.button,
            )
            if is_repeat and screen is not self.screen:
                return True
        self._last_press = (press, self.screen, now)
        self.presses_in_a_row = self.presses_in_a_row + 1 if is_repeat else 1
        return False

    def _game_screens(self) -> list[GameScreen[Any]]:
        return [screen for screen in self.screen_stack if isinstance(screen, GameScreen)]

    def _open_next_screen(self) -> None:
        self.push_screen(self._way_back.pop()() if self._way_back else HomeScreen())
