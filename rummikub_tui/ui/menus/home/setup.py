"""The form for a new match or score pad. What few people change is folded away."""

from contextlib import suppress
from dataclasses import replace
from itertools import count

from textual import on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.widget import Widget
from textual.widgets import Input

from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.rules import HOUSE_RULES, NO_CLOCK, Rules, require_seconds, rules_for
from rummikub_tui.engine.setup import (
    PAD_SEATS,
    ROUNDS,
    SEATS,
    Seat,
    Setup,
    computer_name,
    require_own_names,
    require_rounds,
    usual_rounds,
)
from rummikub_tui.i18n.language import Phrase, say
from rummikub_tui.i18n.names import shown_name
from rummikub_tui.players.suggestion import Suggestion, suggest_level
from rummikub_tui.session.standings import Standings
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.ui.match.flow import match_scene
from rummikub_tui.ui.match.phone_link import PhoneLink
from rummikub_tui.ui.menus.reading import PeopleFound, find_people
from rummikub_tui.ui.menus.rule_fields import RuleRow, rules_in, summary
from rummikub_tui.ui.screens.form import FormScreen
from rummikub_tui.ui.widgets.basics import LabelledRow, Text
from rummikub_tui.ui.widgets.controls import Button, Checkbox, Collapsible, Select
from rummikub_tui.ui.widgets.fields import NameField, NumberField, Stepper
from rummikub_tui.ui.widgets.seat_fields import CLOCKS, Occupant, PlayedBy, own_seconds
from rummikub_tui.words.levels import hoarding_warning, level_description

DEFAULT_NAME = Phrase("Player {number}")


class SeatRow(HorizontalGroup):
    """One seat. Typing a name seats a person."""

    DEFAULT_CSS = """
    SeatRow {
        height: 1;
        margin-bottom: 1;

        .seat-number { width: 3; margin-right: 1; text-align: center; color: $game-dark; }
        .seat-number { text-style: $game-strong; }
        NameField, .computer { height: 1; margin-right: 1; padding: 0 1; }
        Checkbox { width: 10; margin-left: 1; }
    }
    """

    def __init__(self, index: int, seat: Seat | None, real_tiles: bool) -> None:
        super().__init__()
        self._index, self._real_tiles = index, real_tiles
        self._default_name = DEFAULT_NAME(number=index + 1)
        unnamed = (self._default_name, DEFAULT_NAME.message.format(number=index + 1))
        # The score pad has no lists, so there a further seat is taken for as long as it has a name.
        needs_name = real_tiles and index >= SEATS[0]
        is_named = seat and not seat.computer and (needs_name or seat.name not in unnamed)
        self._typed = seat.name if seat and is_named else ""
        self.name_field = NameField(self._typed)
        occupant = Occupant.PERSON if seat or index < SEATS[0] else Occupant.NOBODY
        self.played_by = PlayedBy((seat and seat.computer) or occupant, may_be_empty=True)
        self.hints = Checkbox(say("Hints"), bool(seat and seat.hints))
        self.seconds = seat.seconds if seat else None  # set by its `OwnClockRow`
        self._computer, self._badge = Text(classes="computer"), Text(classes="seat-number")
        self._show_what_applies()

    @property
    def is_person(self) -> bool:
        return self.played_by.value is Occupant.PERSON

    @property
    def is_taken(self) -> bool:
        return self.played_by.value is not Occupant.NOBODY

    def show_number(self, number: int | None) -> None:
        """Show which seat the row will be, in that seat's colour, or with None that it is passed over."""
        self._badge.show(str(number or ""))
        self._badge.set_classes(["seat-number", *([f"seat-{number}"] if number else [])])

    @property
    def person(self) -> str:
        return self.name_field.value.strip() or self._default_name

    def compose(self) -> ComposeResult:
        yield self._badge
        yield self.name_field
        if not self._real_tiles:
            yield from (self._computer, self.played_by, self.hints)

    @on(NameField.Changed)
    def _follow_name(self, event: NameField.Changed) -> None:
        if event.value != self._typed:
            self._typed = event.value
            self.played_by.value = (
                Occupant.PERSON if event.value or self._index < SEATS[0] else Occupant.NOBODY
            )
            self._show_what_applies()

    @on(Select.Changed)
    def _show_what_applies(self) -> None:
        level = self.played_by.computer
        self._computer.display, self.name_field.display = bool(level), not level
        self._computer.show(shown_name(computer_name(level, ())) if level else "")
        self.name_field.placeholder = self._default_name if self.is_person else ""
        self.hints.visible = self.is_person


