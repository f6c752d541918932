"""Every command and flag. The names of these, and the words given to flags, are never translated."""

import argparse
from collections.abc import Callable
from pathlib import Path
from textwrap import fill
from typing import get_args

from rummikub_tui.cli.check import check
from rummikub_tui.cli.ledger import ledger
from rummikub_tui.cli.match_flags import add_house_rules, number
from rummikub_tui.cli.parser import Parser
from rummikub_tui.cli.phone_flags import add_phone_flags
from rummikub_tui.cli.play import pad, play
from rummikub_tui.cli.practice import practice
from rummikub_tui.cli.puzzles import puzzles
from rummikub_tui.cli.resume import replay, resume
from rummikub_tui.cli.review import review
from rummikub_tui.cli.screens import home
from rummikub_tui.cli.solve import solve
from rummikub_tui.cli.standings import standings
from rummikub_tui.command_line import command_to_type
from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.levels import Level, read_level
from rummikub_tui.engine.messages import one_of
from rummikub_tui.engine.setup import DEFAULT_ROUNDS
from rummikub_tui.i18n.catalogues import languages
from rummikub_tui.i18n.language import say
from rummikub_tui.i18n.preference import language_for
from rummikub_tui.solver import Goal
from rummikub_tui.version import RELEASE

SEPARATORS = {",": ",", ";": ";", "|": "|", "\t": "\t", "\\t": "\t", "tab": "\t"}

Handler = Callable[[argparse.Namespace], int]  # runs a command, and returns its exit status


def computer_level(text: str) -> Level:
    try:
        return read_level(text)
    except BadInput:
        raise argparse.ArgumentTypeError(
            say(
                "expected 1 to 8, easy, medium, hard or expert, not {word} (names go first)",
                word=quoted(text),
            )
        ) from None


def language(text: str) -> str:
    if code := language_for(text):
        return code
    raise argparse.ArgumentTypeError(
        say("expected {languages}, not {word}", languages=one_of(languages()), word=quoted(text))
    )


def separator(text: str) -> str:
    if text.lower() in SEPARATORS:
        return SEPARATORS[text.lower()]
    raise argparse.ArgumentTypeError(say('expected ",", ";", "|" or tab, not {word}', word=quoted(text)))


def goal(text: str) -> str:
    if text in get_args(Goal):
        return text
    choices = ", ".join(get_args(Goal))
    raise argparse.ArgumentTypeError(
        say("invalid choice: {value} (choose from {choices})", value=quoted(text), choices=choices)
    )


def build_parser() -> Parser:
    for_example, program = say("example:"), command_to_type()
    parser = Parser(
        prog=program,
        description=fill(
            say("Rummikub for 2 to 4 players at one terminal. With no command, opens the home screen.")
        ),
        epilog=f"{for_example} {program} play Anna Bo --rounds 4",
    )
    parser.add_argument(
        "--version", action="version", version=f"rummikub {RELEASE}", help=say("show the version")
    )
    _add_language(parser)
    parser.set_defaults(handler=home, language=None)
    commands = parser.add_subparsers(title=say("commands"), metavar=say("COMMAND"))

    def add(name: str, handler: Handler, purpose: str, example: str = "") -> argparse.ArgumentParser:
        command = commands.add_parser(
            name,
            help=purpose,
            description=purpose,
            epilog=f"{for_example}\n  {program} {name} {example}".rstrip(),
        )
        parser.command_names.append(name)
        command.set_defaults(handler=handler)
        _add_language(command)
        add_house_rules(command, name)
        return command

    # Translators: examples of tiles, which may be written with the letters of your language.
    position, move = (
        say('--table "k3 k4 k5" --rack "k1 k2 k6"'),
        say('--table "k3 k4 k5" --rack "k1 k2 k6" --after "k1-6"'),
    )
    _add_play(add("play", play, say("Start a match."), "Anna Bo --rounds 4 --computer easy"))
    _add_pad(
        add(
            "pad",
            pad,
            say("Keep the time and the score of a game with real tiles."),
            "Anna Bo Cleo --rounds 4 --seconds 60",
        )
    )
    _add_resume(add("resume", resume, say("Go on with a match.")))
    _add_ledger(add("ledger", ledger, say("Print the scores of a match."), "--csv --output scores.csv"))
    _add_formats(
        add(
            "standings",
            standings,
            say("Print how each person has done over all finished matches."),
            '--csv --separator ";"',
        )
    )
    _add_file(add("replay", replay, say("Step through a match.")))
    _add_review(add("review", review, say("Print the moves that each player missed."), "--json"))
    _add_check(add("check", check, say("Say whether a move is legal."), move))
    _add_solve(add("solve", solve, say("Find the best move."), position))
    _add_practice(add("practice", practice, say("Lessons and puzzles."), "--level 2"))
    _add_puzzles(add("puzzles", puzzles, say("Print puzzles."), "--level 3 --count 5 --seed 1"))
    return parser


def _add_language(parser: argparse.ArgumentParser) -> None:
    # With no default here, a command does not undo a flag that stood before it.
    parser.add_argument(
        "--language",
        type=language,
        default=argparse.SUPPRESS,
        metavar="|".join(languages()),
        help=say("the language to speak"),
    )


