"""Any position as an exercise: from a real table, or from a friend. Tiles show as they are typed."""

from contextlib import suppress

from textual import events, on
from textual.app import ComposeResult
from textual.widget import Widget
from textual.widgets import Input

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.notation import parse_table
from rummikub_tui.engine.notation.scanning import ambiguous_comments
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import Rules, rules_for
from rummikub_tui.engine.tiles import Table, tiles_on
from rummikub_tui.i18n.language import say
from rummikub_tui.i18n.tiles import in_own_letters
from rummikub_tui.puzzles.offers import require_rack
from rummikub_tui.session.positions import read_position
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.tile_sizes import SIZES, TileSize
from rummikub_tui.ui.drawing.tiles import draw_tile
from rummikub_tui.ui.menus.rule_fields import RuleRow, rules_in
from rummikub_tui.ui.practice.position import position_scene
from rummikub_tui.ui.screens.form import FormScreen
from rummikub_tui.ui.widgets.basics import LabelledRow, Picture
from rummikub_tui.ui.widgets.controls import Button, Checkbox, Collapsible
from rummikub_tui.ui.widgets.fields import TextField
from rummikub_tui.words.notation import vocabulary

BETWEEN_SETS = 3
UNFINISHED_CHARACTERS = 12  # at the end of a field, which may be a word still being typed


class TilesField(TextField):
    def __init__(self, example: str) -> None:
        super().__init__(placeholder=in_own_letters(example))

    def on_paste(self, event: events.Paste) -> None:
        """Paste each line as a set. A comment is dropped, unless it may be tiles and so is to be refused."""
        event.stop().prevent_default()
        lines = (
            (line if ambiguous_comments(line, vocabulary()) else line.partition("#")[0]).strip()
            for line in event.text.splitlines()
        )
        self.replace(" | ".join(filter(None, lines)), *self.selection)

    @property
    def so_far(self) -> Table:
        for length in range(len(self.value), max(0, len(self.value) - UNFINISHED_CHARACTERS), -1):
            with suppress(BadInput):
                return parse_table(self.value[:length], vocabulary())
        return ()


class PositionScreen(FormScreen[None]):
    DEFAULT_CSS = """
    PositionScreen {
        #body > LabelledRow > .label { width: 8; color: $game-gold; text-style: bold; }
        #table { height: 4; margin: 0 0 1 8; }
        #rack { height: 3; margin: 0 0 1 8; }
        &.-tall #table { height: 5; }
        &.-tall #rack { height: 4; }
    }
    """

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self.table, self.rack = TilesField("k3 k4 k5 | k12 b12 y12 r12"), TilesField("k1 k2 k6 j")
        self.opened = Checkbox(say("The first meld has been made"), True)
        self._house_rules = [RuleRow(rule, rules) for rule in rules_for("practice")]
        self._sets: Table = ()
        self._rack: Table = ()

    def heading(self) -> str:
        return say("Set up a position")

    def guide(self) -> str:
        return say(
            "Type k for black, b blue, y yellow, r red, j a joker, and | between sets. "
            "k1-3 is short for k1 k2 k3, and kbr12 for k12 b12 r12."
        )

    def compose_body(self) -> ComposeResult:
        yield LabelledRow(say("Table"), self.table)
        yield Picture(lambda canvas: _draw_sets(canvas, self._sets), id="table")
        yield LabelledRow(say("Rack"), self.rack)
        yield Picture(lambda canvas: _draw_sets(canvas, self._rack), id="rack")
        yield LabelledRow("", self.opened)
        yield Collapsible(say("House rules"), lambda: self._house_rules)

    def compose_buttons(self) -> ComposeResult:
        yield Button(say("Start"), "primary", action="screen.submit")
        yield self.back_button()

    def field_after(self, field: Input) -> Widget | None:
        return self.rack if field is self.table else None

    @on(TextField.Changed)
    def _draw_what_is_typed(self) -> None:
        self._sets, self._rack = self.table.so_far, (tiles_on(self.rack.so_far),)
        with suppress(BadInput):
            self._sets = self._read().table  # a table without borders comes back arranged
        for picture in self.query(Picture):
            picture.repaint()
        self.show_status()

    def _read(self) -> Position:
        return read_position(self.table.value, self.rack.value, self.opened.value, vocabulary())

    def submit(self) -> None:
        position = self._read()
        require_rack(position)
        self.app.push_screen(position_scene(position, rules_in(self._house_rules, self, self._rules)))


def _draw_sets(canvas: Canvas, sets: Table) -> None:
    """Draw the sets with the largest tiles that fit."""
    for size in SIZES:
        places = _places(sets, size, canvas.width)
        if all(y + size.height <= canvas.height for _, y in places):
            break
    for tile, (x, y) in zip(tiles_on(sets), places, strict=True):
        draw_tile(canvas, x, y, tile, size)


def _places(sets: Table, size: TileSize, width: int) -> list[tuple[int, int]]:
    """Return where each tile goes. Sets wrap like words, and only one longer than a line is broken."""
    places, x, y = [], 0, 0
    for tiles in sets:
        for index in range(len(tiles)):
            needed = size.width if index else len(tiles) * size.across - 1
            if x and x + needed > width:
                x, y = 0, y + size.down
            places.append((x, y))
            x += size.across
        x += BETWEEN_SETS
    return places
