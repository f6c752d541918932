"""One step from the menu: who plays, and for how many rounds. Only what can be agreed just now is offered."""

from textual.app import ComposeResult

from rummikub_tui.engine.agreements import (
    FinishNow,
    Join,
    Leave,
    Rename,
    SetClock,
    SetComputer,
    SetHints,
    SetRoundLimit,
)
from rummikub_tui.engine.messages import minutes
from rummikub_tui.engine.rules import NO_CLOCK
from rummikub_tui.engine.setup import ROUNDS, Seat, computer_name
from rummikub_tui.i18n.language import say
from rummikub_tui.i18n.names import shown_name
from rummikub_tui.session.overview import MatchMenu, Overview
from rummikub_tui.ui.screens.form import FormScreen
from rummikub_tui.ui.screens.menu import MenuScreen
from rummikub_tui.ui.widgets.basics import ButtonRow, LabelledRow
from rummikub_tui.ui.widgets.controls import Button, Checkbox, Select
from rummikub_tui.ui.widgets.fields import NameField, Stepper
from rummikub_tui.ui.widgets.seat_fields import Occupant, PlayedBy, own_seconds
from rummikub_tui.words.levels import hoarding_warning, played_by


class PlayersScreen(MenuScreen[bool]):
    """The seats and the round limit. It is dismissed with True if the match was finished early."""

    DEFAULT_CSS = """
    PlayersScreen {
        LabelledRow > .label { width: 26; }
        Select { width: 8; }
    }
    """
    WIDTH = 64
    AUTO_FOCUS = "#seat-0"

    def __init__(self, menu: MatchMenu) -> None:
        super().__init__()
        self._menu = menu

    def heading(self) -> str:
        return say("Players and rounds")

    def guide(self) -> str:
        if self._menu.overview().in_round:
            return say("Between rounds, players can join or leave, and the number of rounds can change.")
        return say("Choose a player to change their seat.")

    def compose_body(self) -> ComposeResult:
        overview = self._menu.overview()
        roster, ledger = overview.roster, overview.ledger
        for index, (player, seat) in enumerate(zip(roster.seated, roster.seats, strict=True)):
            yield ButtonRow(
                Button(seat.name, action=f"screen.seat({player})", id=f"seat-{index}"), _details(seat)
            )
        if _seats_can_change(overview):
            if len(roster.seated) + 1 in overview.setup.seat_limits:
                yield ButtonRow(Button(say("Someone joins"), action="screen.seat(None)", id="join"))
            limits = {rounds: str(rounds) for rounds in ROUNDS if rounds > len(ledger.rounds)}
            yield LabelledRow(say("Rounds"), Select(limits, ledger.round_limit, id="rounds"))

    def compose_buttons(self) -> ComposeResult:
        if not self._menu.overview().ledger.finished:
            yield Button(say("Finish now"), action="screen.finish", id="finish")
        yield self.back_button()

    def action_seat(self, player: int | None) -> None:
        self.app.push_screen(SeatScreen(self._menu, player), self._back_from_seat)

    def _back_from_seat(self, notice: str | None) -> None:
        self.tell(notice or "")
        self.rebuild()

    def on_select_changed(self, event: Select.Changed) -> None:
        self._menu.agree(SetRoundLimit(self.query_one(Select).chosen))

    def action_finish(self) -> None:
        if self._menu.overview().in_round:
            question = say("Finish the match now? The round under way is not scored.")
        else:
            question = say("Finish the match now, with the scores as they stand?")
        self.confirm(question, self._finish, for_good=True)

    def _finish(self) -> None:
        if not self._menu.overview().ledger.finished:  # a computer may have gone out meanwhile
            self._menu.agree(FinishNow())
        self.dismiss(True)


