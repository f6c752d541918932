"""The score pad's form: what was left on each rack, and the scores that this would give."""

from contextlib import suppress
from dataclasses import replace

from textual import events, on
from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.pad import (
    TILE_COUNTS,
    Leftover,
    counts_needed,
    read_leftover,
    require_possible_count,
    require_racks_in_box,
    score_leftovers,
)
from rummikub_tui.engine.scoring import Result
from rummikub_tui.i18n.language import all_of, say, say_count
from rummikub_tui.session.overview import PadRounds
from rummikub_tui.ui.screens.form import FormScreen
from rummikub_tui.ui.widgets.basics import LabelledRow, Text
from rummikub_tui.ui.widgets.controls import Button, Select
from rummikub_tui.ui.widgets.fields import NumberField, TextField
from rummikub_tui.words.common import explain, signed
from rummikub_tui.words.notation import vocabulary

LONGEST_RACK = 400


class RackRow(LabelledRow):
    """One player's rack. Its field for a count of tiles shows only where that decides the round."""

    DEFAULT_CSS = """
    RackRow { margin: 0; min-height: 2; }
    RackRow > TextField { width: 26; }
    RackRow > NumberField { width: 10; margin-left: 1; }
    RackRow > .beside { padding-left: 1; }
    """

    def __init__(self, name: str, text: str, recorded: Leftover | None) -> None:
        count = recorded.tile_count if recorded and recorded.typed == text else None
        self.player, self._counted_text = name, text
        self.rack = TextField(text, limit=LONGEST_RACK)
        # Translators: in an empty field for the number of tiles on a rack. At most 8 characters.
        self.count = NumberField(count, TILE_COUNTS, placeholder=say("tiles?"))
        self.beside = Text(classes="beside")
        self.count.display, self.count.limit = False, 2
        super().__init__(name, self.rack, self.count, self.beside)

    def on_input_changed(self) -> None:
        if self.rack.value != self._counted_text:
            self._counted_text, self.count.value = self.rack.value, ""

    def uncounted(self) -> Leftover:
        return read_leftover(self.rack.value, vocabulary())

    def leftover(self) -> Leftover:
        rack = self.uncounted()
        return replace(rack, tiles=self.count.number or 0) if rack.total else rack


