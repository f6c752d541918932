import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.notation import (
    OtherReading,
    Unreadable,
    Vocabulary,
    format_table,
    format_tiles,
    parse_table,
    parse_tiles,
)
from rummikub_tui.engine.notation.typed import NextToType, read_typed
from rummikub_tui.engine.referee import parse_position
from rummikub_tui.engine.tiles import KINDS
from rummikub_tui.words.notation import vocabulary

WORDS = vocabulary()
NORWEGIAN = Vocabulary("sbgrj", WORDS.words)
FRAGMENTS = [
    "red",
    "blå",
    "bl",
    "k",
    "b",
    "o",
    "g",
    "j",
    "*",
    "0",
    "1",
    "7",
    "-",
    " ",
    " ",
    ",",
    "|",
    "#",
    "(",
    "]",
    "\x1b",
]


def as_written(text, words=WORDS):
    return " | ".join(map(format_tiles, parse_table(text, words)))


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
        "Black 10 11 12, BLUE 07 orange 07 *",
        "10 11 12 svart; 7 BLÅ 7 gul Joker",
        "[K10 K11 K12] [B7 O7 J]",
        "[(10 black), (11 black), (12 black)], {(7 blue) (7 yellow) (joker)}",
        "k10,k11,k12 - b7,y7,j",
        "black 10-11-12 – by7 j",
        "k10-k11-k12 | by7 j",
        "k10-k11-k12 / b7-y7-j",
        "10-11-12 black/7b-*-7o",
        "k10/k11/k12; joker-blue7-yellow7",
        "10-12 black | blue, yellow 7, red joker",
        "black10-black12 | 7bla\u030a7gulj",
    ],
)
def test_every_spelling_gives_the_plain_form(text):
    assert format_table(parse_table(text, WORDS)) == "k10 k11 k12 | b7 y7 j"


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("r5 6 7 b1 2", "r5 r6 r7 b1 b2"),
        ("r5 j 7-9", "r5 j r7 r8 r9"),
        ("r5 6 12k", "r5 r6 k12"),
        ("kb5 6", "k5 b5 k6 b6"),
        ("R 5 6 B 7", "r5 r6 b7"),
        ("red 1 2 3 | 7 8 9", "r1 r2 r3 | r7 r8 r9"),
        ("red 5 6 blue 7 8", "r5 r6 b7 b8"),
        ("5 6 red 7 8 blue", "r5 r6 b7 b8"),
        ("5, 6 red, 7, 8 blue", "r5 r6 b7 b8"),
        ("5 6r 7 8b", "r5 r6 b7 b8"),
        ("5r 6 7 8b", "r5 r6 r7 b8"),
        ("5 red 6 7", "r5 r6 r7"),
        ("5 * 7 red", "r5 j r7"),
        ("5 red, blue 6, 7 black", "r5 b6 k7"),
        ("5 red blue 6", "r5 b6"),
        ("blue 3, 7, 9, 4 red", "b3 b7 b9 r4"),
        ("red 7 8, 3 4 blue", "r7 r8 b3 b4"),
        ("k1 7 red 8 blue", "k1 r7 b8"),
        ("k1 2 3 | 7 red 8 red 9", "k1 k2 k3 | r7 r8 r9"),
        ("red blue black 7", "r7 b7 k7"),
        ("7 red blue black", "r7 b7 k7"),
        ("red joker 8 9", "j r8 r9"),
        ("red 1 joker", "r1 j"),
        ("r1 2 j 4", "r1 r2 j r4"),
        ("k7-8-9-j", "k7 k8 k9 j"),
        ("j-k8-9-10 / k1-3 / k4", "j k8 k9 k10 | k1 k2 k3 | k4"),
    ],
)
def test_a_lone_number_finds_its_colour(text, plain):
    assert as_written(text) == plain


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("k3 k4 k5, b7 y7 r7", "k3 k4 k5 | b7 y7 r7"),
        ("k1-3, k4-6", "k1 k2 k3 k4 k5 k6"),
        ("k1-3, k4-6, kbr9 | r1, r2, r3", "k1 k2 k3 | k4 k5 k6 | k9 b9 r9 | r1 r2 r3"),
        ("k3 k4, b7 y7 r7", "k3 k4 b7 y7 r7"),
    ],
)
def test_commas_part_sets_only_where_nothing_else_is_valid(text, plain):
    assert as_written(text) == plain