class OwnClockRow(LabelledRow):
    """A seat's own seconds, which are shown among the house rules."""

    def __init__(self, seat: SeatRow) -> None:
        self.seat, self.field = seat, own_seconds(seat.seconds)
        super().__init__("", Stepper(self.field))

    def follow(self, everyones_seconds: int) -> None:
        self.seat.seconds, self.field.when_empty = self.field.number, everyones_seconds
        self.display = self.seat.is_person
        self.label.show(_own_clock_label(self.seat))


class SetupScreen(FormScreen[None]):
    DEFAULT_CSS = """
    SetupScreen {
        #numbers { height: 2; }
        #numbers > LabelledRow { width: auto; height: 1; margin: 0 3 1 0; }
        #numbers .label { width: auto; margin-right: 2; }
        #notes { margin-bottom: 1; color: $game-gold; }
        &.-pad NameField { max-width: 44; }

        /* With the house rules open the rows close up, so that all of it fits. */
        &.-expanded SeatRow, &.-expanded Collapsible LabelledRow, &.-expanded CollapsibleTitle { margin: 0; }
        &.-expanded #numbers { height: 1; margin: 1 0; }
        &.-expanded.-crowded #numbers { margin: 0; }
        &.-expanded.-crowded.-tall #numbers { margin: 1 0; }
    }
    """
    AUTO_FOCUS = "NameField"

    def __init__(
        self,
        seats: tuple[Seat, ...],
        rounds: int,
        rules: Rules,
        dealer: Dealer,
        real_tiles: bool = False,
        phones: PhoneLink | None = None,
    ) -> None:
        super().__init__()
        self._dealer, self._real_tiles = dealer, real_tiles
        self._rules = rules  # as they last made sense
        self._standings = Standings(())
        given, most = dict(enumerate(seats)), (PAD_SEATS if real_tiles else SEATS)[-1]
        self._seats = [SeatRow(index, given.get(index), real_tiles) for index in range(most)]
        self._rounds, self._rounds_untouched = NumberField(rounds, ROUNDS), rounds
        self._rounds_row = LabelledRow(self._rounds_label(), Stepper(self._rounds))
        self._clock = RuleRow(HOUSE_RULES["seconds"], rules, CLOCKS)
        playing = rules_for("pad" if real_tiles else "play")
        self._other_rules = [rule for rule in playing if rule is not self._clock.rule]
        self._house_rules: list[RuleRow] = []  # these two are empty until the house rules are expanded
        self._own_clocks: dict[SeatRow, OwnClockRow] = {}
        self._more = Collapsible(say("House rules"), self._compose_house_rules)
        self._phones = phones or PhoneLink()
        self._with_phones = Checkbox(say("Phones"), self._phones.pairs_at_once, id="phones")
        self._notes = Text(id="notes")
        self.set_class(real_tiles, "-pad")

    def heading(self) -> str:
        return say("Score pad for real tiles") if self._real_tiles else say("New match")

    def guide(self) -> str:
        within = self.focused.ancestors_with_self if self.focused else []
        if self._clock in within:
            return say("0 seconds means no clock.")
        if self._with_phones in within:
            return say("Each person can hold their rack on a phone, with no app to install.")
        for rule in self._house_rules:
            if rule in within:
                return rule.meaning
        for row in self._seats:
            if self._own_clocks.get(row) in within:
                return say("Leave it empty to follow the match's clock. 0 seconds means no clock.")
            if row.hints in within:
                return say("With hints, this player can ask what to play.")
            if row.played_by in within:
                level = row.played_by.computer
                about = level_description(level) if level else say("A computer can take the seat.")
                return f"{about}\n{self._suggestion()}".strip()
            if row.name_field in within and row.name_field.offers_more:
                return say("The right arrow accepts the suggested name.")
        suggestion = self._suggestion() if any(row.played_by.computer for row in self._seats) else ""
        return suggestion or (
            say("Type the names, each followed by Enter.") if isinstance(self.focused, NameField) else ""
        )

    def compose_body(self) -> ComposeResult:
        self._number_seats()
        yield from self._seats
        with HorizontalGroup(id="numbers"):
            yield self._rounds_row
            yield self._clock
            if not self._real_tiles:
                yield self._with_phones
        yield self._more
        yield self._notes

    def _compose_house_rules(self) -> ComposeResult:
        self._house_rules = [RuleRow(rule, self._rules) for rule in self._other_rules]
        self._own_clocks = {row: OwnClockRow(row) for row in self._seats}
        return [*self._house_rules, *self._own_clocks.values()]

    def compose_buttons(self) -> ComposeResult:
        yield Button(say("Start the match"), "primary", action="screen.submit", id="start")
        yield self.back_button()

    def on_mount(self) -> None:
        find_people(self)

    def field_after(self, field: Input) -> Widget:
        """Return where Enter leads: down the names to the first empty seat, over the numbers, to Start."""
        if any(row.name_field is field and not row.is_person for row in self._seats):
            return self._rounds
        names = (row.name_field for row in self._seats if not row.played_by.computer)
        path: list[Widget] = [*names, self._rounds, self._clock.field]
        return path[path.index(field) + 1] if field in path[:-1] else self.query_one("#start")

    def submit(self) -> None:
        seats, rules = self._read_seats(), rules_in([self._clock, *self._house_rules], self, self._rules)
        with self.checking(self._rounds):
            require_rounds(self._rounds.required)
        setup = Setup(seats, self._rounds.required, rules, self._real_tiles)
        self._phones.pairs_at_once = self._with_phones.value
        self.app.switch_screen(
            match_scene(MatchFile.create(setup, self._dealer), self.game.time, self._phones)
        )

    def _read_seats(self) -> tuple[Seat, ...]:
        seats: list[Seat] = []
        people = [row.person for row in self._seats if row.is_person]
        for row in self._seats:
            if level := row.played_by.computer:
                seats.append(
                    Seat(computer_name(level, people + [seat.name for seat in seats]), computer=level)
                )
            elif row.is_person:
                if own_clock := self._own_clocks.get(row):
                    with self.checking(own_clock.field):
                        require_seconds(row.seconds or 0)
                with self.checking(row.name_field):
                    seats.append(Seat(row.person, row.seconds, row.hints.value))
                    require_own_names(seats)
        return tuple(seats)

    @on(PeopleFound)
    def _learn_names(self, found: PeopleFound) -> None:
        self._standings = found.standings
        for row in self._seats:
            row.name_field.complete_from(found.names)
        self.show_status()

    @on(Input.Changed)
    @on(Select.Changed)
    @on(Checkbox.Changed)
    @on(Collapsible.Toggled)
    def _follow_changes(self) -> None:
        before = self._rules
        for row in (self._clock, *self._house_rules):
            with suppress(BadInput):
                self._rules = replace(self._rules, **{row.rule.name: row.value})
        # A match to a score has no round limit to speak of, unless the player gives one.
        if (
            usual_rounds(self._rules) != usual_rounds(before)
            and self._rounds.number == self._rounds_untouched
        ):
            self._rounds_untouched = usual_rounds(self._rules)
            self._rounds.value = str(self._rounds_untouched)
        self._number_seats()
        self._rounds_row.label.show(self._rounds_label())
        for own_clock in self._own_clocks.values():
            own_clock.follow(self._rules.seconds)
        self.set_class(not self._more.collapsed, "-expanded")
        self.set_class(sum(row.is_person for row in self._seats) > SEATS[0], "-crowded")
        self._notes.show(self._worth_noting())
        self._notes.display = bool(self._notes.content) and self._more.collapsed
        self.show_status()

    def _number_seats(self) -> None:
        """Number the rows as the match will, which passes over an empty row above a taken one."""
        numbers = count(1)
        for index, row in enumerate(self._seats):
            is_passed_over = not row.is_taken and any(later.is_taken for later in self._seats[index:])
            row.show_number(None if is_passed_over else next(numbers))

    def _rounds_label(self) -> str:
        # Translators: before a number of rounds, in a match to a score. At most 16 characters.
        return say("Rounds, at most") if self._rules.points else say("Rounds")

    def _worth_noting(self) -> str:
        """Return a note on the unusual rules, so that remembered ones are never applied out of sight."""
        typed = {row.rule.name: row.value for row in self._house_rules}
        unusual = [say("No clock")] if self._clock.value == NO_CLOCK else []
        unusual += [
            summary(rule, typed.get(rule.name, getattr(self._rules, rule.name))) for rule in self._other_rules
        ]
        unusual += [
            f"{_own_clock_label(row)}: {row.seconds}"
            for row in self._seats
            if row.is_person and row.seconds is not None
        ]
        hoarding = hoarding_warning((row.played_by.computer for row in self._seats), self._rules)
        return "\n".join(filter(None, ["; ".join(filter(None, unusual)), hoarding]))

    def _suggestion(self) -> str:
        """Return a level to try. A player with hints gets none, since their record may be the solver's."""
        for name in (row.person for row in self._seats if row.is_person and not row.hints.value):
            if suggestion := suggest_level(self._standings.record_against_levels(name)):
                return suggestion_sentence(name, suggestion)
        return ""


def suggestion_sentence(name: str, suggestion: Suggestion) -> str:
    slots = {"name": name, "level": suggestion.level.number, "played": suggestion.played.number}
    if suggestion.level.number > suggestion.played.number:
        return say("{name} mostly beats level {played}. Try level {level}.", **slots)
    if suggestion.level.number < suggestion.played.number:
        return say("Level {played} mostly beats {name}. Try level {level}.", **slots)
    return say("Level {level} is suggested for {name}.", **slots)


def _own_clock_label(seat: SeatRow) -> str:
    return say("Own seconds for {name}", name=seat.person)
