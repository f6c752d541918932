"""Files as version 4 was first saved. Every later version must open them whole."""

import shutil

import pytest

from rummikub_tui.engine.notation import parse_table
from rummikub_tui.session.match_session import MatchSession
from rummikub_tui.session.pad import PadSession
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.progress.progress_file import ProgressFile
from tests.support import DATA, FakeTime


@pytest.fixture(autouse=True)
def kept_files(home):
    shutil.copytree(DATA / "format-4", home)


def test_a_joker_that_stayed_a_forced_play_and_a_clock_with_time_both_used_and_given(home):
    session = MatchSession(MatchFile.resume(home / "unfinished.jsonl"), FakeTime().source)
    state = session.file.match.rounds[0]
    assert (state.table, state.turns[-1].move.forced) == (parse_table("j b11 b12 | y10-13"), True)
    session.phase.lift()
    assert (session.phase.clock.used, session.phase.clock.given) == (30.5, 15)
    session.close()


def test_a_score_pad_with_typed_racks_and_a_turn_to_go_back_to(home):
    pad = PadSession(MatchFile.resume(home / "pad.jsonl"), FakeTime().source)
    assert (pad.phase.seat, pad.phase.pad_rounds.text_of(0)) == (2, ("7 8 j", "", "23"))
    pad.phase.menu.take_back()
    assert (pad.phase.seat, pad.phase.clock.used) == (1, 12)
    pad.close()


def test_a_near_miss_that_is_to_be_tried_again():
    file = ProgressFile("Åse")
    [repeat] = file.progress.repeats
    assert (repeat.puzzle.is_near_miss, file.notice) == (True, None)
