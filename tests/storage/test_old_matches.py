"""Matches that release 1.2.0 played in ways that the rules now forbid replay as they were played."""

import json
import shutil

import pytest

from rummikub_tui.engine.agreements import Rename, TakeBack
from rummikub_tui.engine.plain_plays import judge_draw
from rummikub_tui.engine.round import TimeOut, history
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.matches.match_format import VERSION, load_match, table_text
from tests.support import DATA

KEPT = DATA / "release-1.2"


def as_played(saved):
    [state] = saved.match.rounds
    return {
        "totals": list(saved.match.totals),
        "tables": [table_text(moment.table) for moment in history(state)],
        "racks": table_text(state.racks),
        "pool": table_text([state.pool]),
    }


@pytest.mark.parametrize("name", ["first", "second"])
def test_every_turn_replays_as_it_was_played_before_and_after_the_file_is_upgraded(tmp_path, name):
    played = json.loads((KEPT / f"{name}.played.json").read_bytes())
    path = shutil.copy(KEPT / f"{name}.jsonl", tmp_path / "match.jsonl")
    old = load_match(path)
    assert (old.version, old.damage, as_played(old)) == (3, None, played)
    [state] = old.match.rounds
    assert len(state.taken_back) < sum(isinstance(event, TakeBack) for event in old.events)
    assert any(
        isinstance(turn.move, TimeOut) and turn.drawn and judge_draw(before.position, state.rules)
        for before, turn in zip(history(state), state.turns, strict=False)
    )
    file = MatchFile.resume(path)
    file.record(Rename(0, "Li"))
    file.close()
    new = load_match(path)
    assert (new.version, new.damage, as_played(new)) == (VERSION, None, played)
