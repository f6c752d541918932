import csv
import io
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from rummikub_tui import __version__
from rummikub_tui.cli import main
from rummikub_tui.engine.notation import parse_table, parse_tiles
from rummikub_tui.engine.referee import judge, parse_position
from rummikub_tui.storage.matches.deal_file import read_deals
from rummikub_tui.words.notation import vocabulary
from tests.support import DATA, new_file, play_round, position_of, read_data, runs

COMMANDS = [
    "play",
    "resume",
    "ledger",
    "replay",
    "check",
    "solve",
    "practice",
    "puzzles",
    "pad",
    "standings",
    "review",
]


@pytest.fixture
def run(capsys):
    def run(line):
        try:
            status = main(shlex.split(line.replace(os.sep, "/")))
        except SystemExit as done:
            status = done.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_has_an_example(run, command):
    status, out, _ = run(f"{command} --help")
    assert status == 0
    assert re.search(rf"example:\s+rummikub {command}", out)


def test_version(run):
    assert run("--version") == (0, f"rummikub {__version__}\n", "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play A B C D E", "2 to 4 players, not 5"),
        ("play A B C --computer easy hard", "not 5"),
        ("play Anna ANNA", "Two players are called"),
        ("play Anna ''", "cannot be empty"),
        ("play A B --rounds 0", "from 1 to 99"),
        ("play A --rounds 100", "from 1 to 99"),
        ("play A --rounds two B", "expected a whole number"),
        ("play A B --seconds 3", "5 to 600"),
        ("play A B --computer clever", "1 to 8, easy, medium, hard or expert"),
        ("play A B --hints C", '"C", who is not playing'),
        ("play A B --seat-seconds B", "like Bo=300"),
        ("play A B --seat-seconds B=2", "5 to 600"),
        ("play A B --deal nowhere.txt", "nowhere.txt: Cannot read"),
        ("play A B --deal .", "Cannot read"),
        ("play A --rounds 2 B", "needs a terminal"),
        ("", "needs a terminal"),
        ("practice", "needs a terminal"),
        ("practice --level 5", "from 1 to 4"),
        ("practice --daily --level 1", "Choose one"),
        ("practice --table k1-3", "rack is empty"),
        ("resume", "no unfinished match"),
        ("resume .", "not a file"),
        ("ledger", "no saved match"),
        (f"replay {shlex.quote(__file__)}", "not a saved match"),
        ("check --rack k1", "--after is missing"),
        ("check --rack k1 k2 --after k1", "Tiles go in quotes"),
        ("check --rack 'k7 k7 k7' --after k7", '3 of "k7"'),
        ("check --rack k1 --after 'k1 \x1bx'", r'"\x1bx"'),
        ("solve --batch - --rack k1", "Leave out"),
        ("puzzles --level 1 --count 0", "from 1 to"),
        ("puzzles --level 1 --tag magic", "must be extend, split"),
        ("solve --rak k1", "no such flag"),
        ("dance", "invalid choice"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, home, line, cause):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert not home.exists()


def test_a_bad_deal_names_its_line(run, tmp_path):
    (tmp_path / "deal").write_text("k1 k2\n\n# round two\nk7 k7 k7\n")
    assert 'line 4: There are 3 of "k7"' in run(f"play A B --deal {tmp_path / 'deal'}")[2]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_deal_reads_the_same_however_it_was_saved(tmp_path, encoding, ending):
    (tmp_path / "deal").write_bytes(
        ending.join(["# Åse's", "K1-3 | 12o # two", "", ",,,", "rød 7 *"]).encode(encoding)
    )
    assert read_deals(tmp_path / "deal", vocabulary()) == (parse_tiles("k1 k2 k3 y12"), parse_tiles("r7 j"))


def test_check(run):
    move = "check --table '' --rack r8-10 --after r8-10"
    assert run(move) == (0, "Legal.\n", "")
    assert run(f"{move} --not-opened --meld 25 --json") == (0, '{"legal": true}\n', "")
    status, out, _ = run(f"{move} --not-opened --json")
    message = "Your first meld is worth 27. It needs 30."
    assert (status, json.loads(out)) == (1, {"legal": False, "reason": "meld_too_low", "message": message})


@pytest.mark.parametrize("name", ["moves", "cases"])
def test_check_agrees_with_every_known_answer(run, name):
    status, out, _ = run(f"check --batch {DATA / name}.jsonl")
    assert status == 0
    assert [json.loads(line)["legal"] for line in out.splitlines()] == [
        move["legal"] for move in read_data(name)
    ]


