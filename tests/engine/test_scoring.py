import pytest

from rummikub_tui.engine.ledger import ledger_of
from rummikub_tui.engine.match import advance, start_match
from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.engine.pad import Leftover, RecordRound
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.scoring import Result, score_round
from rummikub_tui.engine.setup import Seat, Setup


@pytest.mark.parametrize(
    ("racks", "scores", "winners"),
    [
        (["", "k4", "k10 k11", "b7 b8"], (40, -4, -21, -15), (0,)),
        (["j k1", ""], (-31, 31), (1,)),
        (["k7 k8", "k8", "k9 k13", "b9 b10"], (-7, 32, -14, -11), (1,)),
        (["k3 k5", "k8", "k13"], (0, 5, -5), (1,)),
        (["k13", "k8", "b8"], (-5, 3, 2), (1, 2)),
        (["k8", "b8", "y8", "k13"], (2, 2, 1, -5), (0, 1, 2)),
        (["k8", "b8"], (0, 0), (0, 1)),
    ],
)
def test_round_scores(racks, scores, winners):
    assert score_round([parse_tiles(rack) for rack in racks], 30) == Result(
        scores, winners, went_out="" in racks
    )


def test_going_out_beats_a_joker_that_costs_nothing():
    assert score_round([parse_tiles("j"), ()], 0).winners == (1,)


@pytest.mark.parametrize(
    ("annas_scores", "winner_by", "winners"),
    [
        ([50, -10, -10], "points", ("Anna",)),
        ([50, -10, -10], "rounds", ("Bo",)),
        ([20, -10, -10], "points", ("Bo",)),
        ([30, -10], "rounds", ("Anna",)),
        ([10, -10], "points", ("Anna", "Bo")),
    ],
)
def test_who_wins_the_match(annas_scores, winner_by, winners):
    setup = Setup((Seat("Anna"), Seat("Bo")), len(annas_scores), Rules(winner=winner_by), real_tiles=True)
    match = start_match(setup)
    for score in annas_scores:
        assert ledger_of(match).winners == ()
        match = advance(match, RecordRound((Leftover(total=max(0, -score)), Leftover(total=max(0, score)))))
    assert ledger_of(match).winners == winners
