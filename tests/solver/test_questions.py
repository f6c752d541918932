from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.engine.tiles import JOKER, tiles_on
from rummikub_tui.solver import best_move, can_all_be_laid, may_all_be_laid
from tests.solver.positions import random_position


def test_only_the_certain_answer_needs_a_place_for_every_joker():
    tiles = parse_tiles("k5 b5 y5 r5 j")
    assert may_all_be_laid(tiles)
    assert not can_all_be_laid(tiles)


def test_all_can_be_laid_just_when_the_best_move_goes_out():
    kinds_met = set()
    for seed in range(600):
        position = random_position(Chance("all laid", seed), sets=seed % 16, rack_size=1 + seed % 3)
        tiles, best = tiles_on(position.table) + position.rack, best_move(position, tidy=False)
        goes_out = best is not None and len(best.played) == len(position.rack)
        assert can_all_be_laid(tiles) == goes_out, position
        kinds_met.add((goes_out, JOKER in tiles))
    assert len(kinds_met) == 4
