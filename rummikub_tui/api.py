"""The public functions for other programs. They check the input that the rest of the package trusts."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import get_args

from rummikub_tui import solver
from rummikub_tui.engine import notation, referee
from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.levels import read_level
from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.engine.plain_plays import judge_draw
from rummikub_tui.engine.referee import Position, checked_position
from rummikub_tui.engine.refusals import Refusal
from rummikub_tui.engine.round import Draw, Play
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.scoring import Result
from rummikub_tui.engine.setup import SEATS
from rummikub_tui.engine.tiles import JOKER, KINDS, Table, Tile, Tiles
from rummikub_tui.engine.view import View
from rummikub_tui.players import choose_move
from rummikub_tui.players.simulation import Player, result_of
from rummikub_tui.solver import Goal, Solution
from rummikub_tui.words.notation import vocabulary

__all__ = [
    "JOKER",
    "BadInput",
    "Draw",
    "Play",
    "Position",
    "Result",
    "Rules",
    "Solution",
    "Tile",
    "View",
    "best_move",
    "computer",
    "format_table",
    "judge",
    "parse_position",
    "parse_table",
    "play_round",
]

_KINDS = frozenset(KINDS)


def parse_table(text: str) -> Table:
    """Return the sets as they are written, valid or not. A spelling with two readings is bad input."""
    return notation.parse_table(_text(text), vocabulary())


def format_table(table: Table, rules: Rules = STANDARD_RULES) -> str:
    """Return the plain form, which `parse_table` reads back. Locked jokers are written where they lie."""
    return notation.format_table(_table(table), _rules(rules))


def parse_position(table: str, rack: str, opened: bool = True) -> Position:
    """Read a table of valid sets, and a rack whose player has or has not made the first meld."""
    return checked_position(parse_table(table), parse_tiles(_text(rack), vocabulary()), _opened(opened))


def best_move(
    position: Position, rules: Rules = STANDARD_RULES, *, goal: Goal = "tiles", tidy: bool = True
) -> Solution | None:
    """Return the move that plays the most tiles, or the most rack "value". None if no tile can be played.

    With `tidy` it is the one among those that changes the fewest sets, which takes longer to find.
    """
    if goal not in get_args(Goal):
        raise BadInput('The goal is "tiles" or "value", not {value}.', value=quoted(goal))
    return solver.best_move(_position(position), _rules(rules), goal=goal, tidy=tidy)


def judge(position: Position, after: Table, rules: Rules = STANDARD_RULES) -> Refusal | None:
    """Return why the turn may not end with the table `after`, or None if it may."""
    return referee.judge(_position(position), _table(after), _rules(rules))


def computer(level: int | str) -> Player:
    """Return the computer player of a level: 1 to 8, "easy", "medium", "hard" or "expert"."""
    return partial(choose_move, read_level(level))


def play_round(players: Sequence[Player], *, seed: int = 0, rules: Rules = STANDARD_RULES) -> Result:
    """Play one round, with a player in each seat. The same seed gives the same deal."""
    if not (isinstance(players, Sequence) and len(players) in SEATS and all(map(callable, players))):
        raise BadInput(
            'A round needs a list of {least} to {most} functions, such as computer("hard").',
            least=SEATS[0],
            most=SEATS[-1],
        )
    if type(seed) is not int:
        raise BadInput("A seed is a whole number, not {value}.", value=quoted(seed))
    checked = [partial(_checked_move, player) for player in players]
    return result_of(checked, Dealer(seed).deal(0, len(players)), _rules(rules))


def _checked_move(player: Player, view: View) -> Play | Draw:
    move = player(view)
    if isinstance(move, Play):
        move = Play(_table(move.table))
        refusal = referee.judge(view.position, move.table, view.rules)
    elif isinstance(move, Draw):
        refusal = judge_draw(view.position, view.rules)
    else:
        no_move = Message("The player in seat {seat} returned {value}, not Play(table) or Draw().")
        raise BadInput(no_move, seat=view.seat, value=quoted(repr(move)))
    if refusal:
        raise BadInput(
            "The player in seat {seat} made an illegal move. {why}", seat=view.seat, why=refusal.message
        )
    return move


def _text(text: object) -> str:
    if not isinstance(text, str):
        raise BadInput(
            'Tiles are written as text, like "k1 k2 k3", not as {value}.', value=quoted(_plainly(text))
        )
    return text


def _opened(opened: object) -> bool:
    if opened not in (True, False):
        raise BadInput('"opened" is True or False, not {value}.', value=quoted(repr(opened)))
    return bool(opened)


def _position(position: object) -> Position:
    if not isinstance(position, Position):
        raise BadInput(
            "{value} is no Position. Use parse_position() or view.position.", value=quoted(repr(position))
        )
    return checked_position(_table(position.table), _tiles(position.rack), _opened(position.opened))


def _table(table: object) -> Table:
    if not isinstance(table, Iterable) or isinstance(table, str):
        raise BadInput(
            "{value} does not fit here. A table is a list of sets, and a set a list of tiles.",
            value=quoted(repr(table)),
        )
    return tuple(filter(None, map(_tiles, table)))


def _tiles(tiles: object) -> Tiles:
    found = tuple(tiles) if isinstance(tiles, Iterable) else (tiles,)
    if not all(type(tile) is Tile and tile in _KINDS for tile in found):
        raise BadInput(
            "{value} does not fit here. A table is a list of sets, and a set a list of tiles.",
            value=quoted(_plainly(tiles)),
        )
    return found


def _plainly(tiles: object) -> str:
    try:
        return repr(tiles)
    except (IndexError, TypeError):  # a Tile of no colour has no name
        return "Tile(...)"


def _rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise BadInput("{value} is no Rules. Use Rules() or view.rules.", value=quoted(repr(rules)))
    return rules
