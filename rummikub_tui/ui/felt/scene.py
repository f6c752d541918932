"""A screen that lets time pass and paints tiles on a canvas. Its buttons are widgets on top of that."""

import asyncio
from collections.abc import Callable, Hashable
from typing import ClassVar, TypeVar

from textual import events, on
from textual.binding import BindingType
from textual.geometry import Size
from textual.timer import Timer

from rummikub_tui.i18n.language import Phrase, say
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.text import wrap
from rummikub_tui.ui.felt.cursor import Cursor
from rummikub_tui.ui.felt.felt import Felt
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.screens.base import GameScreen
from rummikub_tui.ui.screens.help import HelpScreen

T = TypeVar("T")

SMALLEST = Size(80, 24)
TICK_SECONDS = 0.1
FRAME_SECONDS = 1 / 40
LEFT_BUTTON, RIGHT_BUTTON = 1, 3  # of the mouse


class Scene(GameScreen[None]):
    """A screen that lets time pass, and paints a canvas behind its widgets.

    A subclass has `BINDINGS` and `compose` like any screen, and paints what lies behind them in `paint`.
    It is painted again after every key and click, and whenever `tick` returns something new.
    """

    DEFAULT_CSS = """
    Scene {
        layers: felt default;

        &.-too-small > * { visibility: hidden; }
        &.-too-small > Felt { visibility: visible; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.HELP, "help", Phrase("this help"))]
    BLANK = True  # the felt hides the screen's own background, which then need not be drawn

    shows_tiles = False  # whether the help explains the marks on tiles
    takes_tile_names = False  # whether it explains how to type them

    def __init__(self) -> None:
        super().__init__()
        self.cursor = Cursor()
        self._felt = Felt()
        self._window = Size(0, 0)
        self._frames: Timer | None = None
        self._moment: Hashable = None  # what `tick` returned for the frame on the screen
        self._in_sight = self._is_over = self._is_closed = False

    # What a scene can override

    def tick(self) -> Hashable:
        """Let time pass, and return whatever changes the picture by itself, such as the seconds left."""
        return None

    @property
    def moving(self) -> bool:
        """Whether something is in motion, so that `tick` is to be called for every frame."""
        return False

    def lay_out(self, window: Size) -> None:
        """Work out where things lie, so that `paint` need change nothing."""

    def paint(self, canvas: Canvas) -> None:
        """Paint what lies behind the widgets."""

    def update_widgets(self) -> None:
        """Bring the buttons and other widgets up to date. It is called for every frame."""

    def shown(self) -> None:
        """Start clocks, because the scene has come into sight."""

    def hidden(self) -> None:
        """Stop clocks, because another screen or a window that is too small has hidden the scene."""

    def close(self) -> None:
        """Save what must be saved, because the scene is left or the app is ending. `replace` does not."""

    # What a scene can use

    def replace(self, scene: GameScreen[None]) -> None:
        """Put another scene in this one's place.

        From this call on, no key reaches this scene and no frame shows it. That is what keeps a rack from
        ever being shown to the wrong player.
        """
        self._end()
        self.app.switch_screen(scene)

    def leave(self, notice: str = "") -> None:
        """Close the scene and go back. The screen that comes back tells the notice."""
        self._end()
        self.save_and_close()
        self.app.pop_screen()
        if notice and isinstance(self.app.screen, GameScreen):
            self.app.screen.tell(notice, bad=True)

    def in_background(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        """Run `work` in a thread and hand its result to `done`, unless the scene has been closed by then."""
        app = self.app

        async def run() -> None:
            result = await asyncio.to_thread(work)
            if not self._is_closed:
                done(result)
                for screen in app.screen_stack:
                    if isinstance(screen, Scene):
                        screen.repaint()

        app.run_worker(run)  # type: ignore[arg-type]  # the app's, so that it outlives `replace`

    def repaint(self) -> None:
        """Let time pass, and show a new frame."""
        if not self._frames or self._is_over:
            return
        self._set_in_sight(self._fits and self.is_in_front)
        self._moment = self.tick() if self._in_sight else None
        if self._is_over:
            return
        self._felt.show(self.frame(self._window) if self._in_sight else self._empty_frame())
        if self._in_sight and not self.lock.is_locked:  # it is locked while it is being rebuilt
            self.update_widgets()
        self._frames.resume() if self._in_sight and self.moving else self._frames.pause()

    def frame(self, window: Size) -> Canvas:
        """Return the scene's picture on a new canvas."""
        self.lay_out(window)
        canvas = Canvas(*window, self.game.felt_theme, self.cursor.on if self.cursor.visible else None)
        self.paint(canvas)
        self.cursor.targets = canvas.targets
        return canvas

    def action_back(self) -> None:
        self.leave()

    def action_help(self) -> None:
        bindings = [active.binding for active in self.active_bindings.values()]
        self.app.push_screen(
            HelpScreen(bindings, explains_tiles=self.shows_tiles, can_type=self.takes_tile_names)
        )

    # What the app and Textual call

    def before_input(self) -> None:
        self._let_time_pass()

    def after_input(self) -> None:
        self.repaint()

    def admits(self, event: events.Key | events.MouseDown | events.Paste) -> bool:
        return self._fits or (isinstance(event, events.Key) and event.key.lower() in keys.QUIT)

    def save_and_close(self) -> None:
        if not self._is_closed:
            self._is_over = self._is_closed = True
            self.close()

    def on_mount(self) -> None:
        self.mount(self._felt)
        self.set_interval(TICK_SECONDS, self._let_time_pass)
        self._frames = self.set_interval(FRAME_SECONDS, self._let_time_pass, pause=True)
        # After a suspend, time must pass before the old picture is drawn again: it may hold a rack.
        self.app.app_resume_signal.subscribe(self, lambda _: self._let_time_pass(), immediate=True)
        self._fit_window()  # now, or the first frame would be blank

    async def recompose(self) -> None:
        await super().recompose()
        self._felt = Felt()
        await self.mount(self._felt)

    def on_unmount(self) -> None:
        self.app.app_resume_signal.unsubscribe(self)
        if not self._is_over:
            self.save_and_close()

    def on_screen_suspend(self) -> None:
        self.repaint()

    @on(events.Resize)
    @on(events.ScreenResume)
    def _fit_window(self) -> None:
        if self._window != self.app.size or not self._in_sight:
            self._window = self.app.size
            self.set_class(not self._fits, "-too-small")
            self.repaint()

    @property
    def _fits(self) -> bool:
        return self._window.width >= SMALLEST.width and self._window.height >= SMALLEST.height

    def _let_time_pass(self) -> None:
        if self._in_sight and not self._is_over and (not self.is_in_front or self.tick() != self._moment):
            self.repaint()

    def _set_in_sight(self, in_sight: bool) -> None:
        if in_sight != self._in_sight:
            self._in_sight = in_sight
            self.shown() if in_sight else self.hidden()

    def _end(self) -> None:
        """Stop for good, and take away a question that is still open."""
        self._is_over = True
        self._set_in_sight(False)
        if self.app.screen is not self:
            self.app.pop_screen()

    def _empty_frame(self) -> Canvas:
        canvas = Canvas(*self._window, self.game.felt_theme)
        if not self._fits:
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
