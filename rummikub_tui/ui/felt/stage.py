"""The screen of the felt. It keeps a stack of scenes, feeds the top one input and shows what it paints.

Changing scene is an ordinary function call, so no key can fall between two scenes and no frame
can mix them. That is what keeps a rack from ever being shown to the wrong player.
"""

import asyncio
from collections.abc import Callable, Hashable
from typing import Any, TypeVar
from weakref import WeakSet

from textual import events
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.timer import Timer

from rummikub_tui.i18n.language import say
from rummikub_tui.storage.settings import Settings
from rummikub_tui.ui import keys
from rummikub_tui.ui.base_app import GameScreen
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Theme
from rummikub_tui.ui.drawing.text import wrap
from rummikub_tui.ui.felt.help import HelpPage
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.requests import Request
from rummikub_tui.ui.terminal.characters import filters_for
from rummikub_tui.ui.terminal.key_events import keys_in

T = TypeVar("T")

SMALLEST = Size(80, 24)
TICK_SECONDS = 0.1
FRAME_SECONDS = 1 / 40
DOUBLE_CLICK_SECONDS = 0.5
LEFT_BUTTON, RIGHT_BUTTON = 1, 3


class Stage(GameScreen[None]):
    """It goes away when its last scene goes back."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.time = self.game.time
        self.at_exit, self.matches_left = self.game.at_exit, self.game.matches_left
        self.said_once = self.game.said_once
        self.scenes: list[Scene] = []
        self.open(scene)
        self._under_menu = False
        self._window = Size(0, 0)
        self._canvas = Canvas(0, 0, self.theme)
        self._frames: Timer | None = None
        self._seen: WeakSet[Scene] = WeakSet()
        self._in_sight: Scene | None = None
        self._moment: Hashable = None
        self._last_click: tuple[Scene, Offset, float] | None = None

    # What scenes may ask for

    @property
    def settings(self) -> Settings:
        return self.game.settings

    @property
    def theme(self) -> Theme:
        return self.game.felt_theme

    @property
    def motion(self) -> bool:
        return self.game.motion

    @property
    def by_mouse(self) -> bool:
        return self.game.by_mouse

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

    def leave(self, notice: str = "") -> None:
        """Close every scene, and have the menu that comes back tell the notice."""
        self.save_and_close()
        self.dismiss()
        if notice and isinstance(self.app.screen, GameScreen):
            self.app.screen.tell(notice, bad=True)

    def open_menu(self, request: Request, done: Callable[[Any], None] | None = None) -> None:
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
        self.open(HelpPage(self.scenes[-1]))

    def quit(self) -> None:
        self.app.exit()

    def ring(self) -> None:
        self.app.bell()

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
        self._frames = self.set_interval(FRAME_SECONDS, self.tick, pause=True)
        # After a suspend, time must pass before the old picture is drawn again: it may hold a rack.
        self.app.app_resume_signal.subscribe(self, lambda _: self.tick(), immediate=True)
        self._fit(self.app.size)  # now, or the first frame would be blank

    def on_unmount(self) -> None:
        self.save_and_close()

    def on_resize(self, event: events.Resize) -> None:
        self._fit(event.size)

    def on_key(self, event: events.Key) -> None:
        event.stop().prevent_default()
        for key in keys_in(event):
            if key in keys.QUIT and not self._in_sight and self.is_active:
                self.quit()
            else:
                self._press(key)

    def _press(self, key: str) -> None:
        self._send(lambda scene: scene.key(key))

    def on_paste(self, event: events.Paste) -> None:
        self._send(lambda scene: scene.paste(event.text))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == LEFT_BUTTON:
            self._send(lambda scene: self._click(scene, event.screen_offset))
        elif event.button == RIGHT_BUTTON:
            self._send(lambda scene: scene.right_click())

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self._send(lambda scene: scene.part.mouse_up(event.screen_offset))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._in_sight and self._in_sight.part.mouse_move(event.screen_offset):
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
        else:
            scene.double_click(at)

    # Output

    def render_line(self, y: int) -> Strip:
        return self._canvas.strip(y) if y < self._canvas.height else Strip.blank(0)

    def render_lines(self, crop: Region) -> list[Strip]:
        """The felt has no border or padding, so a whole frame can skip Textual's styling."""
        if crop.size != self._window:
            return super().render_lines(crop)
        strips = [self.render_line(y) for y in crop.line_range]
        for swap in filters_for(self.game.drawing):
            strips = [strip.apply_filter(swap, self.styles.background) for strip in strips]
        return strips

    def _fit(self, window: Size) -> None:
        if window != self._window:
            self._window = window
            self._repaint()

    def _repaint(self) -> None:
        if not self.scenes:
            return
        old, scene = self._canvas, self._settle()
        self._canvas = new = scene.frame(self._window, self.theme) if scene else self._empty_frame()
        if (old.size, old.theme) != (new.size, new.theme):
            self.refresh()
        elif changed := list(new.take_over(old)):
            self.refresh(*changed)
        if self._frames:
            self._frames.resume() if scene and scene.moving else self._frames.pause()

    def _empty_frame(self) -> Canvas:
        canvas = Canvas(*self._window, self.theme)
        if self.scenes and not self._under_menu:
            text = say(
                "Rummikub needs {needed}. This window is {size}. Make it larger to go on: the clock has"
                " stopped. {key} quits.",
                needed="{}x{}".format(*SMALLEST),
                size="{}x{}".format(*self._window),
                key=keys.QUIT[0],
            )
            lines = wrap(text, max(1, canvas.width - 2))
            for y, line in enumerate(lines, start=max(0, canvas.height - len(lines)) // 2):
                canvas.centre(y, line)
        return canvas

    def _settle(self) -> Scene | None:
        """Tell scenes that they came or went, until the top one no longer changes in response."""
        fits = self._window.width >= SMALLEST.width and self._window.height >= SMALLEST.height
        while True:
            top = self.scenes[-1] if fits and self.scenes and not self._under_menu else None
            if top is not self._in_sight:
                if self._in_sight:
                    self._in_sight.hidden()
                self._in_sight = top
                if top and top not in self._seen:
                    self._seen.add(top)
                    top.first_shown()
                if top:
                    top.shown()
            self._moment = top.tick() if top else None
            if top is None or (self.scenes[-1:] == [top] and not self._under_menu):
                return top