def test_letters_follow_the_language_and_the_plain_ones_are_always_read():
    assert as_written("s1 g2 3g k4 y5 sbg6", NORWEGIAN) == "k1 y2 y3 k4 y5 k6 b6 y6"
    with pytest.raises(BadInput, match='"og"'):
        parse_table("rød 7 og 8", NORWEGIAN)


@pytest.mark.parametrize(
    ("cause", "pieces"),
    [
        (Unreadable.NO_SUCH_NUMBER, ["k14", "k0", "k00", "k1-14", "k123", "14"]),
        (Unreadable.UNKNOWN_LETTER, ["g5", "5s", "l8", "bl5", "n1-3"]),
        (Unreadable.UNKNOWN_WORD, ["green", "blak7", "7redo", "or"]),
        (Unreadable.NO_NUMBER, ["k", "k1k", "red"]),
        (Unreadable.FALLING_RANGE, ["k5-3"]),
        (Unreadable.NOT_A_TILE, ["j5", "*5", "k٣", "k1-b3", "k1-3-5", "k1-3-j", "k1."]),
    ],
)
def test_anything_else_is_quoted_with_what_was_expected(cause, pieces):
    for piece in pieces:
        with pytest.raises(BadInput, match=f'"{piece}". Expected') as refused:
            parse_table(f"b1 b2 {piece} b3", WORDS)
        assert refused.value.message.text == cause.text, piece


def test_an_unknown_letter_is_named_and_a_number_needs_a_colour():
    with pytest.raises(BadInput, match='not the letter "g"'):
        parse_table("3G 4G 5G", WORDS)
    with pytest.raises(BadInput, match=r'"3"\. Expected a colour'):
        parse_table("3 4 5 | r6", WORDS)


@pytest.mark.parametrize(
    ("text", "kind", "word", "read_as", "perhaps"),
    [
        ("BK10", OtherReading.BLACK, "bk10", "b10 k10", "k10"),
        ("r1bk2-3", OtherReading.BLACK, "bk2-3", "b2 b3 k2 k3", "k2 k3"),
        ("7or", OtherReading.ORANGE, "7or", "y7 r7", "y7"),
        ("r4 JR5 r6", OtherReading.STAND_IN, "jr5", "j r5", "j"),
    ],
)
def test_in_a_turn_a_doubtful_spelling_keeps_our_reading(text, kind, word, read_as, perhaps):
    (ambiguity,) = read_typed(text, WORDS).ambiguities
    assert (ambiguity.kind, ambiguity.word) == (kind, word)
    assert (format_tiles(ambiguity.read_as), format_tiles(ambiguity.perhaps)) == (read_as, perhaps)


@pytest.mark.parametrize(
    ("text", "quotes"),
    [
        ("BK10 r10", ["bk10", "k10", "b10 k10"]),
        ("7or", ["7or", "y7", "y7 r7"]),
        ("r4 JR5 r6", ["jr5", "j", "j r5"]),
        ("y3 y4* y5", ["y4*", "j", "y4 j"]),
        ("y3y4*y5", ["y3y4*y5", "j", "y3y4 j y5"]),
        ("red 3 4* 5", ["4*", "j", "4 j"]),
        ("y3 y4j y5", ["y4j", "j", "y4 j"]),
        ("y3 y4 (joker) y5", ["y4 (j)", "j", "y4 j"]),
        ("b11 b12, 1 joker", ["joker", "j", "k1 j"]),
        ("11 blue 12 blue 2 J", ["joker", "j j", "k2 j"]),
        ("b1 b2 b3, #9 red, #9 blue", ["#9"]),
        ("b1-3, # 9 red, # 9 blue", ["# 9"]),
        ("b1-3, #r9 b9 k9", ["#r9"]),
    ],
)
def test_a_spelling_with_two_readings_is_refused_with_how_to_write_each(text, quotes):
    with pytest.raises(BadInput, match="two ways") as refused:
        parse_table(text, WORDS)
    assert re.findall('"(.*?)"', str(refused.value)) == quotes
    assert read_typed(text, WORDS).problem is None


