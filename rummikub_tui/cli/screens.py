"""The commands that open a screen. Each checks its input first, and only then loads Textual."""

from argparse import Namespace
from dataclasses import replace
from typing import TYPE_CHECKING

from rummikub_tui.cli.arguments import rules_from
from rummikub_tui.cli.matches import match_to_read, match_to_resume
from rummikub_tui.cli.positions import deals_in, position_in_flags
from rummikub_tui.cli.streams import claim_terminal
from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.rules import NO_CLOCK, STANDARD_RULES, require_within
from rummikub_tui.engine.setup import (
    DEFAULT_ROUNDS,
    ROUNDS,
    SEATS,
    BadSetup,
    Seat,
    Setup,
    clean_name,
    computer_name,
)
from rummikub_tui.session.clock import Time
from rummikub_tui.session.dealing import fresh_seed
from rummikub_tui.storage.library import last_setup
from rummikub_tui.storage.match_file import MatchFile
from rummikub_tui.ui.requests import MenuRequest, ShowHome, ShowPractice, ShowSetup
from rummikub_tui.words.bad_command import BadCommand
from rummikub_tui.words.setup import DEFAULT_NAME

if TYPE_CHECKING:
    from rummikub_tui.ui.felt.scene import Scene


def show(*places: "Scene | MenuRequest") -> int:
    """Run the app, on the last of these places. Call `claim_terminal` first."""
    from rummikub_tui.ui.app import RummikubApp
    from rummikub_tui.ui.terminal.running import run

    return run(RummikubApp(*places))


def home(arguments: Namespace) -> int:
    claim_terminal()
    return show(ShowHome())


def play(arguments: Namespace) -> int:
    seats = [Seat(name) for name in arguments.names]
    for level in arguments.computer:
        seats.append(Seat(computer_name(level, (seat.name for seat in seats)), computer=level))
    needs_form = len(seats) < SEATS[0]
    last = last_setup() if needs_form else None
    if last and not seats:
        seats = list(last.seats)
    elif needs_form and arguments.hints == ["all"]:
        # The form's empty seats are to have hints too.
        seats += [Seat(DEFAULT_NAME(number=number)) for number in range(len(seats) + 1, SEATS[0] + 1)]
    seats = _with_seat_flags(seats, arguments)
    rules = rules_from(arguments, last.rules if last else STANDARD_RULES)
    rounds = (last.rounds if last else DEFAULT_ROUNDS) if arguments.rounds is None else arguments.rounds
    require_within(BadSetup.ROUNDS, rounds, ROUNDS)
    setup = None if needs_form else Setup(tuple(seats), rounds, rules)
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    dealer = Dealer(seed, deals_in(arguments.deal) if arguments.deal else ())
    claim_terminal()
    if setup is None:
        return show(ShowSetup(tuple(seats), rounds, rules, dealer))
    from rummikub_tui.ui.match.flow import match_scene

    return show(match_scene(MatchFile.create(setup, dealer), Time()))


def resume(arguments: Namespace) -> int:
    file = match_to_resume(arguments.file)
    try:
        claim_terminal()
    except BadInput:
        file.close()
        raise
    from rummikub_tui.ui.match.flow import match_scene

    return show(match_scene(file, Time()))


def replay(arguments: Namespace) -> int:
    saved = match_to_read(arguments.file)
    claim_terminal()
    from rummikub_tui.ui.match.replay import ReplayScene

    return show(ReplayScene(saved))


def practice(arguments: Namespace) -> int:
    from rummikub_tui.puzzles.offers import NotOffered, require_offered, require_rack
    from rummikub_tui.puzzles.puzzle import Kind
    from rummikub_tui.session.practice.supply import Drill
    from rummikub_tui.storage.progress_file import ProgressFile

    require_offered(arguments.level, arguments.tag, arguments.kind)
    player = None if arguments.player is None else clean_name(arguments.player)
    rules = rules_from(arguments, replace(STANDARD_RULES, seconds=NO_CLOCK))
    own = arguments.table is not None or arguments.rack is not None or arguments.not_opened
    drilling = bool(arguments.level or arguments.tag or arguments.kind)
    if own + drilling + arguments.daily + arguments.rush > 1:
        raise BadInput(NotOffered.SEVERAL_AT_ONCE)
    if arguments.rush and arguments.seconds is not None:
        raise BadInput(NotOffered.RUSH_WITH_CLOCK)
    position = position_in_flags(arguments)
    if own:
        require_rack(position)
    claim_terminal()
    from rummikub_tui.ui.practice.position import position_scene
    from rummikub_tui.ui.practice.puzzle import puzzle_scene
    from rummikub_tui.ui.practice.rush import rush_scene

    menu = ShowPractice(ProgressFile(player), rules)
    if arguments.rush:
        return show(menu, rush_scene(menu.file))
    if own:
        return show(menu, position_scene(position, rules))
    if drilling or arguments.daily:
        drill = Drill(arguments.level, arguments.tag, rules.seconds, arguments.kind and Kind(arguments.kind))
        return show(menu, puzzle_scene(menu.file, drill, daily=arguments.daily))
    return show(menu)


def _with_seat_flags(seats: list[Seat], arguments: Namespace) -> list[Seat]:
    def index_of(name: str, flag: str) -> int:
        for index, seat in enumerate(seats):
            if seat.name.casefold() == clean_name(name).casefold():
                return index
        raise BadInput(BadCommand.NOT_PLAYING, flag=flag, name=quoted(name))

    for name in arguments.hints:
        for index in range(len(seats)) if name == "all" else [index_of(name, "--hints")]:
            seats[index] = replace(seats[index], hints=True)
    for own_clock in arguments.seat_seconds:
        name, _, seconds = own_clock.rpartition("=")
        if not (name and seconds.isdecimal() and len(seconds) < 9):
            raise BadInput(BadCommand.NOT_A_SEAT_CLOCK, word=quoted(own_clock))
        index = index_of(name, "--seat-seconds")
        seats[index] = replace(seats[index], seconds=int(seconds))
    return seats
