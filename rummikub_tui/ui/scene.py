"""What every scene has in common: a key map, a cursor over its targets, and buttons."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Any, Protocol, TypeVar

from textual.geometry import Offset

from rummikub_tui.session.clock import Time
from rummikub_tui.storage.settings import Settings
from rummikub_tui.ui import keys
from rummikub_tui.ui.requests import MenuRequest
from rummikub_tui.ui.scenes.drawing.canvas import Canvas, Target
from rummikub_tui.ui.scenes.drawing.controls import Press

T = TypeVar("T")


class Host(Protocol):
    """What a scene may ask of the stage that it stands on."""

    time: Time
    parting_words: dict[str, str]  # printed by topic once the terminal is back to normal

    @property
    def settings(self) -> Settings: ...
    def open(self, scene: "Scene") -> None: ...
    def replace(self, scene: "Scene") -> None: ...
    def back(self) -> None: ...
    def open_menu(self, request: MenuRequest, done: Callable[[Any], None] | None = None) -> None: ...
    def show_help(self) -> None: ...
    def quit(self) -> None: ...
    def ring(self) -> None: ...
    def copy(self, text: str) -> None: ...
    def in_background(self, work: Callable[[], T], done: Callable[[T], None]) -> None: ...


class Scene(ABC):
    commands: tuple[keys.Command, ...] = keys.MENU
    shows_tiles = False  # whether help should explain the marks on tiles
    host: Host

    def __init__(self) -> None:
        self.cursor: Hashable = None
        self.targets: list[Target] = []
        self._was_shown = False

    @property
    def asks_to_confirm(self) -> bool:
        """Whether the next press would do something that cannot be taken back."""
        return False

    @abstractmethod
    def paint(self, canvas: Canvas) -> None: ...

    def render(self, width: int, height: int) -> Canvas:
        canvas = self._painted(width, height)
        stops = [target.thing for target in self.targets if target.stop]
        if stops and self.cursor not in stops:
            self.cursor = self.home_cursor(stops)
            canvas = self._painted(width, height)
        return canvas

    def home_cursor(self, stops: list[Hashable]) -> Hashable:
        return stops[0]

    def come_into_sight(self) -> None:
        if not self._was_shown:
            self._was_shown = True
            self.first_shown()
        self.shown()

    def first_shown(self) -> None:  # noqa: B027
        """Work that needs the host, and is to be done only once, begins here."""

    def shown(self) -> None:  # noqa: B027
        """The scene has come into sight."""

    def hidden(self) -> None:  # noqa: B027
        """Another scene, or a window that is too small, has taken it out of sight."""

    def close(self) -> None:  # noqa: B027
        """The scene is left for good, or the app is ending."""

    def tick(self) -> Hashable:
        """Let time pass. The scene is painted again whenever the returned value changes."""
        return None

    def command_for(self, key: str) -> keys.Command | None:
        return keys.command_for(key, self.commands)

    def key(self, key: str) -> None:
        if command := self.command_for(key):
            self.press(Press(command.action, (key.lower(),) if command.passes_key else ()))

    def paste(self, text: str) -> None:  # noqa: B027
        """Pasted text is never commands."""

    def mouse_down(self, at: Offset) -> None:
        thing = self.thing_at(at)
        if isinstance(thing, Press):
            self.cursor = thing
            self.press(thing)

    def stray_click(self) -> None:  # noqa: B027
        """The rest of a double click that was meant for the scene before."""

    def mouse_move(self, at: Offset) -> bool:
        """Returns whether there is something new to paint."""
        return False

    def mouse_up(self, at: Offset) -> None:  # noqa: B027
        """Only dragging needs this."""

    def scroll(self, rows: int) -> None:  # noqa: B027
        """The mouse wheel turned."""

    def thing_at(self, at: Offset) -> Hashable:
        return next((target.thing for target in reversed(self.targets) if target.region.contains(*at)), None)

    def press(self, press: Press) -> None:
        getattr(self, f"do_{press.action}")(*press.args)

    def do_choose(self) -> None:
        if isinstance(self.cursor, Press):
            self.press(self.cursor)

    def do_move(self, key: str) -> None:
        """Sideways follows reading order. Up and down go to the nearest thing in the next row. All wrap."""
        stops = sorted((t for t in self.targets if t.stop), key=lambda t: (t.region.y, t.region.x))
        here = next((index for index, target in enumerate(stops) if target.thing == self.cursor), None)
        if here is None:
            return
        step = -1 if key in ("left", "up", "shift+tab") else 1
        if key in ("up", "down"):
            rows, region = sorted({target.region.y for target in stops}), stops[here].region
            row = rows[(rows.index(region.y) + step) % len(rows)]
            in_row = (target for target in stops if target.region.y == row)
            self.cursor = min(
                in_row, key=lambda target: abs(target.region.center[0] - region.center[0])
            ).thing
        else:
            self.cursor = stops[(here + step) % len(stops)].thing

    def do_back(self) -> None:
        self.host.back()

    def do_help(self) -> None:
        self.host.show_help()

    def do_quit(self) -> None:
        self.host.quit()

    def _painted(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height, self.cursor)
        self.paint(canvas)
        self.targets = canvas.targets
        return canvas
