import pytest
from hypothesis import given
from hypothesis import strategies as st

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.notation import format_table, format_tiles, parse_table, parse_tiles, parse_typed
from rummikub_tui.engine.referee import parse_position
from rummikub_tui.engine.tiles import KINDS


@pytest.mark.parametrize(
    "text",
    [
        "k10 k11 k12 | b7 y7 j",
        "K12 K10 K11|J O7 B7",
        "k10-12; by7 j",
        "k10-k12\nby7j\n",
        "k10,k11, k12 || b7y7j |",
        "10k 11k 12k\r\n7b7yj",
        "10-12k | j7by",
        "\ufeffk10–12 # a run\r7B\u00a07o\tj",
        "ｋ１０-１２ | b7 y7 j",
    ],
)
def test_every_spelling_gives_the_plain_form(text):
    assert format_table(parse_table(text)) == "k10 k11 k12 | b7 y7 j"


@pytest.mark.parametrize(
    "piece", ["k14", "k0", "k01", "g5", "k", "12", "k5-3", "k1-14", "j5", "k1k", "k123", "k٣"]
)
def test_anything_else_is_quoted_with_what_was_expected(piece):
    with pytest.raises(BadInput, match=f'"{piece}". Expected'):
        parse_table(f"b1 b2 {piece} b3")


@given(st.text() | st.text("kbyroj0123456789-,| #\n\x1b"))
def test_any_text_parses_or_gets_one_printable_line(text):
    try:
        assert set(parse_tiles(text)) <= set(KINDS)
    except BadInput as error:
        assert str(error).isprintable()


@given(st.lists(st.sampled_from(KINDS)))
def test_tiles_survive_the_round_trip(tiles):
    assert list(parse_tiles(format_tiles(tiles))) == tiles


@pytest.mark.parametrize("text", ["k9-13kbr12j", "kbyr5r6-8", "k10-k12, o2-11|jj"])
def test_no_valid_beginning_is_refused(text):
    for end in range(1, len(text)):
        assert set(parse_typed(text[:end]).tiles) <= set(KINDS)
    assert parse_typed(text) == (parse_tiles(text), False)


def test_a_range_being_typed_holds_its_first_tile():
    assert parse_typed("b2k9-1") == (parse_tiles("b2 k9"), True)


@pytest.mark.parametrize(
    ("table", "rack", "cause"),
    [("k7 b7 y7 | k7-9", "k7", '3 of "k7"'), ("", "jjj", '3 of "j"'), ("k1 k2", "k3", "needs 1 more tile")],
)
def test_a_position_that_no_game_reaches_is_refused(table, rack, cause):
    with pytest.raises(BadInput, match=cause):
        parse_position(table, rack)