class SeatScreen(FormScreen[str]):
    """A player's seat, or with None a newcomer's. It is dismissed with what there is to tell."""

    DEFAULT_CSS = """
    SeatScreen {
        &.-pad .on-screen, &.-computer .for-people { display: none; }
    }
    """
    WIDTH = 68

    def __init__(self, menu: MatchMenu, player: int | None) -> None:
        super().__init__()
        self._menu, self._overview, self._player = menu, menu.overview(), player
        roster, setup = self._overview.roster, self._overview.setup
        self._before = seat = None if player is None else roster.players[player]
        self._name_field = NameField(seat.name if seat else "")
        self._played_by = PlayedBy((seat and seat.computer) or Occupant.PERSON)
        self._hints = Checkbox("", bool(seat and seat.hints))
        self._seconds = own_seconds(seat.seconds if seat else None, setup.rules.seconds)
        places = [*(say("before {name}", name=name) for name in roster.names), say("last")]
        self._place = Select(dict(enumerate(places)), len(roster.names))
        if not seat:
            self._name_field.complete_from(each.name for each in roster.players if each not in roster.seats)
        self.set_class(setup.real_tiles, "-pad")
        self.set_class(bool(self._played_by.computer), "-computer")

    def heading(self) -> str:
        return self._before.name if self._before else say("Someone joins")

    def guide(self) -> str:
        if self.focused is self._seconds:
            return say("Leave it empty to follow the match's clock. 0 seconds means no clock.")
        if hoarding := hoarding_warning([self._played_by.computer], self._overview.setup.rules):
            return hoarding
        if self._before:
            return ""
        return say("A newcomer starts at 0. Someone who comes back under their name keeps their total.")

    def compose_body(self) -> ComposeResult:
        yield LabelledRow(say("Name"), self._name_field)
        yield LabelledRow(say("Played by"), self._played_by, classes="on-screen")
        yield LabelledRow(say("Hints"), self._hints, classes="on-screen for-people")
        yield LabelledRow(say("Seconds per turn"), Stepper(self._seconds), classes="for-people")
        if not self._before:
            yield LabelledRow(say("Seat"), self._place)

    def compose_buttons(self) -> ComposeResult:
        yield Button(say("Save"), "primary", action="screen.submit", id="save")
        if self._player is not None and _seats_can_change(self._overview):
            yield Button(say("Leave the match"), action=f"screen.leave({self._player})", id="leave")
        yield Button(say("Cancel"), action="screen.back", id="back")

    def field_after(self, field: object) -> None:
        """Return None, so that Enter saves: most people come to change one thing."""

    def submit(self) -> None:
        if self._player is None:
            seat = self._seat_called(self._name_field.value.strip() or self._default_name())
            self._menu.agree(Join(seat, self._place.chosen))
            self.dismiss(say("{name} has joined.", name=shown_name(seat.name)))
        else:
            self._change(self._player, self._seat_called(self._name_field.value))
            self.dismiss()

    def _seat_called(self, name: str) -> Seat:
        return Seat(name, self._seconds.number, self._hints.value, self._played_by.computer)

    def _default_name(self) -> str:
        known = self._overview.saved_names
        if level := self._played_by.computer:
            return computer_name(level, known)
        return say("Player {number}", number=len(known) + 1)

    def _change(self, player: int, seat: Seat) -> None:
        before, agree = self._overview.roster.players[player], self._menu.agree
        # Only the name can still be refused, so it goes first.
        if seat.name != before.name:
            agree(Rename(player, seat.name))
        if seat.hints != before.hints:
            agree(SetHints(player, seat.hints))
        if seat.seconds != before.seconds:
            agree(SetClock(player, seat.seconds))
        if seat.computer != before.computer:
            agree(SetComputer(player, seat.computer))

    def action_leave(self, player: int) -> None:
        with self.telling_errors():
            self._menu.agree(Leave(player))
            self.dismiss(say("{name} has left, and keeps their total.", name=self.heading()))

    def on_select_changed(self) -> None:
        self.set_class(bool(self._played_by.computer), "-computer")


def _seats_can_change(overview: Overview) -> bool:
    return not (overview.in_round or overview.ledger.finished)


def _details(seat: Seat) -> str:
    if seat.computer:
        return played_by(seat.computer)
    details = [say("hints")] if seat.hints else []
    if seat.seconds == NO_CLOCK:
        details.append(say("no clock"))
    elif seat.seconds:
        details.append(say("{time} a turn", time=minutes(seat.seconds)))
    return ", ".join(details)
