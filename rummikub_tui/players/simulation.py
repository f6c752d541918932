"""Rounds played by computers alone."""

from collections.abc import Callable, Iterator, Sequence

from rummikub_tui.engine.deal import Deal
from rummikub_tui.engine.round import Draw, Play, Round, make_move, start_round
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.scoring import Result
from rummikub_tui.engine.view import View, view_of

Player = Callable[[View], Play | Draw]


def simulate(players: Sequence[Player], deal: Deal, rules: Rules = STANDARD_RULES) -> Iterator[Round]:
    """Yield every state of a round between these players, from the deal to the result."""
    state = start_round(deal, len(players), rules)
    yield state
    while not state.result:
        state = make_move(state, players[state.to_play](view_of(state, state.to_play)))
        yield state


def result_of(players: Sequence[Player], deal: Deal, rules: Rules = STANDARD_RULES) -> Result:
    return next(state.result for state in simulate(players, deal, rules) if state.result)
