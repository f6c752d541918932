"""Keeping how the table lies from turn to turn, and laying a past round out in the same way."""

from datetime import datetime

from textual.geometry import Size

from rummikub_tui.engine.sets import same_table
from rummikub_tui.session.replay import PastRound
from rummikub_tui.storage.matches.layout_file import append_layout, read_layouts
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.matches.turn_file import SavedLayout
from rummikub_tui.ui.drawing.table_layout import TableLayout
from rummikub_tui.ui.match.players import largest_rack


class LayoutRecorder:
    """Stores each new layout that the table has between two turns of a match."""

    def __init__(self, file: MatchFile) -> None:
        self._file = file
        self._last: SavedLayout | None = None

    def record(self, layout: SavedLayout | None) -> None:
        rounds = self._file.match.rounds
        if layout and layout != self._last and layout.table and same_table(layout.table, rounds[-1].table):
            append_layout(self._file.saved.header.started, len(rounds) - 1, len(rounds[-1].turns), layout)
            self._last = layout


class PastLayouts:
    """The layouts of one past round. Where none was stored, the table follows the turn before, as in play."""

    def __init__(self, started: datetime, round_index: int, past: PastRound) -> None:
        self._stored, self._past = read_layouts(started, round_index), past
        self._by_window: dict[Size, list[SavedLayout]] = {}

    def after(self, turns_played: int, window: Size) -> SavedLayout:
        """Return how the table lay after so many turns."""
        if window not in self._by_window:
            self._by_window = {window: self._lay_out_round(window)}
        return self._by_window[window][max(0, turns_played)]

    def _lay_out_round(self, window: Size) -> list[SavedLayout]:
        layout, layouts = TableLayout(), []
        for turns_played, moment in enumerate(self._past.moments):
            view, stored = moment.view, self._stored.get(turns_played)
            is_stored = stored is not None and same_table(stored.table, view.table)
            if stored and is_stored:
                layout = TableLayout(stored)
            layout.arrange(
                view.table,
                window,
                largest_rack(view, self._past.roster),
                between_turns=not (is_stored or moment.result),
            )
            assert layout.saved
            layouts.append(layout.saved)
        return layouts
