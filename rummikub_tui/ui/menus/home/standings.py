"""The standings: a row for each person, and behind each name the rest of their record."""

from textual import on
from textual.app import ComposeResult

from rummikub_tui.i18n.language import say, say_count
from rummikub_tui.session.standings import Standing, Standings
from rummikub_tui.ui.exporting import export_standings
from rummikub_tui.ui.menus.reading import StandingsCounted, count_standings
from rummikub_tui.ui.screens.menu import MenuScreen
from rummikub_tui.ui.widgets.basics import LabelledRow, Text
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.ui.widgets.tables import NamesAndFigures
from rummikub_tui.words.standings import figures, form_chart, headings, record_headings, record_rows

FIRST_COLUMNS = 4  # the name, matches won, rounds won and points


class StandingsScreen(MenuScreen[None]):
    DEFAULT_CSS = """
    StandingsScreen {
        LabelledRow { margin: 0 1; }
        LabelledRow > .label { color: $game-faint; }
        #people { max-height: 16; margin-bottom: 1; }
        #record { max-height: 1000; margin: 1 0; }
    }
    """
    AUTO_FOCUS = "#people, #back"
    WIDTH = 66

    def __init__(self) -> None:
        super().__init__()
        self._standings: Standings | None = None
        self._person: Standing | None = None  # whose record is open

    def heading(self) -> str:
        return self._person.name if self._person else say("Standings")

    def guide(self) -> str:
        if not self._standings:
            return say("Reading the saved matches…")
        if self._person:
            return ""
        if damaged := len(self._standings.damaged):
            return say_count(
                "{count} saved match is damaged. The home screen lists it.",
                "{count} saved matches are damaged. The home screen lists them.",
                damaged,
            )
        return say("Choose a name to see more. Only finished matches count.")

    def compose_body(self) -> ComposeResult:
        if person := self._person:
            for heading, figure in zip(headings()[1:], self._cells(person)[1:], strict=True):
                yield LabelledRow(heading, Text(figure))
            yield NamesAndFigures(record_headings(person), record_rows(person), id="record")
        elif people := self._people:
            rows = [self._cells(person)[:FIRST_COLUMNS] for person in people]
            yield NamesAndFigures(headings()[:FIRST_COLUMNS], rows, self._open_record, id="people")

    def compose_buttons(self) -> ComposeResult:
        if self._people and not self._person:
            yield Button(say("Export"), action="screen.export")
        yield self.back_button()

    def on_mount(self) -> None:
        count_standings(self)

    def action_back(self) -> None:
        if self._person:
            self._show(None)
        else:
            self.dismiss()

    @property
    def _people(self) -> list[Standing]:
        return self._standings.people if self._standings else []

    def _cells(self, person: Standing) -> list[str]:
        return [person.name, *figures(person), form_chart(person.form, plain=not self.game.felt_theme.blocks)]

    @on(StandingsCounted)
    def _take_standings(self, counted: StandingsCounted) -> None:
        self._standings = counted.standings
        self._show(None)

    def _open_record(self, row: int) -> None:
        self._show(self._people[row])

    def _show(self, person: Standing | None) -> None:
        self._person = person
        self.tell("")
        self.set_focus(None)
        self.rebuild()

    def action_export(self) -> None:
        exported = export_standings(self._people)
        self.tell(exported.sentence, bad=exported.failed)
