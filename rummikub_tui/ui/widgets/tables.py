"""A table of names and figures."""

from collections.abc import Callable

from rich.text import Text as Cell
from textual import events
from textual.widgets import DataTable

NARROWEST_NAME = 8


class NamesAndFigures(DataTable[Cell], inherit_css=False):
    """A table whose names are shortened so that every figure fits. With `on_row`, rows can be chosen."""

    DEFAULT_CSS = """
    NamesAndFigures {
        height: auto;
        max-height: 100%;
        overflow: auto auto;
        background: $game-felt;
        color: $game-text;

        & > .datatable--header { color: $game-faint; text-style: bold; }
        & > .datatable--hover, & > .datatable--cursor { background: $game-button; }
        &:focus > .datatable--cursor { background: $game-gold; color: $game-black; }
        &:nocolor > .datatable--cursor { text-style: reverse; }
    }
    """
    COMPONENT_CLASSES = DataTable.COMPONENT_CLASSES

    def __init__(
        self,
        headings: list[str],
        rows: list[list[str]],
        on_row: Callable[[int], None] | None = None,
        *,
        id: str,
    ) -> None:
        super().__init__(id=id, cursor_type="row", show_cursor=bool(on_row))
        self.can_focus = bool(on_row)
        self._lines, self._choose_row = [headings, *rows], on_row
        self._filled_for: int | None = None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leave the arrows to the screen, except where they move the cursor to another row."""
        ends = {"cursor_up": 0, "cursor_down": max(0, self.row_count - 1)}
        return action not in ("cursor_left", "cursor_right") and self.cursor_row != ends.get(action)

    def on_click(self, event: events.Click) -> None:
        # Textual would want a second click.
        if self._choose_row and (row := event.style.meta.get("row", -1)) >= 0:
            event.prevent_default()
            self._choose_row(row)

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        if self._choose_row:
            self._choose_row(event.cursor_row)

    def on_mount(self) -> None:
        self._fill()

    def on_resize(self) -> None:
        if self.size.width != self._filled_for:
            self._fill()

    def _fill(self) -> None:
        cells = [
            [
                Cell(text, justify="right" if column else "left", overflow="ellipsis")
                for column, text in enumerate(line)
            ]
            for line in self._lines
        ]
        widths = [max(cell.cell_len for cell in column) for column in zip(*cells, strict=True)]
        self._filled_for = self.size.width
        scroll_bar = 1
        widths[0] = max(NARROWEST_NAME, self.size.width - scroll_bar - sum(widths[1:]) - 2 * len(widths))
        row = self.cursor_row
        self.clear(columns=True)
        for heading, width in zip(cells[0], widths, strict=True):
            self.add_column(heading, width=width)
        self.add_rows(cells[1:])
        self.move_cursor(row=row)
