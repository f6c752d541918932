"""Delivers keys and clicks one at a time, in order.

Textual hands a key to whatever has the focus at that instant, while the key before may still be on its way
to moving the focus or changing the screen. Here each one waits until the one before has had its effect.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any

from textual.app import App
from textual.events import Event
from textual.widget import Widget

LONGEST_WAIT_SECONDS = 5


class InputQueue:
    """Hands events to `handle` one at a time, each when the app is idle."""

    def __init__(self, app: App[Any], handle: Callable[[Event], Awaitable[None]]) -> None:
        self._app, self._handle = app, handle
        self._events: asyncio.Queue[Event] = asyncio.Queue()
        self.unhandled = 0  # events that are waiting, or being handled

    def add(self, event: Event) -> None:
        self.unhandled += 1
        self._events.put_nowait(event)

    def app_is_busy(self) -> bool:
        """Return whether a message is still to be handled, or a widget still to be mounted."""
        screens = self._app.screen_stack[-2:]
        if self._app.message_queue_size or any(map(_is_busy, screens)):
            return True
        return bool(screens) and any(map(_is_busy, screens[-1].walk_children(Widget)))

    async def until_idle(self) -> None:
        give_up = time.monotonic() + LONGEST_WAIT_SECONDS
        while self._app.return_code is None and self.app_is_busy() and time.monotonic() < give_up:
            await asyncio.sleep(0)

    async def run(self) -> None:
        """Handle events for as long as the app runs."""
        while True:
            event = await self._events.get()
            await self.until_idle()
            if self._app.return_code is None:
                await self._handle(event)
            self.unhandled -= 1


def _is_busy(widget: Widget) -> bool:
    return bool(widget.message_queue_size) or not widget.is_mounted or widget.lock.is_locked
