import csv
import errno
import io
import os
import shutil
import stat
import sys
from collections import Counter
from datetime import datetime
from unittest.mock import Mock

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from openpyxl import load_workbook

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.storage.exports import export_workbook, write_output
from rummikub_tui.storage.library.saved_matches import list_matches
from rummikub_tui.storage.matches.layout_file import append_layout
from rummikub_tui.storage.matches.turn_file import SavedLayout, SavedTurn
from rummikub_tui.storage.progress.progress_file import ProgressFile
from rummikub_tui.storage.settings import Settings, save_settings
from rummikub_tui.storage.spreadsheets import SEPARATORS, as_csv, as_text
from tests.support import new_file, play_round


@pytest.mark.parametrize("name", ["1e5", "TRUE", "sann", "Jan 5", "5. mai", "=1+1", "@x", "-", "12:30", "５"])
def test_what_a_spreadsheet_would_convert_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Anna", "Jan", "May", "Level 2 Bot", "Åse 2", "李"])
def test_an_ordinary_name_is_left_alone(name):
    assert as_text(name) == name


def cells(content, separator):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))


@given(st.text('a=+@,;| "', min_size=1, max_size=6))
@example("a,=1+1,")
def test_no_formula_gets_a_cell_of_its_own_whatever_separator_the_file_is_opened_with(name):
    for written in SEPARATORS:
        content = as_csv([["Round", name, name], [name, -3, 3]], written)
        for opened in SEPARATORS:
            assert not any(cell.startswith(("=", "+", "@")) for row in cells(content, opened) for cell in row)


@pytest.mark.parametrize("separator", SEPARATORS)
def test_separators_and_quotes_in_a_name_come_back_as_they_were(separator):
    assert cells(as_csv([['Bo, "Li"; a|b', -3]], separator), separator) == [['Bo, "Li"; a|b', "-3"]]


def test_a_row_that_holds_the_other_separator_is_quoted_throughout():
    assert as_csv([["Bo, Li", 3], ["Bo", 3]], ";").decode("utf-8-sig") == '"Bo, Li";"3"\r\nBo;3\r\n'


def test_the_button_writes_a_workbook_in_which_names_are_text_and_points_are_numbers():
    names = ("=1+1", "{=1+1}", "007", "Jan 5", "TRUE", "http://example.com", "Åse <李>")
    sheet = load_workbook(export_workbook("ledger", [names, (-3, None, 91)])).active
    assert [(cell.value, cell.data_type, cell.hyperlink) for cell in sheet[1]] == [
        (name, "s", None) for name in names
    ]
    assert [cell.value for cell in sheet[2][:3]] == [-3, None, 91]


def test_the_button_never_replaces_an_earlier_export():
    paths = [export_workbook("ledger", [[number]]) for number in (1, 2)]
    assert [load_workbook(path).active["A1"].value for path in paths] == [1, 2]


def test_output_never_overwrites_a_saved_match_whatever_its_name(tmp_path):
    file = play_round(new_file(), turns=2)
    file.close()
    saved = file.path.read_bytes()
    for path in (file.path, shutil.copy(file.path, tmp_path / "scores.csv")):
        with pytest.raises(BadInput, match=path.name):
            write_output(path, b"scores")
        assert path.read_bytes() == saved


@pytest.mark.parametrize(
    "name",
    ["settings.json", "last-played", "declined-copies", "progress.jsonl", "matches/a.jsonl", "cache/x"],
)
def test_output_never_overwrites_what_the_game_keeps_even_if_it_is_damaged(name, home):
    (path := home / name).parent.mkdir(parents=True)
    path.write_bytes(b"?")
    with pytest.raises(BadInput, match="The game keeps"):
        write_output(path, b"scores")
    assert path.read_bytes() == b"?"


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv", "home/out.jsonl", "home/out.json"])
def test_output_replaces_its_own_earlier_file(name, home, tmp_path):
    home.mkdir()
    for content in (b'{"players": []}', b"second"):
        write_output(tmp_path / name, content)
        assert (tmp_path / name).read_bytes() == content


def test_output_that_fails_leaves_the_old_file_as_it_was(tmp_path, monkeypatch):
    (path := tmp_path / "scores.csv").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space")))
    with pytest.raises(BadInput, match="No space left"):
        write_output(path, b"new")
    assert [(file, file.read_bytes()) for file in tmp_path.iterdir()] == [(path, b"old")]


@pytest.mark.skipif(sys.platform == "win32", reason="has no such permissions")
def test_every_new_file_and_folder_is_the_owners_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("RUMMIKUB_HOME", str(tmp_path / "new" / "home"))
    file = play_round(new_file(), turns=2)
    file.save(SavedTurn(file.event_count, ()))
    ProgressFile().add_lesson("run")
    append_layout(datetime.now(), 0, 0, SavedLayout((80, 24), 2, (), ()))
    save_settings(Settings(), Settings(bell=False))
    write_output(export_workbook("ledger", [[1]]).with_suffix(".csv"), b"scores")
    assert len(list(list_matches())) == 1
    modes = Counter(stat.filemode(path.stat().st_mode) for path in tmp_path.rglob("*"))
    assert modes == {"-rw-------": 9, "drwx------": 6}
