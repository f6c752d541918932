"""`rummikub play` and `rummikub pad`: a new match or score pad, or the form for one."""

from argparse import Namespace
from dataclasses import replace
from typing import TYPE_CHECKING

from rummikub_tui.cli.match_flags import rounds_from, rules_from
from rummikub_tui.cli.phone_flags import phones_from
from rummikub_tui.cli.screens import claim_terminal, show, show_match
from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.setup import (
    PAD_SEATS,
    SEATS,
    Seat,
    Setup,
    clean_name,
    computer_name,
    usual_rounds,
)
from rummikub_tui.i18n.language import say
from rummikub_tui.session.dealing import fresh_dealer, fresh_seed
from rummikub_tui.storage.library.saved_matches import last_setup
from rummikub_tui.storage.matches.deal_file import read_deals
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.words.notation import vocabulary

if TYPE_CHECKING:
    from rummikub_tui.ui.match.phone_link import PhoneLink


def play(arguments: Namespace) -> int:
    seats = [Seat(name) for name in arguments.names]
    for level in arguments.computer:
        seats.append(Seat(computer_name(level, (seat.name for seat in seats)), computer=level))
    needs_form = len(seats) < SEATS[0]
    last = last_setup(real_tiles=False) if needs_form else None
    if last and not seats:
        seats = list(last.seats)
    elif arguments.hints == ["all"]:
        # The form's empty seats are to have hints too.
        empty = range(len(seats) + 1, SEATS[0] + 1)
        seats += [Seat(say("Player {number}", number=number)) for number in empty]
    seats = _with_seat_flags(seats, arguments)
    return _start(
        tuple(seats),
        *_rounds_and_rules(arguments, last),
        _dealer(arguments),
        real_tiles=False,
        needs_form=needs_form,
        phones=phones_from(arguments),
    )


def pad(arguments: Namespace) -> int:
    seats = tuple(map(Seat, arguments.names))
    needs_form = len(seats) < PAD_SEATS[0]
    last = last_setup(real_tiles=True) if needs_form else None
    if last and not seats:
        seats = last.seats
    return _start(
        seats, *_rounds_and_rules(arguments, last), fresh_dealer(), real_tiles=True, needs_form=needs_form
    )


def _rounds_and_rules(arguments: Namespace, last: Setup | None) -> tuple[int, Rules]:
    """Return the rounds and the rules. What no flag sets is as in the last match, or else as usual."""
    rules = rules_from(arguments, last.rules if last else STANDARD_RULES)
    usual = last.rounds if last and arguments.points is None else usual_rounds(rules)
    return rounds_from(arguments, usual), rules


def _start(
    seats: tuple[Seat, ...],
    rounds: int,
    rules: Rules,
    dealer: Dealer,
    *,
    real_tiles: bool,
    needs_form: bool,
    phones: "PhoneLink | None" = None,
) -> int:
    setup = None if needs_form else Setup(seats, rounds, rules, real_tiles)
    claim_terminal()
    if setup:
        return show_match(MatchFile.create(setup, dealer), phones)
    from rummikub_tui.ui.menus.home.setup import SetupScreen

    return show(lambda: SetupScreen(seats, rounds, rules, dealer, real_tiles, phones))


def _dealer(arguments: Namespace) -> Dealer:
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    if not arguments.deal:
        return Dealer(seed)
    return Dealer(seed, read_deals(arguments.deal, vocabulary()))


def _with_seat_flags(seats: list[Seat], arguments: Namespace) -> list[Seat]:
    def index_of(name: str, flag: str) -> int:
        for index, seat in enumerate(seats):
            if seat.name.casefold() == clean_name(name).casefold():
                return index
        raise BadInput(
            "{flag} names {name}, who is not playing. List the players before the flags.",
            flag=flag,
            name=quoted(name),
        )

    for name in arguments.hints:
        for index in range(len(seats)) if name == "all" else [index_of(name, "--hints")]:
            seats[index] = replace(seats[index], hints=True)
    for own_clock in arguments.seat_seconds:
        name, _, seconds = own_clock.rpartition("=")
        if not (name and seconds.isdecimal() and len(seconds) < 9):
            raise BadInput(
                "--seat-seconds expects a name and seconds, like Bo=300, not {word}.", word=quoted(own_clock)
            )
        index = index_of(name, "--seat-seconds")
        seats[index] = replace(seats[index], seconds=int(seconds))
    return seats
