"""The screen of the felt. It keeps a stack of scenes, feeds the top one input and shows what it paints.

Changing scene is an ordinary function call, so no key can fall between two scenes and no frame
can mix them. That is what keeps a rack from ever being shown to the wrong player.
"""

import asyncio
from collections.abc import Callable, Hashable
from operator import methodcaller
from typing import Any, TypeVar

from textual import events
from textual.geometry import Offset, Size
from textual.strip import Strip

from rummikub_tui.storage.settings import Settings
from rummikub_tui.ui.base_app import GameScreen
from rummikub_tui.ui.felt.key_events import keys_in
from rummikub_tui.ui.requests import MenuRequest
from rummikub_tui.ui.scene import Scene
from rummikub_tui.ui.scenes.drawing.canvas import Canvas, wrap
from rummikub_tui.ui.scenes.help import HelpScene

T = TypeVar("T")

SMALLEST = Size(80, 24)
TICK_SECONDS = 0.1
DOUBLE_CLICK_SECONDS = 0.5
LEFT_BUTTON = 1


class Stage(GameScreen[None]):
    """It goes away when its last scene goes back."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.time = self.game.time
        self.parting_words = self.game.parting_words
        self.scenes: list[Scene] = []
        self.open(scene)
        self._depth = self.game.depth
        self._under_menu = False
        self._window = Size(0, 0)
        self._canvas = Canvas(0, 0)
        self._in_sight: Scene | None = None
        self._moment: Hashable = None
        self._last_click: tuple[Scene, Offset, float] | None = None

    # What scenes may ask for

    @property
    def settings(self) -> Settings:
        return self.game.settings

    def open(self, scene: Scene) -> None:
        scene.host = self
        self.scenes.append(scene)

    def replace(self, scene: Scene) -> None:
        self.scenes.pop()
        self.open(scene)

    def back(self) -> None:
        self.scenes.pop().close()
        if not self.scenes:
            self._in_sight = None
            self.dismiss()

    def open_menu(self, request: MenuRequest, done: Callable[[Any], None] | None = None) -> None:
        """The scene is hidden until the menu closes. `done` gets its result: None if there is none."""

        def come_back(result: object) -> None:
            self._under_menu = False
            if done and self.scenes:
                done(result)
            self._fit(self.app.size)
            self._repaint()

        self._under_menu = True
        self._repaint()
        self.game.open_menu(request, come_back)

    def show_help(self) -> None:
        self.open(HelpScene(self.scenes[-1]))

    def quit(self) -> None:
        self.save_and_close()
        self.app.exit()

    def ring(self) -> None:
        self.app.bell()

    def copy(self, text: str) -> None:
        self.app.copy_to_clipboard(text)

    def in_background(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        async def run() -> None:
            result = await asyncio.to_thread(work)
            if self.scenes:
                done(result)
                self._repaint()

        self.run_worker(run)  # type: ignore[arg-type]

    def save_and_close(self) -> None:
        while self.scenes:
            self.scenes.pop().close()
        self._in_sight = None

    # Input

    def on_mount(self) -> None:
        self.set_interval(TICK_SECONDS, self.tick)
        self._fit(self.app.size)  # now, or the first frame would be blank

    def on_resize(self, event: events.Resize) -> None:
        self._fit(event.size)

    def on_key(self, event: events.Key) -> None:
        event.stop().prevent_default()
        for key in keys_in(event):
            if key == "q" and not self._in_sight and self.is_active:
                self.quit()
            else:
                self._send(methodcaller("key", key))

    def on_paste(self, event: events.Paste) -> None:
        self._send(lambda scene: scene.paste(event.text))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == LEFT_BUTTON:
            self._send(lambda scene: self._click(scene, event.screen_offset))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self._send(lambda scene: scene.mouse_up(event.screen_offset))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._in_sight and self._in_sight.mouse_move(event.screen_offset):
            self._repaint()

    def on_mouse_scroll_down(self) -> None:
        self._send(lambda scene: scene.scroll(1))

    def on_mouse_scroll_up(self) -> None:
        self._send(lambda scene: scene.scroll(-1))

    def tick(self) -> None:
        scene = self._in_sight
        if scene and (scene.tick() != self._moment or self.scenes[-1:] != [scene]):
            self._repaint()

    def _send(self, deliver: Callable[[Scene], None]) -> None:
        self.tick()  # first, so that a key that comes too late meets the cover
        if self._in_sight:
            deliver(self._in_sight)
            self._repaint()

    def _click(self, scene: Scene, at: Offset) -> None:
        """The second half of a double click must not press whatever the first half has brought up."""
        last, now = self._last_click, self.time.steady()
        self._last_click = (scene, at, now)
        if not (last and last[1] == at and now - last[2] < DOUBLE_CLICK_SECONDS):
            scene.mouse_down(at)
        elif last[0] is not scene:
            scene.stray_click()
        elif not scene.asks_to_confirm:
            scene.mouse_down(at)

    # Output

    def render_line(self, y: int) -> Strip:
        return self._canvas.strip(y, self._depth) if y < self._canvas.height else Strip.blank(0)

    def _fit(self, window: Size) -> None:
        if window != self._window:
            self._window = window
            self._repaint()

    def _repaint(self) -> None:
        if not self.scenes:
            return
        old, (width, height) = self._canvas, self._window
        scene = self._settle()
        blank = Canvas if self._under_menu or not self.scenes else _too_small
        self._canvas = new = scene.render(width, height) if scene else blank(width, height)
        if (old.width, old.height) != (width, height):
            self.refresh()
        elif changed := list(new.differences(old)):
            self.refresh(*changed)

    def _settle(self) -> Scene | None:
        """Tell scenes that they came or went, until the top one is content to stay."""
        fits = self._window.width >= SMALLEST.width and self._window.height >= SMALLEST.height
        while True:
            top = self.scenes[-1] if fits and self.scenes and not self._under_menu else None
            if top is not self._in_sight:
                if self._in_sight:
                    self._in_sight.hidden()
                self._in_sight = top
                if top:
                    top.come_into_sight()
            self._moment = top.tick() if top else None
            if top is None or (self.scenes[-1:] == [top] and not self._under_menu):
                return top


def _too_small(width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    needed = f"Rummikub needs {SMALLEST.width}x{SMALLEST.height}. This window is {width}x{height}."
    lines = wrap(f"{needed} Make it larger to go on: the clock has stopped. q quits.", max(1, width - 2))
    for row, line in enumerate(lines):
        canvas.centre(max(0, height - len(lines)) // 2 + row, line)
    return canvas