def _add_play(parser: argparse.ArgumentParser) -> None:
    add, name = parser.add_argument, say("NAME")
    add("names", nargs="*", metavar=name, help=say("the players, in seat order"))
    _add_rounds(parser)
    add("--seed", type=number, metavar="N", help=say("the same seed gives the same deals"))
    add("--deal", type=Path, metavar=say("FILE"), help=say("fix the deals: a line of tiles for each round"))
    add(
        "--computer",
        nargs="+",
        action="extend",
        default=[],
        type=computer_level,
        metavar=say("LEVEL"),
        help=say("add computer players: 1 to 8, easy, medium, hard or expert"),
    )
    add(
        "--hints",
        action="append",
        nargs="?",
        const="all",
        default=[],
        metavar=name,
        help=say("hints for a player, or all"),
    )
    add(
        "--seat-seconds",
        action="append",
        default=[],
        metavar=f"{name}=S",
        help=say("a player's own clock; 0 is none"),
    )
    add_phone_flags(parser)


def _add_resume(parser: argparse.ArgumentParser) -> None:
    _add_file(parser, say("a saved match (default: the latest unfinished)"))
    add_phone_flags(parser)


def _add_pad(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "names",
        nargs="*",
        metavar=say("NAME"),
        help=say("2 to 6 players in seat order; without them a form asks"),
    )
    _add_rounds(parser)


def _add_rounds(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rounds",
        type=number,
        metavar="N",
        help=say("1 to 99 (default {default}, or 99 with --points)", default=DEFAULT_ROUNDS),
    )


def _add_file(parser: argparse.ArgumentParser, purpose: str = "") -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar=say("FILE"),
        help=purpose or say("a saved match (default: the latest)"),
    )


def _add_review(parser: argparse.ArgumentParser) -> None:
    _add_file(parser)
    parser.add_argument("--json", action="store_true", help=say("print JSON Lines"))


def _add_ledger(parser: argparse.ArgumentParser) -> None:
    _add_file(parser)
    _add_formats(parser)


def _add_formats(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=say("print JSON"))
    parser.add_argument("--csv", action="store_true", help=say("print CSV for a spreadsheet"))
    parser.add_argument(
        "--separator",
        type=separator,
        metavar='";"',
        help=say("what stands between the cells: a comma (default), a semicolon, | or tab"),
    )
    parser.add_argument(
        "--output", type=Path, metavar=say("FILE"), help=say("write to this file instead of printing")
    )


def _add_position(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--table", metavar=say("TABLE"), help=say('the sets on the table, like "k1 k2 k3 | b7 y7 j"')
    )
    parser.add_argument("--rack", metavar=say("RACK"), help=say("the tiles on the rack"))
    parser.add_argument("--not-opened", action="store_true", help=say("the player has not made a first meld"))


def _add_answer(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=say("print JSON"))
    parser.add_argument(
        "--batch", metavar=say("FILE"), help=say('positions as JSON Lines; "-" is standard input')
    )


def _add_check(parser: argparse.ArgumentParser) -> None:
    _add_position(parser)
    parser.add_argument("--after", metavar=say("TABLE"), help=say("the table that the move leaves"))
    _add_answer(parser)


def _add_solve(parser: argparse.ArgumentParser) -> None:
    _add_position(parser)
    parser.add_argument(
        "--goal",
        type=goal,
        metavar="|".join(get_args(Goal)),
        default="tiles",
        help=say("what to play most of"),
    )
    parser.add_argument(
        "--quick", action="store_true", help=say("do not look for the move that changes fewest sets")
    )
    _add_answer(parser)


def _add_kind_of_puzzle(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", type=number, metavar="N", help=say("1 (easy) to 4 (hard)"))
    parser.add_argument(
        "--tag",
        type=str.lower,
        metavar=say("TAG"),
        help=say("extend, split, borrow, shift, regroup or joker"),
    )
    parser.add_argument(
        "--kind",
        type=str.lower,
        metavar=say("KIND"),
        help=say("all (play all), meld (find the first meld), most or decide (can you go out?)"),
    )


def _add_practice(parser: argparse.ArgumentParser) -> None:
    _add_kind_of_puzzle(parser)
    parser.add_argument("--daily", action="store_true", help=say("the puzzle of the day"))
    parser.add_argument(
        "--rush", action="store_true", help=say("as many puzzles as you can in three minutes")
    )
    parser.add_argument("--player", metavar=say("NAME"), help=say("whose progress this is"))
    _add_position(parser)
    parser.add_argument(
        "--seconds", type=number, metavar="S", help=say("a clock for each puzzle (default: none)")
    )


def _add_puzzles(parser: argparse.ArgumentParser) -> None:
    _add_kind_of_puzzle(parser)
    parser.add_argument("--count", type=number, default=1, metavar="N", help=say("how many (default 1)"))
    parser.add_argument("--seed", type=number, metavar="N", help=say("the same seed gives the same puzzles"))
    parser.add_argument("--json", action="store_true", help=say("print JSON Lines"))
