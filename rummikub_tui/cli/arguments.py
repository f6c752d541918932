"""Every command and flag."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import NoReturn

from rummikub_tui import __version__
from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.levels import Level, read_level
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.setup import DEFAULT_ROUNDS

LONGEST_NUMBER = 40
OTHER_SPELLINGS = {"practise": "practice", "help": "--help"}
HOUSE_RULES = {
    "seconds": "seconds per turn, 5 to 600, or 0 for no clock",
    "meld": "what the first meld needs, 0 to 100",
    "joker_penalty": "what a joker left on the rack costs, 0 to 100",
    "timeout_tiles": "tiles drawn when time runs out on a changed table, 1 or 3",
    "play_on": "allow playing on in the turn of the first meld",
    "winner": "what wins the match: points or rounds",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}. See: {self.prog} --help")


def parse_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    words = list(sys.argv[1:] if argv is None else argv)
    words[:1] = [OTHER_SPELLINGS.get(word, word) for word in words[:1]]
    arguments, extra = _parser().parse_known_args(words)
    # Names may stand on both sides of a flag, which argparse alone does not allow.
    while extra and hasattr(arguments, "names") and not extra[0].startswith("-"):
        arguments.names.append(extra.pop(0))
    if extra:
        if extra[0].startswith("-"):
            advice = "There is no such flag"
        elif hasattr(arguments, "rack"):
            advice = 'Tiles go in quotes after their flag, like --rack "k1 k2"'
        else:
            advice = "That is one argument too many"
        raise BadInput(f"Did not expect {quoted(extra[0])}. {advice}. See --help.")
    return arguments


def rules_from(arguments: argparse.Namespace, base: Rules = STANDARD_RULES) -> Rules:
    given = {rule.name: getattr(arguments, rule.name, None) for rule in fields(Rules)}
    return replace(base, **{name: value for name, value in given.items() if value is not None})


def number(text: str) -> int:
    try:
        if len(text) <= LONGEST_NUMBER:
            return int(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a whole number, not {quoted(text)}")


def computer_level(text: str) -> Level:
    try:
        return read_level(text)
    except BadInput:
        raise argparse.ArgumentTypeError(
            f"expected 1 to 8, easy, medium, hard or expert, not {quoted(text)} (names go first)"
        ) from None


def _parser() -> Parser:
    parser = Parser(
        prog="rummikub",
        description="Rummikub for 2 to 4 players at one terminal. With no command, opens the home screen.",
        epilog="example: rummikub play Anna Bo --rounds 4",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"rummikub {__version__}")
    parser.set_defaults(handler="screens.home")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, handler: str, purpose: str, example: str) -> argparse.ArgumentParser:
        added = commands.add_parser(
            name,
            help=purpose,
            description=f"{purpose[0].upper()}{purpose[1:]}.",
            epilog=f"example:\n  rummikub {name} {example}".rstrip(),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        added.set_defaults(handler=handler)
        return added

    _add_play(command("play", "screens.play", "start a match", "Anna Bo --rounds 4 --computer easy"))
    _add_file(command("resume", "screens.resume", "go on with a match", ""), "latest unfinished")
    _add_ledger(command("ledger", "ledger.ledger", "print the scores of a match", "--csv > scores.csv"))
    _add_file(command("replay", "screens.replay", "step through a match", ""), "latest")
    position = '--table "k3 k4 k5" --rack "k1 k2 k6"'
    _add_check(
        command("check", "positions.check", "say whether a move is legal", f'{position} --after "k1-6"')
    )
    _add_solve(command("solve", "positions.solve", "find the best move", position))
    _add_practice(command("practice", "screens.practice", "lessons and puzzles", "--level 2"))
    _add_puzzles(command("puzzles", "puzzles.puzzles", "print puzzles", "--level 3 --count 5 --seed 1"))
    return parser


def _add_play(play: argparse.ArgumentParser) -> None:
    play.add_argument("names", nargs="*", metavar="NAME", help="the players, in seat order")
    play.add_argument("--rounds", type=number, metavar="N", help=f"1 to 99 (default {DEFAULT_ROUNDS})")
    play.add_argument("--seed", type=number, metavar="N", help="the same seed gives the same deals")
    play.add_argument(
        "--deal", type=Path, metavar="FILE", help="fix the deals: a line of tiles for each round"
    )
    play.add_argument(
        "--computer",
        nargs="+",
        action="extend",
        default=[],
        type=computer_level,
        metavar="LEVEL",
        help="add computer players: 1 to 8, easy, medium, hard or expert",
    )
    play.add_argument(
        "--hints",
        action="append",
        nargs="?",
        const="all",
        default=[],
        metavar="NAME",
        help="hints for a player, or all",
    )
    play.add_argument(
        "--seat-seconds",
        action="append",
        default=[],
        metavar="NAME=S",
        help="a player's own clock; 0 is none",
    )
    _add_house_rules(play, *HOUSE_RULES)


def _add_file(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help=f"a saved match (default: the {default})"
    )


def _add_ledger(ledger: argparse.ArgumentParser) -> None:
    _add_file(ledger, "latest")
    form = ledger.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")


def _add_position(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--table", metavar="T", help='the sets on the table, like "k1 k2 k3 | b7 y7 j"')
    parser.add_argument("--rack", metavar="R", help="the tiles on the rack")
    parser.add_argument("--not-opened", action="store_true", help="the player has not made a first meld")


def _add_answer(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--batch", metavar="FILE", help='positions as JSON Lines; "-" is standard input')
    _add_house_rules(parser, "meld", "joker_penalty", "play_on")


def _add_check(check: argparse.ArgumentParser) -> None:
    _add_position(check)
    check.add_argument("--after", metavar="T", help="the table that the move leaves")
    _add_answer(check)


def _add_solve(solve: argparse.ArgumentParser) -> None:
    _add_position(solve)
    solve.add_argument("--goal", choices=("tiles", "value"), default="tiles", help="what to play most of")
    solve.add_argument(
        "--quick", action="store_true", help="do not look for the move that changes fewest sets"
    )
    _add_answer(solve)


def _add_kind_of_puzzle(parser: argparse.ArgumentParser, *, required: bool) -> None:
    parser.add_argument("--level", type=number, metavar="N", required=required, help="1 (easy) to 4 (hard)")
    parser.add_argument("--tag", type=str.lower, help="extend, split, borrow, shift, regroup or joker")
    parser.add_argument("--kind", type=str.lower, help="all (play all), meld (find the first meld) or most")


def _add_practice(practice: argparse.ArgumentParser) -> None:
    _add_kind_of_puzzle(practice, required=False)
    practice.add_argument("--daily", action="store_true", help="the puzzle of the day")
    practice.add_argument("--rush", action="store_true", help="as many puzzles as you can in three minutes")
    practice.add_argument("--player", metavar="NAME", help="whose progress this is")
    _add_position(practice)
    practice.add_argument(
        "--seconds", type=number, metavar="S", help="a clock for each puzzle (default: none)"
    )
    _add_house_rules(practice, "meld", "play_on")


def _add_puzzles(puzzles: argparse.ArgumentParser) -> None:
    _add_kind_of_puzzle(puzzles, required=True)
    puzzles.add_argument("--count", type=number, default=1, metavar="N", help="how many (default 1)")
    puzzles.add_argument("--seed", type=number, metavar="N", help="the same seed gives the same puzzles")
    puzzles.add_argument("--json", action="store_true", help="print JSON Lines")


def _add_house_rules(parser: argparse.ArgumentParser, *names: str) -> None:
    group = parser.add_argument_group("house rules")
    for name in names:
        flag, default = f"--{name.replace('_', '-')}", getattr(STANDARD_RULES, name)
        if isinstance(default, bool):
            group.add_argument(flag, action="store_true", default=None, help=HOUSE_RULES[name])
        else:
            kind, metavar = (number, "N") if isinstance(default, int) else (str.lower, "BY")
            group.add_argument(
                flag, type=kind, metavar=metavar, help=f"{HOUSE_RULES[name]} (default {default})"
            )
