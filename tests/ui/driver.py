"""Plays the real app through Textual's Pilot, seeing only what is on the screen."""

import asyncio
import re
from contextlib import asynccontextmanager
from dataclasses import replace

from rich.cells import cell_len
from textual.events import Key, MouseDown, MouseMove, MouseUp
from textual.geometry import Offset
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from rummikub_tui.engine.notation import format_table
from rummikub_tui.session.phases import Cover
from rummikub_tui.session.turn.pieces import Piece
from rummikub_tui.ui.app import RummikubApp
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.match.flow import _Flow, match_scene
from rummikub_tui.ui.match.phone_link import PhoneLink
from rummikub_tui.ui.screens.confirm import ConfirmScreen
from rummikub_tui.ui.widgets.controls import Button
from tests.support import QUICK_DEAL, FakeTime, file_at, new_file
from tests.ui.speedups import LazyDrawing, reuse_parsed_styles

NAMED_KEYS = {"Enter", "Space", "Tab", "Escape", "Backspace", "Left", "Right", "Up", "Down", "Home", "End"}
NAMED_KEYS |= {"PageUp", "PageDown"}
SIGN_KEYS = {"space": ("space", " "), "?": ("question_mark", "?"), "=": ("equals_sign", "=")}
TILE_NAME = re.compile(r"(?<![A-Za-z0-9])[kbyrsg](?:1[0-3]|[1-9])(?![0-9])")


def strips_of(screens):
    """The top screen's rows as they show: each widget's own, laid over one another from the back."""
    screen = screens[-1]
    rows = (
        strips_of(screens[:-1]) if screen.is_modal else [Strip.blank(screen.size.width)] * screen.size.height
    )
    widgets = [each for each in screen.walk_children(Widget, with_self=not screen.is_modal) if each.visible]
    bars = [widget.vertical_scrollbar for widget in widgets if widget.show_vertical_scrollbar]
    placed = [(screen.find_widget(widget), widget) for widget in widgets + bars if widget.region]
    for place, widget in sorted(placed, key=lambda pair: pair[0].order):
        seen = place.visible_region
        if seen:
            for y, strip in zip(
                seen.line_range, widget.render_lines(seen.translate(-place.region.offset)), strict=True
            ):
                if seen.width < screen.size.width:
                    strip = Strip.join([rows[y].crop(0, seen.x), strip, rows[y].crop(seen.right)])
                rows[y] = strip
    return rows


