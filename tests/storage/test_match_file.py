import errno
import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.round import Draw
from rummikub_tui.storage.files import text as text_files
from rummikub_tui.storage.library.saved_matches import delete_match, last_setup, list_matches
from rummikub_tui.storage.matches import match_file
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.matches.match_format import VERSION, load_match, parse_match
from rummikub_tui.storage.matches.turn_file import SavedTurn, turn_path
from tests.support import DATA, latest_match, new_file, play_round

KEPT = DATA / "format-1" / "match.jsonl"


def closed_file(turns=8, **options):
    file = play_round(new_file("Åse", "李", **options), turns)
    file.close()
    return file


def told(file):
    return " ".join(map(str, file.notices))


def test_every_move_is_on_disk_at_once():
    file = new_file()
    for _ in range(12):
        assert load_match(play_round(file, turns=1).path).match == file.match


def test_a_save_cut_at_every_length_loads_its_sound_part_or_is_refused():
    file = closed_file()
    raw, events = file.path.read_bytes(), load_match(file.path).events
    for length in range(len(raw) + 1):
        whole_lines = raw[: length + 1].count(b"\n")
        if whole_lines == 0:
            with pytest.raises(BadInput, match=f"{file.path.name}: .*(empty|cut off)"):
                parse_match(file.path, raw[:length])
        else:
            saved = parse_match(file.path, raw[:length])
            assert saved.events == events[: whole_lines - 1]
            between_lines = b"\n" in raw[length - 1 : length + 1]
            assert saved.damage is None if between_lines else saved.damage.slots["line"] == whole_lines + 1


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["name", "seat", "tile"]), inner)
    ),
    max_leaves=3,
)


@given(st.integers(0, 2), st.integers(0, 20), JSON)
def test_any_value_in_any_field_is_loaded_or_refused(line, place, value):
    records = [json.loads(text) for text in KEPT.read_text(encoding="utf-8").splitlines()[:4]]
    records[line][list(records[line])[place % len(records[line])]] = value
    try:
        saved = parse_match(KEPT, "\n".join(map(json.dumps, records)).encode())
        assert len(saved.events) == 3 or saved.damage
    except BadInput as error:
        assert KEPT.name in str(error)


@pytest.mark.parametrize("line", [b"\0\0\0", b'{"event": "play", "table": "k1 k2"}', b'{"event": "dance"}'])
def test_a_damaged_file_is_left_alone_and_play_goes_on_in_a_new_one(line):
    path = closed_file().path
    lines = path.read_bytes().split(b"\n")
    path.write_bytes(damaged := b"\n".join([*lines[:5], line, *lines[6:]]))
    file = MatchFile.resume(path)
    assert f"{path.name}: Line 6 is damaged" in told(file)
    file.record(Draw())
    assert path.read_bytes() == damaged
    assert len(load_match(file.path).match.rounds[0].turns) == 4
    play_round(play_round(file))
    with pytest.raises(BadInput, match="no unfinished match"):
        latest_match(unfinished=True)
    assert [set(entry.paths) for entry in list_matches()] == [{path, file.path}]


def test_a_damaged_turn_file_is_left_alone_too():
    old = closed_file()
    turn_path(old.path).write_text('{"format": "rummi')
    file = MatchFile.resume(old.path)
    assert ".turn: The unfinished turn is damaged" in told(file)
    assert (file.match, file.path != old.path) == (old.match, True)


def test_a_cut_between_two_lines_is_noticed_on_resuming():
    old = play_round(new_file(), turns=4)
    old.save(SavedTurn(old.event_count, ()))
    old.close()
    old.path.write_bytes(cut := b"".join(old.path.read_bytes().splitlines(keepends=True)[:-2]))
    file = MatchFile.resume(old.path)
    file.record(Draw())
    assert "cut off: its last moves are missing" in told(file)
    assert old.path.read_bytes() == cut


def test_a_newer_file_is_named_and_left_alone():
    path = closed_file().path
    path.write_bytes(newer := path.read_bytes().replace(b'"version": %d' % VERSION, b'"version": 99'))
    for attempt in (lambda: MatchFile.resume(path), latest_match):
        with pytest.raises(BadInput, match=f"{path.name}: A newer version"):
            attempt()
    assert path.read_bytes() == newer
    assert "newer version" in str(next(list_matches()).error)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: f"# our match\n{text}".rstrip().encode(),
    ],
)
def test_a_file_that_an_editor_saved_plays_on(resave):
    old = closed_file()
    old.path.write_bytes(resave(old.path.read_text(encoding="utf-8")))
    file = MatchFile.resume(old.path)
    assert (file.match, told(file)) == (old.match, "")
    file.record(Draw())
    assert load_match(old.path).match == file.match


@pytest.mark.parametrize("junk", [b"\xff\xfe\n", b"\x81\x8d\n", '{"name": "Å'.encode()[:-1], b"\0" * 4096])
@pytest.mark.parametrize("name", ["Åse", "Bo"])
def test_damage_further_down_garbles_no_name(name, junk):
    file = play_round(new_file("Anna", name), turns=2)
    saved = parse_match(file.path, file.path.read_bytes() + junk)
    assert (saved.match, saved.damage.slots["line"]) == (file.match, 5)


def test_a_match_in_play_cannot_be_opened_or_deleted_but_can_be_read():
    file = play_round(new_file(), turns=1)
    [entry] = list_matches()
    for attempt in (lambda: MatchFile.resume(file.path), lambda: delete_match(entry)):
        with pytest.raises(BadInput, match="already open in another copy"):
            attempt()
    assert load_match(file.path).match == file.match
    file.close()
    delete_match(entry)
    assert list(list_matches()) == []


def test_a_failed_save_leaves_the_last_good_one_and_is_made_up_later(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = play_round(new_file(), turns=2)
    good = file.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        play_round(file, turns=3)
    assert (file.save_error.errno, file.path.read_bytes()) == (errno.ENOSPC, good)
    play_round(file, turns=1)
    assert (file.save_error, load_match(file.path).match) == (None, file.match)


def test_a_folder_that_cannot_be_made_does_not_stop_play(home):
    home.write_text("a file is in the way")
    file = play_round(new_file(), turns=3)
    assert file.save_error
    home.unlink()
    assert load_match(play_round(file, turns=1).path).match == file.match


def test_limits_are_refused_at_once(tmp_path):
    path = tmp_path / "huge"
    with path.open("wb") as stream:
        stream.truncate(text_files.MATCH_LIMIT.size + 1)
    with pytest.raises(BadInput, match="larger than the limit"):
        load_match(path)
    path.write_text("[" * (text_files.LONGEST_LINE + 1))
    with pytest.raises(BadInput, match="longer than the limit"):
        load_match(path)


def test_the_latest_unfinished_match_and_the_last_players():
    unfinished, finished = closed_file(), closed_file(turns=1000, rounds=1, meld=25)
    os.utime(unfinished.path, (0, 0))
    assert latest_match().path == finished.path
    assert latest_match(unfinished=True).path == unfinished.path
    assert last_setup() == finished.match.setup


def test_a_match_is_never_written_past_what_can_be_read_back(monkeypatch):
    monkeypatch.setattr(match_file, "MATCH_LIMIT", text_files.Limit(10**6, lines=5))
    file = play_round(new_file(), turns=6)
    assert (file.save_error.errno, file.path.read_bytes().count(b"\n")) == (errno.EFBIG, 5)
