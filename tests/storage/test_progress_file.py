import shutil

from rummikub_tui.storage.progress_file import ProgressFile
from tests.support import DATA

KEPT = DATA / "format-1" / "progress.jsonl"


def test_two_copies_of_the_game_both_keep_their_progress():
    one, other = ProgressFile(), ProgressFile()
    one.add_lesson("group")
    other.add_lesson("run")
    assert ProgressFile().progress.lessons == {"group", "run"}


def test_a_file_cut_at_any_length_keeps_its_bytes_and_takes_more(home):
    home.mkdir()
    raw = KEPT.read_bytes()
    for length in range(0, len(raw), 7):
        (home / KEPT.name).write_bytes(raw[:length])
        ProgressFile().add_lesson("run")
        file = ProgressFile()
        assert file.path.read_bytes().startswith(raw[:length])
        assert file.progress.lessons == ({"run", "group"} if b'"group"}' in raw[:length] else {"run"})
        assert (file.warning is None) == (length == 0 or b"\n" in raw[length - 1 : length + 1])


def test_a_newer_file_is_not_touched(home):
    home.mkdir()
    (home / KEPT.name).write_bytes(newer := KEPT.read_bytes().replace(b'"version": 1', b'"version": 9'))
    file = ProgressFile()
    file.add_lesson("run")
    assert "newer version" in file.warning
    assert file.path.read_bytes() == newer


def test_what_could_not_be_saved_is_saved_later(home):
    shutil.copy(KEPT, home)  # a file where the folder should be
    file = ProgressFile()
    file.add_lesson("group")
    assert "not saved" in file.warning
    home.unlink()
    file.add_lesson("run")
    assert (file.warning, ProgressFile().progress.lessons) == (None, {"group", "run"})