class Driver:
    names_on = True  # so that tests can read tiles as text. Snapshots turn it off

    def __init__(self, pilot, time, drawing=None):
        self._drawing = drawing or LazyDrawing()
        self.pilot, self.app, self.time = pilot, pilot.app, time
        self._strips = None

    @property
    def is_asking(self):
        return isinstance(self.app.screen, ConfirmScreen)

    @property
    def scene(self):
        """The topmost scene, even if a menu lies over it."""
        return next((screen for screen in reversed(self.app.screen_stack) if isinstance(screen, Scene)), None)

    @property
    def strips(self):
        """What is on the screen. It is put together once after each `settle`."""
        with self._drawing.wanted():
            self._strips = self._strips or strips_of(self.app.screen_stack)
        return self._strips

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.lines)

    @property
    def widths(self):
        return set(map(cell_len, self.lines))

    @property
    def tiles_in_sight(self):
        return TILE_NAME.findall(self.text)

    @property
    def draft(self):
        return self.scene.board.editor.draft

    @property
    def table(self):
        return format_table(self.draft.table)

    @property
    def buttons(self):
        """Where each button in sight lies, by its label."""
        return {
            str(each.label): each.region
            for each in self.app.screen.query(Button)
            if each.visible and each.region
        }

    def region_of(self, thing):
        """Where a target on the canvas lies, or a widget that is named like "#draw"."""
        if isinstance(thing, str):
            return self.app.screen.query_one(thing).region
        return next(target.region for target in self.scene.cursor.targets if target.thing == thing)

    async def keys(self, script):
        """Words such as Enter and ctrl+c are keys. Other words are typed letter by letter.

        One frame is drawn, at the end. So an arrow into a menu that has been rebuilt needs a call of its own.
        """
        with self.app.batch_update():
            for word in script.split():
                for key in [word.lower()] if word in NAMED_KEYS or "+" in word else word:
                    # The pilot's own way sleeps twice for every key.
                    self.app.post_message(Key(*SIGN_KEYS.get(key, (key, key if len(key) == 1 else None))))
                    await self._until_idle()
        await self.settle()

    async def keys_until(self, text, script, most=40):
        for _ in range(most):
            if text in self.text:
                return
            await self.keys(script)
        raise AssertionError(f"{text!r} never came:\n{self.text}")

    async def settle(self):
        """Wait until every message is handled and the frame is drawn, without the sleeps of `pilot.pause`."""
        self._strips = None
        async with asyncio.timeout(60):
            screen, is_drawn = None, asyncio.Event()
            while self.app.return_code is None:
                if self._is_busy() or screen is not self.app.screen:
                    await self._until_idle()
                    screen, is_drawn = self.app.screen, asyncio.Event()
                    screen.call_after_refresh(is_drawn.set)
                    await self.app.input_queue.until_idle()
                elif is_drawn.is_set():
                    return
                else:
                    await asyncio.sleep(0)

    async def _until_idle(self):
        with self.app.batch_update():  # one layout at the end, and none for each step on the way
            while self.app.return_code is None and self._is_busy():
                await asyncio.sleep(0.001 if self._is_working() else 0)

    def _is_working(self):
        return any(not worker.is_finished for worker in self.app.workers if worker.group != "input")

    def _is_busy(self):
        queue = self.app.input_queue
        return queue.unhandled or self._is_working() or queue.app_is_busy()

    async def wait(self, seconds):
        with self.app.batch_update():
            while seconds > 0:
                self.time.now += min(seconds, 0.5)
                seconds -= 0.5
                if self.scene:
                    self.scene.before_input()
                    await self.app.input_queue.until_idle()
        await self.settle()

    async def resize(self, width, height):
        if self.app.size != (width, height):
            await self.pilot.resize_terminal(width, height)
        while self.app.return_code is None and self.app.screen.outer_size != (width, height):
            await asyncio.sleep(0.001)  # Textual waits a moment for further resizes
        await self.settle()

    async def lift(self):
        await self.wait(1)
        await self.keys("Space")

    def find_all(self, text):
        """The screen positions of some text, in reading order. A tile's name matches only whole."""
        pattern = re.escape(text) + ("(?![0-9])" if text[-1].isdigit() else "")
        pattern = r"(?<![a-z])j(?![a-z])" if text == "j" else pattern
        rows = enumerate(self.lines)
        found = [(cell_len(line[: hit.start()]), y) for y, line in rows for hit in re.finditer(pattern, line)]
        assert found, f"{text!r} is not on the screen:\n{self.text}"
        return found

    def find(self, text, nth=0):
        return self.find_all(text)[nth]

    def spot_after(self, tile, nth=0):
        """The felt just after the set that holds this tile."""
        piece = self.scene.cursor.thing_at(Offset(*self.tile(tile, nth)))
        index = next(index for index, pieces in enumerate(self.draft.sets) if piece in pieces)
        return self.region_of(self.draft.sets[index][-1]).right, self.tile(tile, nth)[1]

    def tile(self, name, nth=0):
        """The middle of a tile that can be picked, with names on or off. Copies count in reading order."""
        pieces = (target for target in self.scene.cursor.targets if isinstance(target.thing, Piece))
        faces = [target.region for target in pieces if str(target.thing.tile) == name]
        assert faces, f"{name} cannot be picked:\n{self.text}"
        face = sorted(faces, key=lambda face: (face.y, face.x))[nth]
        return face.x + face.width // 2, face.y + face.height // 2

    async def mouse(self, kind, at, button=1):
        """Through the app, as from a terminal. The pilot's own clicks go straight to the screen."""
        await self._gesture([(kind, at)], button)

    async def _gesture(self, steps, button=1):
        # Textual finds a list's row by the style under the pointer, so it must be allowed to draw.
        with self.app.batch_update(), self._drawing.wanted():
            for kind, (x, y) in steps:
                self.app.post_message(kind(None, x, y, 0, 0, button, False, False, False, x, y))
                await self._until_idle()
        await self.settle()

    async def click(self, what, nth=0, times=1, button=1):
        self.time.now += 0.6
        at = self.find(what, nth) if isinstance(what, str) else what
        for _ in range(times):
            await self._gesture([(MouseDown, at), (MouseUp, at)], button)

    async def drag(self, start, end):
        self.time.now += 0.6
        await self._gesture([(MouseDown, start), (MouseMove, end), (MouseUp, end)])


@asynccontextmanager
async def running(place, size=(80, 24), time=None, motion=False, names=True, by_mouse=True):
    """The app, opened on a screen or on what makes one. `names=False` leaves the settings alone."""
    time = time or FakeTime()
    app = RummikubApp((lambda: place) if isinstance(place, Screen) else place, time=time.source)
    if names and Driver.names_on:
        app.settings = replace(app.settings, tile_names=True)
    app.by_mouse = by_mouse
    reuse_parsed_styles(app)
    app.animation_level = "full" if motion else "none"
    drawing = LazyDrawing()
    with drawing.patch:
        async with app.run_test(size=size) as pilot:
            driver = Driver(pilot, time, drawing)
            await driver.settle()
            yield driver


def playing(file, size=(80, 24), motion=False, names=True):
    time = FakeTime()
    return running(match_scene(file, time.source), size, time, motion, names)


@asynccontextmanager
async def in_turn(file, size=(80, 24), motion=False, names=True):
    """The app in a turn. Its cover is lifted beforehand, which saves each test the opening of a screen."""
    time = FakeTime()
    flow = _Flow(file, time.source, PhoneLink())
    time.now += 1
    if isinstance(cover := flow._session.phase, Cover):
        cover.lift()
    async with running(flow.scene, size, time, motion, names, by_mouse=False) as driver:
        yield driver


def at_turn(table, rack, opened=True, size=(80, 24), motion=False, names=True, **options):
    return in_turn(file_at(table, rack, opened, **options), size, motion, names)


def quick_match(*names, size=(80, 24), motion=False, **options):
    """The app at the first cover of a match in which the first seat can go out at once."""
    return playing(new_file(*names, deals=[QUICK_DEAL] * 3, **options), size, motion)


def quick_turn(*names, size=(80, 24), motion=False, **options):
    """The app in the first turn of that match."""
    return in_turn(new_file(*names, deals=[QUICK_DEAL] * 3, **options), size, motion)
