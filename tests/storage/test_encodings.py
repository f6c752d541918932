"""The game's own files are UTF-8. Those that people write may be in two more encodings."""

import io
import json

import pytest

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.storage.files.text import streamed_lines
from rummikub_tui.storage.matches.match_format import parse_match
from tests.support import new_file, play_round

POSITION = json.dumps({"table": "", "rack": "blå 3–5", "whose": ["Zoë", "ÉÈ", "Ñ"]}, ensure_ascii=False)


class Pipe(io.BytesIO):
    """It gives nine bytes at a time."""

    def readinto(self, buffer):
        return super().readinto(memoryview(buffer)[:9])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("line", ["rød 7", "blå 3 4 5", "k1–3", POSITION])
def test_even_a_short_file_of_a_persons_is_read_as_it_was_written(line, encoding):
    stream = io.BufferedReader(io.BytesIO(f"{line}\n".encode(encoding)))
    assert list(streamed_lines(stream)) == [(1, line)]


def test_a_pipe_that_pauses_in_mid_character_is_still_utf_8():
    stream = io.BufferedReader(Pipe("k1 k2 blå 3\n".encode()))
    assert list(streamed_lines(stream)) == [(1, "k1 k2 blå 3")]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_match_in_another_encoding_is_refused_by_that_cause_and_no_name_is_garbled(encoding):
    path = play_round(new_file("Anna", "Åse"), turns=2).path
    with pytest.raises(BadInput, match="save it again as UTF-8"):
        parse_match(path, path.read_text(encoding="utf-8").encode(encoding))
