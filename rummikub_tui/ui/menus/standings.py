"""The standings: a row for each person, and the chosen person's record against the others."""

from contextlib import closing
from itertools import takewhile
from typing import ClassVar

from rich.text import Text as Cell
from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.message import Message
from textual.widgets import DataTable
from textual.worker import get_current_worker

from rummikub_tui.session.standings import Standing, Standings
from rummikub_tui.storage.library import entries
from rummikub_tui.ui.exporting import export_standings
from rummikub_tui.ui.menus.screen import MenuScreen
from rummikub_tui.ui.menus.widgets import KeyButton, letter
from rummikub_tui.words import menus
from rummikub_tui.words import standings as words

NARROWEST_NAME = 8


class NamesAndFigures(DataTable[Cell]):
    """The names in the first column give way, so that every figure fits."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id, cursor_type="row")
        self._lines: list[list[str]] = []
        self._filled_for = 0

    def show(self, headings: list[str], rows: list[list[str]]) -> None:
        self._lines = [headings, *rows]
        self._fill()

    def on_resize(self) -> None:
        if self._lines and self.size.width != self._filled_for:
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


class StandingsScreen(MenuScreen[None]):
    AUTO_FOCUS = "#people"
    BINDINGS: ClassVar[list[BindingType]] = [letter("x", "export")]

    class Counted(Message):
        def __init__(self, standings: Standings) -> None:
            super().__init__()
            self.standings = standings

    def __init__(self) -> None:
        super().__init__()
        self._people: list[Standing] = []
        self._guide = words.COUNTING()

    def heading(self) -> str:
        return words.STANDINGS()

    def guide(self) -> str:
        return self._guide

    def compose_body(self) -> ComposeResult:
        yield NamesAndFigures("people")
        yield NamesAndFigures("record")

    def compose_buttons(self) -> ComposeResult:
        yield KeyButton(words.EXPORT(), "export")
        yield KeyButton(menus.BACK(), "back")

    def on_mount(self) -> None:
        self._count()

    @work(thread=True)
    def _count(self) -> None:
        worker = get_current_worker()
        with closing(entries()) as listed:
            standings = Standings(takewhile(lambda _: not worker.is_cancelled, listed))
        self.post_message(self.Counted(standings))

    @on(Counted)
    def _show_people(self, counted: Counted) -> None:
        self._people, in_doubt = counted.standings.people, len(counted.standings.in_doubt)
        plain = self.game.plain_characters
        rows = [
            [one.name, *words.figures(one), words.form_chart(one.form, plain=plain)] for one in self._people
        ]
        if rows:
            self.query_one("#people", NamesAndFigures).show(words.headings(), rows)
        self._guide = (
            words.files_in_doubt(in_doubt) if in_doubt else words.GUIDE() if rows else words.NOBODY_YET()
        )
        self.show_status()

    @on(DataTable.RowHighlighted, "#people")
    def _show_record(self, event: DataTable.RowHighlighted) -> None:
        person = self._people[event.cursor_row]
        self.query_one("#record", NamesAndFigures).show(
            words.record_headings(person), words.record_rows(person)
        )

    def action_export(self) -> None:
        if self._people:
            exported = export_standings(self._people)
            self.tell(exported.sentence, bad=exported.failed)
        else:
            self.tell(words.NOTHING_TO_EXPORT(), bad=True)
