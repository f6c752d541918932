"""Delivers keys and clicks one at a time, in order.

Textual hands a key to whatever has the focus at that instant, while the key before may still be on its way
to moving the focus or changing the screen. Here each one waits until the one before has had its effect.
"""

import asyncio
import time
from collections import deque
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
        self.waiting: deque[Event] = deque()

    def add(self, event: Event) -> None:
        self.waiting.append(event)
        if len(self.waiting) == 1:
            self._app.run_worker(self._feed(), group="input")

    def app_is_busy(self) -> bool:
        """Return whether a message is still to be handled, or a widget still to be mounted."""
        if self._app.message_queue_size:
            return True
        screens = self._app.screen_stack[-2:]
        widgets = [*screens, *screens[-1].walk_children(Widget)] if screens else []
        return any(w.message_queue_size or not w.is_mounted or w.lock.is_locked for w in widgets)

    async def until_idle(self) -> None:
        give_up = time.monotonic() + LONGEST_WAIT_SECONDS
        while self._app.return_code is None and self.app_is_busy() and time.monotonic() < give_up:
            await asyncio.sleep(0)

    async def _feed(self) -> None:
        while self.waiting:
            await self.until_idle()
            if self._app.return_code is None:
                await self._handle(self.waiting[0])
            self.waiting.popleft()
