"""Files as version 3 was first saved. Every later version must open them whole."""

import json
import shutil

import pytest

from rummikub_tui.cli import main
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.ledger import ledger_of
from rummikub_tui.engine.notation import parse_table
from rummikub_tui.engine.pad import Leftover
from rummikub_tui.engine.rules import HOUSE_RULES, Rules
from rummikub_tui.session.match_session import MatchSession
from rummikub_tui.storage.library.saved_matches import last_setup, list_matches
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.matches.match_format import EVENT_NAMES, VERSION, load_match, parse_match
from rummikub_tui.storage.progress.progress_file import ProgressFile
from tests.support import DATA, FakeTime, new_file, play_round

KEPT = DATA / "format-3"


def test_the_kept_files_hold_every_event():
    paths = [DATA / f"format-{version}" / f"{name}.jsonl" for version in (2, 3) for name in ("match", "pad")]
    assert {type(event) for path in paths for event in load_match(path).events} == set(EVENT_NAMES)


def test_a_match_under_the_newer_rules(home):
    (home / "matches").mkdir(parents=True)
    saved = load_match(shutil.copy(KEPT / "match.jsonl", home / "matches" / "match.jsonl"))
    ledger = ledger_of(saved.match)
    assert saved.match.setup.rules == Rules(jokers="locked", must_play=True, points=30)
    assert (saved.damage, ledger.rounds, ledger.winners) == (None, ((-15, 33, -18),), ("Bo",))
    assert last_setup().rules == Rules(seconds=60, jokers="locked", must_play=True, points=30)
    assert [(entry.summary.points, entry.summary.finished) for entry in list_matches()] == [(30, True)]


def test_a_score_pad_with_a_removed_round_and_a_count_of_tiles():
    [scored] = load_match(KEPT / "pad.jsonl").match.scored
    assert scored.leftovers == (Leftover(total=9, tiles=3), Leftover((4, 5)), Leftover((0,), total=20))
    assert scored.result.scores == (0, 41, -41)


def test_the_ledger_says_how_far_there_is_to_go(capsys):
    assert main(["ledger", str(KEPT / "pad.jsonl")]) == 0
    assert "Bo leads. First to 100: 59 points to go." in capsys.readouterr().out
    for name, points in (("pad", 100), ("unfinished", None)):
        main(["ledger", "--json", str(KEPT / f"{name}.jsonl")])
        assert json.loads(capsys.readouterr().out)["points"] == points


def test_jokers_lie_where_they_were_put_through_quitting_twice(home):
    shutil.copytree(KEPT, home)
    for _ in range(2):
        session = MatchSession(MatchFile.resume(home / "unfinished.jsonl"), FakeTime().source)
        session.phase.lift()
        assert session.file.match.rounds[0].table == parse_table("j b8 b9 b10 | r10-13")
        assert session.phase.editor.draft.table == parse_table("j b8 b9 b10 | r10-13 | j k5")
        session.close()


def test_a_repeat_under_locked_jokers(home):
    shutil.copytree(KEPT, home)
    progress = ProgressFile("Åse").progress
    [repeat] = progress.repeats
    assert (repeat.puzzle.table, repeat.puzzle.rules) == (parse_table("j b6 b7"), Rules(jokers="locked"))
    assert progress.lessons == {"run"}


def test_every_declared_rule_is_saved_and_an_unknown_one_is_refused_by_name():
    file = play_round(new_file(), turns=0)
    header = json.loads(file.path.read_bytes().splitlines()[0])
    assert (header["version"], list(header["rules"])) == (VERSION, list(HOUSE_RULES))
    header["rules"]["wrap_around"] = False
    with pytest.raises(BadInput, match=f'{file.path.name}: .*does not know the house rule "wrap_around"'):
        parse_match(file.path, json.dumps(header).encode())
