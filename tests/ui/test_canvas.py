import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint, Theme
from rummikub_tui.ui.drawing.text import fit, fit_names, short_name, wrap

WIDTH = 8
WRITINGS = st.lists(
    st.tuples(st.integers(-12, 12), st.text("ab李", max_size=6), st.sampled_from([Paint.TEXT, Paint.GOLD])),
    max_size=4,
)


def written(writings):
    canvas = Canvas(WIDTH, 1, Theme())
    for x, text, paint in writings:
        canvas.put(x, 0, text, paint)
    return canvas


@given(WRITINGS)
def test_a_row_keeps_its_width_however_wide_characters_are_cut(writings):
    assert cell_len(written(writings).strip(0).text) == WIDTH


@given(WRITINGS, WRITINGS)
def test_a_row_that_is_not_painted_anew_is_the_same(first, more):
    old, new = written(first), written(first + more)
    before = old.strip(0)
    changed = list(new.reuse_rows(old))
    assert list(new.strip(0)) == list(written(first + more).strip(0))
    assert bool(changed) == (list(before) != list(new.strip(0)))


@pytest.mark.parametrize(
    ("names", "called"),
    [
        ("Anna Berg, Bo Lie", "Anna, Bo"),
        ("Carl Otto Berg Jr., Carl Otto Berg Sr., Bo", "Carl Jr., Carl Sr., Bo"),
        ("Level 2 Bot, Level 3 Bot", "Level 2, Level 3"),
        ("Easy Bot, Easy Bot 2", "Easy Bot, Easy 2"),
    ],
)
def test_people_are_called_by_as_few_words_as_tell_them_apart(names, called):
    names = names.split(", ")
    assert [short_name(name, names) for name in names] == called.split(", ")


@given(st.integers(20, 70))
def test_names_are_shortened_only_for_want_of_room_and_stay_apart(room):
    names = ["Bartholomew Johnson Jr.", "Bartholomew Johnson Sr.", "Bo"]
    short = fit_names(names, room)
    assert len(set(short)) == 3
    assert sum(map(cell_len, short)) <= room
    assert (short == names) == (room >= sum(map(len, names)))


@pytest.mark.parametrize(
    "text",
    ["タイルを選んで、テーブルに置いてください。" * 3, "Lay [b]three[/b] tiles, or draw one.", "x" * 50],
)
@pytest.mark.parametrize("width", [7, 20])
def test_wrapping_loses_nothing_and_cutting_says_so(text, width):
    lines = wrap(text, width)
    assert max(map(cell_len, lines)) <= width
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert cell_len(fit(text, width)) <= width
    assert fit(text, width).endswith("…")