def test_brackets_keep_sets_as_they_are_written():
    assert as_written("[k1 k2] [k3 k4 k5] (k6-8)") == "k1 k2 | k3 k4 k5 | k6 k7 k8"


@pytest.mark.parametrize("text", ["k1 - k3", "blue 7 - 9", "k5 j(k6) k7", "k5 joker (black 6) k7"])
def test_a_dash_or_bracket_that_may_mean_something_else_is_refused(text):
    with pytest.raises(BadInput, match="Cannot read"):
        parse_table(text, WORDS)


def test_other_spellings_raise_no_doubt():
    assert len(parse_tiles("kb10 bkr10 ro7 j o5 k1jk3 by7j jkb5 orange7 black10 # my 9 best", WORDS)) == 20


@given(st.text(st.characters()) | st.lists(st.sampled_from(FRAGMENTS), max_size=14).map("".join))
def test_any_text_is_read_or_gets_one_printable_line(text):
    typed = read_typed(text, WORDS)
    assert set(typed.tiles) <= set(KINDS)
    try:
        assert typed.sets == parse_table(text, WORDS)
        assert typed.problem is typed.next_to_type is None
    except BadInput as error:
        assert str(error) == str(typed.problem) or "two ways" in str(error)
        assert str(error).isprintable()


@given(st.lists(st.sampled_from(KINDS)))
def test_tiles_survive_the_round_trip(tiles):
    assert list(parse_tiles(format_tiles(tiles))) == tiles
    assert list(parse_tiles(format_tiles(tiles).upper())) == tiles


@pytest.mark.parametrize("words", [WORDS, NORWEGIAN])
@pytest.mark.parametrize(
    "text",
    [
        "k9-13kbr12j",
        "kbyr5r6-8",
        "k10-k12, o2-11|jj",
        "7 rød 8 rød joker",
        "gul7 gul 8 oransje 09-012",
        "10 11 12 Svart, 3 orange",
        "r5 6 blue 7 black 8 joker",
        "7black8blue j 2-11yellow",
        "red blue black 7 red1-red3 jokerk5",
        "bk10 or7 7or y4* 1 joker",
        "k7-j-k9 / k12-b12-y12",
    ],
)
def test_no_readable_text_has_a_beginning_that_is_a_mistake(text, words):
    for end in range(1, len(text)):
        typed = read_typed(text[:end], words)
        assert typed.next_to_type or not typed.problem, text[:end]


@pytest.mark.parametrize(
    ("text", "tiles", "next_to_type"),
    [
        ("b2k9-1", "b2 k9", NextToType.NUMBER),
        ("b2 red ", "b2", NextToType.NUMBER),
        ("7 8", "", NextToType.COLOUR),
        ("7 rø", "r7", NextToType.REST_OF_WORD),
        ("7 bl", "", NextToType.REST_OF_WORD),
        ("b2 jo", "b2 j", NextToType.REST_OF_WORD),
        ("b2 g", "b2", NextToType.REST_OF_WORD),
        ("b2 g7", "b2", None),
        ("b2 k k3", "b2 k3", None),
    ],
)
def test_unfinished_text_says_what_it_names_and_what_it_lacks(text, tiles, next_to_type):
    typed = read_typed(text, WORDS)
    assert (format_tiles(typed.tiles), typed.next_to_type) == (tiles, next_to_type)
    assert typed.problem


@pytest.mark.parametrize(
    ("text", "begun"),
    [("7 RØ", "rø"), ("k7gu", "gu"), ("jre", "re"), ("7 rød", "rød"), ("k7", ""), ("kre", "")],
)
def test_the_word_that_text_ends_in(text, begun):
    assert WORDS.word_begun(text) == begun


@pytest.mark.parametrize(
    ("table", "rack", "cause"),
    [("k7 b7 y7 | k7-9", "k7", '3 of "k7"'), ("", "jjj", '3 of "j"'), ("k1 k2", "k3", "needs 1 more tile")],
)
def test_a_position_that_no_game_reaches_is_refused(table, rack, cause):
    with pytest.raises(BadInput, match=cause):
        parse_position(table, rack)
