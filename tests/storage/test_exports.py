import csv
import io
import shutil

import pytest

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.storage.exports import export, write_output
from rummikub_tui.storage.spreadsheet import as_csv, as_text
from tests.support import new_file, play_round


@pytest.mark.parametrize("name", ["1e5", "TRUE", "sann", "Jan 5", "5. mai", "=1+1", "@x", "-", "12:30", "５"])
def test_what_a_spreadsheet_would_convert_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Anna", "Jan", "May", "Level 2 Bot", "Åse 2", "李"])
def test_an_ordinary_name_is_left_alone(name):
    assert as_text(name) == name


@pytest.mark.parametrize("written", ",;")
@pytest.mark.parametrize("opened", ",;")
def test_no_formula_gets_a_cell_of_its_own_with_either_separator(written, opened):
    text = as_csv([["Name", "Points"], ["a;=1+1", -3], ["b,=1+1", 3]], written).decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(text), delimiter=opened))
    assert not any(cell.startswith("=") for row in rows for cell in row)
    assert (rows[1] == ["a;=1+1", "-3"]) == (written == opened)


def test_output_never_overwrites_a_saved_match_whatever_its_name(tmp_path):
    file = play_round(new_file(), turns=2)
    file.close()
    saved = file.path.read_bytes()
    for path in (file.path, shutil.copy(file.path, tmp_path / "scores.csv")):
        with pytest.raises(BadInput, match=path.name):
            write_output(path, b"scores")
        assert path.read_bytes() == saved


def test_output_replaces_an_earlier_export_and_the_button_never_does():
    first, second = export("ledger", b"first"), export("ledger", b"second")
    assert (first.read_bytes(), second.read_bytes()) == (b"first", b"second")
    write_output(first, b"third")
    assert first.read_bytes() == b"third"
