"""The commands that read saved matches, as scripts see them."""

import json
import re

import pytest

from rummikub_tui.cli import main, resume
from rummikub_tui.engine.agreements import FinishNow
from rummikub_tui.engine.notation import parse_table, parse_tiles
from rummikub_tui.engine.referee import Position, judge, tiles_played
from rummikub_tui.engine.round import Draw
from rummikub_tui.storage.matches.turn_file import SavedTurn
from tests.support import DATA, QUICK_DEAL, new_file, play_round
from tests.ui.menus.support import saved


def test_standings_in_three_forms(capsys, tmp_path):
    saved("Åse", "1e5")
    assert main(["standings", "--json"]) == 0
    wanted = {"name": "Åse", "matches": 1, "matches_won": 1, "rounds": 1, "rounds_won": 1, "points": 91}
    assert json.loads(capsys.readouterr().out)["players"][0].items() >= wanted.items()
    assert main(["standings", "--csv", "--separator", ";", "--output", str(tmp_path / "all.csv")]) == 0
    assert "'1e5;1;0;1;0;-91" in (tmp_path / "all.csv").read_text(encoding="utf-8")
    assert main(["standings"]) == 0
    assert "+91" in capsys.readouterr().out


def test_every_better_move_of_a_review_is_legal_and_better(capsys):
    assert main(["review", str(DATA / "format-1" / "match.jsonl"), "--json"]) == 0
    misses = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert misses
    for miss in misses:
        position = Position(parse_table(miss["table"]), parse_tiles(miss["rack"]))
        assert judge(position, parse_table(miss["better"])) is None
        assert len(tiles_played(position.table, parse_table(miss["better"]))) > len(
            parse_tiles(miss["played"])
        )


def test_a_review_names_the_turn_and_waits_for_the_round_to_end(capsys):
    file = play_round(new_file(deals=[QUICK_DEAL]), turns=2, choose=lambda state: Draw())
    main(["review", "--json"])
    assert capsys.readouterr().out == ""
    play_round(file)
    assert main(["review"]) == 0
    printed = capsys.readouterr().out
    assert "Turn 1: Anna could have gone out with 14 tiles." in printed
    assert re.search(r"\n  Anna 14 [ ▁-▇]{50} \d+\n +\^[ ^]*\n  Bo   14 [ ▁-▇]{50} \d+\n", printed)


def test_a_round_that_was_given_up_keeps_its_racks(capsys):
    play_round(new_file(deals=[QUICK_DEAL]), turns=2, choose=lambda state: Draw()).record(FinishNow())
    main(["review", "--json"])
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    "command", ["ledger", "ledger --csv", "review", "standings --json", "replay", "resume"]
)
@pytest.mark.parametrize(
    ("spoil", "status"),
    [
        pytest.param(lambda raw: raw, 0, id="sound"),
        pytest.param(lambda raw: raw[:-9], 2, id="cut in a line"),
        pytest.param(lambda raw: raw[: raw.rindex(b'{"event"')], 2, id="cut between lines"),
        pytest.param(lambda raw: raw.replace(b'"draw"}', b'"dance"}'), 2, id="damaged line"),
    ],
)
def test_a_command_that_could_read_only_part_of_a_match_exits_with_2(
    command, spoil, status, capsys, monkeypatch
):
    monkeypatch.setattr(resume, "claim_terminal", lambda: None)
    monkeypatch.setattr("rummikub_tui.ui.terminal.running.run", lambda app: 0)
    monkeypatch.setattr("rummikub_tui.ui.app.RummikubApp", lambda *screens: None)
    file = play_round(new_file(), turns=3, choose=lambda state: Draw())
    file.save(SavedTurn(file.event_count, ()))
    file.close()
    file.path.write_bytes(spoil(file.path.read_bytes()))
    assert main(command.split()) == status
    assert (file.path.name in capsys.readouterr().err) == bool(status)


@pytest.mark.parametrize("command", ["ledger", "standings"])
def test_a_later_match_that_cannot_be_read_at_all_is_no_status_0_either(command, capsys):
    play_round(new_file(), turns=1).close()
    later = play_round(new_file(), turns=1)
    later.save(SavedTurn(later.event_count, ()))
    later.close()
    later.path.write_bytes(later.path.read_bytes()[:30])
    assert (main([command]), later.path.name in capsys.readouterr().err) == (2, True)


@pytest.mark.parametrize("command", ["ledger", "standings"])
def test_an_empty_stray_file_leaves_the_status_at_0(command):
    play_round(new_file(), turns=1).path.with_name("stray.jsonl").touch()
    assert main([command]) == 0