class RacksFormScreen(FormScreen[None]):
    DEFAULT_CSS = """
    RacksFormScreen {
        LabelledRow > .label { width: 15; padding-right: 1; text-wrap: nowrap; text-overflow: ellipsis; }
    }
    """
    AUTO_FOCUS = "TextField"

    def __init__(self, pad_rounds: PadRounds) -> None:
        super().__init__()
        self._pad_rounds, self._penalty = pad_rounds, pad_rounds.rules.joker_penalty
        self._round = len(pad_rounds.names) - 1
        self._rows: list[RackRow] = []
        self._was_refused = False  # from then on a mistake is named even while it is being typed

    @property
    def _is_recorded(self) -> bool:
        return self._round < len(self._pad_rounds.racks)

    def heading(self) -> str:
        return say("What was left on each rack?")

    def compose_body(self) -> ComposeResult:
        pad_rounds, shown = self._pad_rounds, self._round
        self._rows = [
            RackRow(name, text, pad_rounds.racks[shown][seat] if self._is_recorded else None)
            for seat, (name, text) in enumerate(
                zip(pad_rounds.names[shown], pad_rounds.text_of(shown), strict=True)
            )
        ]
        yield Text(say("Type a total (45), numbers (7 8 j) or tiles (k7 r8 j)."), classes="faint")
        yield Text(say("Leave the field empty for the one who went out."), classes="faint spaced")
        yield from self._rows
        if len(pad_rounds.names) > 1:
            labels = {
                index: say("Correct round {number}", number=index + 1)
                if index < len(pad_rounds.racks)
                else say("Round {number}, just played", number=index + 1)
                for index in reversed(range(len(pad_rounds.names)))
            }
            yield LabelledRow(say("Round"), Select(labels, shown))

    def compose_buttons(self) -> ComposeResult:
        label = say("Save the correction") if self._is_recorded else say("Record the round")
        yield Button(label, "primary", action="screen.submit")
        if self._is_recorded:
            yield Button(say("Remove the round"), action="screen.remove_round")
        yield self.back_button()

    def guide(self) -> str:
        if uncounted := self._uncounted():
            return _how_many(uncounted[0])
        if not (result := self._result()):
            return ""
        winners = [self._rows[seat].player for seat in result.winners]
        if result.went_out:
            return say("{name} went out.", name=winners[0])
        return say_count(
            "Nobody went out. {names} has the lowest rack.",
            "Nobody went out. {names} share the lowest rack.",
            len(winners),
            names=all_of(winners),
        )

    def field_after(self, field: Input) -> Widget | None:
        """Return the next rack's field. A count of tiles is asked for at the end, if one is needed."""
        racks: list[Input] = [row.rack for row in self._rows]
        return racks[racks.index(field) + 1] if field in racks[:-1] else None

    def submit(self) -> None:
        self._was_refused = True
        self._show_scores()
        for seat, row in enumerate(self._rows):
            with self.checking(row.rack):
                require_racks_in_box(
                    [row.rack.value for row in self._rows[: seat + 1]], len(self._rows), vocabulary()
                )
            with self.checking(row.count):
                require_possible_count(row.leftover(), self._penalty)
        if uncounted := self._uncounted():
            self.set_focus(uncounted[0].count)
            self.tell(_how_many(uncounted[0]))
            return
        with self.checking(next((row.rack for row in self._rows if row.leftover().went_out), None)):
            self._pad_rounds.write(self._round, tuple(row.leftover() for row in self._rows))
        self.dismiss()

    def on_select_changed(self) -> None:
        self._round, self._was_refused = self.query_one(Select).chosen, False
        self.rebuild()

    def action_remove_round(self) -> None:
        question = say("Remove round {number}? Its scores will no longer count.", number=self._round + 1)
        self.confirm(question, self._remove, for_good=True)

    def _remove(self) -> None:
        with self.telling_errors():
            self._pad_rounds.remove(self._round)
            self.dismiss()

    def _uncounted(self) -> list[RackRow]:
        return [row for row in self._rows if row.count.display and not row.count.number]

    def _result(self) -> Result | None:
        """Return the round's result, or None while the racks cannot be scored."""
        with suppress(BadInput):
            if not self._uncounted():
                return score_leftovers([row.leftover() for row in self._rows], self._penalty)
        return None

    @on(Input.Changed)
    def _keep_what_is_typed(self) -> None:
        self._pad_rounds.typed[self._round] = tuple(row.rack.value for row in self._rows)
        self._show_scores()

    @on(events.DescendantFocus)
    def _show_scores(self) -> None:
        try:
            tied = counts_needed([row.uncounted() for row in self._rows], self._penalty)
        except BadInput:
            tied = []
        for seat, row in enumerate(self._rows):
            row.count.display = seat in tied
        result = self._result()
        for seat, row in enumerate(self._rows):
            row.beside.show(self._beside(row, signed(result.scores[seat]) if result else ""))
        self.show_status()

    def _beside(self, row: RackRow, score: str) -> Content:
        try:
            rack = row.uncounted()
        except BadInput as error:
            is_being_typed = row.rack is self.focused and not self._was_refused
            return Content.styled("" if is_being_typed else explain(error), "$game-bad")
        if rack.went_out:
            worth = say("went out") if score else ""
        else:
            worth = say("rack {points}", points=rack.value(self._penalty))
        return Content.assemble((f"{score:>5}", "bold"), "  ", worth)


def _how_many(row: RackRow) -> str:
    return say("The lowest racks tie, so fewer tiles win. How many tiles does {name} have?", name=row.player)
