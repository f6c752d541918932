import json

import pytest

from rummikub_tui.cli import main
from rummikub_tui.engine.notation import format_table, parse_table
from tests.support import FULLEST_TABLE, read_data


@pytest.fixture
def run(capsys):
    return lambda *words: (main(words), *capsys.readouterr())


@pytest.mark.parametrize("case", read_data("typed"), ids=lambda case: case["rack"])
def test_positions_as_people_publish_them(run, case):
    status, out, err = run("solve", "--table", case["table"], "--rack", case["rack"], "--json")
    if "refused" in case:
        assert (status, out, err.count("\n")) == (2, "", 1)
        assert f'"{case["refused"]}' in err
    else:
        assert {name: json.loads(out)[name] for name in ("table", "rack")} == {
            "table": format_table(parse_table(case["means"]["table"])),
            "rack": case["means"]["rack"],
        }
        assert err == ""


@pytest.mark.parametrize(
    ("typed", "sets"),
    [
        ("k1 k2 k3 k4 b4 r4", ["k1 k2 k3", "k4 b4 r4"]),
        ("k1-6, b7, y7, r7", ["k1 k2 k3 k4 k5 k6", "b7 y7 r7"]),
        ("r7 k1 b7 k2 j k3", ["b7 r7 j", "k1 k2 k3"]),
    ],
)
def test_a_table_without_borders_is_arranged(run, typed, sets):
    out = run("solve", "--table", typed, "--rack", "y1", "--json")[1]
    assert sorted(json.loads(out)["table"].split(" | ")) == sorted(sets)


def test_the_fullest_table_is_arranged_from_any_order(run):
    by_colour = " ".join(f"{letter}1-13 {letter}13 {letter}1-12" for letter in "kbyr")
    table = json.loads(run("solve", "--table", by_colour, "--rack", "j", "--json", "--quick")[1])["table"]
    assert len(table.replace("|", "").split()) == 104
    assert run("check", "--table", FULLEST_TABLE.replace("|", ""), "--rack", "j", "--after", table)[0] == 1


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("k1-3 r9 b7 y7 r7", '"r9" would be left over.\n'),
        ("k12 j k1", "1 cannot follow 13"),
        ("k11 k12 k13 k1", "1 cannot follow 13"),
        ("k1 k2 | k3 b7 y7 r7", "k1 k2 needs 1 more tile"),
        ("bk10 | k1-3", 'For one colour write "k10"'),
    ],
)
def test_a_table_that_is_no_table_is_refused(run, table, said):
    status, _, err = run("solve", "--table", table, "--rack", "y1")
    assert (status, err.count("\n")) == (2, 1)
    assert said in err


def test_the_table_after_a_move_is_judged_as_written(run):
    def verdict(after):
        return json.loads(run("check", "--table", "k3-5 byr7", "--rack", "k6", "--after", after, "--json")[1])

    assert verdict("k3-6, byr7") == {"legal": True}
    assert verdict("k3-6 byr7")["reason"] == "invalid_set"
    assert run("check", "--rack", "bk10 r10", "--after", "bk10 r10", "--not-opened")[:2] == (2, "")


def test_a_batch_refuses_a_doubtful_line_and_answers_the_rest(run, tmp_path):
    (tmp_path / "in").write_text(
        '{"table": "", "rack": "jo5"}\n{"table": "", "rack": "k1"}', encoding="utf-8"
    )
    status, out, err = run("solve", "--batch", str(tmp_path / "in"))
    assert (status, ["error" in json.loads(line) for line in out.splitlines()]) == (2, [True, False])
    assert 'line 1: "jo5" can be read in two ways' in err