def test_a_bad_line_does_not_stop_a_batch(run, tmp_path):
    good = '{"table": "", "rack": "k1-3", "after": "k1-3"}'
    bad = [
        "[]",
        '{"table": ""}',
        good.replace("}", ', "opened": "no"}'),
        "[" * 5000,
        "x" * 300_000,
        good + good,
    ]
    (tmp_path / "batch").write_text("\n".join(["# moves", *bad, "", good + " # fine"]))
    status, out, err = run(f"check --batch {tmp_path / 'batch'}")
    *errors, last = map(json.loads, out.splitlines())
    assert (status, last, err.count("\n")) == (2, {"legal": True}, 1)
    assert [error["error"][:7] for error in errors] == [f"line {number}:" for number in range(2, 8)]


@pytest.mark.parametrize(
    ("ending", "cause"),
    [('"k1-3"},', 'goes wrong at ","'), ('"k1-3"', "ends too soon"), ("k1-3}", 'goes wrong at "k1-3}"')],
)
def test_bad_json_is_quoted_where_it_goes_wrong(run, tmp_path, ending, cause):
    (tmp_path / "batch").write_text('{"table": "k4 k5 k6 | b7 b8 b9", "rack": ' + ending)
    assert cause in run(f"solve --batch {tmp_path / 'batch'}")[2]


def test_solve(run):
    status, out, _ = run("solve --table kbyr12 --rack 'k10 k11 b1'")
    assert status == 0
    assert "Take k12 from the group of 12s. Lay k10 k11 k12." in out
    assert "b12 y12 r12 | k10 k11 k12" in out
    nothing = {"after": None, "played": "", "changed_sets": 0, "steps": []}
    nothing |= {"table": "", "rack": "k1 k2 k3", "left": "k1 k2 k3"}
    assert json.loads(run("solve --rack k1-3 --not-opened --json")[1]) == nothing
    assert json.loads(run("solve --rack 'k1 k2 k4 j kb13' --goal value --json")[1])["played"] == "k13 b13 j"


def test_solve_in_a_batch(run):
    answers = map(json.loads, run(f"solve --batch {DATA / 'cases.jsonl'}")[1].splitlines())
    for case, answer in zip(read_data("cases"), answers, strict=True):
        assert len(answer["played"].split()) == case["best_tiles"]
        assert answer["after"] is None or judge(position_of(case), parse_table(answer["after"])) is None


def test_puzzles_repeat_and_their_solutions_hold(run):
    command = f"puzzles --level {runs(1, 2)} --count 3 --seed 5"
    out = run(f"{command} --json")[1]
    assert out == run(f"{command} --json")[1]
    puzzles = [json.loads(line) for line in out.splitlines()]
    assert [list(puzzle) for puzzle in puzzles] == [["table", "rack", "level", "tags", "solution"]] * 3
    paper = run(command)[1]
    for puzzle in puzzles:
        assert judge(parse_position(puzzle["table"], puzzle["rack"]), parse_table(puzzle["solution"])) is None
        assert puzzle["rack"] in paper


def test_the_ledger_in_three_forms(run):
    names = ["Åse", "=1+1", 'x[/], "y"', "007"]
    scores = list(play_round(new_file(*names)).match.scored[0].result.scores)
    ledger = json.loads(run("ledger --json")[1])
    assert (ledger["players"], ledger["rounds"], ledger["totals"]) == (names, [scores], scores)
    assert (ledger["finished"], ledger["winners"]) == (False, [])
    assert all(name in run("ledger")[1] for name in names)
    out = run("ledger --csv")[1]
    assert list(csv.reader(io.StringIO(out))) == [
        ["\ufeffRound", "Åse", "'=1+1", 'x[/], "y"', "'007"],
        ["1", *map(str, scores)],
        ["Total", *map(str, scores)],
    ]


def test_the_ledger_of_a_cut_file_says_so(run):
    path = play_round(new_file()).path
    path.write_bytes(path.read_bytes() + b'{"event": "de')
    status, out, err = run("ledger --json")
    assert (status, len(json.loads(out)["rounds"])) == (2, 1)
    assert "cut off in line" in err


def test_commands_without_a_screen_never_load_textual():
    line = '{"table": "", "rack": "k1-3"}\n'
    command = [sys.executable, "-X", "importtime", "-m", "rummikub_tui", "solve", "--batch", "-"]
    done = subprocess.run(command, input=line, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["after"] == "k1 k2 k3"
    assert "rummikub_tui.engine" in done.stderr
    assert "textual" not in done.stderr


@pytest.mark.parametrize("page", ["commands.md", "solver.md"])
def test_the_manuals_examples_print_what_it_says(run, page):
    manual = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
    examples = re.findall(r"^\$ rummikub (.*)\n((?:[^$`].*\n)+)", manual, re.MULTILINE)
    assert examples
    for line, printed in examples:
        assert run(line)[1] == printed
